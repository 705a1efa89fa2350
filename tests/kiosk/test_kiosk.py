import random
from pathlib import Path

import pytest
from msgspec.structs import replace

from arcade.catalog import GAME_IDS
from tests.support.files import copy_saves
from tests.support.kiosks import enter_pin, fall_idle
from tests.support.random_input import random_line


def test_there_is_no_way_out_to_the_settings_or_to_the_house_planet(kiosk, hardware, monkeypatch):
    player = kiosk()
    monkeypatch.setattr(hardware.devices, "close_requested", True)
    assert {"settings", "quit"}.isdisjoint(player.widgets)
    player.do("pad", button="back", down=True)
    for press in (lambda: player.pad("start"), lambda: player.key("Escape"), lambda: player.key("F11")):
        press()
    assert (player.app.running, player.scenes, player.app.context.preferences.now.fullscreen) == (
        True,
        ["launcher"],
        True,
    )
    player.tap("planet")
    player.tap("pause")
    assert {"settings", "new_game"}.isdisjoint(player.widgets)
    player.tap("controls")
    assert "rebind" not in player.widgets
    assert not player.attempt("set", game={"gravity": "5"})["ok"]
    assert not player.attempt("restore", seed=1, now=0)["ok"]


@pytest.mark.parametrize("by", ["touch", "mouse", "key", "pad"])
def test_the_pin_opens_the_operators_page(kiosk, by):
    player = kiosk()
    player.press("operator", by)
    enter_pin(player, "2468", by)
    assert player.scenes == ["launcher", "operator"]
    player.press("quit", by)
    assert not player.app.running


def test_wrong_tries_are_slowed_down_more_each_time(kiosk):
    player = kiosk()
    player.tap("operator")
    for wait in (2, 4, 8):
        enter_pin(player, "1111")
        assert player.widgets["field"]["text"] == f"Wrong. Wait {wait} s"
        enter_pin(player, "2468")
        assert player.scenes[-1] == "pin"
        player.step(wait, fps=4)
    for key in ("2", "4", "7", "Backspace", "6", "8", "Return"):
        player.key(key)
    assert player.scenes[-1] == "operator"


def test_with_no_pin_nothing_opens(kiosk):
    player = kiosk("")
    player.tap("operator")
    assert "No PIN is set" in player.widgets["message"]["text"]
    assert [id for id, widget in player.widgets.items() if widget["pressable"]] == ["back"]


def test_it_warns_for_ten_seconds_and_drift_neither_delays_nor_wakes_it(kiosk):
    player, warnings = kiosk(game="blocks"), []
    for second in range(45):
        player.do("pad", axis="leftx", value=0.1 + 0.05 * (second % 2))
        player.step(1, fps=10)
        warnings += ["idle_warning" in player.widgets]
    assert (warnings.index(True), sum(warnings), player.scenes[-1]) == (19, 10, "attract")


@pytest.mark.parametrize(
    "wake", [lambda p: p.key("Return", 0.6), lambda p: p.pad("a", 0.6), lambda p: p.tap((100, 200))]
)
def test_the_press_that_ends_attract_mode_does_nothing_else(kiosk, wake):
    player = kiosk()
    fall_idle(player)
    wake(player)
    player.step(1)
    assert player.scenes == ["launcher"]


def test_each_visitor_gets_a_fresh_board_and_world_while_scores_and_the_planet_stay(kiosk):
    player, seen = kiosk(), []
    for _ in range(2):
        for game, keys, fields in (
            ("jewels", "1 Return", "score best"),
            ("blocks", "Return E", "placed"),
            ("planet", "Space", "gravity"),
        ):
            player.tap(game)
            seen += [player.game[name] for name in fields.split()]
            for key in keys.split():
                player.key(key)
            player.key("Escape")
            player.tap("home")
        player.tap("blocks")
        assert player.game["placed"] == 1
        fall_idle(player)
        player.key("Return")
    assert seen[:4] == [0, 0, 0, "0"]
    assert (seen[4], seen[5] > 0, *seen[6:]) == (0, True, 0, "1")


def test_attract_mode_shows_every_game_between_scores_and_saves_nothing(kiosk, tmp_path):
    player, acts = kiosk(), []
    player.tap("planet")
    player.key("Space")
    fall_idle(player)
    before = player.app.context.userdata.load("planet")
    for _ in range(24):
        player.step(4, fps=15)
        player.picture()
        demo = player.app.stack.top._demo
        acts.append(demo[0].name if demo else player.widgets["rank1"]["text"])
    assert list(dict.fromkeys(acts)) == ["blocks", "No name 1", "jewels", "planet"]
    assert player.app.context.userdata.load("planet") is before
    player.quit()
    assert sorted(path.name for path in (tmp_path / "kiosk").glob("*.json")) == ["planet.json", "scores.json"]


def test_the_operator_tests_devices_and_names_and_resets_the_planet(kiosk, tmp_path):
    copy_saves(tmp_path / "kiosk")
    player = kiosk()
    player.tap("operator")
    enter_pin(player, "2468")
    player.tap("test")
    player.finger("down", (30, 40))
    player.do("pad", button="b", down=True)
    player.step()
    assert [player.widgets[f"fact{n}"]["text"] for n in (0, 1)] == ["Touch: 30×40", "Held: B"]
    player.do("focus", on=False)
    player.heard()
    for widget in ("sound", "rumble", "back"):
        player.tap(widget)
    assert {"ui/notice", 400} <= set(player.heard())
    player.tap("name_planet")
    for key in ("H", "Q", "Return"):
        player.key(key)
    player.tap("reset_planet")
    player.tap("confirm", seconds=1.4)
    assert [entry.name for entry in player.app.context.scores.score_file.top("planet")] == ["HQ"]
    assert kiosk(game="planet").game["populate_level"] == 0


def test_only_the_listed_games_are_offered(kiosk):
    player = kiosk("games = planet\nlanguage = tr", game="blocks")
    assert (player.scenes, [game for game in GAME_IDS if game in player.widgets]) == (["launcher"], ["planet"])
    assert player.widgets["operator"]["text"] == "İşletmeci"
    assert player.picture().any()


@pytest.mark.outside
def test_after_100000_random_inputs_it_runs_on_with_the_owners_files_as_they_were(kiosk, tmp_path):
    copy_saves(tmp_path)
    player, rng, visited = kiosk("pin = 86421357\nidle_seconds = 20"), random.Random(2), set()
    owners = {path: path.read_bytes() for path in tmp_path.glob("*.*")}
    settings = player.app.context.preferences.now
    for _ in range(100_000):
        do, fields = random_line(rng, player)
        if rng.random() < 0.01:
            do, fields = rng.choice(
                [
                    ("key", {"key": "F11", "down": True}),
                    ("pad", {"button": "back", "down": True}),
                    ("pad", {"button": "start", "down": True}),
                ]
            )
        player.do(do, **(fields | {"seconds": 0} if do == "step" else fields))
        visited.add(player.app.stack.top.name)
    assert {*GAME_IDS, "pause", "pin"} <= visited
    assert visited.isdisjoint({"operator", "settings", "rebind"})
    visitors = player.app.context.preferences.now  # A visitor may choose the language for their own visit.
    assert (player.app.running, replace(visitors, language=settings.language)) == (True, settings)
    player.do("focus", on=False)
    fall_idle(player)
    player.step()
    assert player.app.context.preferences.now == settings
    player.quit()
    assert {path: Path.read_bytes(path) for path in tmp_path.glob("*.*")} == owners
