"""Failures that a player can put right."""


class StartupError(Exception):
    """The arcade cannot start. The message is one sentence, and holds the remedy."""


class GraphicsError(StartupError):
    """There is no usable OpenGL, which a system package may supply."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"OpenGL 3.1 is not available ({cause.strip().rstrip('.')}): install Mesa or your graphics driver."
        )
