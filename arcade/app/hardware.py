"""The window, the GL context and the devices: everything that a process opens once."""

from arcade.audio.mixer import Mixer
from arcade.core.geometry import Size
from arcade.gfx.cache import GlCache
from arcade.gfx.canvas import Canvas
from arcade.gfx.gpu import DrawMode, Gpu
from arcade.gfx.painter import Painter
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.platform import sdl
from arcade.platform.devices import Devices
from arcade.platform.fonts import SdlTypeface
from arcade.platform.window import Window
from arcade.ui.emblem import emblem_pixels

ICON_SIDE = 64


class Hardware:
    """Opens the window, GL, the input devices and the mixer. Raises StartupError."""

    def __init__(
        self,
        size: Size | None = None,
        *,
        headless: bool = False,
        scripted: bool = False,
        software: bool = False,
        muted: bool = False,
    ) -> None:
        self.window = Window(size, headless=headless, scripted=scripted, software=software)
        self.window.set_icon(emblem_pixels(ICON_SIDE), ICON_SIDE)
        self.gpu = Gpu(sdl.gl_function, offscreen=self.window.offscreen)
        self.typeface = SdlTypeface()
        self.painter = Painter(self.gpu, self.typeface)
        self.canvas = Canvas(self.gpu)
        self.devices = Devices(self.window)
        self.mixer = Mixer(muted=muted)
        self.stop_signalled = False
        """True once SIGTERM or a similar signal has arrived."""
        scope = Scope(self.gpu)
        self._upright, self._quad = GlCache[Target](scope), scope.batch()

    def screen(self) -> Target:
        return self.gpu.screen(self.window.size)

    def picture(self) -> Target:
        """Returns the target that a frame is drawn into, before `turn_picture`."""
        if not self.window.degrees:
            return self.screen()
        size = self.window.rotation.picture
        return self._upright.get(size, lambda scope: scope.target(size, depth=True))

    def turn_picture(self) -> None:
        """On a rotated screen, bring the frame into the window."""
        if self.window.degrees:
            self.screen().use()
            program, picture = self.gpu.program("effects/screen", "effects/turn"), self.picture().texture
            self._quad.draw(
                program, DrawMode.FLAT, picture=picture, screen=self.window.size, quarters=self.window.degrees // 90
            )

    def close(self) -> None:
        self.window.close()
