"""Reads the text that scores are written in. All music is in 4/4.

A pitch is `C4` (middle C), `F#3` or `Bb5`. A chord is pitches with spaces between, lowest first.
A phrase is `pitch:beats` words, with `-` for a rest and `|` between bars.
"""

import re
from typing import NamedTuple

BEATS_PER_BAR = 4
REST = "-"
CONCERT_A = 440.0
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


class Note(NamedTuple):
    beat: float
    hertz: float
    beats: float


def pitch(name: str) -> float:
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if match is None:
        raise ValueError(f"{name!r} is not a pitch such as C4, F#3 or Bb5")
    letter, accidental, octave = match.groups()
    semitones = SEMITONES_FROM_A[letter] + ACCIDENTALS[accidental] + 12 * (int(octave) - 4)
    return float(CONCERT_A * 2 ** (semitones / 12))


def chord(names: str) -> list[float]:
    return [pitch(name) for name in names.split()]


def phrase(text: str) -> list[Note]:
    notes = []
    for number, bar in enumerate(text.split("|")):
        beat = 0.0
        for word in bar.split():
            name, length = word.split(":")
            if name != REST:
                notes.append(Note(number * BEATS_PER_BAR + beat, pitch(name), float(length)))
            beat += float(length)
        if beat != BEATS_PER_BAR:
            raise ValueError(f"the bar {bar.strip()!r} has {beat:g} beats, not {BEATS_PER_BAR}")
    return notes
