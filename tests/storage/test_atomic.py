import os
import resource
import signal
from pathlib import Path

import pytest

from arcade.core.journal import Journal
from arcade.leaderboard.usage import USAGE_FORMAT, UsageRow
from arcade.storage.atomic import replace_durably, write_atomically, write_or_remove
from arcade.storage.journal_file import JournalFile
from arcade.storage.screenshots import save_screenshot


@pytest.mark.parametrize("write", [save_screenshot, lambda folder, content: write_or_remove(folder / "a.png", content)])
def test_a_write_that_fails_leaves_no_file(tmp_path, write):
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            write(tmp_path, bytes(100))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


@pytest.fixture
def synced(tmp_path, monkeypatch):
    """What each sync put on the disk: a file's content, or the names in the folder."""
    seen = []

    def sync(descriptor):
        path = Path(f"/proc/self/fd/{descriptor}").readlink()
        if path.is_relative_to(tmp_path.resolve()):
            seen.append([each.name for each in path.iterdir()] if path.is_dir() else path.read_bytes())

    monkeypatch.setattr(os, "fsync", sync)
    return seen


def test_the_whole_content_is_synced_and_then_its_new_name(tmp_path, synced):
    write_atomically(tmp_path / "save", b"first")
    (tmp_path / "draft").write_bytes(b"second")
    replace_durably(tmp_path / "draft", tmp_path / "save")
    assert synced == [b"first", ["save"], b"second", ["save"]]


def test_a_line_that_joins_a_journal_is_synced(tmp_path, synced):
    file, rows = JournalFile(tmp_path, "usage", USAGE_FORMAT), (UsageRow(20260101, "a"), UsageRow(20260102, "a"))
    file.store(Journal(rows[:1]))
    synced.clear()
    file.store(Journal(rows))
    assert synced == [file.path.read_bytes()]
    assert synced[0].count(b"\n") == 2
