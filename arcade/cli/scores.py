"""`scores`: the operator's commands. They go to the database itself, so the server needs no password or page."""

import argparse
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from arcade.catalog import load_boards
from arcade.cli.server import read_timezone
from arcade.core.boards import Board
from arcade.core.errors import StartupError
from arcade.kiosk.usage_csv import COLUMNS, usage_cells, usage_csv
from arcade.leaderboard.protocol import Period, normalise_name
from arcade.leaderboard.score_file import UNSIGNED
from arcade.leaderboard.usage import UsageRow
from arcade.server import backups
from arcade.server.backups import BackupFolder, back_up
from arcade.server.database import has_schema, locate, open_database, shown, sqlite_file
from arcade.server.errors import RefusedError
from arcade.server.moderator import Block, Described
from arcade.server.service import Policy, ScoreService

MAX_NAMES_SHOWN = 20


def manage_scores(given: argparse.Namespace, data_folder: Path | None) -> int:
    url = locate(given.database, data_folder)
    folder = BackupFolder(url, data_folder)
    try:
        if given.job == "restore":
            _restore(url, given.file, folder)
            return 0
        _require_database(url)
        policy = Policy(timezone=read_timezone(getattr(given, "timezone", None)))
        engine = open_database(url)
        try:
            _run_job(given, ScoreService(engine, load_boards(), policy), folder)
        finally:
            engine.dispose()
    except (RefusedError, ValueError) as error:
        raise StartupError(f"Nothing was changed, since {error}: `scores list` shows the entries.") from error
    except DBAPIError as error:
        raise StartupError(f"The database failed ({str(error.orig).splitlines()[0]}): try again.") from error
    return 0


def _require_database(url: URL) -> None:
    if not has_schema(url):
        raise StartupError(
            f"There is no leaderboard in {shown(url)}: give the --data-dir or --database that the server has, "
            "or make a new one by starting `serve`."
        )


def _run_job(given: argparse.Namespace, service: ScoreService, folder: BackupFolder) -> None:
    moderator, engine = service.moderator, service.turns.engine
    match given.job:
        case "list":
            _list(service, Period(given.period), given.limit)
        case "stats":
            _stats(service.kiosks.usage(), as_csv=given.csv)
            return
        case "remove":
            print(f"Removed {_describe(moderator.remove(given.entry), service.boards)}")
            print(f"To bring it back: scores undo {given.entry}")
        case "undo":
            print(f"Brought back {_describe(moderator.undo_removal(given.entry), service.boards)}")
        case "block" | "unblock":
            _change_block(service, given)
        case "backup":
            back_up(engine, path := given.file or folder.labelled("manual"))
            print(f"Wrote {path}")
        case "clear":
            path = folder.labelled("before-clear")
            season = moderator.start_season(lambda: back_up(engine, path))
            print(f"Season {season} has begun, with empty boards. Blocks and usage figures stay.")
            print(f"To bring the last season back: scores restore {path}")
    print(f"Database: {shown(engine.url)}")


def _list(service: ScoreService, period: Period, limit: int) -> None:
    for board in service.boards.values():
        print(f"{board.id}\n{'rank':>6} {'entry':>9} {'score':>10}  name")
        for row in service.ranking(board.id, period, limit).top:
            # The wall shows an unsigned score under its kiosk's name, and the operator looks for that.
            name = f"{row.name} ({row.kiosk})" if row.name == UNSIGNED and row.kiosk else row.name
            print(f"{row.rank:>6} {row.number:>9} {board.readable(row.score):>10}  {name}")
    moderation = service.moderator.report(None)
    if moderation.names:
        print(f"Blocked: {', '.join(moderation.names)}")
    if moderation.parts:
        print(f"Blocked inside any name: {', '.join(moderation.parts)}")


def _stats(rows: Sequence[tuple[str, UsageRow]], *, as_csv: bool) -> None:
    if as_csv:
        sys.stdout.buffer.write(usage_csv(rows))
    elif not rows:
        print("No kiosk has reported a visit yet.")
    else:
        totals = UsageRow(
            0, "", *(sum(getattr(row, name) for _, row in rows) for name in UsageRow.__struct_fields__[2:])
        )
        lines = [COLUMNS, *(usage_cells(*each) for each in rows), ("total", *usage_cells("", totals)[1:])]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        for line in lines:
            print(
                "  ".join(f"{cell:{align}{width}}" for cell, align, width in zip(line, "<<<>>>>", widths, strict=True))
            )


def _change_block(service: ScoreService, given: argparse.Namespace) -> None:
    block = Block(normalise_name(given.name), given.containing)
    what = f"every name containing {block.text}" if block.is_part else block.text
    if given.job == "block":
        names, effect = service.moderator.block(block), "Now hidden"
    else:
        names, effect = service.moderator.unblock(block), "Shown again"
    print(f"{given.job.capitalize()}ed {what}")
    if names:
        more = f" and {len(names) - MAX_NAMES_SHOWN} more" if len(names) > MAX_NAMES_SHOWN else ""
        print(f"{effect}: {', '.join(names[:MAX_NAMES_SHOWN])}{more}")
    if given.job == "unblock" and service.moderator.is_blocked(block.text):
        print("Another block still covers it: `scores list` shows them, and `unblock --containing` lifts a part.")


def _describe(entry: Described, boards: Mapping[str, Board]) -> str:
    score = boards[entry.board].readable(entry.score) if entry.board in boards else entry.score
    return f"entry {entry.number}: {score} on {entry.board}, on {entry.day}, by {entry.name}"


def _restore(url: URL, path: Path, folder: BackupFolder) -> None:
    file, kept = sqlite_file(url), folder.labelled("before-restore")
    if not path.is_file():
        raise StartupError(f"There is no file {path}, so nothing was changed: backups are in {folder.path}.")
    if not (file and file.is_file()):
        _require_database(url)
    with ExitStack() as opened:
        backup = opened.enter_context(backups.opened_backup(path, file.parent if file else None))
        try:
            was_damaged = file is not None and backups.set_aside_if_damaged(file, kept)
        except OSError as error:
            raise StartupError(
                f"{file} is damaged and cannot be moved ({error.strerror}): check its folder."
            ) from error
        if not was_damaged:
            _require_database(url)
        opened.callback((engine := open_database(url)).dispose)
        later_blocks = backups.restore(backup, engine, lambda: None if was_damaged else back_up(engine, kept))
    print(f"Restored {path}. Kiosks will send their recent scores again.")
    print(f"What it replaced{', which was damaged,' if was_damaged else ''} is kept as {kept}")
    if later_blocks:
        print(f"These were blocked since the backup, and stay blocked: {', '.join(later_blocks)}")
    print(f"Database: {shown(url)}")
