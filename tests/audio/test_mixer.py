import numpy as np
import pygame

from arcade.audio import mixer
from arcade.audio.headroom import EFFECTS_PEAK, Headroom, remaining_peaks


def test_no_pile_of_voices_can_pass_the_ceiling():
    rate, headroom = 1000, Headroom(latency=0)
    ring = (0.45 * np.exp(-np.arange(rate) / 400)).astype(np.float32)
    mix = np.zeros(3 * rate)
    for voice in range(40):
        start = voice * rate // 20
        mix[start : start + rate] += ring * headroom.admit(voice, remaining_peaks(ring, rate), start / rate, 1.0)
    assert 0.5 < mix.max() <= EFFECTS_PEAK + 1e-6


def test_the_real_mix_has_sound_and_does_not_clip_at_twenty_taps_a_second(launch, tmp_path):
    recording = tmp_path / "mix.raw"
    player = launch("--headless", "--game", "planet", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(recording))
    player.set(gravity="1e30")
    buy = player.centre("populate")
    for _ in range(40):
        player.key("Space")
        player.click(buy)
    player.process.stdin.close()
    assert player.process.wait() == 0
    assert 0.15 < np.abs(np.fromfile(recording, np.int16) / 32768).max() < 0.99


def test_with_no_sound_device_it_plays_silently_and_still_reports_cues(launch):
    player = launch("--headless", "--game", "planet", SDL_AUDIODRIVER="nonesuch")
    player.click("planet")
    assert player.heard() == ["planet/tap", 10]


def test_a_sound_device_that_appears_later_is_used_from_the_next_pause_in_play(monkeypatch):
    monkeypatch.setattr(mixer, "RETRY_SECONDS", 0)
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonesuch")
    pygame.mixer.quit()
    speaker = mixer.Mixer(muted=False)
    for driver, idle_seconds, playing in (("nonesuch", 9, False), ("dummy", 1, False), ("dummy", 2, True)):
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        for _ in range(2):
            speaker.update(None, 0.1, idle_seconds)
        speaker.play("ui/notice")
        assert bool(pygame.mixer.get_init()) == playing
    pygame.mixer.quit()
