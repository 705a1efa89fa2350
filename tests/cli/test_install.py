"""The installers, each in a home folder of the test's own."""

import os
import shlex
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image

from arcade.cli.arguments import PASSED_ON, flags_to_pass_on, parse
from arcade.cli.install import install as install_here
from arcade.cli.install import retropie, systemd
from arcade.cli.install.files import MARK
from arcade.core.errors import StartupError
from tests.support.files import ROOT
from tests.support.processes import run, sentence

FRESH_SYSTEMS = "<systemList>\n  <!-- mine -->\n  <system><name>retropie</name></system>\n</systemList>\n"
AWKWARD = """my 100% "saves" $HOME \\ it's Işığı"""
WRITTEN = {
    "desktop": ".local/share/applications/facet-arcade.desktop",
    "retropie": "RetroPie/roms/ports/Facet Arcade.sh",
    "kiosk": ".config/systemd/user/facet-arcade.service",
}


def install(home, *words):
    (home / "RetroPie").mkdir(exist_ok=True)
    return run("install", *words, HOME=str(home), XDG_DATA_HOME="", XDG_CONFIG_HOME="")


def installed(home, target):
    assert install(home, target, "--data-dir", home / AWKWARD).returncode == 0
    return home / WRITTEN[target]


def line_of(path, start):
    return next(line.removeprefix(start) for line in path.read_text().splitlines() if line.startswith(start))


def test_the_desktop_entry_is_valid_and_its_path_stays_a_path(tmp_path):
    entry = installed(tmp_path, "desktop")
    checked = subprocess.run(["desktop-file-validate", entry], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")
    command = line_of(entry, "Exec=").replace("\\\\", "\\").replace("%%", "%")
    last_word = subprocess.run(["sh", "-c", f'set -- {command}; printf %s "$4"'], capture_output=True, text=True).stdout
    assert last_word == str(tmp_path / AWKWARD)


def test_the_port_starts_the_arcade_on_its_folder(tmp_path):
    port = installed(tmp_path, "retropie")
    assert os.access(port, os.X_OK)
    assert shlex.split(line_of(port, "exec "))[2:] == ["--data-dir", str(tmp_path / AWKWARD), "--fullscreen"]


@pytest.mark.outside
def test_the_unit_is_valid_restarts_and_its_path_stays_a_path(tmp_path):
    unit = installed(tmp_path, "kiosk")
    checked = subprocess.run(["systemd-analyze", "verify", "--man=no", unit], capture_output=True, text=True)
    assert (checked.returncode, checked.stderr, line_of(unit, "Restart=")) == (0, "", "always")
    words = [word.replace("%%", "%").replace("$$", "$") for word in shlex.split(line_of(unit, "ExecStart="))]
    assert words[3:] == ["--data-dir", str(tmp_path / AWKWARD), "--kiosk"]


@pytest.mark.parametrize("target", WRITTEN)
def test_install_prints_removes_and_leaves_alone_what_is_not_its_own(tmp_path, target):
    shown, path = install(tmp_path, target, "--print").stdout, tmp_path / WRITTEN[target]
    assert not path.exists()
    install(tmp_path, target)
    assert path.read_text() == shown
    install(tmp_path, target, "--remove")
    assert not [each for each in tmp_path.rglob("*") if each.is_file()]
    path.write_text("mine")
    for flags in ([], ["--remove"]):
        assert "not written by the arcade" in sentence(install(tmp_path, target, *flags))
    assert path.read_text() == "mine"


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Lets the installers run in this process, with the system's folders inside the test's own."""
    for variable, value in {
        "HOME": str(tmp_path),
        "XDG_DATA_HOME": "",
        "XDG_CONFIG_HOME": "",
        "SUDO_USER": "root",
    }.items():
        monkeypatch.setenv(variable, value)
    for folder in ("RetroPie", "etc"):
        (tmp_path / folder).mkdir()
    monkeypatch.setattr(systemd, "SYSTEM_UNITS", tmp_path / "etc")
    monkeypatch.setattr(retropie, "SHARED_SYSTEMS", tmp_path / "etc/es_systems.cfg")
    retropie.SHARED_SYSTEMS.write_text(FRESH_SYSTEMS)
    return tmp_path


def put(target, *flags, remove=False):
    install_here(target, flags, show=False, remove=remove)


@pytest.mark.parametrize("before", [True, False])
def test_every_flag_is_passed_on_wherever_it_stands(before):
    flags = (
        "--game planet --size 320x240 --fullscreen --rotate 0 --software --gles --quality low --lang tr --mute --seed 0"
    )
    flags = [*flags.split(), "--data-dir", "/saves", "--kiosk"]
    options = parse([*flags, "install", "retropie"] if before else ["install", "retropie", *flags])[0]
    assert flags_to_pass_on(options) == flags
    assert all(hasattr(options, name.replace("-", "_")) for name in PASSED_ON)


@pytest.mark.parametrize(
    "line",
    ["--headless install kiosk", "install kiosk --record x", "install desktop --console", "install kiosk --player a"],
)
def test_a_flag_that_makes_no_sense_is_refused(line, capsys):
    with pytest.raises(SystemExit):
        parse(line.split())
    assert next(word for word in line.split() if word.startswith("--")) in capsys.readouterr().err


@pytest.mark.parametrize("target", WRITTEN)
def test_its_own_file_is_replaced_and_an_edited_one_is_not(home, target):
    put(target)
    put(target, "--mute")
    path = home / WRITTEN[target]
    edited = path.read_text().replace("--mute", "--software")
    assert edited != path.read_text()
    path.write_text(edited)
    for remove in (False, True):
        with pytest.raises(StartupError, match="has been edited"):
            put(target, remove=remove)
    assert path.read_text() == edited


def test_a_file_from_the_first_release_is_replaced_and_kept(home):
    path = home / WRITTEN["retropie"]
    path.parent.mkdir(parents=True)
    for number in "12":
        path.write_text(f"#!/bin/sh\n# {MARK}.\nexec arcade {number}\n")
        put("retropie")
    assert "--fullscreen" in path.read_text()
    assert sorted(old.read_text()[-2] for old in path.parent.glob("*.old")) == ["1", "2"]


@pytest.mark.outside
def test_the_console_unit_is_valid_and_takes_the_place_of_the_login(home):
    put("console", "--data-dir", AWKWARD)
    unit = home / "etc/facet-arcade.service"
    checked = subprocess.run(["systemd-analyze", "verify", "--man=no", unit], capture_output=True, text=True)
    assert (checked.returncode, checked.stderr, line_of(unit, "Conflicts=")) == (0, "", "getty@tty1.service")


def test_the_console_unit_needs_root_and_gives_the_command(home, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(StartupError, match=r"run sudo /.*main\.py"):
        put("console")


def test_the_console_unit_is_written_with_no_dependencies_and_no_set_up(tmp_path):
    """Under sudo, Python does not see the user's own packages."""
    shutil.copytree(ROOT / "arcade", tmp_path / "arcade")
    command = [
        sys.executable,
        "-S",
        shutil.copy(ROOT / "main.py", tmp_path),
        "install",
        "kiosk",
        "--console",
        "--print",
    ]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.stderr, "TTYPath=/dev/tty1" in result.stdout) == ("", True)


