"""The sandbox's fields in the drive protocol."""

from collections.abc import Mapping
from typing import Any

import msgspec

from arcade.games.blocks.rules.picking import Hit
from arcade.games.blocks.rules.save import SAVE_FORMAT, Save
from arcade.games.blocks.rules.state import level_for
from arcade.games.blocks.rules.world import Vector
from arcade.stage.game import require_settable


def report(save: Save, started: bool, eye: Vector, target: Hit | None) -> dict[str, Any]:
    return {
        "started": started,
        "position": list(save.position),
        "yaw": save.yaw,
        "pitch": save.pitch,
        "camera": list(eye),
        "target": list(target.cell) if target else None,
        "target_face": list(target.before) if target else None,
        "slot": save.slot,
        "placed": save.placed,
        "level": level_for(save.placed),
        "edits": [list(edit) for edit in sorted(save.edits)],
    }


def overwrite(save: Save, fields: Mapping[str, Any]) -> Save:
    """Return the save with these fields replaced. An impossible value raises ValueError."""
    require_settable(fields, ("position", "yaw", "pitch", "placed", "edits"))
    return SAVE_FORMAT.convert({**msgspec.structs.asdict(save), **fields})
