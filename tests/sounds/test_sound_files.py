"""Measures the committed OGG files, decoded as the game hears them."""

from functools import cache
from itertools import combinations, pairwise

import numpy as np
import pytest
import soundfile

from arcade import assets
from sounds.generator import ogg
from sounds.generator.catalog import SOUNDS
from sounds.generator.dsp import RATE, bin_frequencies, frames, peak, rms
from sounds.generator.mastering import TRAILING_SILENCE, effect_loudness, music_loudness

each_effect = pytest.mark.parametrize("sound", [s for s in SOUNDS if not s.is_music], ids=lambda s: s.name)
each_music = pytest.mark.parametrize("sound", [s for s in SOUNDS if s.is_music], ids=lambda s: s.name)


@cache
def load(name):
    return ogg.decode(assets.sound_file(name).read_bytes())


def spectrum(signal):
    """Frequencies, and the share of the energy at each."""
    power = np.abs(np.fft.rfft(signal)) ** 2
    return bin_frequencies(len(signal)), power / power.sum()


def centroid(name):
    hertz, share = spectrum(load(name))
    return hertz @ share


def test_the_files_are_exactly_those_in_the_catalog():
    files = [*assets.SOUNDS.rglob("*.ogg"), *assets.GAMES.rglob("*.ogg")]
    assert sorted(files) == sorted(sound.path for sound in SOUNDS)


def test_the_files_are_small_vorbis_with_mono_effects_and_stereo_music():
    for sound in SOUNDS:
        assert sound.path.stat().st_size < (2 * 2**20 if sound.is_music else 2**16), sound.name
        info = soundfile.info(sound.path)
        assert (info.subtype, info.samplerate, info.channels) == ("VORBIS", 44_100, 1 + sound.is_music)


@each_effect
def test_an_effect_is_at_its_level(sound):
    assert peak(load(sound.name)) <= 0.45
    assert effect_loudness(load(sound.name)) == pytest.approx(sound.loudness, abs=0.5)


@each_effect
def test_an_effect_starts_at_once_and_ends_in_silence(sound):
    effect = load(sound.name)
    assert abs(effect[0]) < 0.02 * peak(effect)
    assert peak(effect[: frames(0.005)]) > 0.05 * peak(effect)
    assert peak(effect[-frames(TRAILING_SILENCE + 0.005) :]) < 0.03 * peak(effect)
    assert peak(effect[-frames(0.002) :]) < 2e-4
    assert abs(effect.mean()) < 2e-4


@each_effect
def test_an_effect_carries_on_a_small_speaker(sound):
    hertz, share = spectrum(load(sound.name))
    assert share[hertz > 300].sum() > 0.4


@each_effect
def test_an_effect_is_what_the_generator_makes_now(sound):
    fresh, committed = sound.render(), load(sound.name)
    assert committed.shape == fresh.shape
    # Vorbis builds differ a little, so the file may stray as far as this build's encoding does.
    codec_error = rms(ogg.decode(ogg.encode(fresh)) - fresh)
    assert rms(committed - fresh) < 1.5 * codec_error


@each_music
def test_music_is_long_wide_and_at_its_level(sound):
    music = load(sound.name)
    assert music.shape[1] >= 60 * RATE
    assert peak(music) <= 0.28
    assert music_loudness(music) == pytest.approx(sound.loudness, abs=0.5)
    assert 0.1 < np.corrcoef(music)[0, 1] < 0.95


@each_music
def test_music_loops_without_a_click_or_a_gap(sound):
    music = load(sound.name)
    # A jump or a kink shows as a spike in the second difference.
    across_seam = np.concatenate([music[:, -4:], music[:, :4]], axis=1)
    assert peak(np.diff(across_seam, 2)) < 0.001
    before, after = rms(music[:, -frames(0.04) :]), rms(music[:, : frames(0.04)])
    assert min(before, after) > 0.1 * rms(music)
    assert 0.5 < after / before < 2


def test_clears_rise_in_pitch_and_loudness():
    for fewer, more in pairwise(f"jewels/clear{lines}" for lines in range(1, 5)):
        assert centroid(more) > 1.05 * centroid(fewer)
        assert effect_loudness(load(more)) > effect_loudness(load(fewer))


@pytest.mark.parametrize("action", ["step", "break"])
def test_each_material_has_its_own_register(action):
    centroids = [centroid(f"blocks/{action}_{kind}") for kind in ("grass", "dirt", "stone", "wood", "leaf")]
    for low, high in combinations(sorted(centroids), 2):
        assert high > 1.1 * low


def test_ticks_and_steps_stay_in_the_background():
    drop = effect_loudness(load("jewels/drop"))
    for name in ("ui/move", "jewels/tick", *(sound.name for sound in SOUNDS if "/step_" in sound.name)):
        assert effect_loudness(load(name)) < drop - 8


def test_a_tap_is_over_before_the_next_at_ten_a_second():
    assert len(load("planet/tap")) <= frames(0.1)
