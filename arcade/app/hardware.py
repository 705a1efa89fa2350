"""The window, the GL context and the devices: everything that a process opens once."""

import signal

from arcade.audio.mixer import Mixer
from arcade.core.errors import GraphicsError
from arcade.core.geometry import Size
from arcade.gfx.cache import GlCache
from arcade.gfx.canvas import Canvas
from arcade.gfx.gpu import DrawMode, Gpu
from arcade.gfx.painter import Painter
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.platform import sdl
from arcade.platform.cores import pin_rasteriser_threads
from arcade.platform.devices import Devices
from arcade.platform.fonts import SdlTypeface
from arcade.platform.window import Window
from arcade.ui.emblem import emblem_pixels

ICON_SIDE = 64
_STOP_SIGNALS = ("SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT")


class Hardware:
    """Opens the window, GL, the input devices and the mixer. Raises StartupError."""

    def __init__(
        self,
        size: Size | None = None,
        *,
        headless: bool = False,
        scripted: bool = False,
        software: bool = False,
        gles: bool = False,
        muted: bool = False,
    ) -> None:
        self.window = Window(size, headless=headless, scripted=scripted, software=software, gles=gles)
        self.window.set_icon(emblem_pixels(ICON_SIDE), ICON_SIDE)
        try:
            self.gpu = Gpu(sdl.gl_function, offscreen=self.window.offscreen)
        except GraphicsError:
            self.window.close()
            raise
        pin_rasteriser_threads()
        self.typeface = SdlTypeface()
        self.painter = Painter(self.gpu, self.typeface)
        self.canvas = Canvas(self.gpu, self.painter)
        self.devices = Devices(self.window)
        self.mixer = Mixer(muted=muted)
        self.stop_signalled = False
        """True once SIGTERM or a similar signal has arrived."""
        scope = Scope(self.gpu)
        self._upright, self._quad = GlCache[Target](scope), scope.batch()
        self._small = GlCache[Target](scope)

    def stop_on_signals(self) -> None:
        def stop(*_: object) -> None:
            self.stop_signalled = True

        for name in _STOP_SIGNALS:
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), stop)

    def screen(self) -> Target:
        """Returns the window's target, or a smaller one while the arcade draws small."""
        size = self.window.size
        if size == self.window.drawable_size:
            return self.gpu.screen(size)
        return self._small.get(size, lambda scope: scope.backdrop(size, depth=True))

    def picture(self) -> Target:
        """Returns the target that a frame is drawn into, before `finish_picture`."""
        if not self.window.degrees:
            return self.screen()
        size = self.window.rotation.picture
        return self._upright.get(size, lambda scope: scope.target(size, depth=True))

    def finish_picture(self) -> None:
        """Brings the frame into the window, if it must be turned or enlarged."""
        if self.window.degrees:
            self.screen().use()
            program, picture = self.gpu.program("effects/screen", "effects/turn"), self.picture().texture
            self._quad.draw(
                program, DrawMode.FLAT, picture=picture, screen=self.window.size, quarters=self.window.degrees // 90
            )
        if self.window.size != self.window.drawable_size:
            self.gpu.screen(self.window.drawable_size).copy_from(self.screen())

    def close(self) -> None:
        self.window.close()
