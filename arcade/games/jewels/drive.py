"""The puzzle's fields in the drive protocol."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from arcade.core.schema import require
from arcade.games.jewels.controls import Held
from arcade.games.jewels.rules.commands import Mode, NewGame, Place, Rival, StartDuel, TableId
from arcade.games.jewels.rules.events import Outcome
from arcade.games.jewels.rules.grid import cells_of
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.save import (
    SavedPosition,
    Score,
    letters_in,
    load_position,
    load_state,
    save_position,
    save_state,
)
from arcade.games.jewels.rules.state import State
from arcade.games.jewels.rules.step import apply, new_daily, note_best, open_new
from arcade.stage.game import require_settable

_ARRANGING = ("board", "dock", "score")


def _arranged_fields(game: Round) -> dict[str, Any]:
    return {**msgspec.structs.asdict(save_position(game.position)), "score": game.score}


def report(state: State, held: Held | None, hint: Place | None) -> dict[str, Any]:
    game, ruleset = state.round, state.round.ruleset
    can_be_won = ruleset.limit is not None and ruleset.players == 1
    return _arranged_fields(game) | {
        "best": state.best,
        "over": game.over,
        "ghost": [list(cell) for cell in cells_of(held.shape.at(held.ghost))] if held and held.ghost else [],
        "replay": game.proof,
        "mode": game.mode.value,
        "table": state.table.value,
        "held": held.slot if held else None,
        "level": game.level or None,
        "solution": [list(move) for move in ruleset.solution] if ruleset.solution and game.moves == [] else None,
        "won": game.outcome is Outcome.WON if can_be_won else None,
        "stars": game.stars if ruleset.star_limits else None,
        "pieces_left": game.pieces_left,
        "multiplier": game.now.multiplier.value if ruleset.scoring.multiplier_step else None,
        "goals": list(game.goals_left) or None,
        "hint": list(hint) if hint else None,
        "medal": state.medal(game.day) if state.day else None,
        "scores": list(game.now.scores) if ruleset.players > 1 else None,
        "turn": game.turn if ruleset.players > 1 else None,
    }


def overwrite(state: State, fields: Mapping[str, Any], today: int, entropy: int) -> State:
    """Return the state with the fields set, or raise ValueError. The given state is never changed."""
    require_settable(fields, [*_ARRANGING, "mode", "level", "table"])
    state = load_state(save_state(state))
    require(
        "level" not in fields or fields.get("mode") == Mode.JOURNEY.value, 'level is set together with mode "journey"'
    )
    if "mode" in fields:
        names = [mode.value for mode in Mode]
        require(fields["mode"] in names, f"mode must be one of {', '.join(names)}")
        _begin(state, Mode(fields["mode"]), fields, today, entropy)
    if "table" in fields:
        names = [table.value for table in TableId]
        require(fields["table"] in names, f"table must be one of {', '.join(names)}")
        state.chosen_table = TableId(fields["table"])
    if fields.keys().isdisjoint(("mode", "table")) or not fields.keys().isdisjoint(_ARRANGING):
        _arrange(state, _arranged_fields(state.round) | dict(fields))
    state.has_moved = True
    return state


def _begin(state: State, mode: Mode, fields: Mapping[str, Any], today: int, entropy: int) -> None:
    if mode is Mode.JOURNEY:
        open_new(state, Round.begin(mode, msgspec.convert(fields.get("level", state.next_level), int)))
    elif mode is Mode.DAILY:
        open_new(state, new_daily(state, today, today))
    else:
        apply(state, StartDuel(Rival.PERSON, entropy) if mode is Mode.DUEL else NewGame(mode, today, entropy))


def _arrange(state: State, wanted: Mapping[str, Any]) -> None:
    """The game then no longer follows from its seed."""
    game = state.round
    position = load_position(msgspec.convert(wanted, SavedPosition), letters_in(game.ruleset))
    require(any(position.tray), "an empty dock would have been refilled")
    scores = msgspec.convert(wanted["score"], Score), *game.now.scores[1:]
    game.now, game.earlier, game.moves = replace(game.now, position=position, scores=scores, run=0), [], None
    game.refill()
    note_best(state)
