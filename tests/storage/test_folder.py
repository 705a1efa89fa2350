"""The data folder, and its log."""

import errno
import logging
from pathlib import Path

from arcade.storage import logfile
from arcade.storage.folder import DataFolder


def test_the_log_is_bounded(tmp_path):
    handler = logfile.LogFile(tmp_path)
    for _ in range(3000):
        handler.handle(logging.makeLogRecord({"msg": "x" * 1000}))
    handler.close()
    assert logfile.MAX_BYTES < sum(path.stat().st_size for path in tmp_path.iterdir()) <= 2 * logfile.MAX_BYTES


def test_a_read_only_folder_opens_and_says_why_it_cannot_save(tmp_path, monkeypatch):
    def read_only(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Path, "touch", read_only)
    folder = DataFolder(tmp_path)
    assert "Read-only file system" in folder.write_problem()
    folder.close()
