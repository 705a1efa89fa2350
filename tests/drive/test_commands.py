"""A line of the drive protocol is carried out whole, or refused."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.mangling import JSON, changed, places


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


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"not json",
        b"[]",
        b"\xff\xfe",
        b'{"do": "dance"}',
        b'{"do": "step", "seconds": -1}',
        b'{"do": "step", "seconds": NaN}',
        b'{"do": "step", "seconds": 1, "fps": 0}',
        b'{"do": "step", "seconds": 1e300}',
        b'{"do": "step", "second": 1}',
        b'{"do": "key", "key": "Nonesuch", "down": true}',
        b'{"do": "key", "key": "Space"}',
        b'{"do": "mouse", "x": 320, "button": 1, "down": true}',
        b'{"do": "mouse", "x": 320, "y": 200, "button": 9, "down": true}',
        b'{"do": "finger", "id": 1, "phase": "tap", "x": 320, "y": 200}',
        b'{"do": "pad", "button": "z", "down": true}',
        b'{"do": "pad", "axis": "leftx", "value": 2}',
        b'{"do": "resize", "width": 0, "height": 100}',
        b'{"do": "clock", "shift": 1e30}',
        b'{"do": "set", "game": {"gravity": "5", "stage": 3}}',
        b'{"do": "set", "game": {"gravity": 5}}',
        b'{"do": "set", "game": ' + b'{"a":' * 100_000,
        b'{"do": "shot", "path": "/no/such/folder/shot.png"}',
        b'{"do": "shot", "path": "a\\u0000b"}',
    ],
    ids=lambda line: line[:50].decode("ascii", "replace"),
)
def test_a_bad_drive_line_gets_an_error_and_changes_nothing(play, line):
    player = play("planet")
    before = player.state()
    answer = player.send(line)
    assert (answer["ok"], bool(answer["error"])) == (False, True)
    assert player.state() == before
    player.step()
    assert player.game["gravity"] == "0"
