"""Whatever a file or a line holds, it is used whole or refused in words."""

import copy
import json
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.catalog import GAME_IDS
from arcade.shell.kiosk.config import LARGEST_FILE, parse_config
from arcade.shell.settings import SETTINGS_FORMAT, Settings
from arcade.storage.savefile import SaveFile
from tests.player import load_games
from tests.shell.test_conformance import FIXTURES
from tests.shell.test_kiosk import SLOPPY

EDGES = [
    0,
    1,
    -1,
    2,
    3,
    7,
    8,
    12,
    15,
    999,
    50_000,
    2**53 - 1,
    2**62,
    -(2**62),
    2**64,
    1e308,
    -0.0,
    0.5,
    "",
    "0",
    "1e4000",
    "1e-9",
    "NaN",
    "RRRRRRR.",
]
JSON = st.recursive(
    st.sampled_from(EDGES) | st.none() | st.booleans() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)


def places(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value[:4]) if isinstance(value, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from places(child, (*path, key))


def changed(value, path, new):
    result = holder = copy.deepcopy(value)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = new
    return result


def good(name):
    return json.loads((FIXTURES / f"{name}.v1.json").read_text())


@pytest.mark.parametrize("name", [*GAME_IDS, "settings"])
def test_any_save_that_is_accepted_can_be_played_drawn_and_saved_again(play, tmp_path, name):
    """Every field in turn, at the edges of its range: those are the values that pass a check and then bite."""
    formats = {id: game.save_format for id, game in play().app.house.games.items()} | {"settings": SETTINGS_FORMAT}
    state, accepted = good(name)["state"], 0
    for path in places(state):
        passing = []
        for edge in EDGES:
            with suppress(ValueError):
                formats[name].decode(json.dumps(changed(state, path, edge)).encode())
                passing.append(edge)
        for edge in sorted(passing, key=lambda edge: (len(str(edge)), str(edge)))[-1:] + ["1e4000"] * (
            "1e4000" in passing
        ):
            accepted += 1
            player = play(size=(240, 240))
            player.do(
                "restore",
                seed=1,
                now=player.NOON,
                game="blocks" if name == "settings" else name,
                saves={name: changed(state, path, edge)},
            )
            for key in ("Return", "K", "K", "Return", "E", "Space"):
                player.key(key, 0.15)
            player.picture()
            formats[player.app.game.name].decode(msgspec.json.encode(player.app.game.snapshot()))
    assert accepted > 2


@pytest.mark.parametrize("name", [*GAME_IDS, "settings"])
def test_a_mangled_save_loads_or_is_set_aside_whole(tmp_path_factory, name):
    formats = {game.id: game.save_format for game in load_games()} | {"settings": SETTINGS_FORMAT}
    whole = good(name)
    text = json.dumps(whole).encode()
    mangled = st.builds(
        lambda path, new: json.dumps(changed(whole, path, new)).encode(), st.sampled_from(list(places(whole))), JSON
    )
    spliced = st.builds(
        lambda at, junk, cut: text[:at] + junk + text[at + cut :],
        st.integers(0, len(text)),
        st.binary(max_size=4),
        st.integers(0, 99),
    )

    @settings(max_examples=150)
    @given(mangled | spliced)
    def check(content):
        folder = tmp_path_factory.mktemp("fuzz")
        (folder / f"{name}.json").write_bytes(content)
        loaded = SaveFile(folder, name, formats[name]).load()
        assert (loaded.save is None) == (loaded.trouble is not None)
        assert [path.read_bytes() for path in folder.iterdir()] == [content]

    check()


def test_the_released_settings_open_whole(play, tmp_path):
    (tmp_path / "settings.json").write_text((FIXTURES / "settings.v1.json").read_text())
    loaded = play().app.house.preferences.now
    assert msgspec.to_builtins(loaded) == good("settings")["state"]
    assert all(getattr(loaded, name) != getattr(Settings(), name) for name in Settings.__struct_fields__)


@settings(max_examples=400)
@given(
    st.integers(0, len(SLOPPY)),
    st.binary(max_size=6) | st.text("=[]#\"' \n,0pin", max_size=9).map(str.encode),
    st.integers(0, 30),
)
def test_a_mangled_kiosk_file_is_read_or_gets_its_line(at, junk, cut):
    text = SLOPPY.encode()
    try:
        pin = parse_config(text[:at] + junk + text[at + cut :], GAME_IDS).pin
        outcome = pin is None or (pin.isascii() and pin.isdigit() and len(pin) >= 4)
    except ValueError as error:
        outcome = str(error).startswith("line ")
    assert outcome


def test_a_kiosk_file_past_the_limit_is_refused():
    with pytest.raises(ValueError, match="64 KiB"):
        parse_config(b"#" * (LARGEST_FILE + 1), GAME_IDS)


def test_a_mangled_drive_line_is_obeyed_or_changes_nothing(play):
    player = play("blocks", (240, 240))
    good_lines = [
        {"do": "key", "key": "W", "down": True},
        {"do": "mouse", "x": 1, "y": 1, "button": 1, "down": True, "wheel": 1},
        {"do": "finger", "id": 1, "phase": "down", "x": 1, "y": 1},
        {"do": "pad", "axis": "leftx", "value": 1},
        {"do": "clock", "shift": 1},
        {"do": "set", "game": {"position": [0, 5, 0], "yaw": 0, "pitch": 0, "placed": 1, "edits": [[0, 5, 0, "dirt"]]}},
        {"do": "restore", "seed": 1, "now": 5, "game": "blocks", "saves": {"settings": {"music": 0}}},
    ]

    @settings(max_examples=500)
    @given(st.sampled_from([(line, path) for line in good_lines for path in places(line)]), JSON)
    def check(where, new):
        before = player.state() | {"cues": []}
        if not player.send(json.dumps(changed(*where, new)).encode())["ok"]:
            assert player.state() == before
        player.step()

    check()
