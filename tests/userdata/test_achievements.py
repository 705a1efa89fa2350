"""Achievements, as a player meets them."""

import shutil

import pytest

from arcade.catalog import Catalog
from arcade.cli.main import main
from arcade.screens.achievement_toasts import SHOWN_SECONDS, AchievementToasts
from arcade.stage.requests import Result
from arcade.ui.theme import ARCADE_THEME
from tests.support.files import RELEASED
from tests.support.roster import add_player, go_home, switch_to


def grow_trees(player):
    for _ in range(100):
        player.key("Space")
    go_home(player)


def earned(player, game="planet"):
    context = player.app.context
    return set(context.achievements.record(context.games[game]).earned)


@pytest.mark.parametrize("game", ["jewels", "planet"])
def test_each_of_about_25_has_its_own_name_and_badge(game):
    achievements = Catalog()[game].records.achievements
    for field in ("id", "title", "description", "icon"):
        assert len({getattr(each, field) for each in achievements}) == len(achievements) >= 25


def test_the_sandbox_has_none():
    assert Catalog()["blocks"].records is None


def test_one_is_announced_once_and_kept(play):
    player = play("planet")
    grow_trees(player)
    assert player.widgets["achievement"]["text"] == "Achievement: Green thumb · Grow the first trees."
    player = play("planet")
    player.key("Space")
    go_home(player)
    assert ("achievement" in player.widgets, earned(player)) == (False, {"trees"})


def test_the_records_page_shows_progress_and_a_curve(play):
    grow_trees(play("planet"))
    player = play("planet", size=(1280, 800), later=3600)
    player.key("Space")
    player.pause("key")
    player.tap("records")
    assert player.widgets["badge_trees"]["text"] == "Green thumb · Earned"
    assert player.widgets["badge_lights"]["text"] == "Lights on · 1/4"
    player.tap("charts")
    assert player.widgets["curve"]["text"] == "Gravity over time · 101"


def test_one_players_badges_are_not_anothers(play):
    player = play("planet")
    grow_trees(player)
    add_player(player, "ANN")
    player.tap("planet")
    go_home(player)
    assert not earned(player)
    switch_to(player, 1)
    assert earned(player) == {"trees"}


def test_what_a_released_save_proves_is_granted(play, tmp_path):
    shutil.copy(RELEASED / "0.1.0" / "data" / "planet.json", tmp_path)
    player = play("planet")
    player.step(2.5, fps=4)
    assert earned(player) >= {"trees", "lights", "travel"}
    assert "achievements" in player.widgets["achievement"]["text"]


def test_a_state_that_was_set_earns_nothing_even_after_a_restart(play):
    play("planet").set(earned="1e30")
    player = play("planet")
    grow_trees(player)
    assert not earned(player)


def test_an_import_adds_its_badges_and_takes_none_away(play, tmp_path):
    other, export = shutil.copytree(RELEASED / "0.1.0" / "data", tmp_path / "other"), str(tmp_path / "export.json")
    assert main(["export", export, "--data-dir", str(other)]) == 0
    player = play("planet")
    player.app.game.state.earn(1000)
    player.key("Space")
    go_home(player)
    player.quit()
    assert main(["import", export, "--data-dir", str(tmp_path), "--yes"]) == 0
    player = play("planet")
    player.step(2.5, fps=4)
    assert earned(player) >= {"by_hand", "travel"}


def test_what_waits_to_be_saved_stays_with_its_player(play):
    context = play().app.context
    first, jewels = context.players.current, context.games["jewels"]
    context.achievements.count(jewels, Result("endless", 500), 20261225)
    context.players.switch(context.players.add("ANN"))
    context.achievements.save()
    assert not context.achievements.record(jewels).results
    context.players.switch(first)
    assert context.achievements.record(jewels).results == {"endless": (500,)}


@pytest.mark.parametrize("size", [(320, 240), (480, 800), (1280, 800)])
@pytest.mark.parametrize(("game", "readings"), [("jewels", ["board", "score"]), ("planet", ["gravity", "populate"])])
def test_the_notice_leaves_the_readings_in_view(play, game, readings, size):
    player = play(game, size, lang="tr")
    player.step(1, fps=4)
    toasts, scene = AchievementToasts(), player.app.stack.top
    for achievement in Catalog()[game].records.achievements:
        toasts.post([achievement])
        toasts.update(1)
        rect = toasts.widget(scene.kit(ARCADE_THEME), scene.gui.widgets).rect.inset(2)
        assert not [each.id for each in scene.gui.widgets if each.id in readings and each.rect.overlaps(rect)]
        toasts.update(SHOWN_SECONDS)
