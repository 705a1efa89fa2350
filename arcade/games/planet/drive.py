"""The planet's fields in the drive protocol."""

from collections.abc import Mapping
from typing import Any

import msgspec

from arcade.core.schema import require
from arcade.games.planet.rules import version1
from arcade.games.planet.rules.amounts import Amount, from_text, to_text
from arcade.games.planet.rules.design.styles import Ornament
from arcade.games.planet.rules.growth.stages import STAGES, stage_for
from arcade.games.planet.rules.growth.wares import POPULATE, STRUCTURES, TAP
from arcade.games.planet.rules.save import load_state, save_state
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.step import unlock_systems
from arcade.games.planet.rules.travel.worlds import Level

_AMOUNTS = ("gravity", "earned", "coins", "stardust")


class _Settable(msgspec.Struct, forbid_unknown_fields=True):
    gravity: Amount
    earned: Amount
    coins: Amount
    stardust: Amount
    tap_level: Level
    populate_level: Level
    structures: dict[str, Level]


def _settable(state: State) -> dict[str, Any]:
    return {name: to_text(getattr(state, name)) for name in _AMOUNTS} | {
        "tap_level": state.levels[TAP.name],
        "populate_level": state.levels[POPULATE.name],
        "structures": {ware.name: state.levels[ware.name] for ware in STRUCTURES},
    }


def report(state: State) -> dict[str, Any]:
    design = state.design
    return _settable(state) | {
        "tap_power": to_text(state.tap_power),
        "rate": to_text(state.rate),
        "lifetime": to_text(state.lifetime),
        "stage": state.stage,
        "stages": len(STAGES),
        "area": state.travels,
        "land": state.area.land,
        "twists": list(state.area.twists),
        "multiplier_percent": to_text(state.multiplier),
        "boosts": {booster.value: left / 1000 for booster, left in state.boosts.items()},
        "finds": dict(state.found),
        "perks": sorted(state.perks),
        "paths": list(state.gifts),
        "name": design.name,
        "design": msgspec.to_builtins(design, str_keys=True),
        # Release 0.1.0 gave these two by position, so they keep to its tables.
        "found": [state.found.get(name, 0) for name in version1.FINDS],
        "styles": {name: _released_number(state, name) for name in version1.STYLES},
    }


def _released_number(state: State, ornament: str) -> int:
    style = state.design.style(Ornament.LAND if ornament == "palette" else Ornament(ornament))
    return version1.STYLES[ornament].index(style) if style in version1.STYLES[ornament] else 0


def overwrite(state: State, fields: Mapping[str, Any]) -> State:
    """Returns a copy with these fields set, and the totals that must cover them raised. Raises ValueError."""
    settable = _settable(state)
    wanted, new = msgspec.convert(settable | dict(fields), _Settable), load_state(save_state(state))
    for name in wanted.structures:
        require(
            name in settable["structures"],
            f"{name[:40]!r} is no structure: choose from {', '.join(settable['structures'])}",
        )
    for name in _AMOUNTS:
        setattr(new, name, from_text(getattr(wanted, name)))
    new.levels |= {TAP.name: wanted.tap_level, POPULATE.name: wanted.populate_level, **wanted.structures}
    new.lifetime = max(state.lifetime + max(0, new.earned - state.earned), new.gravity)
    new.coins_earned = max(new.coins_earned, new.coins)
    if "earned" in fields:
        new.stage = stage_for(new.earned, new.multiplier)
    new.recalculate()
    unlock_systems(new)
    return new
