"""The planet as it is saved. Amounts are decimal strings, which any JSON reader keeps whole."""

from collections.abc import Iterable
from typing import Annotated

import msgspec
from msgspec import Meta

from arcade.core.boards import MAX_DIGITS
from arcade.core.rng import MAX_SEED
from arcade.core.schema import SaveFormat, require
from arcade.games.planet.rules import tuning, version1
from arcade.games.planet.rules.amounts import LARGEST, from_text, to_text
from arcade.games.planet.rules.areas import FIND_NAMES, Area
from arcade.games.planet.rules.state import Portrait, Rhythm, State, System
from arcade.games.planet.rules.tuning import Booster, Ornament, Upgrade

MOST = 2**62
Amount = Annotated[str, Meta(max_length=MAX_DIGITS + 100)]
Count = Annotated[int, Meta(ge=0, le=MOST)]
Moment = Annotated[int, Meta(ge=-MOST, le=MOST)]
Level = Annotated[int, Meta(ge=0, le=tuning.HIGHEST_LEVEL)]
Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
Style = str

_AMOUNTS = ("gravity", "earned", "lifetime", "coins", "coins_earned", "multiplier")
_PLAIN = ("seed", "seen", "age", "thousandths", "pull", "comets_caught", "eruptions_tapped")


class SavedPortrait(msgspec.Struct, frozen=True):
    area: Area
    seed: Seed
    earned: Amount
    population: Level
    styles: dict[Ornament, Style]


class Save(msgspec.Struct, frozen=True):
    area: Area
    first_seed: Seed | None
    seed: Seed
    seen: Moment
    age: Count
    gravity: Amount
    thousandths: Annotated[int, Meta(ge=0, lt=tuning.SECOND)]
    earned: Amount
    lifetime: Amount
    coins: Amount
    coins_earned: Amount
    multiplier: Amount
    levels: dict[Upgrade, Level]
    pull: Count
    found: dict[str, Count]
    boosts: dict[Booster, Annotated[int, Meta(gt=0, le=tuning.LONGEST_BOOST)]]
    comets_caught: Count
    eruptions_tapped: Moment
    rhythm: tuple[Annotated[int, Meta(ge=0, le=tuning.MAX_BEATS)], Moment, Moment]
    owned: list[tuple[Ornament, Style]]
    styles: dict[Ornament, Style]
    systems: list[System]
    gallery: Annotated[list[SavedPortrait], Meta(max_length=tuning.MAX_OLD_PLANETS)]


def _bounded(number: int) -> int:
    """Whatever is written must load again, even where a save that was edited by hand began at a limit."""
    return max(-MOST, min(number, MOST))


def _text(amount: int) -> str:
    return to_text(min(amount, LARGEST))


def _names(styles: Iterable[tuple[Ornament, int]]) -> dict[Ornament, str]:
    return {ornament: tuning.STYLES[ornament][style] for ornament, style in styles if style}


def _numbers(styles: dict[Ornament, str]) -> dict[Ornament, int]:
    return {ornament: names.index(styles.get(ornament, names[0])) for ornament, names in tuning.STYLES.items()}


def save_state(state: State) -> Save:
    gallery = [
        SavedPortrait(
            old.area, old.seed, _text(old.earned), old.population, _names(zip(Ornament, old.styles, strict=True))
        )
        for old in state.gallery
    ]
    return Save(
        **{name: _bounded(getattr(state, name)) for name in _PLAIN},  # type: ignore[arg-type]
        **{name: _text(getattr(state, name)) for name in _AMOUNTS},  # type: ignore[arg-type]
        levels=dict(state.levels),
        area=state.area,
        first_seed=state.first_seed,
        found=dict(zip(FIND_NAMES, map(_bounded, state.found), strict=True)),
        boosts=dict(state.boosts),
        rhythm=(state.rhythm.beats, _bounded(state.rhythm.last_tap), _bounded(state.rhythm.last_gap)),
        owned=[(ornament, tuning.STYLES[ornament][style]) for ornament, style in sorted(state.owned)],
        styles=_names(state.styles.items()),
        systems=sorted(state.systems),
        gallery=gallery,
    )


def load_state(save: Save) -> State:
    """Raises ValueError."""
    gallery = [
        Portrait(old.seed, old.area, from_text(old.earned), old.population, tuple(_numbers(old.styles).values()))
        for old in save.gallery
    ]
    state = State(
        **{name: getattr(save, name) for name in _PLAIN},
        **{name: from_text(getattr(save, name)) for name in _AMOUNTS},
        levels={upgrade: save.levels.get(upgrade, 0) for upgrade in Upgrade},
        area=save.area,
        first_seed=save.first_seed,
        found=[save.found.get(name, 0) for name in FIND_NAMES],
        boosts=dict(save.boosts),
        rhythm=Rhythm(*save.rhythm),
        owned={(ornament, tuning.STYLES[ornament].index(style)) for ornament, style in save.owned},
        styles=_numbers(save.styles),
        systems=set(save.systems),
        gallery=gallery,
    )
    require(max(state.gravity, state.earned) <= state.lifetime, "there is more Gravity than was ever earned")
    require(state.coins <= state.coins_earned, "there are more coins than were ever earned")
    require(state.multiplier >= 100, "the multiplier is below one")
    require(all(level <= tuning.LADDERS[each].top for each, level in state.levels.items()), "a level is past the top")
    require(all(state.owns(*worn) for worn in state.styles.items()), "a decoration is worn that is not owned")
    return state


SAVE_FORMAT = SaveFormat(Save, version=2, check=load_state, upgrades=[version1.upgrade])
