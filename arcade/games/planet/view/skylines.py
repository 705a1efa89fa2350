"""Works out, once for each layout, how the props shade each other. It spares a texture read for every pixel."""

import numpy as np

from arcade.games.planet.view.props import CROWD, Props, height_of
from arcade.gfx.meshes import cross, unit

NEAR = 0.24
"""A prop shades those within this many of the planet's radii."""
SHADED_AT = 0.85
"""A prop counts as shaded when the sun is hidden from this share of its height."""


def set_skylines(props: Props) -> None:
    """Fills in `skyline` for what stands still on the ground. A crowd is left as it is, since the work is quadratic."""
    standing = {
        name: each
        for name, each in props.items()
        if len(each) and not each["laps"].any() and np.linalg.norm(each["place"][0]) > 0.5
    }
    if not 0 < sum(map(len, standing.values())) <= CROWD:
        return
    places, axes = (np.concatenate([each[field] for each in standing.values()]) for field in ("place", "axis"))
    heights = np.concatenate([each["size"] * height_of(name) for name, each in standing.items()])
    ups = unit(places)
    aheads = unit(cross(axes, ups))
    shaded, shading = np.nonzero(ups @ ups.T > 1 - NEAR**2 / 2)
    shaded, shading = shaded[shaded != shading], shading[shaded != shading]
    ways = places[shading] - places[shaded]
    x, y, z = ((ways * each[shaded]).sum(axis=1) for each in (aheads, cross(ups, aheads), ups))
    slopes = (z + heights[shading] - SHADED_AT * heights[shaded]) / np.maximum(np.hypot(x, y), 0.05)
    quarters = np.round(np.arctan2(y, x) / (np.pi / 2)).astype(int) % 4
    skylines = np.zeros((len(places), 4))
    np.maximum.at(skylines, (shaded, quarters), slopes)
    ends = np.cumsum([len(each) for each in standing.values()])
    for each, skyline in zip(standing.values(), np.split(skylines, ends[:-1]), strict=True):
        each["skyline"] = skyline
