"""Colours as red, green, blue and alpha from 0 to 1, not premultiplied."""

Colour = tuple[float, float, float, float]

WHITE: Colour = (1.0, 1.0, 1.0, 1.0)
BLACK: Colour = (0.0, 0.0, 0.0, 1.0)
CLEAR: Colour = (0.0, 0.0, 0.0, 0.0)


def rgb(code: int, alpha: float = 1.0) -> Colour:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha


def faded(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * opacity


def tinted(colour: Colour, toward: Colour, share: float) -> Colour:
    """Moves the colour toward another, and keeps its alpha."""
    red, green, blue, alpha = colour
    return (
        red + (toward[0] - red) * share,
        green + (toward[1] - green) * share,
        blue + (toward[2] - blue) * share,
        alpha,
    )


def hexadecimal(colour: Colour) -> str:
    return "#" + bytes(round(part * 255) for part in colour[:3]).hex()
