"""`kiosk.toml`, as people type it."""

import json
import re
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from arcade.catalog import GAME_IDS
from arcade.core.errors import StartupError
from arcade.core.wording import Wording, translated, wording_of
from arcade.kiosk.config import MAX_FILE_BYTES, KioskConfig, language_named, parse_config, read_config
from arcade.kiosk.hours import WEEKDAYS, parse_hours
from arcade.leaderboard.name_filter import NameFilter
from arcade.storage.translations import translator
from tests.support.mangling import at_least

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
    assert replace(parse_config(content, GAME_IDS), decided=()) == WANTED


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
        ("leaderboard_url = ftp://example", "http"),
        ("leaderboard_url = 8040", "http"),
        ("idle_seconds = 500ms", "whole number"),
        ("idle_seconds = 1.5", "whole number"),
        ("idle_seconds = true", "whole number"),
        ("attract_volume = 101", "0 to 100"),
        ("attract_volume = nan", "0 to 100"),
        ("pin = [1234]", "one value"),
        ("names = some", "any, initials, off"),
        ("design = maybe", "true, false"),
        ("name = 'The Great Hall of Science'", "1 to 20"),
        ('name = "\\u001b[2J"', "control"),
        ("[screen]", "no setting 'screen'"),
        ("open = []", "never open"),
        ("open = Tue-Sun", "no opening and closing time"),
        ("open = 10:00", "no opening and closing time"),
        ("open = Tue-Sun 10:00-25:00", "no time 25:00"),
        ("open = 10:75-17:00", "no time 10:75"),
        ("open = Tux-Sun 10:00-17:00", "'tux' is not a day"),
        ("open = Mon closed, Tue 10:00-17:00", "'closed' is not a day"),
        ("open = 10:00-10:00", "same time"),
        ("open = 10:00-5:00", "two ways"),
        ("open = 1-5pm", "two ways"),
    ],
)
def test_anything_else_gets_the_line_and_the_cause(tmp_path, line, cause):
    (tmp_path / "kiosk.toml").write_text(f"volume = 10\n\n{line}\n")
    with pytest.raises(StartupError, match=f"line 3: .*{cause}") as refusal:
        read_config(tmp_path, GAME_IDS)
    turkish = translated(wording_of(refusal.value), translator("tr"))
    assert turkish.startswith(f"{tmp_path}/kiosk.toml, 3. satır: ")
    assert not {"write", "the", "is", "must"} & set(turkish.split())


@pytest.mark.parametrize(("text", "language"), [("pin = 1\nlanguage = Türkçe", "tr"), ("?\nlanguage = tr", None)])
def test_a_refused_file_still_gives_the_language_to_refuse_it_in(tmp_path, text, language):
    (tmp_path / "kiosk.toml").write_text(text, encoding="utf-8")
    assert language_named(tmp_path) == language


HOUR_WORDS = r"Mon|sun|Salı|daily|and|to|-|\u2013|,|;|:|\.|9|1[07]|2[45]|:[037][05]|[ap]m|\{\}|\u00b2| | 10:00-17:00"


@at_least(200)
@given(st.lists(st.from_regex(HOUR_WORDS, fullmatch=True) | st.sampled_from([" 20:00-02:00", "Tue-Sun "]), max_size=8))
def test_any_hours_are_refused_in_words_or_open_when_they_say_they_next_will(words):
    try:
        hours = parse_hours(["".join(words)])
    except ValueError as error:
        hours = wording_of(error)
    if not isinstance(hours, Wording):
        monday = datetime(2027, 3, 1)
        day, time = hours.next_opening(monday)
        assert hours.are_open(datetime.fromisoformat(f"2027-03-0{1 + WEEKDAYS.index(day)}T{time}"))


@given(st.lists(st.text(min_size=1, max_size=8), max_size=3), st.text(max_size=20))
def test_any_blocked_words_are_refused_with_their_line_or_block_themselves(words, name):
    try:
        content = f"blocked_words = {json.dumps(words, ensure_ascii=False)}".encode()
        added = parse_config(content, GAME_IDS).blocked_words
    except ValueError as error:
        added = str(error)
    if isinstance(added, str):
        assert added.startswith("line 1: ")
    else:
        is_rude = NameFilter(added).is_rude
        assert all(map(is_rude, added))
        assert is_rude(name) or not NameFilter().is_rude(name)


