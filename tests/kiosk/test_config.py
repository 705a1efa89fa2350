"""`kiosk.toml`, as people type it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.catalog import GAME_IDS
from arcade.core.errors import StartupError
from arcade.kiosk.config import MAX_FILE_BYTES, KioskConfig, parse_config, read_config

WANTED = KioskConfig(("jewels", "planet"), "0123", 45, "tr", 50, "touch")
PLAIN = (
    'pin = "0123"\nidle_seconds = 45\ngames = ["jewels", "planet"]\nlanguage = "tr"\nvolume = 50\npointer = "touch"\n'
)


SLOPPY = """# Şube 3
[Kiosk]
PİN=0123 # kimseye söyleme
Idle Seconds = '45'
Games = [
  \u201cPlanet\u201d,  # the favourite
  Jewels,
]
\tLanguage = TR
volume = 0,5
POINTER = Touch
leaderboard_url = ""
"""


@pytest.mark.parametrize(
    "content",
    [
        PLAIN.encode(),
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.upper().replace('"', "").replace("50", "50%").encode("utf-16"),
        SLOPPY.encode(),
    ],
)
def test_the_file_is_read_as_people_type_and_save_it(content):
    assert parse_config(content, GAME_IDS) == WANTED


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pin = 12", "4 to 12 digits"),
        ("pin =", "4 to 12 digits"),
        ("pin 1234", "name = value"),
        ("pinn = 1234", "write pin"),
        ("volume = 50", "set twice"),
        ("idle_seconds = -5", "whole number"),
        ("games = chess", "blocks, jewels, planet"),
        ("games = []", "at least one"),
        ("language = de", "auto, en, tr"),
        ("leaderboard_url = example", "http"),
    ],
)
def test_anything_else_gets_the_line_and_the_cause(tmp_path, line, cause):
    (tmp_path / "kiosk.toml").write_text(f"volume = 10\n\n{line}\n")
    with pytest.raises(StartupError, match=f"line 3: .*{cause}"):
        read_config(tmp_path, GAME_IDS)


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
        parse_config(b"#" * (MAX_FILE_BYTES + 1), GAME_IDS)
