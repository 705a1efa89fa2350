"""Failures that a player can put right."""


class StartupError(Exception):
    """The arcade cannot start. The message is one sentence, and holds the remedy."""


class GraphicsError(StartupError):
    """There is no usable OpenGL, which a system package may supply."""

    def __init__(self, cause: str) -> None:
        self.cause = cause.strip().rstrip(".")
        super().__init__(
            f"Neither OpenGL 3.1 nor OpenGL ES 3.0 is available ({self.cause}): install Mesa or your graphics driver."
        )


class DisplayError(StartupError):
    """There is nowhere to open a window."""

    def __init__(self, *, has_screen: bool) -> None:
        self.has_screen = has_screen
        super().__init__(
            "The screen cannot be used from here: close whatever is drawing on it, and join the video and render "
            "groups, or add --headless to draw offscreen."
            if has_screen
            else "No display was found: start the arcade from a desktop or a console with a screen, "
            "or add --headless to draw offscreen."
        )
