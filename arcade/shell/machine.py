"""The window, the GL context and the devices: everything that a process opens once."""

from arcade.audio.mixer import Mixer
from arcade.gfx.gpu import Gpu
from arcade.gfx.painter import Painter
from arcade.gfx.targets import Target
from arcade.platform import sdl
from arcade.platform.devices import Devices
from arcade.platform.fonts import SdlTypeface
from arcade.platform.window import Window
from arcade.shell.emblem import emblem_pixels
from arcade.shell.options import Options

ICON_SIDE = 64


class Machine:
    def __init__(self, options: Options) -> None:
        self.window = Window(options.size, headless=options.headless, scripted=options.drive)
        self.window.set_icon(emblem_pixels(ICON_SIDE), ICON_SIDE)
        self.gpu = Gpu(sdl.gl_function, offscreen=self.window.offscreen)
        self.typeface = SdlTypeface()
        self.painter = Painter(self.gpu, self.typeface)
        self.devices = Devices(self.window)
        self.mixer = Mixer(muted=options.mute)

    def screen(self) -> Target:
        return self.gpu.screen(self.window.size)

    def close(self) -> None:
        self.window.close()
