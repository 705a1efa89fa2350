"""The planet's fields in the drive protocol."""

from collections.abc import Mapping
from typing import Any

import msgspec

from arcade.games.planet.rules.amounts import from_text, to_text
from arcade.games.planet.rules.save import Amount, Level, load_state, save_state
from arcade.games.planet.rules.state import State, stage_of
from arcade.games.planet.rules.step import unlock_systems
from arcade.games.planet.rules.tuning import Upgrade


class _Settable(msgspec.Struct, forbid_unknown_fields=True):
    gravity: Amount
    earned: Amount
    coins: Amount
    tap_level: Level
    populate_level: Level


def _settable(state: State) -> dict[str, Any]:
    amounts = {name: to_text(getattr(state, name)) for name in ("gravity", "earned", "coins")}
    return amounts | {"tap_level": state.levels[Upgrade.TAP], "populate_level": state.levels[Upgrade.POPULATE]}


def report(state: State) -> dict[str, Any]:
    return _settable(state) | {
        "tap_power": to_text(state.tap_power),
        "rate": to_text(state.rate),
        "lifetime": to_text(state.lifetime),
        "stage": stage_of(state.earned),
        "area": state.area.number,
        "multiplier_percent": to_text(state.multiplier),
        "boosts": {booster.value: left / 1000 for booster, left in state.boosts.items()},
        "found": list(state.found),
        "styles": {ornament.value: style for ornament, style in state.styles.items()},
    }


def overwrite(state: State, fields: Mapping[str, Any]) -> State:
    """A copy with these fields set, and the totals that must cover them raised. Raises ValueError."""
    wanted, new = msgspec.convert(_settable(state) | dict(fields), _Settable), load_state(save_state(state))
    new.gravity, new.earned, new.coins = map(from_text, (wanted.gravity, wanted.earned, wanted.coins))
    new.levels |= {Upgrade.TAP: wanted.tap_level, Upgrade.POPULATE: wanted.populate_level}
    new.lifetime = max(state.lifetime + max(0, new.earned - state.earned), new.gravity)
    new.coins_earned = max(new.coins_earned, new.coins)
    unlock_systems(new)
    return new
