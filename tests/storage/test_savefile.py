import errno
import os
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import msgspec
import pytest

from arcade.core.schema import SaveFormat
from arcade.storage.savefile import MAX_FILE_BYTES, Loaded, LoadProblem, SaveFile
from arcade.storage.writer import Writer
from tests.support.files import disk_full


class Tally(msgspec.Struct, frozen=True):
    count: Annotated[float, msgspec.Meta(ge=0)]


def tally_file(folder):
    return SaveFile(folder, "tally", SaveFormat(Tally, version=1))


def stored(folder, *counts):
    file = tally_file(folder)
    file.load()
    for count in counts:
        file.store(Tally(count))
    return file


def outcome(file):
    loaded = file.load()
    return loaded.save, loaded.problem


DAMAGE = {
    "empty": b"",
    "cut short": b'{"version":1,"state":{"cou',
    "zeroed": bytes(4096),
    "not a number": b'{"version":1,"state":{"count":NaN}}',
    "out of range": b'{"version":1,"state":{"count":-1}}',
    "wrong type": b'{"version":1,"state":[]}',
    "no version": b'{"state":{"count":1}}',
    "nested": b'{"version":1,"state":' + b"[" * 200_000,
    "oversized": b'{"version":1,"state":{"count":1}}' + b" " * MAX_FILE_BYTES,
    "not text": b'{"version":1,"state":{"\xff\xfe":1}}',
}


@pytest.mark.parametrize("content", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_kept_aside_and_the_backup_loads(tmp_path, content):
    stored(tmp_path, 1, 2).path.write_bytes(content)
    assert outcome(tally_file(tmp_path)) == (Tally(1), LoadProblem.DAMAGED)
    assert (tmp_path / "tally.damaged-1.json").read_bytes() == content
    assert tally_file(tmp_path).load() == Loaded(Tally(1))


def test_a_second_damaged_file_does_not_replace_the_first(tmp_path):
    for content in (b"one", b"two"):
        (tmp_path / "tally.json").write_bytes(content)
        assert outcome(tally_file(tmp_path)) == (None, LoadProblem.DAMAGED)
    assert [path.read_bytes() for path in sorted(tmp_path.glob("*.damaged-*"))] == [b"one", b"two"]


def test_a_file_from_a_newer_version_is_never_touched(tmp_path):
    content = b'{"version":2,"state":{"anything":true}}'
    (tmp_path / "tally.json").write_bytes(content)
    file = tally_file(tmp_path)
    assert outcome(file) == (None, LoadProblem.NEWER)
    file.store(Tally(5))
    assert file.path.read_bytes() == content


def test_an_earlier_version_is_upgraded_step_by_step_and_kept_as_a_backup(tmp_path):
    upgrades = (lambda old: {"dozens": old["gross"] * 12}, lambda old: {"count": old["dozens"] * 12})
    third = SaveFormat(Tally, version=3, upgrades=upgrades)
    first = b'{"version":1,"state":{"gross":2}}'
    (tmp_path / "tally.json").write_bytes(first)
    file = SaveFile(tmp_path, "tally", third)
    assert file.load() == Loaded(Tally(288))
    file.store(Tally(289))
    assert (tmp_path / "backups" / "tally.1.json").read_bytes() == first
    file.path.write_bytes(b'{"version":2,"state":{"gross":2}}')
    assert outcome(SaveFile(tmp_path, "tally", third)) == (Tally(288), LoadProblem.DAMAGED)


def test_a_file_saved_by_a_windows_editor_opens(tmp_path):
    (tmp_path / "tally.json").write_bytes(b'\xef\xbb\xbf{\r\n"version": 1,\r\n"state": {"count": 3}\r\n}\r\n')
    assert tally_file(tmp_path).load() == Loaded(Tally(3))


def test_older_backups_age_by_runs_and_not_by_saves(tmp_path):
    for run in range(6):
        stored(tmp_path, 10 * run, 10 * run + 1, 10 * run + 2)
    counts = [msgspec.json.decode(path.read_bytes())["state"]["count"] for path in sorted(tmp_path.glob("backups/*"))]
    assert counts == [51, 41, 31, 21]


def test_what_has_not_changed_is_not_written(tmp_path):
    before = stored(tmp_path, 1).path.stat().st_ino
    assert stored(tmp_path, 1).path.stat().st_ino == before


@pytest.mark.parametrize("failing", range(4))
def test_a_failure_at_any_step_leaves_the_old_save_or_the_new(tmp_path, monkeypatch, failing):
    file, steps = stored(tmp_path, 1, 2), []

    def watched(name, real):
        def step(*arguments):
            steps.append(name)
            return disk_full() if len(steps) - 1 == failing else real(*arguments)

        return step

    monkeypatch.setattr(os, "fsync", watched("sync", os.fsync))
    monkeypatch.setattr(Path, "replace", watched("rename", Path.replace))
    with pytest.raises(OSError, match="No space") if failing else nullcontext():  # The first is the backup's.
        file.store(Tally(3))
    monkeypatch.undo()
    assert steps == ["rename", "sync", "rename", "sync"][: failing + 1 if failing else None]
    assert tally_file(tmp_path).load() == Loaded(Tally(3 if failing in (0, 3) else 2))


def test_a_recovery_that_fails_is_tried_again_at_the_next_start(tmp_path, monkeypatch):
    stored(tmp_path, 1, 2).path.write_bytes(b"{")
    monkeypatch.setattr(os, "fsync", disk_full)
    assert outcome(tally_file(tmp_path)) == (Tally(1), LoadProblem.UNREADABLE)
    monkeypatch.undo()
    assert outcome(tally_file(tmp_path)) == (Tally(1), LoadProblem.DAMAGED)


def test_the_writer_keeps_a_failed_save_and_writes_it_when_it_can(tmp_path, monkeypatch):
    file, writer = stored(tmp_path), Writer()
    monkeypatch.setattr(os, "fsync", disk_full)
    writer.submit(file, Tally(4))
    writer.close()
    assert writer.failures[file.path].errno == errno.ENOSPC
    monkeypatch.undo()
    writer.close()
    assert (writer.failures, tally_file(tmp_path).load().save) == ({}, Tally(4))


def test_a_missing_file_comes_back_from_its_newest_good_backup(tmp_path):
    stored(tmp_path, 1, 2)
    stored(tmp_path, 3, 4).path.unlink()
    (tmp_path / "backups" / "tally.1.json").write_bytes(b"{")
    assert outcome(tally_file(tmp_path)) == (Tally(1), LoadProblem.MISSING)
    assert outcome(tally_file(tmp_path)) == (Tally(1), None)


def test_a_missing_file_does_not_cost_the_backups_of_a_newer_version(tmp_path):
    stored(tmp_path, 1, 2).path.unlink()
    (tmp_path / "backups" / "tally.1.json").write_bytes(b'{"version":2,"state":{}}')
    file = tally_file(tmp_path)
    assert (outcome(file), file.is_protected) == ((None, LoadProblem.NEWER), True)


@pytest.mark.parametrize("count", [-1, float("inf"), "1" * MAX_FILE_BYTES], ids=["range", "infinity", "size"])
def test_what_could_not_be_read_back_is_never_written(tmp_path, count):
    file = stored(tmp_path, 1)
    with pytest.raises(ValueError, match="could not be read back"):
        file.store(Tally(count))
    assert outcome(tally_file(tmp_path)) == (Tally(1), None)
