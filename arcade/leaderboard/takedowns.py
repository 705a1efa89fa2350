"""Decides which names and scores a public device may show, and follows what the operators take down."""

from msgspec.structs import replace

from arcade.core.boards import Board
from arcade.leaderboard.moderation import Moderation, plain_name
from arcade.leaderboard.outbox import Outbox
from arcade.leaderboard.score_file import UNSIGNED, Score, ScoreFile, Takedown
from arcade.leaderboard.signing import GuestRules
from arcade.leaderboard.table import Own, Row, Table

MAX_HIDDEN = 200


def refuses(score_file: ScoreFile, rules: GuestRules, name: str) -> bool:
    if name == UNSIGNED:
        return False
    plain, moderation = plain_name(name), score_file.moderation
    is_taken_down = any(plain_name(each.name) == plain for each in score_file.takedowns)
    return is_taken_down or rules.is_rude(name) or bool(moderation and moderation.blocks(name))


def takedown_of(board: Board, row: Row) -> Takedown:
    """A signed row is known by its name, on every board. An unsigned one has only its score, unless that is running."""
    if row.name != UNSIGNED:
        return Takedown(row.name)
    return Takedown(UNSIGNED, board.id, "" if board.is_running else row.score)


def screened_table(score_file: ScoreFile, rules: GuestRules, board_id: str, table: Table) -> Table:
    def shown(rows: tuple[Row, ...]) -> tuple[Row, ...]:
        return tuple(row for row in rows if not _hides(score_file, rules, board_id, row))

    return Table(shown(table.entries), table.own and Own(table.own.rank, shown(table.own.neighbours)))


def screened(score_file: ScoreFile, rules: GuestRules) -> ScoreFile:
    """Moves what may not be shown off the device's boards, and brings back what may be shown again."""
    removed = set(score_file.moderation.removed) if score_file.moderation else set()

    def hides(entry: Score) -> bool:
        return entry.id in removed or _hides(score_file, rules, entry.board, entry)

    earlier = [entry for entry in score_file.hidden if not score_file.find(entry.id)]
    hidden = tuple(filter(hides, (*earlier, *score_file.entries)))[-MAX_HIDDEN:]
    result = replace(score_file, hidden=hidden, entries=tuple(e for e in score_file.entries if not hides(e)))
    for entry in earlier:
        if not hides(entry):
            result = result.with_entry(entry)
    return result


def following(score_file: ScoreFile, outbox: Outbox, moderation: Moderation) -> ScoreFile:
    """Takes in the server's news. A new season empties the boards, and a restore has recent scores sent again."""
    before, highest = score_file.moderation, score_file.highest_season
    score_file = replace(score_file, moderation=moderation, highest_season=max(highest, moderation.season))
    if before is None:
        return score_file
    if not moderation.revision:
        # No operator has touched this database. It may stand in for a lost one, whose takedowns must still hold.
        return replace(score_file, moderation=moderation.with_takedowns_of(before))
    is_restored = moderation.restore not in ("", before.restore)
    # A restore can bring back a season that has been seen already, and that is no new one.
    if moderation.season > (max(highest, before.season) if is_restored else before.season):
        outbox.forget_sent()
        return replace(score_file, hidden=(), entries=tuple(e for e in score_file.entries if e.id in outbox))
    if is_restored:
        outbox.send_again(leaving_out=before.removed)
    return score_file


def _hides(score_file: ScoreFile, rules: GuestRules, board_id: str, row: Row | Score) -> bool:
    if row.name != UNSIGNED:
        return refuses(score_file, rules, row.name)
    return any(each.board == board_id and each.score in ("", row.score) for each in score_file.takedowns)
