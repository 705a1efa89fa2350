import pytest

from tests.support.files import copy_saves


def test_escape_asks_before_quitting_and_starts_on_the_safe_answer(play):
    player = play()
    player.key("Escape")
    assert (player.scenes[-1], player.focused) == ("confirm", "cancel")
    player.key("Escape")
    assert (player.scenes, player.app.running) == (["launcher"], True)
    player.tap("quit")
    player.tap("confirm")
    assert not player.app.running


def test_lifting_the_finger_after_tapping_settings_opens_it_once(play):
    player = play()
    player.tap("settings")
    player.step(1)
    assert (player.scenes, player.heard()) == (["launcher", "settings"], ["ui/press"])


def test_a_press_that_slides_off_its_button_does_nothing(play):
    player = play()
    player.finger("down", player.centre("blocks"))
    player.finger("up", player.centre("planet"))
    player.step()
    assert player.scenes == ["launcher"]


def test_it_opens_on_the_game_last_played_and_offers_to_continue_it(play):
    player = play()
    assert (player.focused, player.widgets["planet"]["text"]) == ("blocks", "Planet Evolution · Play")
    player.click("planet")
    player.key("Space")
    player = play()
    assert (player.focused, player.widgets["planet"]["text"]) == ("planet", "Planet Evolution · 1 Gravity")


def test_it_leads_to_every_games_boards(play, tmp_path):
    copy_saves(tmp_path, ["scores"])
    player = play()
    player.tap("leaderboards")
    assert [player.widgets[id]["text"] for id in ("jewels", "rank1", "go_online")] == [
        "Endless",
        "Işıl 18,420",
        "Join a server",
    ]
    assert (player.focused, "planet" in player.widgets) == ("jewels", False)
    player.tap("game_planet")
    assert (player.widgets["planet"]["text"], "jewels" in player.widgets) == ("Lifetime Gravity", False)


def test_the_shoulders_turn_the_tabs_and_a_tap_beside_the_panel_closes_it(play):
    player, turned = play(size=(1280, 800)), []
    player.tap("leaderboards")
    for shoulder in ("rightshoulder", "leftshoulder", "leftshoulder"):
        player.pad(shoulder)
        turned += [tab.text for tab in player.app.widgets() if tab.selected and tab.id == player.focused]
    assert turned == ["Classic", "Endless", "Streak"]
    player.tap((5, 400))
    assert player.scenes == ["launcher"]


def test_a_card_says_what_is_waiting(play, tmp_path):
    copy_saves(tmp_path, ["jewels"])
    player = play("planet")
    player.set(populate_level=5)
    player = play(later=3 * 3600 + 60)
    assert player.widgets["planet"]["text"].endswith(" · +3 h of Gravity")
    assert player.widgets["jewels"]["text"] == "Jewel Blocks · Best 1,350 · New Daily puzzle"


def test_it_leads_to_each_games_achievements(play):
    player = play(size=(1280, 800))
    for widget in ("records", "game_planet"):
        player.tap(widget)
    assert player.widgets["badge_trees"]["text"].startswith("Green thumb")


@pytest.fixture
def window_without_minimum(hardware):
    """A tiling window manager ignores the minimum size in the same way."""
    sdl_window = hardware.window._window
    minimum, sdl_window.minimum_size = sdl_window.minimum_size, (1, 1)
    yield hardware.window
    sdl_window.minimum_size = minimum


@pytest.mark.parametrize("size", [(800, 200), (120, 90), (48, 48)])
def test_a_window_that_is_forced_smaller_harms_no_menu(play, window_without_minimum, size):
    player = play("jewels")
    window_without_minimum.resize(size)
    player.key("Escape")
    assert player.app.frame.view_settings.screen.size == size
    for path in ("controls rebind", "settings leaderboard_url", "leaderboard name", "new_game"):
        for widget in path.split():
            player.press(widget, "key")
            player.picture()
        assert len(player.scenes) == 3 + len(path.split())
        for _ in path.split():
            player.key("Escape")
    player.press("home", "key")
    player.picture()
    assert player.scenes == ["launcher"]


def test_only_the_card_in_focus_or_under_the_mouse_moves(play):
    player = play()

    def moving():
        player.step(0.5, fps=20)
        before = player.picture()
        player.step(1, fps=2)
        changed = (player.picture() != before).any(axis=2)
        rects = {game: map(int, player.widgets[game]["rect"]) for game in ("blocks", "jewels", "planet")}
        return [game for game, (x, y, w, h) in rects.items() if changed[y : y + h, x : x + w].any()]

    player.picture()
    assert moving() == ["blocks"]
    player.mouse("move", player.centre("planet"))
    assert moving() == ["planet"]
    player.reach("jewels")
    assert moving() == ["jewels"]
