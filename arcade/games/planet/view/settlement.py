"""Turns a world into props: what its stage, population, structures and design put on it."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from arcade.core.colour import rgb
from arcade.games.planet.rules.design.styles import Ornament
from arcade.games.planet.rules.design.things import THINGS, Shelf
from arcade.games.planet.rules.growth.stages import STAGE
from arcade.games.planet.rules.travel.worlds import World
from arcade.games.planet.view.geography import Geography
from arcade.games.planet.view.looks import PAINT_COLOURS, Look
from arcade.games.planet.view.models import COARSE, model_of_thing, solid, usual_tint
from arcade.games.planet.view.orbits import in_orbit
from arcade.games.planet.view.props import LOW_FLIERS, PROP, Props
from arcade.games.planet.view.sites import HIGHEST_BUILDING, ROAD_STEP, Sites, distances, spiral
from arcade.gfx.batches import Records, records
from arcade.gfx.meshes import Floats, cross, unit

LANDMARK_SIZE, THING_SIZE = 0.27, 0.11
FULL_SIZE_LANDMARKS = 12
"""Beyond this number landmarks shrink, or they would hide each other and the planet."""
CROWD_TRIANGLES = 24_000
"""Once the player's things have this many triangles, the numerous ones are drawn coarsely."""
THING_SIZES = {"castle": 0.17, "farm": 0.14, "windmill": 0.14, "whale": 0.13, "ship": 0.13, "rocket": 0.14}
SECOND_SITE_FROM = 25
"""A structure gets its second site at this count."""
CITIES = 4
PAVED = 0.75
"""This much of the paving shows. `planet/ground.vert` knows a village by it, and lights it at night."""
HOMES, TREES = 15, 17
"""A whole village and a whole wood have so many."""
SPARSE_SPREAD = 1.5
"""In a sparse world, homes and trees stand this much further apart."""
_GLASS_COLOURS = np.array([rgb(code)[:3] for code in (0xF2F6FF, 0xBFD8F5, 0xFFE0C0, 0x9FB4D8)])


