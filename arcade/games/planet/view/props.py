"""Draws a planet's props in two calls, leaving out the triangles that cannot show."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from pyglm import glm

from arcade.games.planet.view.culling import StandingTriangles, Viewpoint
from arcade.games.planet.view.models import COARSE, mesh
from arcade.games.planet.view.prop_mesh import PropMesh
from arcade.gfx.batches import Records, layout
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope

PROP = layout(place=3, axis=3, tint=3, size=1, laps=1, rise=1, born=1, skyline=4)
"""A prop faces along its path round `axis`. In each `PERIOD` it goes round `laps` times, or climbs by `rise`.

`skyline` is the slope up to its neighbours' tops: ahead, to its left, behind and to its right. A lower sun is hidden.
"""
PERIOD = 3600.0
Props = dict[str, Records]
"""The key is the model's name."""

LONG_AGO = -100.0
GROWTH_SPREAD = 1.4
"""New props come up over this many seconds."""
LOW_FLIERS = ("cloud", "sky_lantern", "satellite", "orbit_line", "plane", "contrail", "airship", "sky_island")
CROWD = 900
"""So many props cover most of the ground."""
CROWD_RIM, CROWD_HEIGHT = 0.02, 1.3
"""The crowd on the rim hides what is further back than this, unless it reaches this far from the planet's centre."""
_FLAT = ("road", "bridge", "crops", "floe", "shrub", "fountain", "sky_lantern", "satellite", "orbit_line", "contrail")
"""These are too low or too slight to cast a shadow that is worth its time."""


class _Group:
    """The props that stand still, or those that move."""

    def __init__(self, scope: Scope, props: Props, *, is_moving: bool, is_crowded: bool) -> None:
        self.switches = ("MOVING",) if is_moving else ()
        self.mesh, counts = PropMesh(scope, props), [len(each) for each in props.values()]
        heights = np.repeat([height_of(name) for name in props], counts)
        radii = np.linalg.norm(self.mesh.props["place"], axis=1)
        is_low = (radii > 0.5) & (radii + self.mesh.props["size"] * heights < CROWD_HEIGHT)
        self._is_lost_in_crowd = is_low & (is_crowded and not is_moving)
        self._flies_low = np.repeat([name in LOW_FLIERS for name in props], counts)
        # A crowd casts no shadows, since it leaves little ground to see them on.
        self._casts = np.repeat([name not in _FLAT and not name.startswith(COARSE) for name in props], counts)
        meshes = [(mesh(name), len(each)) for name, each in props.items()]
        self._standing = None if is_moving else StandingTriangles(self.mesh.props, meshes)

    def cull(self, view: Viewpoint, *, is_sky_clear: bool) -> None:
        depths = self.mesh.props["place"] @ np.array(view.eye, "f4")
        shown = ~(self._is_lost_in_crowd & (depths < CROWD_RIM) | self._flies_low & is_sky_clear)
        seen, casting = shown.take(self.mesh.owners), (shown & self._casts).take(self.mesh.owners)
        if self._standing:
            faces_eye, faces_sun = self._standing.seen_and_casting(view)
            seen, casting = seen & faces_eye, casting & faces_sun
        self.mesh.choose(seen, casting, depths)


class PropRenderer:
    def __init__(self, scope: Scope) -> None:
        self._gpu = scope.gpu
        self._scopes = [scope.child(), scope.child()]
        """The first holds the props on show, and the second those that are being made."""
        self._groups: list[_Group] = []
        self.props: Props = {}
        self.clock = 0.0
        """The seconds since props were last added. Their birth is measured from then."""

    @property
    def count(self) -> int:
        return sum(map(len, self.props.values()))

    def replace(self, props: Props, *, at_once: bool) -> Iterator[None]:
        """It pauses after each short piece of the work, and the old props stay until the last. Cull after that."""
        props, scope = {name: each for name, each in props.items() if len(each)}, self._scopes[1]
        began = self.clock
        for name, each in props.items():
            each["born"] = LONG_AGO if at_once else _births(each, self.props.get(name, each[:0]), began)
        scope.release()
        groups, is_crowded = [], sum(map(len, props.values())) > CROWD
        for is_moving in (False, True):
            if group := {name: each for name, each in props.items() if each["laps"].any() == is_moving}:
                yield
                groups.append(_Group(scope, group, is_moving=is_moving, is_crowded=is_crowded))
        self._scopes[0].release()
        self._scopes.reverse()
        self.props, self._groups, self.clock = props, groups, self.clock - began

    def update(self, dt: float) -> None:
        self.clock = min(self.clock + dt, -LONG_AGO)

    def cull(self, view: Viewpoint, *, is_sky_clear: bool) -> None:
        for group in self._groups:
            group.cull(view, is_sky_clear=is_sky_clear)

    def draw(self) -> None:
        for group in self._groups:
            program = self._gpu.program("planet/prop", "planet/prop", *group.switches)
            group.mesh.seen.draw(program, DrawMode.SOLID)
            if group is self._groups[0]:
                self._gpu.begin_drawing()

    def cast(self, to_sun: glm.mat3) -> None:
        for group in self._groups:
            program = self._gpu.program("planet/prop", "planet/shadow", "CASTING", *group.switches)
            group.mesh.casting.draw(program, DrawMode.SOLID, to_sun=to_sun)


@cache
def height_of(name: str) -> float:
    return float(mesh(name)["position"][:, 2].max())


def _births(props: Records, before: Records, clock: float) -> np.ndarray:
    """Only what is new or has changed its size grows in."""
    old_births = np.maximum(before["born"] - clock, LONG_AGO)
    if all(np.array_equal(before[field], props[field]) for field in ("place", "size")):
        return np.asarray(old_births)
    known = dict(zip(_identities(before), old_births.tolist(), strict=True))
    births = np.array([known.get(key, np.nan) for key in _identities(props)])
    count = int(np.isnan(births).sum())
    births[np.isnan(births)] = np.linspace(0, min(GROWTH_SPREAD, 0.1 * count), count, endpoint=False)
    return births


def _identities(props: Records) -> list[float]:
    """They do not depend on height, so that reshaping the ground does not make its props grow again."""
    directions = props["place"] / np.linalg.norm(props["place"], axis=1, keepdims=True)
    return list((directions @ (1.0, 3.1, 7.3) + 50 * props["size"]).round(3).tolist())
