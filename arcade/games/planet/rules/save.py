"""The planet as it is saved. Amounts are decimal strings, which any JSON reader keeps whole."""

from typing import Annotated

import msgspec
from msgspec import Meta

from arcade.core.boards import MAX_DIGITS
from arcade.core.rng import MAX_SEED
from arcade.core.schema import SaveFormat, require
from arcade.games.planet.rules import tuning
from arcade.games.planet.rules.amounts import LARGEST, from_text, to_text
from arcade.games.planet.rules.areas import KINDS_OF_FIND
from arcade.games.planet.rules.state import Portrait, Rhythm, State, System
from arcade.games.planet.rules.tuning import Booster, Ornament, Upgrade

MOST = 2**62
Amount = Annotated[str, Meta(max_length=MAX_DIGITS + 100)]
Count = Annotated[int, Meta(ge=0, le=MOST)]
Moment = Annotated[int, Meta(ge=-MOST, le=MOST)]
Level = Annotated[int, Meta(ge=0, le=tuning.HIGHEST_LEVEL)]
Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
Style = Annotated[int, Meta(ge=0, lt=len(tuning.ORNAMENT_PRICES[Ornament.RINGS]))]

_AMOUNTS = ("gravity", "earned", "lifetime", "coins", "coins_earned", "multiplier")
_PLAIN = ("seed", "seen", "age", "thousandths", "pull", "comets_caught", "eruptions_tapped")


class SavedPortrait(msgspec.Struct, frozen=True):
    seed: Seed
    earned: Amount
    population: Level
    styles: dict[Ornament, Style]


class Save(msgspec.Struct, frozen=True):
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
    found: Annotated[list[Count], Meta(min_length=KINDS_OF_FIND, max_length=KINDS_OF_FIND)]
    boosts: dict[Booster, Annotated[int, Meta(gt=0, le=tuning.LONGEST_BOOST)]]
    comets_caught: Count
    eruptions_tapped: Moment
    rhythm: tuple[Annotated[int, Meta(ge=0, le=tuning.MAX_BEATS)], Moment, Moment]
    owned: list[tuple[Ornament, Style]]
    styles: dict[Ornament, Style]
    systems: list[System]
    gallery: Annotated[list[SavedPortrait], Meta(max_length=20_000)]


def _bounded(number: int) -> int:
    """Whatever is written must load again, even where a save that was edited by hand began at a limit."""
    return max(-MOST, min(number, MOST))


def _text(amount: int) -> str:
    return to_text(min(amount, LARGEST))


def save_state(state: State) -> Save:
    gallery = [
        SavedPortrait(old.seed, _text(old.earned), old.population, dict(zip(Ornament, old.styles, strict=True)))
        for old in state.gallery
    ]
    return Save(
        **{name: _bounded(getattr(state, name)) for name in _PLAIN},  # type: ignore[arg-type]
        **{name: _text(getattr(state, name)) for name in _AMOUNTS},  # type: ignore[arg-type]
        levels=dict(state.levels),
        found=list(map(_bounded, state.found)),
        boosts=dict(state.boosts),
        rhythm=(state.rhythm.beats, _bounded(state.rhythm.last_tap), _bounded(state.rhythm.last_gap)),
        owned=sorted(state.owned),
        styles=dict(state.styles),
        systems=sorted(state.systems),
        gallery=gallery,
    )


def load_state(save: Save) -> State:
    """Raises ValueError."""
    gallery = [
        Portrait(
            old.seed, number, from_text(old.earned), old.population, tuple(old.styles.get(each, 0) for each in Ornament)
        )
        for number, old in enumerate(save.gallery)
    ]
    state = State(
        **{name: getattr(save, name) for name in _PLAIN},
        **{name: from_text(getattr(save, name)) for name in _AMOUNTS},
        levels={upgrade: save.levels.get(upgrade, 0) for upgrade in Upgrade},
        found=list(save.found),
        boosts=dict(save.boosts),
        rhythm=Rhythm(*save.rhythm),
        owned=set(save.owned),
        styles={ornament: save.styles.get(ornament, 0) for ornament in Ornament},
        systems=set(save.systems),
        gallery=gallery,
    )
    require(max(state.gravity, state.earned) <= state.lifetime, "there is more Gravity than was ever earned")
    require(state.coins <= state.coins_earned, "there are more coins than were ever earned")
    require(state.multiplier >= 100, "the multiplier is below one")
    require(all(level <= tuning.LADDERS[each].top for each, level in state.levels.items()), "a level is past the top")
    require(all(state.owns(*worn) for worn in state.styles.items()), "a decoration is worn that is not owned")
    return state


SAVE_FORMAT = SaveFormat(Save, version=1, check=load_state)
