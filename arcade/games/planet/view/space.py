"""The playing view: the globe as the player turns and taps it, and everything that happens around it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pyglm import glm

from arcade.core.easing import Spring, approach, clamp, overshoot
from arcade.core.geometry import Point, Rect
from arcade.games.planet.rules import events
from arcade.games.planet.rules.growth.stages import STAGE, STAGES
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.systems.boosting import comet_in_sight, comet_stay
from arcade.games.planet.rules.travel.twists import Tides
from arcade.games.planet.rules.travel.worlds import World
from arcade.games.planet.view.backdrop import Backdrop
from arcade.games.planet.view.cursor import Aim, Cursor
from arcade.games.planet.view.departure import Departure
from arcade.games.planet.view.drifters import Drifters
from arcade.games.planet.view.effects import BOOSTER_COLOURS, GOLD, PALE_BLUE, TWIST_COLOURS, Effects
from arcade.games.planet.view.geography import EBB, FLOOD
from arcade.games.planet.view.globe import FURTHEST, HALO, Globe, reach
from arcade.games.planet.view.orrery import Orrery
from arcade.games.planet.view.sky import Sky
from arcade.games.planet.view.turntable import Turning, Turntable, resting_spin
from arcade.gfx.resting_hud import BusyArea, RestingHud
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

ARRIVAL_SECONDS = 0.6
MOMENT_SECONDS = 2.0
WORKING_REACH = 1.1
"""While a tool is in hand the ground nearly fills its room, so that a finger can hit one face."""
HEADROOM = 0.24
"""Rockets and the space elevator stand in the north, and need this many more radii above the planet."""
COMET = "comet"


class Showing(NamedTuple):
    """What the view is asked to show."""

    world: World
    room: Rect
    """No panel or reading covers this part of the screen."""
    subject: str = ""
    """The planet turns to this site and stays."""
    is_designing: bool = False
    has_tool: bool = False
    system: Sequence[World] = ()
    """If there are any, these old planets are shown round a sun in place of the globe."""


def _subject_of(showing: Showing) -> object:
    return showing.world.seed, showing.world.area, bool(showing.system)


class SpaceView:
    def __init__(self, scope: Scope) -> None:
        self._backdrop = Backdrop(scope)
        self.globe = Globe(scope)
        self.orrery = Orrery(scope)
        self.drifters = Drifters(scope, self.globe)
        self._sky, self._turntable = Sky(scope), Turntable(self.globe)
        self._effects, self._cursor = Effects(scope, self.globe), Cursor(scope, self.globe)
        self._squash, self._swell = Spring(hertz=3.6, damping=7.5), Spring(hertz=0.5, damping=2)
        self._showing: Showing | None = None
        self._frame: tuple[float, ...] | None = None
        """The planet's centre and radius, which ease when its room changes."""
        self._arrived_for = ARRIVAL_SECONDS
        self._seconds = 0.0
        self._next_subject = ""
        self.departure: Departure | None = None
        self.must_load = False
        """Another planet is slow to make, so it is left for an update in which no time passes."""
        self.aim: Aim | None = None
        self.reduced_motion = False
        """With reduced motion the planet spins slowly, never squashes, and throws no sparks."""
        self.comet_margin = 0
        """A comet stays this many pixels below the top of the room, so that its ring clears the readings."""
        self.hot_spots: dict[str, Point] = {}
        """Where a comet or a twist's fountain can be pressed."""

    @property
    def disc(self) -> Rect:
        x, y, radius = self._frame or (0, 0, 1)
        return Rect.around((x, y), 2 * radius, 2 * radius).snapped()

    def busy_area(self, find_on_show: Rect | None) -> BusyArea | None:
        """Outside it there are only the sky, stars and stray light. It is None while anything may be anywhere."""
        if not self._showing or self._showing.system or self.departure:
            return None
        halo, rects = self.globe.halo_rect, tuple(filter(None, (self._showing.room, find_on_show)))
        return BusyArea(rects, halo.centre, halo.w / 2 / HALO[-1] * FURTHEST)

    def jump(self) -> None:
        """Makes the planet take its next place at once."""
        self._frame = None

    def update(self, dt: float, state: State, showing: Showing, turning: Turning) -> None:
        self._seconds += dt
        if self.departure:
            self.departure.update(dt)
            self.departure = None if self.departure.is_over else self.departure
        if self.departure and self.departure.is_leaving:
            showing = showing._replace(world=self.departure.left)
        self.must_load = bool(dt and self._showing and _subject_of(showing) != _subject_of(self._showing))
        if self._showing and self.must_load:
            showing = self._showing
        self._show(showing)
        spin = resting_spin(0 if self.reduced_motion else showing.world.population)
        self._turntable.update(dt, turning, None if showing.is_designing else spin)
        self.globe.update(dt)
        self._place_globe(dt, showing)
        self._sky.light(state.perks)
        self.orrery.update(dt, showing.system, showing.room)
        is_live = showing.world.seed == state.seed and not (showing.is_designing or showing.system or self.departure)
        self._update_surroundings(dt, state if is_live else None, showing.room)
        self.hot_spots = self._effects.fountains | ({} if self.departure else self._fly_comet(state, showing.room))

    def touch(self, at: Point) -> None:
        self._effects.burst(at, 4, 0.2, PALE_BLUE)

    def react(self, event: events.PlanetEvent, state: State) -> Point:
        """Returns where on the screen it happened."""
        globe, effects, at = self.globe, self._effects, self.globe.centre
        match event:
            case events.Tapped(is_strong=is_strong):
                self._squash.kick(0.13 if is_strong else 0.075)
                self.drifters.tug.kick(0.09)
                effects.ripple(GOLD if is_strong else PALE_BLUE)
            case events.Bought(ware, is_first):
                self._squash.kick(-0.06)
                effects.ring(10, PALE_BLUE)
                self._next_subject = ware if is_first else ""
            case events.Evolved() | events.Picked():
                self._begin_moment(
                    STAGES[event.stage - 1].name if isinstance(event, events.Evolved) else f"gift{len(state.gifts) - 1}"
                )
            case events.Boosted(booster) | events.Caught(booster):
                at = self.hot_spots.get(COMET, at)
                effects.ring(28, BOOSTER_COLOURS[booster])
                effects.ripple(BOOSTER_COLOURS[booster], 0.9)
            case events.Landed(number):
                at = globe.on_screen(self.drifters.place_of(number, 1.0))
                effects.burst(at, 8, 0.3, GOLD)
            case events.TwistOfferTaken(twist):
                at = self.hot_spots.get(twist, at)
                effects.burst(at, 26, 0.6, TWIST_COLOURS[twist])
                effects.ripple(TWIST_COLOURS[twist], 0.9)
            case events.ToolUsed(face):
                effects.burst(
                    globe.on_screen(glm.vec3(globe.spin * glm.vec3(*globe.ground.centres[face]))), 8, 0.12, GOLD
                )
            case events.Returned(objects=objects, finds=finds):
                self.drifters.rain([*finds, *state.found], objects)
            case events.Travelled(left):
                self.departure = None if self.reduced_motion else Departure(left)
            case events.DesignBought() | events.StyleSet() | events.Crowned() | events.PerkBought() | events.Claimed():
                effects.ring(30, GOLD, 0.3)
        return at

    def draw(self, target: Target, focus: float, hud: RestingHud | None = None) -> None:
        assert self._showing
        globe = self.globe
        globe.focus = focus
        globe.prepare(target.size)
        sky = self._sky.picture(target, globe.look, self._showing.world.area.land)
        if self._showing.system:
            target.copy_from(sky)
            self._sky.draw_stars(target)
            self.orrery.draw(target)
            target.begin_3d()
        else:
            self._backdrop.draw(target, sky, globe, hud)
            self._sky.draw_stars(target, hud.picture if hud else None)
            globe.draw(target)
        if self.aim:
            self._cursor.draw(self.aim, self._seconds)
        self.drifters.draw()
        if not self.reduced_motion:
            self._effects.draw(target)

    def _begin_moment(self, subject: str) -> None:
        """The planet swells and turns to what is new, inside two golden ripples and a sweep of sparks."""
        self._swell.kick(0.14)
        self._effects.ripple(GOLD, 1.3)
        self._effects.ripple(GOLD, 1.3, delay=0.6)
        self._effects.ring(70, GOLD, MOMENT_SECONDS - 0.6)
        self._next_subject = subject

    def _show(self, showing: Showing) -> None:
        before, self._showing = self._showing, showing
        is_new = before is not None and (before.world.seed, before.world.area) != (
            showing.world.seed,
            showing.world.area,
        )
        self.globe.show(showing.world)
        self.globe.clear_the_sky(is_clear=showing.has_tool)
        if is_new:
            self._arrived_for = ARRIVAL_SECONDS if self.reduced_motion or self.departure else 0.0
            self.globe.tide = 0.0
            self._effects.forget_sites()
        if is_new or before is None or before.subject != showing.subject:
            self._turntable.let_go()
            self._turn_to(showing.subject, math.inf)
        if self._next_subject and not (showing.subject or showing.is_designing or self.reduced_motion):
            self._turn_to(self._next_subject, MOMENT_SECONDS)
        self._next_subject = ""

    def _turn_to(self, subject: str, seconds: float) -> None:
        if (site := self.globe.sites.named(subject)) is not None:
            self._turntable.face(site, seconds)

    def _place_globe(self, dt: float, showing: Showing) -> None:
        globe, room = self.globe, showing.room
        across, up = (WORKING_REACH,) * 2 if showing.has_tool else reach(showing.world, globe.tilt)
        above = HEADROOM if showing.world.stage >= STAGE["launches"] and not showing.has_tool else 0.0
        fitted = max(1.0, min(room.w / (2 * across), room.h / (2 * up + above)))
        goal = room.centre[0], room.centre[1] + fitted * above / 2, fitted
        self._frame = tuple(
            approach(now, then, 11, dt, 0.3) for now, then in zip(self._frame or goal, goal, strict=True)
        )
        self._arrived_for += dt
        for spring in (self._squash, self._swell):
            spring.update(dt)
        x, y, radius = self._frame
        radius *= self._turntable.zoom * (0.4 + 0.6 * overshoot(self._arrived_for / ARRIVAL_SECONDS))
        if not self.reduced_motion:
            radius *= 1 + self._swell.value
        globe.centre, globe.radius = self.departure.placed((x, y), radius) if self.departure else ((x, y), radius)
        globe.squash = 0.0 if self.reduced_motion else self._squash.value

    def _update_surroundings(self, dt: float, state: State | None, room: Rect) -> None:
        globe, tide = self.globe, 0.0
        for twist, gauge in state.twists if state else ():
            if state and isinstance(twist, Tides):
                tide = FLOOD if twist.is_flood(gauge, state.age) else EBB
        globe.tide = approach(globe.tide, tide, 1.4, dt)
        self.drifters.update(dt, state, (room.w / 2 / globe.radius, room.h / 2 / globe.radius))
        self._effects.update(dt, state)
        if self.departure:
            at, size = self.departure.rocket(room)
            self.drifters.add("starship", at, size, -0.98, (0, 0, 1))
            if dt:
                random, side = self._effects.sparks.random, min(room.w, room.h)
                starts = random.random((3, 2)) * (room.w * 1.6, room.h * 1.4) + (room.x - room.w * 0.1, 0)
                self._effects.sparks.throw(starts, [(-0.9 * side, 0.6 * side)] * 3, side * 0.04, PALE_BLUE)

    def _fly_comet(self, state: State, room: Rect) -> dict[str, Point]:
        comet = comet_in_sight(state)
        if comet is None:
            return {}
        way, side = 1 if comet.number % 2 else -1, min(room.w, room.h)
        top = max(room.centre[1] - 0.38 * side, room.y + self.comet_margin)

        def place(progress: float) -> Point:
            across = 2 * progress - 1
            return room.centre[0] + way * across * room.w * 0.4, top + 0.3 * side * across**2

        progress = clamp((state.age - comet.comes) / comet_stay(state))
        head, (x, y) = place(progress), place(progress - 0.05)
        length = 0.4 * side * clamp(12 * min(progress, 1 - progress), 0.1) / max(math.dist(head, (x, y)), 1e-3)
        self.drifters.add_comet(
            head, (head[0] + (x - head[0]) * length, head[1] + (y - head[1]) * length), BOOSTER_COLOURS[comet.booster]
        )
        return {COMET: head}
