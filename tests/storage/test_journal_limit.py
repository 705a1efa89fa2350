"""A journal past its limit."""

from arcade.core.journal import Journal
from arcade.leaderboard.usage import USAGE_FORMAT, UsageRow
from arcade.storage import journal_file
from arcade.storage.journal_file import JournalFile
from arcade.storage.savefile import LoadProblem


def test_it_is_left_whole_and_never_cut_short(tmp_path, monkeypatch):
    rows = tuple(UsageRow(20260101 + day, "planet") for day in range(9))
    JournalFile(tmp_path, "usage", USAGE_FORMAT).store(Journal(rows))
    file = JournalFile(tmp_path, "usage", USAGE_FORMAT)
    content = file.path.read_bytes()
    monkeypatch.setattr(journal_file, "MAX_JOURNAL_BYTES", len(content) - 1)
    assert file.load().problem is LoadProblem.UNREADABLE
    file.store(Journal(rows[:1]))
    assert file.path.read_bytes() == content
