"""The keyboard's layout, and SDL's text input."""

from functools import cache

import pygame

from arcade.input.labels import KeyboardLayout
from arcade.platform import sdl


class Keyboard:
    """Knows the present layout, and switches text input on only while a scene wants text."""

    def __init__(self) -> None:
        self._typing = True  # SDL starts with text input on.
        self.set_typing(False)
        self.read_layout()

    def read_layout(self) -> None:
        self.layout = KeyboardLayout(cache(_printed))

    def set_typing(self, on: bool) -> None:
        """Text input is off in a game, where an input method would swallow held letters."""
        if on != self._typing:
            self._typing = on
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()


def _printed(position: str) -> str:
    keycode = sdl.library.SDL_GetKeyFromScancode(sdl.scancode_named(position) or 0)
    # SDL's own name for a letter is in capitals, which loses the dot of a Turkish i.
    if ord(" ") < keycode < 0x110000 and chr(keycode).isprintable():
        return chr(keycode)
    return sdl.keycode_name(keycode) or position