def test_with_no_retropie_it_says_so_and_writes_nothing(tmp_path):
    assert "no RetroPie" in sentence(run("install", "retropie", HOME=str(tmp_path)))
    assert list(tmp_path.iterdir()) == []


def system_names():
    return [name.text for name in ElementTree.parse(retropie.SHARED_SYSTEMS).iter("name")]


def test_a_fresh_retropie_gets_ports_once_with_a_picture_and_a_description(home):
    put("retropie")
    put("retropie")
    assert system_names() == ["retropie", "ports"]
    assert "<!-- mine -->" in retropie.SHARED_SYSTEMS.read_text()
    (game,) = ElementTree.parse(home / ".emulationstation/gamelists/ports/gamelist.xml").getroot()
    ports = home / "RetroPie/roms/ports"
    assert (ports / game.findtext("path")).is_file()
    assert Image.open(ports / game.findtext("image")).convert("RGB").size == (920, 430)
    assert "Blok Dünyası" in game.findtext("desc")


def test_where_only_root_may_register_ports_the_printed_line_does_it(home, monkeypatch, capsys):
    monkeypatch.setattr(os, "access", lambda *_: False)
    put("retropie")
    assert system_names() == ["retropie"]
    line = next(line for line in capsys.readouterr().out.splitlines() if "sudo" in line)
    subprocess.run(line.replace("sudo", "", 1), shell=True, check=True)
    assert system_names() == ["retropie", "ports"]


def test_the_game_list_keeps_what_is_not_ours_and_a_damaged_one_is_left_alone(home, capsys):
    games = home / "RetroPie/roms/ports/gamelist.xml"
    games.parent.mkdir(parents=True)
    ours = "<game><path>./Facet Arcade.sh</path><name>Mine</name></game>"
    games.write_text(f"<gameList><game><name>Doom</name></game>{ours}</gameList>")
    put("retropie")
    assert [name.text for name in ElementTree.parse(games).iter("name")] == ["Doom", "Mine"]
    put("retropie", remove=True)
    assert [name.text for name in ElementTree.parse(games).iter("name")] == ["Doom"]
    games.write_text("<gameList>")
    put("retropie")
    assert (games.read_text(), "is damaged" in capsys.readouterr().out) == ("<gameList>", True)


def test_steam_gets_its_pictures_under_the_shortcuts_number_and_keeps_the_users_own(home):
    grid = home / ".local/share/Steam/userdata/7/config/grid"
    grid.mkdir(parents=True)
    entries = [(b"\x01\0\0\x80", b"Other"), (b"\n\0\0\x80", b"Facet Arcade")]
    listed = b"".join(b"\0%d\0\x02appid\0%s\x01AppName\0%s\0\x08" % (n, *entry) for n, entry in enumerate(entries))
    (grid.parent / "shortcuts.vdf").write_bytes(b"\0shortcuts\0" + listed + b"\x08\x08")
    (grid / "2147483658_logo.png").write_text("mine")
    put("desktop")
    assert {path.name: Image.open(path).convert("RGB").size for path in grid.glob("*.jpg")} == {
        "2147483658p.jpg": (600, 900),
        "2147483658.jpg": (920, 430),
        "2147483658_hero.jpg": (1920, 620),
    }
    put("desktop", remove=True)
    assert [path.read_text() for path in grid.iterdir()] == ["mine"]
