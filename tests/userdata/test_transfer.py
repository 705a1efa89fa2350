"""Progress that goes to another device, as a file or by a code."""

import itertools
import json
import os
import shutil
import signal
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.catalog import Catalog
from arcade.cli.main import main
from arcade.cli.wiring import open_players
from arcade.userdata.registry import Owner, Registry
from arcade.userdata.store import UserData
from arcade.userdata.transfer import MAX_EXPORT_BYTES, Transfer, TransferError
from tests.support.files import FIXTURES, RELEASED, copy_saves, disk_full
from tests.support.mangling import JSON, at_least, changed, places
from tests.support.players import InProcess
from tests.support.processes import eventually
from tests.support.roster import drop, go_home

GAMES = ("blocks", "jewels", "planet")


def command(*words):
    return main(list(map(str, words)))


def progress(folder):
    with closing(UserData(Registry(Catalog()), folder, print)) as userdata:
        return {name: userdata.load(name) for name in GAMES}


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def deck(tmp_path):
    return shutil.copytree(RELEASED / "0.1.0" / "data", tmp_path / "deck")


@pytest.fixture
def export(deck, tmp_path):
    assert command("export", tmp_path / "export.json", "--data-dir", deck) == 0
    return tmp_path / "export.json"


@pytest.fixture
def pi(tmp_path):
    copy_saves(tmp_path / "pi", [*GAMES, "scores", "settings"])
    return tmp_path / "pi"


def test_an_export_holds_each_parts_version_and_no_secret_or_setting(deck, export):
    fields = json.loads(export.read_text(encoding="utf-8"))
    assert set(fields["saves"]) == set(fields["versions"]) == {*GAMES, "records"}
    assert json.loads((deck / "scores.json").read_bytes())["state"]["secret"] not in export.read_text(encoding="utf-8")


def test_an_export_leaves_out_no_file_that_the_registry_gives_to_a_player(export):
    registry = Registry({name: Catalog()[name] for name in GAMES})
    owned = {name for name in registry if registry.owner(name) is Owner.PLAYER}
    assert set(json.loads(export.read_bytes())["saves"]) == owned


def test_it_overwrites_an_earlier_export_and_nothing_else(deck, export):
    before = files(deck)
    assert [command("export", path, "--data-dir", deck) for path in (export, deck / "planet.json")] == [0, 1]
    assert files(deck) == before


def test_replacing_shows_both_sides_needs_yes_and_keeps_what_it_replaces(deck, export, pi, capsys):
    before, own = files(pi), progress(pi)
    assert command("import", export, "--game", "blocks", "--data-dir", pi) == 1
    said = capsys.readouterr()
    assert ("in the file Level 9" in said.out, "--yes" in said.err, files(pi)) == (True, True, before)
    assert command("import", export, "--game", "blocks", "--data-dir", pi, "--yes") == 0
    assert progress(pi) == own | {"blocks": progress(deck)["blocks"]}
    assert all(files(pi)[path] == content for path, content in before.items() if path.name != "blocks.json")
    shutil.copy(pi / "backups" / "blocks.before-import-1.json", pi / "blocks.json")
    assert progress(pi) == own


def test_it_goes_to_the_player_who_is_named_and_to_no_other(deck, export, pi):
    own = progress(pi)
    assert command("import", export, "--player", "Ann", "--data-dir", pi) == 0
    assert (progress(pi), progress(pi / "players" / "2")) == (own, progress(deck))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_one_that_went_through_windows_imports_the_same(deck, export, tmp_path, encoding):
    text = json.dumps(json.loads(export.read_bytes()), indent=4, sort_keys=True, ensure_ascii=False)
    export.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert command("import", export, "--data-dir", tmp_path / "new") == 0
    assert progress(tmp_path / "new") == progress(deck)


def test_one_with_older_parts_is_upgraded(deck, tmp_path):
    saves = {name: json.loads((deck / f"{name}.json").read_bytes())["state"] for name in GAMES}
    (tmp_path / "old.json").write_text(json.dumps({"format": "facet-arcade export", "version": 1, "saves": saves}))
    assert command("import", tmp_path / "old.json", "--data-dir", tmp_path / "new") == 0
    assert progress(tmp_path / "new") == progress(deck)


def edited(**fields):
    return lambda content: json.dumps(json.loads(content) | fields).encode()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: content[:-50], "damaged"),
        (lambda content: content.replace(b'"placed":65', b'"placed":-1'), "placed"),
        (lambda content: content + b" " * MAX_EXPORT_BYTES, "too large"),
        (lambda content: b"[" * 200_000, "nested too deeply"),
        (lambda content: b"", "not an export"),
        (lambda content: b"\x89PNG\r\n", "not an export"),
        (lambda content: (FIXTURES / "planet.v1.json").read_bytes(), "not an export"),
        (edited(version=2), "newer"),
        (edited(versions={"planet": 99}), "newer"),
        (edited(saves={"settings": {}}), "belongs to a device"),
    ],
)
def test_a_bad_file_gets_its_cause_and_changes_nothing(export, pi, capsys, spoil, cause):
    before = files(pi)
    export.write_bytes(spoil(export.read_bytes()))
    assert command("import", export, "--data-dir", pi, "--yes", "--player", "Ann") == 1
    assert cause in capsys.readouterr().err
    assert files(pi) == before


def test_a_mangled_export_is_imported_or_refused_in_words(export):
    whole = json.loads(export.read_bytes())

    @at_least(100)
    @given(st.sampled_from(list(places(whole))), JSON)
    def check(place, value):
        with closing(UserData(Registry(Catalog()), None, print)) as userdata:
            transfer = Transfer(userdata, Catalog(), open_players(userdata)[0])
            try:
                read = transfer.read(json.dumps(changed(whole, place, value)).encode())
            except TransferError:
                return
            transfer.apply(read, read.saves)
            assert all(userdata.load(name) is not None for name in read.saves)

    check()


