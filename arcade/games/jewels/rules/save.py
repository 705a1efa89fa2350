"""The puzzle as it is saved."""

from typing import Annotated

from msgspec import Meta, Struct

from arcade.core.rng import MAX_SEED, Rng
from arcade.core.schema import SaveFormat, require
from arcade.games.jewels.rules.cells import ANYTHING, EMPTY, GEMS
from arcade.games.jewels.rules.commands import Mode, Place, Rival, TableId
from arcade.games.jewels.rules.daily import Day
from arcade.games.jewels.rules.events import Outcome
from arcade.games.jewels.rules.grid import SIDE, in_full_lines
from arcade.games.jewels.rules.journey.levels import LAST_LEVEL, MAX_STARS
from arcade.games.jewels.rules.modes import ruleset_for
from arcade.games.jewels.rules.points import Multiplier
from arcade.games.jewels.rules.position import SLOTS, Position
from arcade.games.jewels.rules.round import Progress, Round, Stakes
from arcade.games.jewels.rules.ruleset import Ruleset
from arcade.games.jewels.rules.shapes import Piece
from arcade.games.jewels.rules.state import State
from arcade.games.jewels.rules.upgrades import from_version_1

MAX_SCORE = 10**15

Score = Annotated[int, Meta(ge=0, le=MAX_SCORE)]
Count = Annotated[int, Meta(ge=0, le=2 * MAX_SCORE)]
Date = Annotated[int, Meta(ge=0, le=MAX_SEED)]
Index = Annotated[int, Meta(ge=0, lt=SIDE)]
Slot = Annotated[int, Meta(ge=0, lt=SLOTS)]
Rows = Annotated[list[Annotated[str, Meta(max_length=SIDE)]], Meta(max_length=SIDE)]


class SavedPosition(Struct, frozen=True):
    """The grid and the tray keep the names that the first release and the drive protocol gave them."""

    board: Rows
    dock: Annotated[list[Rows | None], Meta(min_length=SLOTS, max_length=SLOTS)]


class SavedProgress(Struct, frozen=True):
    position: SavedPosition
    scores: list[Score]
    trays: Count
    placed: Count
    lines: Count
    run: Count
    best_run: Count
    multiplier: Annotated[int, Meta(ge=1, le=MAX_SCORE)]
    pips: Annotated[int, Meta(ge=0, le=3)]
    collected: tuple[Count, Count, Count, Count, Count]


class SavedRound(Struct, frozen=True):
    mode: Mode
    rules: int
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    dealer: Annotated[str, Meta(pattern="^[0-9a-f]{16}$")]
    now: SavedProgress
    earlier: Annotated[list[SavedProgress], Meta(max_length=SLOTS)]
    moves: list[tuple[Slot, Index, Index]] | None
    stakes: Stakes
    to_beat: Score


class SavedDay(Struct, frozen=True):
    targets: tuple[Score, Score, Score] | None
    tried: bool
    on_time: bool


class Save(Struct, frozen=True):
    mode: Mode
    games: list[SavedRound]
    waiting_dailies: list[SavedRound]
    bests: dict[str, Score]
    days: list[tuple[Date, SavedDay]]
    stars: list[tuple[Annotated[int, Meta(ge=1, le=LAST_LEVEL)], Annotated[int, Meta(ge=1, le=MAX_STARS)]]]
    rival: Rival
    table: TableId
    tray_on_left: bool
    has_moved: bool


def save_position(position: Position) -> SavedPosition:
    rows = [position.grid[row * SIDE : (row + 1) * SIDE] for row in range(SIDE)]
    return SavedPosition(rows, [piece.rows() if piece else None for piece in position.tray])


def _save_progress(progress: Progress) -> SavedProgress:
    ruby, sapphire, emerald, amethyst, topaz = progress.collected
    return SavedProgress(
        position=save_position(progress.position),
        scores=[min(score, MAX_SCORE) for score in progress.scores],
        trays=progress.trays,
        placed=progress.placed,
        lines=progress.lines,
        run=progress.run,
        best_run=progress.best_run,
        multiplier=min(progress.multiplier.value, MAX_SCORE),
        pips=progress.multiplier.pips,
        collected=(ruby, sapphire, emerald, amethyst, topaz),
    )


