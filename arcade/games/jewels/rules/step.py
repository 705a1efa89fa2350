"""Applies a command to the game that is being played."""

from arcade.games.jewels.rules.commands import Command
from arcade.games.jewels.rules.events import BestBeaten, JewelsEvent
from arcade.games.jewels.rules.state import ModeState


def apply(state: ModeState, command: Command) -> list[JewelsEvent]:
    had_new_best = state.has_new_best
    events = list(state.round.play(command))
    state.best = max(state.best, state.round.score)
    if state.has_new_best and not had_new_best and state.to_beat:
        events.append(BestBeaten())
    return events
