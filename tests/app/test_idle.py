"""The real loop, left alone, on a clock that the test owns."""

import json

import pytest

from arcade.app.loop import Clock, Loop
from tests.support.players import InProcess

SIZE = 320, 240


class Unattended:
    """Runs the loop on made-up time, in which each picture costs `cost` seconds of CPU and is only counted."""

    def __init__(self, player, monkeypatch, cost=0.014):
        self.player, self.app = player, player.app
        self.seconds = self.cpu = 0.0
        self.pictures, self._planned, start = [], [], player.app.frame.now

        def draw():
            self.seconds, self.cpu = self.seconds + cost / 2, self.cpu + cost
            self.pictures.append(self.seconds)

        monkeypatch.setattr(self.app, "draw", draw)
        monkeypatch.setattr(self.app.hardware.window, "present", lambda: None)
        self._loop = Loop(
            self.app, Clock(lambda: self.seconds, lambda: start + self.seconds, lambda: self.cpu, self._sleep)
        )

    def _sleep(self, seconds):
        self.seconds += max(seconds, 1e-6)
        while self._planned and self._planned[0][0] <= self.seconds:
            _, do, fields = self._planned.pop(0)
            self.player.do(do, **fields)

    def plan(self, after, do, **fields):
        self._planned.append((self.seconds + after, do, fields))

    def skip(self, seconds):
        """The arcade believes that it has been left alone this much longer."""
        self.app.input_queue.take([], seconds)
        return self

    def run(self, seconds):
        """Returns the share of a core that was used, and the pictures a second."""
        start, cpu, pictures = self.seconds, self.cpu, len(self.pictures)
        while self.seconds < start + seconds:
            self._loop.run_frame()
        return (self.cpu - cpu) / (self.seconds - start), (len(self.pictures) - pictures) / (self.seconds - start)


@pytest.fixture
def leave(play, monkeypatch):
    return lambda game, cost=0.014, **options: Unattended(play(game, SIZE, **options), monkeypatch, cost)


@pytest.mark.parametrize("cost", [0.004, 0.014, 0.04])
@pytest.mark.parametrize(("game", "limit"), [(None, 0.05), ("blocks", 0.2), ("jewels", 0.05), ("planet", 0.2)])
def test_an_untouched_scene_keeps_to_its_share_of_a_core_whatever_a_frame_costs(leave, game, limit, cost):
    arcade = leave(game, cost).skip(24)
    arcade.run(6)
    share, rate = arcade.run(10)
    assert share <= limit
    assert rate >= 0.7 * min(2 if limit == 0.05 else 24, limit / cost)
    arcade.skip(140).run(1)
    share, rate = arcade.run(4)
    assert share <= 0.03
    assert 0.5 <= rate <= 1.01


def test_the_launchers_miniature_halts_while_nobody_is_there_and_moves_on_at_a_touch(play):
    def moves():
        before = player.picture()
        player.step(1, fps=4)
        return (player.picture() != before).any()

    player = play(size=SIZE)
    player.step(18, fps=2)
    assert moves()
    player.step(6, fps=2)
    assert not moves()
    player.key("F1")
    assert moves()


def test_a_trembling_stick_neither_wakes_the_arcade_nor_draws_more(leave):
    arcade = leave("planet")
    arcade.player.do("pad", connected=True)
    arcade.player.step(8, fps=2)
    arcade.skip(200)
    for tick in range(500):
        arcade.plan(tick / 100, "pad", axis="leftx", value=0.05 + tick % 2 / 50)
    assert arcade.run(5)[1] <= 1.21
    assert arcade.app.dimming


def test_the_first_press_acts_once_and_restores_full_speed_at_once(leave):
    arcade = leave("planet").skip(200)
    arcade.run(3)
    pressed = arcade.seconds + 0.4
    arcade.plan(0.4, "key", key="Space", down=True)
    arcade.plan(0.45, "key", key="Space", down=False)
    arcade.player.heard()
    arcade.run(1.4)
    after = [when - pressed for when in arcade.pictures if when > pressed]
    assert after[0] < 0.03
    assert len(after) >= 58
    assert (int(arcade.player.game["gravity"]), arcade.app.dimming) == (1, 0)


def test_a_resting_planet_earns_as_much_and_is_saved_as_often(play, hardware, tmp_path, monkeypatch):
    def growing(player):
        player.set(gravity="1000000")
        for _ in range(3):
            player.click("populate")
        return player

    awake = growing(InProcess(hardware, tmp_path / "awake", "planet", SIZE, InProcess.NOON))
    before = int(awake.game["gravity"])
    awake.step(60, fps=10)
    expected = int(awake.game["gravity"])
    awake.quit()
    arcade, saved = Unattended(growing(play("planet", SIZE)), monkeypatch).skip(200), []
    monkeypatch.setattr(arcade.app.context.userdata, "save", lambda name, save: saved.append((name, arcade.seconds)))
    end, due = arcade.app.frame.now + 60, arcade.app.progress.autosave.due_in
    arcade.run(58)
    arcade.app.advance(1 / 60, end)
    assert before < int(arcade.player.game["gravity"]) == expected
    assert next(when for name, when in saved if name == "planet") < due + 0.02


@pytest.mark.parametrize(
    ("settings", "kiosk", "rests"), [({}, 0, True), ({"dim_when_idle": False}, 0, False), ({}, 1, False)]
)
def test_the_picture_dims_and_the_screen_may_sleep(play, tmp_path, hardware, monkeypatch, settings, kiosk, rests):
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "state": settings}))
    (tmp_path / "kiosk.toml").write_text("idle_seconds = 3600")
    may_sleep = []
    monkeypatch.setattr(hardware.window, "allow_sleep", may_sleep.append)
    player = play(None, SIZE, kiosk=bool(kiosk))
    player.step(175, fps=0.2)
    bright = player.picture().mean()
    assert not may_sleep[-1]
    player.step(5, fps=1)
    assert (0.3 < player.picture().mean() / bright < 0.5, may_sleep[-1]) == (rests, rests)
    player.mouse("move", (3, 3))
    player.step()
    assert (player.picture().mean() / bright > 0.9, may_sleep[-1]) == (True, False)