def _save_round(game: Round) -> SavedRound:
    return SavedRound(
        mode=game.mode,
        rules=game.version,
        seed=game.seed,
        dealer=f"{game.rng.state:016x}",
        now=_save_progress(game.now),
        earlier=[_save_progress(progress) for progress in game.earlier],
        moves=None if game.moves is None else [*game.moves],
        stakes=game.stakes,
        to_beat=min(game.to_beat, MAX_SCORE),
    )


def save_state(state: State) -> Save:
    return Save(
        mode=state.mode,
        games=[_save_round(game) for game in state.games.values()],
        waiting_dailies=[_save_round(game) for game in state.waiting_dailies],
        bests={key: min(best, MAX_SCORE) for key, best in state.bests.items()},
        days=[(date, SavedDay(day.targets, day.tried, day.on_time)) for date, day in state.days.items()],
        stars=list(state.stars.items()),
        rival=state.rival,
        table=state.chosen_table,
        tray_on_left=state.tray_on_left,
        has_moved=state.has_moved,
    )


def load_position(saved: SavedPosition, letters: str = ANYTHING) -> Position:
    """Raise ValueError for a position that play cannot reach."""
    require([len(row) for row in saved.board] == [SIDE] * SIDE, "the board must be 8 rows of 8 cells")
    grid = "".join(saved.board)
    require(set(grid) <= set(letters + EMPTY), f"a cell must be one of {letters + EMPTY}")
    position = Position(grid, tuple(None if rows is None else Piece.from_rows(rows) for rows in saved.dock))
    require(not in_full_lines(position.filled), "a full line would have cleared")
    return position


def letters_in(ruleset: Ruleset) -> str:
    """Obstacles belong to the levels alone."""
    return ANYTHING if ruleset.goals else GEMS


def _load_progress(saved: SavedProgress, ruleset: Ruleset) -> Progress:
    require(len(saved.scores) == ruleset.players, "each player must have one score")
    return Progress(
        position=load_position(saved.position, letters_in(ruleset)),
        scores=tuple(saved.scores),
        trays=saved.trays,
        placed=saved.placed,
        lines=saved.lines,
        run=saved.run,
        best_run=saved.best_run,
        multiplier=Multiplier(saved.multiplier, saved.pips),
        collected=saved.collected,
    )


def _load_round(saved: SavedRound, bests: dict[str, int]) -> Round:
    ruleset = ruleset_for(saved.mode, saved.rules, saved.seed)
    game = Round(
        mode=saved.mode,
        version=saved.rules,
        seed=saved.seed,
        ruleset=ruleset,
        rng=Rng(int(saved.dealer, 16)),
        now=_load_progress(saved.now, ruleset),
        earlier=[_load_progress(progress, ruleset) for progress in saved.earlier],
        moves=None if saved.moves is None else [Place(*move) for move in saved.moves],
        stakes=saved.stakes,
        to_beat=saved.to_beat,
    )
    require(any(game.position.tray) or game.outcome is not Outcome.NO_ROOM, "an empty dock would have been refilled")
    require(all(any(each.position.tray) for each in game.earlier), "no move can be made from an empty dock")
    best = bests.get(ruleset.best_key, 0)
    require(
        game.to_beat <= best and not (game.has_new_best and game.score > best), "the best score is lower than another"
    )
    return game


def load_state(save: Save) -> State:
    """Raise ValueError for a save whose fields are impossible together."""
    games = {saved.mode: _load_round(saved, save.bests) for saved in save.games}
    require(save.mode in games, "the mode that was last played has no game")
    require(all(saved.mode is Mode.DAILY for saved in save.waiting_dailies), "only a Daily can wait")
    return State(
        games=games,
        mode=save.mode,
        waiting_dailies=[_load_round(saved, save.bests) for saved in save.waiting_dailies],
        bests=dict(save.bests),
        days={date: Day(day.targets, day.tried, day.on_time) for date, day in save.days},
        stars=dict(save.stars),
        rival=save.rival,
        chosen_table=save.table,
        tray_on_left=save.tray_on_left,
        has_moved=save.has_moved,
    )


SAVE_FORMAT = SaveFormat(Save, version=2, check=load_state, upgrades=(from_version_1,))
