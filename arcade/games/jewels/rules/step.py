"""Applies a command to the state, and returns what happened."""

from arcade.core.rng import Rng
from arcade.games.jewels.rules import commands, events
from arcade.games.jewels.rules.commands import Command, Mode, Place
from arcade.games.jewels.rules.daily import Day, daily_key
from arcade.games.jewels.rules.events import JewelsEvent
from arcade.games.jewels.rules.journey.levels import LAST_LEVEL
from arcade.games.jewels.rules.modes import OPEN_ENDED_DAILY
from arcade.games.jewels.rules.round import Round, Stakes
from arcade.games.jewels.rules.state import State


def apply(state: State, command: Command) -> list[JewelsEvent]:
    match command:
        case Place():
            return _place(state, command)
        case commands.Undo() if state.round.can_undo:
            state.round.undo()
            return [events.Undone()]
        case commands.ChooseTable(table) if table in state.tables:
            state.chosen_table = table
            return []
        case commands.MoveTray(on_left):
            state.tray_on_left = on_left
            return []
    if game := _game_for(state, command):
        _open(state, game)
        return [events.Opened()]
    return [events.Refused()]


def discarded_by(state: State, command: Command) -> Round | None:
    """Return the half-played game that a choice of rival or level would end. The other choices keep every game."""
    duel, level = state.games.get(Mode.DUEL), state.games.get(Mode.JOURNEY)
    match command:
        case commands.StartDuel() if duel and duel.in_progress:
            return duel
        case commands.OpenLevel(number) if level and level.in_progress and level.level != number:
            return level
    return None


def _place(state: State, move: Place) -> list[JewelsEvent]:
    game, tables = state.round, state.tables
    had_new_best = game.has_new_best
    happened = game.play(move)
    if happened == [events.Refused()]:
        return happened
    state.has_moved = True
    note_best(state)
    if game.has_new_best and game.to_beat and not had_new_best:
        happened.append(events.BestBeaten())
    if day := state.day:
        day.tried = True
        day.on_time = day.on_time or game.stakes is Stakes.RANKED
    if game.stars:
        state.stars[game.level] = max(game.stars, state.stars.get(game.level, 0))
        happened += [events.TableEarned(table) for table in state.tables if table not in tables]
    return happened


def note_best(state: State) -> None:
    game = state.round
    if game.has_new_best:
        state.bests[game.ruleset.best_key] = max(state.best, game.score)


def _game_for(state: State, command: Command) -> Round | None:
    """Return the game that the command asks for, or None if it cannot be had."""
    match command:
        case commands.Resume(Mode.DAILY, today):
            return state.open_ended_daily or _daily(state, today, today)
        case commands.Resume(mode, today, entropy):
            game = state.games.get(mode)
            return game if game and not game.over else _new_game(state, mode, today, entropy)
        case commands.NewGame(mode, today, entropy):
            return _new_game(state, mode, today, entropy)
        case commands.OpenDay(day, today) if day <= today or day in state.days:
            return _daily(state, day, today)
        case commands.OpenLevel(number) if 1 <= number <= LAST_LEVEL:
            game = state.games.get(Mode.JOURNEY)
            return game if game and game.level == number and not game.over else Round.begin(Mode.JOURNEY, number)
        case commands.StartDuel(rival, entropy):
            state.rival = rival
            return _new_game(state, Mode.DUEL, 0, entropy)
        case commands.RetryLastTray() if state.round.over and state.round.earlier:
            game = state.round
            return Round(
                game.mode, game.version, game.seed, game.ruleset, game.rng, game.as_dealt, [], None, Stakes.PRACTICE
            )
    return None


def _new_game(state: State, mode: Mode, today: int, entropy: int) -> Round:
    """A level and a date's puzzle begin again. The other modes move on to a new seed."""
    last = state.games.get(mode)
    if mode is Mode.JOURNEY:
        return Round.begin(mode, last.level if last else state.next_level)
    if mode is not Mode.DAILY:
        return Round.begin(mode, Rng(last.rng.state ^ entropy).seed() if last else entropy)
    if last:
        del state.games[mode]
    if last and last.ruleset is not OPEN_ENDED_DAILY:
        return new_daily(state, last.day, today)
    return _daily(state, today, today)


def _daily(state: State, day: int, today: int) -> Round:
    return state.unfinished_daily(daily_key(day)) or new_daily(state, day, today)


def new_daily(state: State, day: int, today: int) -> Round:
    """Only the first try, on the date itself, is ranked."""
    game, record = Round.begin(Mode.DAILY, day), state.days.setdefault(day, Day())
    game.stakes = Stakes.RANKED if day == today and not record.tried else Stakes.UNRANKED
    return game


def open_new(state: State, game: Round) -> None:
    """Put a new game on the table, in place of any other of the same puzzle."""
    _open(state, game)
    state.waiting_dailies = [
        other for other in state.waiting_dailies if other.ruleset.best_key != game.ruleset.best_key
    ]


def _open(state: State, game: Round) -> None:
    last = state.games.get(game.mode)
    if game.mode is Mode.DAILY:
        waiting = [*state.waiting_dailies, *([last] if last and last.in_progress else [])]
        state.waiting_dailies = [other for other in waiting if other is not game]
    state.games[game.mode], state.mode = game, game.mode
    if not game.now.placed and not game.score:
        game.to_beat = state.best
