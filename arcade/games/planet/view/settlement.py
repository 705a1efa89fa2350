"""Turns a world into props: what its stage, population, structures and design put on it."""

import math
from collections import defaultdict

import numpy as np
from numpy.typing import ArrayLike

from arcade.core.colour import rgb
from arcade.games.planet.rules.design.styles import Ornament
from arcade.games.planet.rules.design.things import THINGS, Shelf
from arcade.games.planet.rules.growth.stages import STAGE
from arcade.games.planet.rules.travel.worlds import World
from arcade.games.planet.view.geography import Geography
from arcade.games.planet.view.looks import PAINT_COLOURS, Look
from arcade.games.planet.view.models import model_of_thing, usual_tint
from arcade.games.planet.view.orbits import in_orbit
from arcade.games.planet.view.props import PROP, Props
from arcade.games.planet.view.sites import HIGHEST_BUILDING, ROAD_STEP, Sites, distances, spiral
from arcade.gfx.batches import Records, records
from arcade.gfx.meshes import Floats, unit

LANDMARK_SIZE = 0.27
THING_SIZES = {"castle": 0.17, "farm": 0.14, "windmill": 0.14, "whale": 0.13, "ship": 0.13, "rocket": 0.14}
SECOND_SITE_FROM = 25
"""A structure gets its second site at this count."""
CITIES = 4
_CROP_COLOURS = np.array([rgb(code)[:3] for code in (0xFFD23C, 0xF2A93C, 0xFFE68A, 0xB58CE8)])
_FIELD_COLOURS = np.array([rgb(code)[:3] for code in (0xFFD23C, 0xF0A030, 0xFFE68A, 0xB58CE8, 0x4FAE3A)])
_GLASS_COLOURS = np.array([rgb(code)[:3] for code in (0xF2F6FF, 0xBFD8F5, 0xFFE0C0, 0x9FB4D8)])


def thing_size(name: str) -> float:
    thing = THINGS[name]
    if thing.shelf is Shelf.LANDMARKS:
        return 0.19 if thing.find else LANDMARK_SIZE
    return THING_SIZES.get(name, 0.11)


def growth_step(count: int) -> int:
    """A structure's model changes only when this does."""
    return min(round(2 * math.log2(count)), 16)


def lots_of(directions: Floats, salt: float = 1) -> Floats:
    """Gives a number from 0 to 1 for each direction."""
    return np.asarray(np.abs(directions @ (7919.3, 104.729, 1299.7) * salt) % 1)


def placed_thing(ground: Geography, name: str, faces: list[int]) -> Records:
    axes = unit(np.sin(ground.lots[faces][:, None] * (91, 57, 33)))
    tint = usual_tint(model_of_thing(name))
    return records(PROP, len(faces), place=ground.centres[faces], axis=axes, tint=tint, size=thing_size(name))


