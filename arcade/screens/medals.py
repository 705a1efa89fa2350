"""An achievement's badge: a baked 3D medal whose shape and metal show its tier, under the achievement's own icon."""

import numpy as np

from arcade.core.colour import BLACK, WHITE, Colour, faded, rgb, tinted
from arcade.core.geometry import Rect
from arcade.gfx.batches import Records
from arcade.gfx.meshes import faceted
from arcade.gfx.models import mesh_model
from arcade.stage.records import Achievement, Tier
from arcade.ui.shapes import Icon, Picture, Shape

METALS = {Tier.BRONZE: rgb(0xE8935A), Tier.SILVER: rgb(0xDDE6F5), Tier.GOLD: rgb(0xFFCF3F)}
_ENAMELS = {Tier.BRONZE: rgb(0x1E7A66), Tier.SILVER: rgb(0x2C4FC4), Tier.GOLD: rgb(0xB81F4B)}
_OUTLINES = {Tier.BRONZE: (0.96,) * 16, Tier.SILVER: (1.0, 0.866) * 6, Tier.GOLD: (1.0, 0.8) * 12}
"""These are the distances of the corners from the centre, which make a coin, a hexagon and a sunburst."""
_LOCKED = rgb(0x4A4A5C)


def medal(rect: Rect, achievement: Achievement, *, earned: bool = True) -> tuple[Shape, ...]:
    side = min(rect.w, rect.h)
    square, inner = (Rect.around(rect.centre, side * share, side * share).snapped() for share in (1, 0.44))
    picture = Picture(square, 0, mesh_model(_mesh, achievement.tier, turn=0, tilt=0), WHITE if earned else _LOCKED)
    if not earned:
        return picture, Icon(inner, achievement.icon, faded(WHITE, 0.45))
    shadow = Icon(inner.moved(0, max(1, round(side * 0.02))), achievement.icon, faded(BLACK, 0.45))
    return picture, shadow, Icon(inner, achievement.icon, WHITE, tinted(METALS[achievement.tier], WHITE, 0.4))


def _mesh(tier: Tier) -> Records:
    """A bevelled rim rises from the outline and falls to a shallow dome of enamel."""
    outline = np.array(_OUTLINES[tier])
    angles = np.linspace(0, 2 * np.pi, len(outline), endpoint=False)

    def ring(radii: np.ndarray | float, height: float) -> np.ndarray:
        return np.stack([-radii * np.sin(angles), radii * np.cos(angles), np.full_like(angles, height)], axis=1)

    rings = ring(outline, 0), ring(0.38 + 0.42 * outline, 0.17), ring(0.68, 0.07), ring(0.0, 0.2)
    shades: tuple[Colour, ...] = METALS[tier], tinted(METALS[tier], BLACK, 0.12), _ENAMELS[tier]
    triangles, colours = [], []
    for outer, inner, shade in zip(rings, rings[1:], shades, strict=False):
        next_outer, next_inner = np.roll(outer, -1, axis=0), np.roll(inner, -1, axis=0)
        band = (
            [(outer, next_outer, inner), (next_outer, next_inner, inner)]
            if inner[:, :2].any()
            else [(outer, next_outer, inner)]
        )
        triangles += [np.stack(corners, axis=1) for corners in band]
        colours += [shade] * len(band) * len(angles)
    return faceted(np.concatenate(triangles), np.array(colours))
