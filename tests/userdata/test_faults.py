"""Files that are missing, mistyped or cannot be written, as the player meets them."""

import json
import os
import shutil

import numpy as np
import pytest
from msgspec.structs import replace

from arcade.catalog import Catalog
from arcade.userdata.registry import Registry
from arcade.userdata.store import UserData
from tests.support.files import RELEASED, disk_full
from tests.support.processes import eventually, run

FIRST_RELEASE = RELEASED / "0.1.0" / "data"


def write_settings(folder, **fields):
    (folder / "settings.json").write_text(json.dumps({"version": 1, "state": fields}))


def open_userdata(folder, notices):
    return UserData(Registry(Catalog()), folder, lambda message, **values: notices.append(message.format(**values)))


@pytest.mark.parametrize("name", ["settings", "scores", "blocks", "jewels", "planet"])
def test_a_missing_file_comes_back_from_its_backup_and_the_player_is_told(tmp_path, name):
    (tmp_path / "backups").mkdir()
    shutil.copy(FIRST_RELEASE / f"{name}.json", tmp_path / "backups" / f"{name}.1.json")
    notices = []
    userdata = open_userdata(tmp_path, notices)
    assert userdata.load(name) is not None
    userdata.close()
    assert notices == [f"{name}.json was missing. Its latest backup is in use."]
    assert (tmp_path / f"{name}.json").read_bytes() == (FIRST_RELEASE / f"{name}.json").read_bytes()


@pytest.mark.parametrize(
    ("field", "value"),
    [("effects", 101), ("language", "de"), ("leaderboard_url", "ftp://x"), ("rebindings", {"blocks": {"key:A": "b"}})],
)
def test_one_bad_setting_costs_only_itself_and_is_named(play, tmp_path, caplog, field, value):
    write_settings(tmp_path, music=20, rotation=180, **{field: value})
    player = play()
    settings = player.app.context.preferences.now
    assert (settings.music, settings.rotation) == (20, 180)
    assert field in player.widgets["notice"]["text"]
    assert field in caplog.text


def test_an_address_typed_with_a_slash_is_read(tmp_path):
    write_settings(tmp_path, music=20, leaderboard_url="HTTP://127.0.0.1:8040/")
    notices = []
    userdata = open_userdata(tmp_path, notices)
    settings = userdata.load("settings")
    userdata.close()
    assert (settings.music, settings.leaderboard_url, notices) == (20, "http://127.0.0.1:8040", [])


def test_doctor_names_the_field_of_every_refused_file_and_changes_none(tmp_path):
    write_settings(tmp_path, music=20, look_speed=0)
    (tmp_path / "kiosk").mkdir()
    (tmp_path / "kiosk" / "scores.json").write_text('{"version": 1, "state": {"secret": 5}}')
    (tmp_path / "scores.damaged-1.json").write_text('{"version": 1, "state": {"secret": "s", "outbox": 1}}')
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.json")}
    report = run("--headless", "--data-dir", tmp_path, "doctor").stdout.splitlines()
    for file, field in (("settings.json", "look_speed"), ("kiosk/scores.json", "secret"), ("damaged-1", "outbox")):
        assert any(file in line and field in line for line in report), report
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.json")} == before


def test_a_file_that_is_saved_before_it_was_ever_loaded_is_written(tmp_path):
    source, userdata = open_userdata(shutil.copytree(FIRST_RELEASE, tmp_path / "old"), []), open_userdata(tmp_path, [])
    userdata.save("blocks", source.load("blocks"))
    assert (userdata.close(), source.close()) == ({}, {})
    assert (tmp_path / "blocks.json").exists()


def test_a_save_that_cannot_be_encoded_is_logged_and_told_and_costs_no_other_file(tmp_path, caplog):
    notices = []
    userdata = open_userdata(shutil.copytree(FIRST_RELEASE, tmp_path / "data"), notices)
    userdata.save("blocks", replace(userdata.load("blocks"), placed=np.int64(100_000)))
    eventually(lambda: userdata.report_failures() or notices)
    userdata.save("settings", replace(userdata.load("settings"), music=3))
    assert list(userdata.close()) == ["blocks.json"]
    assert "blocks.json could not be saved" in notices[0]
    assert "numpy.int64" in caplog.text
    assert json.loads((tmp_path / "data" / "settings.json").read_text())["state"]["music"] == 3


def test_a_data_folder_that_is_removed_during_play_is_made_again_with_every_file(play, tmp_path):
    write_settings(tmp_path, music=20)
    player = play("planet")
    shutil.rmtree(tmp_path)
    player.key("Space")
    player = play("planet")
    assert (player.game["gravity"], player.app.context.preferences.now.music) == ("1", 20)


def test_while_saves_fail_a_mark_stays_and_quit_tells_the_truth(play, monkeypatch):
    player = play("planet")
    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", disk_full)
        player.key("Space")
        player.key("Escape")
        player.tap("home")
        eventually(lambda: "unsaved" in player.widgets)
        player.step(60, fps=1)
        player.tap("quit")
        assert "Saving has failed" in player.widgets["message"]["text"]
        assert "unsaved" in player.widgets
    player.app.context.preferences.change("music", 0)  # Any write makes the failed ones be tried again.
    eventually(lambda: player.step() or player.widgets["message"]["text"] == "Your progress is saved.")
    assert "unsaved" not in player.widgets