def thing_size(name: str) -> float:
    thing = THINGS[name]
    if thing.shelf is Shelf.LANDMARKS:
        return 0.19 if thing.find else LANDMARK_SIZE
    return THING_SIZES.get(name, THING_SIZE)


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
    """Lays out one world. Once `lay_out` has run to its end, `props` and `paints` are the result."""

    def __init__(self, world: World, look: Look, sites: Sites, ground: Geography, *, is_sparse: bool = False) -> None:
        self._is_sparse, self._spread = is_sparse, SPARSE_SPREAD if is_sparse else 1.0
        self._world, self._look, self._sites, self._ground = world, look, sites, ground
        self._parts = defaultdict[str, list[Records]](list)
        self._is_designed = np.zeros(len(ground.ups), bool)
        self._is_designed[list(world.design.things)] = True
        self._taken = np.empty((0, 3))
        """Small props keep away from these directions."""
        self.paints = np.zeros((len(ground.ups), 4))
        """For each face, a colour and how much of it shows."""
        self.props: Props = {}

    def lay_out(self) -> Iterator[None]:
        """It pauses after each short piece of the work."""
        for piece in (self._monuments, self._structures, self._roads, self._villages, self._fields, self._woods):
            piece()
            yield
        self._boats()
        self._design()
        for name, props in in_orbit(self._world, self._look):
            self._parts[name].append(props[::2] if self._is_sparse and name in LOW_FLIERS else props)
        self.props = {name: np.concatenate(parts) for name, parts in self._parts.items()}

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
        return records(PROP, len(sites), place=places, axis=unit(cross(sites, ahead)), tint=tint, size=size)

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
            self._lift("launch", self._stand("launch_pad", sites.pads, 0.17), 0.24, rise=0.5, laps=420)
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
            pylon["size"] = 0.18 if self._has("aircraft") else 0.27
            self._parts["pylon"].append(pylon[~self._is_designed[self._ground.faces_at(pylon["place"])]])
            self._taken = np.concatenate([self._taken, road[2:-2]])

    def _plots(self, centre: Floats, count: int, spacing: float, share: float) -> Floats:
        """Places for a share of a group, from its middle outward."""
        count = round(count / self._spread**2)
        return spiral(centre, count, spacing * self._spread)[: max(0, round(share * count))]

    def _villages(self) -> None:
        share, look = self._share("houses"), self._look
        for number, centre in enumerate(self._sites.villages):
            plots = self._plots(centre, HOMES, 0.099, share * 1.3 - number * 0.07)
            if len(plots) < 2:
                continue
            is_city = self._has("cities") and number < CITIES
            self._paint(centre[None], float(distances(plots, centre[None]).max()) + 0.02, look.paving, PAVED)
            core = round(6 / self._spread) if is_city else 1
            if is_city:
                self._scatter(
                    "skyscraper",
                    plots[:core],
                    np.linspace(0.185, 0.095, core)[: len(plots)],
                    _GLASS_COLOURS,
                    centre[[1, 2, 0]],
                )
            elif self._has("towers"):
                self._scatter("tower", plots[:1], 0.15, look.roofs)
            else:
                self._scatter("fountain", plots[:1], 0.06, (1, 1, 1))
            self._scatter(look.home, plots[core:], 0.083 * self._spread**0.5, look.roofs, centre)
            self._taken = np.concatenate([self._taken, plots])

    def _fields(self) -> None:
        """Each field has one crop, so that it reads as a patch and not as confetti."""
        for number, centre in enumerate(self._sites.fields if self._has("fields") else ()):
            crop = np.array(self._look.crops[number % len(self._look.crops)])
            self._paint(np.array([centre, self._sites.villages[number]]), 0.3, crop * np.array([[1], [0.93]]), 0.9)
            plots = self._plots(centre, 3, 0.12, 1)
            self._scatter("crops", plots, 0.105, crop * (0.62, 0.8, 0.5), centre[[1, 2, 0]])
            self._taken = np.concatenate([self._taken, plots])

    def _woods(self) -> None:
        share, look = self._share("trees"), self._look
        for number, centre in enumerate(self._sites.woods):
            kind = 1 if number % 3 == 1 else 0
            plots = self._plots(centre, TREES, 0.085, share * 1.7 - number * 0.055)
            self._scatter(
                look.flora[kind],
                plots,
                np.linspace(0.135, 0.094, TREES)[: len(plots)] * self._spread**0.4,
                look.leaves[2 * kind : 2 * kind + 2],
            )
        # Each level of Populate Planet adds a shrub at the edge of a wood, from the very first.
        edges = np.stack([spiral(centre, 23, 0.084)[20:] for centre in self._sites.woods], axis=1).reshape(-1, 3)
        self._scatter(
            "shrub", edges[: min(self._world.population, round(len(edges) / self._spread**3))], 0.06, look.leaves[1:3]
        )

    def _boats(self) -> None:
        """Each sails a small circle round a patch of open water."""
        sites, look = self._sites, self._look
        count = math.ceil(len(sites.anchorages) * self._share("houses") / self._spread**2)
        anchors, radii = sites.anchorages[:count], np.minimum(sites.offing[:count] - 0.1, 0.16)[:, None]
        places = unit(anchors + unit(cross(anchors, (0.3, 1, 0.2))) * radii)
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
        landmarks = sum(len(faces) for name, faces in faces_of.items() if THINGS[name].shelf is Shelf.LANDMARKS)
        triangles = sum(len(solid(model_of_thing(name)).triangles) * len(faces) for name, faces in faces_of.items())
        for name, faces in faces_of.items():
            props, model = placed_thing(self._ground, name, faces), model_of_thing(name)
            if landmarks > FULL_SIZE_LANDMARKS and THINGS[name].shelf is Shelf.LANDMARKS:
                props["size"] = np.maximum(props["size"] * (FULL_SIZE_LANDMARKS / landmarks) ** 0.5, THING_SIZE)
            is_crowd = triangles > CROWD_TRIANGLES / self._spread**2 and len(faces) > FULL_SIZE_LANDMARKS
            self._parts[COARSE + model if is_crowd else model].append(props)
        for face, paint in design.paints.items():
            self.paints[face] = PAINT_COLOURS[paint]
