"""The generator's building blocks and its command line."""

from dataclasses import replace

import numpy as np
import pytest

from sounds.generator import __main__ as command
from sounds.generator.catalog import SOUNDS
from sounds.generator.dsp import frames, modes, peak, rms, sine, timeline
from sounds.generator.mastering import LIMITER_KNEE, limit
from sounds.generator.notation import phrase, pitch
from sounds.generator.reverb import reverberate_loop
from sounds.generator.sequencer import Loop


@pytest.mark.parametrize(("name", "hertz"), [("A4", 440), ("C4", 261.63), ("F#3", 185), ("Bb5", 932.33)])
def test_pitches_are_equal_tempered(name, hertz):
    assert pitch(name) == pytest.approx(hertz, abs=0.01)


def test_a_phrase_counts_rests_and_bars():
    assert phrase("-:1 A4:3 | -:.5 A5:3.5") == [(1, 440, 3), (4.5, 880, 3.5)]


@pytest.mark.parametrize(("text", "message"), [("A4:3", "has 3 beats"), ("H4:4", "not a pitch")])
def test_a_mistyped_phrase_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        phrase(text)


def test_a_partial_that_would_alias_is_left_out():
    assert peak(modes([(30_000, 1, 0.1)], 0.1, attack=0.001)) == 0


def test_a_note_past_the_end_wraps_to_the_start():
    loop = Loop(np.random.default_rng(0), tempo=240, bars=1)
    loop.add(np.ones(frames(0.5)), beat=3)
    assert loop.audio[:, : frames(0.25)].all()
    assert not loop.audio[:, frames(0.4) : frames(0.7)].any()


def test_reverb_past_the_end_wraps_to_the_start():
    loop = np.zeros((2, frames(2)))
    loop[:, -1] = 1
    wet = reverberate_loop(np.random.default_rng(0), loop, 1.0, wet=1)
    assert rms(wet[:, : frames(0.2)]) > 1000 * rms(wet[:, frames(1.5) : frames(1.7)])


def test_the_limiter_lowers_a_peak_and_leaves_the_rest():
    time = timeline(1)
    loop = np.tile(sine(440, time) * np.interp(time, [0.48, 0.5, 0.52], [0.1, 0.4, 0.1]), (2, 1))
    limited = limit(loop)
    assert peak(limited) == pytest.approx(LIMITER_KNEE)
    assert np.array_equal(limited[:, : frames(0.4)], loop[:, : frames(0.4)])


def test_the_command_writes_only_what_is_named_and_changed(tmp_path):
    arguments = ["ui/move", "--output", str(tmp_path)]
    command.main(arguments)
    (path,) = tmp_path.rglob("*.ogg")
    assert path == tmp_path / "ui" / "move.ogg"
    first = path.read_bytes()
    command.main(arguments)
    assert path.read_bytes() == first
    path.write_bytes(b"damaged")
    command.main(arguments)
    assert path.read_bytes().startswith(b"OggS")


def test_a_pattern_names_several_sounds_and_no_name_makes_none(tmp_path):
    with pytest.raises(SystemExit):
        command.main(["--output", str(tmp_path)])
    command.main(["ui/[bm][ao]*", "--output", str(tmp_path)])
    assert sorted(path.name for path in tmp_path.rglob("*.ogg")) == ["back.ogg", "move.ogg"]


def test_the_command_refuses_an_unknown_name(tmp_path, capsys):
    with pytest.raises(SystemExit):
        command.main(["ui/moo", "--output", str(tmp_path)])
    assert "unknown: ui/moo" in capsys.readouterr().err


def test_the_command_refuses_a_sound_over_its_ceiling(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "SOUNDS", [replace(SOUNDS[0], loudness=-6)])
    with pytest.raises(SystemExit, match="lower its loudness"):
        command.main(["*", "--output", str(tmp_path)])
    assert not list(tmp_path.iterdir())
