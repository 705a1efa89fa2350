"""The only room that talks to SDL about windows, devices and fonts."""

import os

# SDL and pygame read these as they load.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD", "1")
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "facet-arcade")
os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", "facet-arcade")
