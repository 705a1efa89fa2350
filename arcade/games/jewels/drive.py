"""The puzzle's fields in the drive protocol."""

from collections.abc import Mapping
from typing import Any

import msgspec

from arcade.games.jewels.controls import Held
from arcade.games.jewels.rules.grid import cells_of
from arcade.games.jewels.rules.save import SavedPosition, Score, load_position, save_position
from arcade.games.jewels.rules.state import ModeState
from arcade.stage.game import require_settable


def _settable(mode: ModeState) -> dict[str, Any]:
    return {**msgspec.structs.asdict(save_position(mode.round.position)), "score": mode.round.score}


def report(mode: ModeState, held: Held | None) -> dict[str, Any]:
    game = mode.round
    return _settable(mode) | {
        "best": mode.best,
        "over": game.over,
        "ghost": [list(cell) for cell in cells_of(held.shape.at(held.ghost))] if held and held.ghost else [],
        "replay": game.proof,
        "mode": "daily" if game.daily else "endless",
        "held": held.slot if held else None,
    }


def overwrite(mode: ModeState, fields: Mapping[str, Any]) -> None:
    """Raises ValueError, having changed nothing."""
    require_settable(fields, list(_settable(mode)))
    wanted = _settable(mode) | dict(fields)
    mode.arrange(load_position(msgspec.convert(wanted, SavedPosition)), msgspec.convert(wanted["score"], Score))
