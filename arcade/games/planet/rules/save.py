"""The planet as it is saved. Amounts are decimal strings, which any JSON reader keeps whole."""

from collections.abc import Container, Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from arcade.core.schema import SaveFormat, require
from arcade.games.planet.rules import version1
from arcade.games.planet.rules.amounts import LARGEST, MAX_COUNT, Amount, Count, Moment, Seed, from_text, to_text
from arcade.games.planet.rules.design.design import BARE, Design
from arcade.games.planet.rules.design.styles import PALETTES, STYLES, Ornament
from arcade.games.planet.rules.design.things import PAINTS, THINGS
from arcade.games.planet.rules.growth.deeds import Deed, Goal
from arcade.games.planet.rules.growth.paths import GIFTS, PICKS
from arcade.games.planet.rules.growth.wares import WARES
from arcade.games.planet.rules.space.boosts import LONGEST_BOOST, Booster
from arcade.games.planet.rules.space.finds import FINDS
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.systems.editing import PRICES, has_style
from arcade.games.planet.rules.systems.goals import SLOTS
from arcade.games.planet.rules.travel.areas import LANDS, Area
from arcade.games.planet.rules.travel.perks import PERKS
from arcade.games.planet.rules.travel.twists import TWISTS, Gauge
from arcade.games.planet.rules.travel.worlds import MAX_OLD_PLANETS, Level, StageNumber, World
from arcade.games.planet.rules.tuning import PULL_FOR_AN_OBJECT, SECOND, System

_AMOUNTS = ("gravity", "earned", "lifetime", "coins", "coins_earned", "multiplier", "promised_multiplier", "stardust")
_COUNTS = (
    "seen",
    "age",
    "pull",
    "next_comet",
    "touched",
    "played",
    "played_at_find",
    "age_at_find",
    "goals_set",
    "stardust_goals",
    "stardust_due",
    "travels",
)
_COUNT_TABLES = ("levels", "found", "boosts", "ready_at", "tally")
_SETS = ("owned", "systems", "unseen", "visited", "perks")
_SHARED = ("seed", "first_seed", "area", "thousandths", "stage", "gifts", "design", "gallery", "may_rechoose")
"""These never change in place, so the state and its save can share them."""


class Save(Struct, frozen=True, kw_only=True):
    """`State` says what each field means."""

    seed: Seed
    first_seed: Seed
    seen: Moment
    age: Count
    area: Area
    gravity: Amount
    thousandths: Annotated[int, Meta(ge=0, lt=SECOND)]
    earned: Amount
    stage: StageNumber
    levels: dict[str, Level]
    gifts: Annotated[tuple[str, ...], Meta(max_length=len(PICKS))] = ()
    gauges: dict[str, Gauge] = {}
    design: Design
    lifetime: Amount
    coins: Amount
    coins_earned: Amount
    pull: Annotated[int, Meta(ge=0, lt=PULL_FOR_AN_OBJECT)]
    found: dict[str, Count]
    boosts: dict[Booster, Annotated[int, Meta(gt=0, le=LONGEST_BOOST)]]
    ready_at: dict[Booster, Count] = {}
    next_comet: Count = 0
    touched: Count = 0
    played: Count = 0
    played_at_find: Count = 0
    age_at_find: Count = 0
    tally: dict[Deed, Count]
    goals: Annotated[list[Goal], Meta(max_length=SLOTS)] = []
    goals_set: Count = 0
    stardust_goals: Count = 0
    stardust_due: Count = 0
    owned: list[str]
    systems: list[System]
    unseen: list[System] = []
    multiplier: Amount
    promised_multiplier: Amount
    travels: Count
    visited: list[str]
    gallery: Annotated[tuple[World, ...], Meta(max_length=MAX_OLD_PLANETS)]
    stardust: Amount
    perks: list[str] = []
    may_rechoose: bool = False


def _bounded(number: int) -> int:
    """Whatever is written must load again, even where a save that was edited by hand began at a limit."""
    return max(-MAX_COUNT, min(number, MAX_COUNT))


def save_state(state: State) -> Save:
    fields: dict[str, Any] = {name: getattr(state, name) for name in _SHARED}
    fields |= {name: to_text(min(getattr(state, name), LARGEST)) for name in _AMOUNTS}
    fields |= {name: _bounded(getattr(state, name)) for name in _COUNTS}
    fields |= {name: {key: _bounded(count) for key, count in getattr(state, name).items()} for name in _COUNT_TABLES}
    fields |= {name: sorted(getattr(state, name)) for name in _SETS}
    gauges = {name: Gauge(*map(_bounded, astuple(gauge))) for name, gauge in state.gauges.items()}
    return Save(**fields, gauges=gauges, goals=[replace(goal, start=_bounded(goal.start)) for goal in state.goals])


def load_state(save: Save) -> State:
    """Raises ValueError."""
    _check_names(save)
    fields = {name: getattr(save, name) for name in (*_SHARED, *_COUNTS)}
    fields |= {name: from_text(getattr(save, name)) for name in _AMOUNTS}
    fields |= {name: dict(getattr(save, name)) for name in _COUNT_TABLES}
    fields |= {name: set(getattr(save, name)) for name in _SETS}
    fields |= {"levels": dict.fromkeys(WARES, 0) | save.levels, "tally": dict.fromkeys(Deed, 0) | save.tally}
    state = State(
        **fields, gauges={name: replace(gauge) for name, gauge in save.gauges.items()}, goals=list(save.goals)
    )
    require(max(state.gravity, state.earned) <= state.lifetime, "there is more Gravity than was ever earned")
    require(state.coins <= state.coins_earned, "there are more coins than were ever earned")
    require(state.multiplier >= 100, "the multiplier is below one")
    require(all(level <= WARES[name].ladder.top for name, level in state.levels.items()), "a level is past the top")
    worn = (STYLES[ornament][style] for ornament, style in state.design.styles.items())
    require(all(has_style(state, style) for style in worn), "a decoration is worn that is not owned")
    return state


def _check_save(save: Save) -> None:
    """The old planets are checked only here, so that opening a long game need not walk them again."""
    for world in save.gallery:
        _check_world(world)
    load_state(save)


def _check_names(save: Save) -> None:
    _check_world(World(save.seed, save.area, design=save.design, structures=save.levels, gifts=save.gifts))
    _require_known(save.found, FINDS, "find")
    _require_known(save.perks, PERKS, "perk")
    _require_known(save.visited, LANDS, "land")
    _require_known(save.owned, {*PRICES, *(style.key for style in STYLES[Ornament.CROWN].values())}, "decoration")


def _check_world(world: World) -> None:
    from_text(world.earned)
    _require_known([world.area.land], LANDS, "land")
    _require_known([world.area.palette], PALETTES, "palette")
    _require_known(world.area.twists, TWISTS, "twist")
    require(len(set(world.area.twists)) == len(world.area.twists), "an area has the same twist twice")
    _require_known(world.structures, WARES, "structure")
    _require_known(world.gifts, GIFTS, "gift")
    _require_known(world.design.paints.values(), PAINTS, "paint")
    _require_known((name for name in world.design.things.values() if name != BARE), THINGS, "thing")
    for ornament, style in world.design.styles.items():
        _require_known([style], STYLES[ornament], "style")


def _require_known(names: Iterable[str], known: Container[str], kind: str) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"there is no {kind} called {name[:40]!r}")


SAVE_FORMAT = SaveFormat(Save, version=2, check=_check_save, upgrades=[version1.upgrade])