class Settlement:
    """Lays out one world. `props` and `paints` are the result."""

    def __init__(self, world: World, look: Look, sites: Sites, ground: Geography) -> None:
        self._world, self._look, self._sites, self._ground = world, look, sites, ground
        self._parts = defaultdict[str, list[Records]](list)
        self._is_designed = np.zeros(len(ground.ups), bool)
        self._is_designed[list(world.design.things)] = True
        self._taken = np.empty((0, 3))
        """Small props keep away from these directions."""
        self.paints = np.zeros((len(ground.ups), 4))
        """For each face, a colour and how much of it shows."""
        for lay_out in (self._monuments, self._structures, self._roads, self._villages, self._fields, self._woods):
            lay_out()
        self._boats()
        self._design()
        for name, props in in_orbit(world, look):
            self._parts[name].append(props)
        self.props: Props = {name: np.concatenate(parts) for name, parts in self._parts.items()}

    def _has(self, stage: str) -> bool:
        return self._world.stage >= STAGE[stage]

    def _share(self, stage: str) -> float:
        """How much of what a stage brings has grown, from 0 to 1."""
        world = self._world
        return min(1.0, 0.3 + 0.08 * (world.stage - STAGE[stage]) + world.population / 200) if self._has(stage) else 0.0

    def _stand(
        self, model: str, sites: Floats, size: ArrayLike, tints: ArrayLike = (1, 1, 1), toward: Floats | None = None
    ) -> Records:
        """Stands large props on sites that are theirs, unless the player has cleared or flooded them."""
        sites = np.atleast_2d(sites)
        footing = self._ground.footing(sites)
        props = self._props(sites, footing.places, size, tints, toward)
        props = props[(footing.elevations > -0.05) & ~self._is_designed[footing.faces]]
        self._parts[model].append(props)
        return props

    def _scatter(
        self, model: str, sites: Floats, size: ArrayLike, tints: ArrayLike, toward: Floats | None = None
    ) -> None:
        """Stands small props wherever the ground is dry, low and free."""
        footing = self._ground.footing(sites)
        fits = (footing.elevations > 0.03) & (footing.elevations < HIGHEST_BUILDING + 0.1)
        fits &= ~self._is_designed[footing.faces] & (distances(sites, self._taken) > 0.05)
        sizes = np.asarray(size) * (0.88 + 0.28 * lots_of(sites, 3))
        self._parts[model].append(self._props(sites, footing.places, sizes, tints, toward)[fits])

    @staticmethod
    def _props(sites: Floats, places: Floats, size: ArrayLike, tints: ArrayLike, toward: Floats | None) -> Records:
        lots, palette = lots_of(sites), np.atleast_2d(tints)
        ahead = np.sin(lots[:, None] * (91, 57, 33)) if toward is None else toward + 1e-3
        tint = palette[(lots * 37 % 1 * len(palette)).astype(int)]
        return records(PROP, len(sites), place=places, axis=unit(np.cross(sites, ahead)), tint=tint, size=size)

    def _take(self, sites: Floats, radius: float) -> None:
        self._taken = np.concatenate([self._taken, *(spiral(site, 8, radius * 0.55) for site in np.atleast_2d(sites))])

    def _paint(self, sites: Floats, radius: float, colours: ArrayLike, amount: float) -> None:
        ground, palette = self._ground, np.atleast_2d(colours)
        is_wooded = distances(ground.ups, self._sites.woods) < 0.17
        faces = (
            (distances(ground.ups, sites) < radius)
            & ~is_wooded
            & (self.paints[:, 3] == 0)
            & (ground.elevations < HIGHEST_BUILDING)
            & (ground.corner_elevations.min(axis=1) > -0.02)
        )
        self.paints[faces, :3] = palette[(ground.lots[faces] * len(palette)).astype(int)]
        self.paints[faces, 3] = amount

    def _monuments(self) -> None:
        world, sites = self._world, self._sites
        monuments = [(f"{gift}_gift", site, 0.16) for gift, site in zip(world.gifts, sites.gifts, strict=False)]
        if landmark := world.design.style(Ornament.LANDMARK):
            monuments.append((landmark, sites.landmark, LANDMARK_SIZE))
        if "eruptions" in world.area.twists or world.area.land == "ember":
            monuments += [("volcano", site, 0.18) for site in sites.vents]
        elif "digs" in world.area.twists:
            monuments += [("ruin", site, 0.15) for site in sites.vents]
        for model, site, size in monuments:
            self._stand(model, site, size)
            self._take(site, size * 0.6)
        if self._has("launches"):
            self._lift("launch", self._stand("launch_pad", sites.pads, 0.15), 0.18, rise=0.5, laps=420)
        if self._has("elevator"):
            self._lift("cabin", self._stand("elevator", sites.elevator, 0.19), 0.06, rise=0.42, laps=500)

    def _lift(self, model: str, bases: Records, size: float, rise: float, laps: int) -> None:
        lifted = bases.copy()
        lifted["size"], lifted["rise"], lifted["laps"] = size, rise, laps
        self._parts[model].append(lifted)
        if len(bases):
            self._take(unit(bases["place"]), 0.07)

    def _structures(self) -> None:
        for name, sites in self._sites.structures.items():
            if count := self._world.structures.get(name):
                built = 2 if count >= SECOND_SITE_FROM else 1
                sizes = np.array([1, 0.8][:built]) * (0.125 + 0.0045 * growth_step(count))
                self._stand(
                    name, sites[:built], sizes, toward=self._sites.seaward[:built] if name == "harbour" else None
                )
                self._take(sites[:built], float(sizes[0]) * 0.6)

    def _roads(self) -> None:
        for road in self._sites.roads if self._has("roads") else ():
            footing, ahead = self._ground.footing(road), np.gradient(road, axis=0) * 100
            pieces = self._props(road, footing.places, ROAD_STEP, (1, 1, 1), ahead)
            is_free, is_dry = ~self._is_designed[footing.faces], footing.elevations > 0.02
            self._parts["road"].append(pieces[is_free & is_dry])
            self._parts["bridge"].append(pieces[is_free & ~is_dry])
            pylon = pieces[len(road) // 2 :][:1]
            pylon["size"] = 0.17
            self._parts["arch"].append(pylon[~self._is_designed[self._ground.faces_at(pylon["place"])]])
            self._taken = np.concatenate([self._taken, road[3:-3]])

    def _villages(self) -> None:
        share, look = self._share("houses"), self._look
        for number, centre in enumerate(self._sites.villages):
            plots = spiral(centre, 16, 0.092)[: max(0, round(share * 20) - number)]
            if len(plots) < 2:
                continue
            is_city = self._has("cities") and number < CITIES
            self._paint(centre[None], 0.07 + 0.0085 * len(plots), look.paving, 0.9 if is_city else 0.7)
            core = 7 if is_city else 1
            if is_city:
                self._scatter(
                    "skyscraper",
                    plots[:core],
                    np.linspace(0.17, 0.1, core)[: len(plots)],
                    _GLASS_COLOURS,
                    centre[[1, 2, 0]],
                )
            elif self._has("towers"):
                self._scatter("tower", plots[:1], 0.15, look.roofs)
            else:
                self._scatter("fountain", plots[:1], 0.06, (1, 1, 1))
            if self._has("lights") and not is_city:
                self._scatter("searchlights", plots[:1], 0.15, (1, 1, 1))
            self._scatter(look.home, plots[core:], 0.078, look.roofs, centre)
            self._taken = np.concatenate([self._taken, plots])

    def _fields(self) -> None:
        if self._has("fields"):
            self._paint(np.concatenate([self._sites.fields, self._sites.villages]), 0.36, _FIELD_COLOURS, 0.85)
        for centre in self._sites.fields if self._has("fields") else ():
            plots = spiral(centre, 5, 0.1)
            self._scatter("crops", plots, 0.085, _CROP_COLOURS, centre[[1, 2, 0]])
            self._taken = np.concatenate([self._taken, plots])

    def _woods(self) -> None:
        share, look = self._share("trees"), self._look
        for number, centre in enumerate(self._sites.woods):
            kind = 1 if number % 3 == 1 else 0
            plots = spiral(centre, 18, 0.082)[: max(0, round(share * 30) - number)]
            self._scatter(
                look.flora[kind],
                plots,
                np.linspace(0.13, 0.088, 18)[: len(plots)],
                look.leaves[2 * kind : 2 * kind + 2],
            )
        # Each level of Populate Planet adds a shrub at the edge of a wood, from the very first.
        edges = np.stack([spiral(centre, 23, 0.084)[20:] for centre in self._sites.woods], axis=1).reshape(-1, 3)
        self._scatter("shrub", edges[: self._world.population], 0.06, look.leaves[1:3])

    def _boats(self) -> None:
        """Each sails a small circle round a patch of open water."""
        sites, look = self._sites, self._look
        count = math.ceil(len(sites.anchorages) * self._share("houses"))
        anchors, radii = sites.anchorages[:count], np.minimum(sites.offing[:count] - 0.1, 0.16)[:, None]
        places = unit(anchors + unit(np.cross(anchors, (0.3, 1, 0.2))) * radii)
        boats = self._props(anchors, places, 0.095, look.roofs, None)
        boats["axis"], boats["laps"] = anchors, 170 + 13 * (np.arange(count) % 5)
        self._parts[look.boat].append(boats[self._ground.footing(anchors).elevations < -0.05])
        if look.shallows:
            ground = self._ground
            faces = (ground.elevations < -0.1) & (ground.elevations > -0.4) & (ground.lots < 0.14) & ~self._is_designed
            tints = look.land[:2] if look.shallows == "floe" else look.leaves[2:]
            self._parts[look.shallows].append(self._props(ground.ups[faces], ground.centres[faces], 0.06, tints, None))

    def _design(self) -> None:
        design, faces_of = self._world.design, defaultdict[str, list[int]](list)
        for face, name in design.things.items():
            if name:
                faces_of[name].append(face)
        for name, faces in faces_of.items():
            self._parts[model_of_thing(name)].append(placed_thing(self._ground, name, faces))
        for face, paint in design.paints.items():
            self.paints[face] = PAINT_COLOURS[paint]
