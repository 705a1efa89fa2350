"""What every game in the catalogue must do."""

import json
import random
import shutil
from dataclasses import replace

import pytest

from arcade.app.autosave import Autosave
from arcade.assets import sound_file
from arcade.catalog import GAME_IDS, Catalog
from arcade.input.events import Device
from arcade.stage.game import BotScenario
from tests.support.files import FIXTURES, copy_saves
from tests.support.players import WAYS, load_games
from tests.support.random_input import random_line

pytestmark = pytest.mark.parametrize("game", GAME_IDS)


@pytest.mark.parametrize("by", WAYS)
def test_each_device_alone_gets_in_through_the_menus_and_home_again(play, game, by):
    player = play()
    player.press(game, by)
    assert player.scenes == ["launcher", game]
    for _ in range(2):
        player.pause(by)
        assert player.scenes == ["launcher", game, "pause"]
        for page, way_back in (("controls", "back"), ("settings", "back"), ("new_game", "cancel")):
            player.press(page, by)
            assert len(player.scenes) == 4
            player.press(way_back, by)
        player.pause(by)
        assert player.scenes == ["launcher", game]
    player.pause(by)
    player.press("home", by)
    assert (player.scenes, player.game) == (["launcher"], None)


@pytest.mark.parametrize("by", WAYS)
def test_the_press_that_resumes_does_nothing_else(play, game, by):
    player = play(game)
    if "start" in player.widgets:
        player.press("start", by)
    player.pause(by)
    player.heard()
    player.press("resume", by, seconds=0.6)
    player.step(0.6)
    assert (player.scenes[-1], player.heard()) == (game, ["ui/press"])


def test_it_explains_every_device(game):
    assert set(Catalog()[game].help) == set(Device)


def test_every_released_save_opens_whole(play, tmp_path, game):
    fixtures = sorted(FIXTURES.glob(f"{game}.v*.json"))
    version = Catalog()[game].save_format.version
    assert len(fixtures) == version or (version, fixtures) == (1, [])
    for fixture in fixtures:
        shutil.copy(fixture, tmp_path / f"{game}.json")
        player = play(game)
        expected = json.loads(fixture.with_suffix(".expected").read_text())
        assert "notice" not in player.widgets
        assert {name: player.game[name] for name in expected} == expected
        player.quit()


@pytest.mark.parametrize("way_out", ["home", "quit"])
def test_leaving_saves_it_even_if_it_never_asks(play, game, way_out, monkeypatch):
    monkeypatch.setattr(Autosave, "save_within", lambda *_: None)
    player = play(game)
    scene = player.app.game
    fresh, bot = scene.snapshot(), Catalog()[game].bot(scene, BotScenario.DEMO)
    for _ in range(120):
        player.driver.now += 1 / 30
        player.app.advance(1 / 30, player.driver.now, bot.act(1 / 30))
    if way_out == "home":
        player.do("focus", on=False)
        player.pause("pad")
        player.tap("home")
    player.quit()
    assert play().app.context.userdata.load(game) == scene.snapshot() != fresh


def test_a_damaged_save_is_kept_aside_and_the_player_is_told(play, tmp_path, game):
    (tmp_path / f"{game}.json").write_text('{"version": 1, "state": {')
    player = play(game)
    assert f"{game}.json was damaged" in player.widgets["notice"]["text"]
    player.quit()
    assert (tmp_path / f"{game}.damaged-1.json").read_text() == '{"version": 1, "state": {'


def test_an_exception_returns_to_the_launcher_and_keeps_the_last_good_save(play, tmp_path, game, caplog):
    copy_saves(tmp_path, [game])
    play(game).quit()
    good = (tmp_path / f"{game}.json").read_bytes()

    def faulty(entry):
        def open_and_fail(*arguments):
            scene = entry.open(*arguments)
            scene.restart()
            scene.tick = lambda: 1 / 0
            return scene

        return replace(entry, open=open_and_fail)

    player = play(game, games=[faulty(entry) for entry in load_games()])
    player.expects_failure = True
    assert player.scenes == ["launcher"]
    assert "arcade.log" in player.widgets["notice"]["text"]
    assert "ZeroDivisionError" in caplog.text
    player.quit()
    assert (tmp_path / f"{game}.json").read_bytes() == good


def test_a_fault_in_its_card_leaves_the_other_games_working(play, tmp_path, game):
    play(game).quit()
    for part in ("progress", "miniature"):
        player = play(games=[replace(each, **{part: None}) if each.id == game else each for each in load_games()])
        player.expects_failure = True
        player.picture()
        other = next(each for each in GAME_IDS if each != game)
        player.click(other)
        assert player.scenes == ["launcher", other]


def test_random_input_breaks_nothing_and_every_cue_has_a_sound(play, tmp_path, game):
    copy_saves(tmp_path, [game])
    player, rng = play(game), random.Random(1)
    for turn in range(4000):
        do, fields = random_line(rng, player)
        player.do(do, **fields)
        if turn % 200 == 0:
            player.picture()
        if len(player.app.stack.scenes) == 1:
            player.do("focus", on=False)
            player.click(game)
    sounds = {cue for cue in player.heard() if isinstance(cue, str)}
    assert len(sounds) > 5
    assert all(sound_file(name).exists() for name in sounds)
    assert "notice" not in play(game).widgets


def test_closing_it_releases_every_gl_object(play, game, hardware, monkeypatch):
    player, made = play(), []
    player.picture()
    for kind in ("buffer", "texture", "depth_texture", "depth_renderbuffer", "framebuffer", "vertex_array"):
        real = getattr(hardware.gpu.gl, kind)
        monkeypatch.setattr(hardware.gpu.gl, kind, lambda *a, real=real, **k: made.append(real(*a, **k)) or made[-1])
    alive = []
    for _ in range(3):
        for act in (lambda: player.click(game), lambda: player.key("Escape"), lambda: player.click("home")):
            act()
            for _ in range(4):
                player.step(1, fps=10)
                player.picture()
        alive.append(sum(type(thing.mglo).__name__ != "InvalidObject" for thing in made))
    assert alive[1] == alive[2] < len(made)
