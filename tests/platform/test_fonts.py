"""Letters beyond the main font."""

import numpy as np
import pytest

from arcade.platform import fonts


def test_latin_and_turkish_do_not_open_the_second_font(hardware, monkeypatch):
    opened, find = [], fonts.font_file
    monkeypatch.setattr(fonts, "font_file", lambda family: opened.append(family) or find(family))
    typeface = fonts.SdlTypeface()
    for letter in "Aİığş·…×":
        typeface.glyph(letter, 20, 0, 0)
    assert opened == ["varela_round"]
    typeface.glyph("Ж", 20, 0, 0)
    assert opened == ["varela_round", "comfortaa"]


def test_cyrillic_and_greek_letters_are_drawn_and_differ(hardware):
    letters = "ЖЮЯДЁЇжюяΩΣΞΔλξάΈ"
    assert "".join(map(hardware.typeface.drawn_as, letters)) == letters
    assert len({hardware.typeface.glyph(letter, 20, 0, 0).coverage.tobytes() for letter in letters}) == len(letters)


@pytest.mark.parametrize(
    ("letter", "stand_in"),
    [
        ("中", "Zhong"),
        ("さ", "sa"),
        ("😀", "*"),
        ("\U0001faeb", "*"),
        ("\ue123", "*"),
        ("\0", "*"),
        ("\u200d", ""),
        ("\ufe0f", ""),
    ],
)
def test_what_no_font_has_gets_a_stand_in(hardware, letter, stand_in):
    typeface = hardware.typeface
    assert typeface.drawn_as(letter) == stand_in
    assert np.any(typeface.glyph(letter, 20, 0.5, 0).coverage) == (typeface.advance(letter, "A") > 0) == bool(stand_in)