def test_a_full_disk_changes_nothing(export, pi, monkeypatch, capsys):
    own = progress(pi)
    monkeypatch.setattr(os, "fsync", disk_full)
    assert command("import", export, "--data-dir", pi, "--yes") == 1
    assert ("No space" in capsys.readouterr().err, progress(pi)) == (True, own)


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_kill_at_any_step_of_an_import_leaves_the_old_progress_or_the_new(deck, export, pi, tmp_path):
    outcomes = []
    for fatal in itertools.count():
        folder = shutil.copytree(pi, tmp_path / f"life{fatal}")
        if not (child := os.fork()):
            steps = itertools.count()

            def mortal(real, steps=steps, fatal=fatal):
                return lambda *a, **k: os.kill(os.getpid(), signal.SIGKILL) if next(steps) == fatal else real(*a, **k)

            os.fsync, Path.replace, Path.rename = map(mortal, (os.fsync, Path.replace, Path.rename))
            try:
                command("import", export, "--data-dir", folder, "--yes")
            finally:
                os._exit(0)
        survived = os.waitpid(child, 0)[1] == 0
        outcomes.append([progress(pi), progress(deck)].index(progress(folder)))
        if survived:
            break
    assert outcomes == sorted(outcomes)
    assert min(outcomes.count(0), outcomes.count(1)) > 3


def test_a_file_dropped_on_a_game_shows_both_sides_and_imports_what_is_chosen(play, export):
    player = play("planet", size=(1280, 800))
    player.key("Space")
    drop(player, export)
    assert player.scenes == ["launcher", "import"]
    assert player.widgets["imported_blocks"]["text"] == "From the other: Level 9"
    assert player.widgets["own_blocks"]["text"] == "On this device: Not played"
    for widget in ("own_blocks", "confirm"):
        player.tap(widget)
    assert (play("planet").game["area"], play("blocks").game["placed"]) == (7, 0)


def test_a_dropped_file_that_is_no_export_gets_its_cause_and_a_kiosk_ignores_any(play, export):
    player = play()
    drop(player, FIXTURES / "planet.v1.json")
    assert "not an export" in player.widgets["message"]["text"]
    player = play(kiosk=True)
    drop(player, export)
    assert player.scenes == ["launcher"]


@pytest.mark.parametrize("way", ["code", "file"])
def test_a_planet_moves_there_and_back_by_pad_and_stays_one_entry(hardware, tmp_path, own_server, way):
    def device(name):
        player = InProcess(hardware, tmp_path / name, None, (640, 480), InProcess.NOON, seed=len(name))
        player.app.context.preferences.change("leaderboard_url", own_server.address)
        return player

    def tap_and_report(player, gravity):
        player.press("planet", "pad")
        player.pad("a")
        assert player.game["gravity"] == gravity
        go_home(player)
        eventually(lambda: own_server.rows() == [("???", gravity)], player.step)

    def move(player, here, there):
        if way == "file":
            player.quit()
            assert command("export", tmp_path / "file.json", "--data-dir", tmp_path / here) == 0
            assert command("import", tmp_path / "file.json", "--data-dir", tmp_path / there, "--yes") == 0
            return device(there)
        for widget in ("players", "send"):
            player.press(widget, "pad")
        code = eventually(lambda: player.widgets.get("code"), player.step)["text"]
        player.quit()
        player = device(there)
        for widget in ("players", "receive"):
            player.press(widget, "pad")
        for letter in code:
            player.press(
                next(id for id, key in player.widgets.items() if id[:3] == "key" and key["text"] == letter), "pad"
            )
        player.pad("start")
        eventually(lambda: player.scenes[-1] == "import", player.step)
        player.press("confirm", "pad")
        return player

    player = device("deck")
    tap_and_report(player, "1")
    player = move(player, "deck", "pi")
    tap_and_report(player, "2")
    player = move(player, "pi", "deck")
    tap_and_report(player, "3")
    player.quit()


def test_a_wrong_code_or_no_server_is_explained(play, own_server):
    player = play(size=(1280, 800))
    for widget in ("players", "receive", "go_online"):
        player.tap(widget)
    player.do("text", text=own_server.address)
    player.key("Return")
    player.tap("receive")
    player.do("text", text="aaaa-aaaa")
    player.key("Return")
    eventually(lambda: "code is wrong" in player.widgets["message"]["text"], player.step)
    own_server.kill()
    for widget in ("back", "done"):
        player.tap(widget)
    eventually(lambda: "cannot be reached" in player.widgets["message"]["text"], player.step)


def test_without_a_server_the_menus_save_a_file_and_offer_one_that_is_copied_in(play, tmp_path, export):
    player = play(size=(1280, 800))
    for widget in ("players", "receive"):
        player.tap(widget)
    assert "file0" not in player.widgets
    shutil.copy(export, player.widgets["path"]["text"])
    player.step(1.5, fps=2)
    player.tap("file0")
    assert player.scenes[-1] == "import"

    copy_saves(tmp_path)
    player = play(size=(1280, 800))
    for widget in ("players", "send", "save"):
        player.tap(widget)
    assert command("import", player.widgets["path"]["text"], "--data-dir", tmp_path / "pi") == 0
    assert progress(tmp_path / "pi")["jewels"] == player.app.context.userdata.load("jewels")


def test_a_file_that_cannot_be_saved_is_not_said_to_be(play, tmp_path):
    copy_saves(tmp_path)
    (tmp_path / "exports").touch()
    player = play(size=(1280, 800))
    for widget in ("players", "send", "save"):
        player.tap(widget)
    assert player.widgets["title"]["text"] == "Nothing was saved"