@at_least(400)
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


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("idle_seconds = 3_600", 3600),
        ('name = "Gallery\u00a02"', "Gallery 2"),
        ("idle_seconds = 0x3C", 60),
        ("idle_seconds = +6e1", 60),
        ("idle_seconds = 60s", 60),
        ("idle_seconds = 1,5 minutes", 90),
        ("volume = 60.0", 60),
        ("volume = 6e-1", 60),
        ("volume = 1.0", 100),
        ("volume = 1", 1),
        ("attract_volume = %20", 20),
        ("pin = 24_68", "2468"),
        ('pin = "\\u0030123"', "0123"),
        ("pin = '''\n0123'''", "0123"),
        ('"pin" = """01\\\n  23"""', "0123"),
        ("kiosk.pin = 2468", "2468"),
        ("kiosk = { pin = 2468 }", "2468"),
        ('[ "kiosk" ] # here\npin = 2468', "2468"),
        ('name = "Hall #2 = \\"A\\"" # a note', 'Hall #2 = "A"'),
        ("name = \u201cHall # 2\u201d # a note", "Hall # 2"),
        ("name = Gallery #2 # a note", "Gallery #2"),
        ("name = Ada's Müze", "Ada's Müze"),
        ("games = [\n # not ] = this\n 'planet', # x = 1\n]", ("planet",)),
        ("games = Jewel Blocks, BLOK DÜNYASI", ("blocks", "jewels")),
        ('games = ["Gezegen Evrimi", "jewels"]', ("jewels", "planet")),
        ("games = planet jewels", ("jewels", "planet")),
        ("language = English", "en"),
        ("language = TÜRKÇE", "tr"),
        ("pointer = Automatic", "auto"),
        ("leaderboard_url = 192.168.1.20:8040", "http://192.168.1.20:8040"),
        ("names = Initials", "initials"),
        ("design = Yes", True),
        ("design = false", False),
        ("blocked_words = müdür, two words", ("müdür", "two words")),
    ],
)
def test_every_toml_spelling_and_every_value_that_the_arcade_shows_is_taken(text, value):
    config = parse_config(text.encode(), GAME_IDS)
    assert [getattr(config, key) for key in config.decided] == [value]


def test_a_name_in_another_encoding_is_refused_and_not_garbled():
    with pytest.raises(ValueError, match=r"line 2: .*UTF-8"):
        parse_config("# Şube\nname = 'Müze'".encode("cp1254"), GAME_IDS)


@pytest.mark.parametrize(
    ("hours", "open_at", "closed_at"),
    [
        ('"Tue-Sun 10:00-17:00"', "Tue 10:00, Sun 16:59", "Mon 12:00, Tue 09:59, Tue 17:00"),
        ('"Fri-Sun 20:00-02:00"', "Fri 23:59, Sat 01:59, Mon 01:00", "Fri 01:00, Sat 02:00, Mon 20:00"),
        (
            '["Sat-Mon 9am \u2013 5pm", "Wed, Fri 10.00-12.00, 13:00-24:00"]',
            "Mon 16:59, Fri 23:59",
            "Tue 10:00, Wed 12:30",
        ),
        ("[\n Salı-Pazar 10:00-17:00\n PZT 12-14\n]", "Sun 10:00, Mon 13:00", "Mon 10:00"),
        ("00:00-24:00", "Mon 00:00, Sun 23:59", ""),
    ],
)
def test_opening_hours(hours, open_at, closed_at):
    def is_open(moment):
        day = "MonTueWedThuFriSatSun".index(moment[:3]) // 3
        return parse_config(f"open = {hours}".encode(), GAME_IDS).open.are_open(
            datetime.fromisoformat(f"2027-03-0{day + 1}T{moment[4:]}")
        )

    moments = [each for each in f"{open_at}, {closed_at}".split(", ") if each]
    assert ", ".join(filter(is_open, moments)) == open_at


@pytest.mark.parametrize("name", ["Kiosk.toml", "KIOSK.TOML", "KİOSK.toml"])
def test_the_files_name_may_be_in_any_letter_case(tmp_path, name):
    (tmp_path / name).write_text("pin = 2468")
    assert (read_config(tmp_path, GAME_IDS).pin, read_config(tmp_path, GAME_IDS).path.name) == ("2468", name)
    (tmp_path / "kiosk.toml").write_text("pin = 1357")
    with pytest.raises(StartupError, match="keep one"):
        read_config(tmp_path, GAME_IDS)


@pytest.mark.parametrize(
    "name", ["kiosk.txt", "Kiosk.toml.TXT", "kiosk.toml.toml", "kiosk (1).toml", "kiosk.tml", "kiosk/Kiosk.toml"]
)
def test_a_near_miss_of_the_name_gets_the_remedy(tmp_path, name):
    (tmp_path / "kiosk").mkdir()
    (tmp_path / name).write_text("pin = 2468")
    with pytest.raises(StartupError, match=f"{re.escape(name)} has the wrong .*: (rename|move) it to .*kiosk.toml"):
        read_config(tmp_path, GAME_IDS)
