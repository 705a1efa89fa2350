import json
import math

import pytest

HOUR = 3600


def amount(player, name="gravity"):
    return int(player.game[name])


def rich(play, size=(640, 400)):
    player = play("planet", size)
    player.set(gravity="1e9", earned="1e9", coins="1e6", populate_level=30)
    return player


def travel(player, by):
    player.press("worlds", by)
    player.press("travel", by)
    player.press("confirm", by, seconds=1.4)


def test_the_first_screen_is_a_planet_a_number_and_two_buttons(play):
    player = play("planet")
    pressable = {id for id, widget in player.widgets.items() if widget["pressable"]}
    assert (pressable, player.focused) == ({"planet", "upgrade_tap", "populate", "pause"}, "planet")
    assert player.widgets["milestone"]["text"] == "Trees 100"


@pytest.mark.parametrize("by", ["mouse", "touch", "key", "pad"])
def test_tapping_and_buying(play, by):
    player = play("planet")
    for _ in range(35):
        player.press("planet", by)
    assert (amount(player), player.heard()) == (35, ["planet/tap", 10] * 35)
    for button in ("upgrade_tap", "populate", "populate"):
        player.press(button, by)
    assert [cue for cue in player.heard() if cue != "ui/move"] == ["planet/buy", 50] * 2 + ["planet/denied"]
    player.step(10)
    assert [player.game[name] for name in ("gravity", "earned", "tap_power", "rate")] == ["10", "45", "2", "1"]


def test_each_finger_pays_on_its_press_and_the_target_is_a_little_larger(play):
    player = play("planet")
    x, y, side, _ = player.widgets["planet"]["rect"]
    for finger, reach in enumerate((0, 0.4, 0.57, 0.8), start=1):
        player.finger("down", (x + side * (0.5 + reach), y + side / 2), id=finger)
    player.step()
    assert amount(player) == 3


def test_dragging_turns_with_inertia_and_pays_no_more(play):
    player = play("planet")
    (x, y), start = player.centre("planet"), player.game["spin"]
    player.finger("down", (x, y))
    for frame in range(1, 11):
        player.finger("move", (x - 10 * frame, y))
        player.step()
    player.finger("up", (x - 100, y))
    spins = []
    for seconds in (0, 0.3, 8, 1):
        player.step(seconds)
        spins.append(player.game["spin"] - start)
    assert (spins[0] < -30, spins[1] < spins[0] - 30, amount(player)) == (True, True, 1)
    assert spins[3] - spins[2] == pytest.approx(5.7, abs=0.1)


def test_focus_goes_down_to_the_buttons_and_up_again_and_space_always_taps(play):
    player, path = rich(play), []
    for key in ("Right", "Down", "Right", "Left", "Up", "Tab"):
        player.key(key)
        path.append(player.focused)
    assert path == ["planet", "upgrade_tap", "populate", "upgrade_tap", "planet", "upgrade_tap"]
    player.heard()
    player.key("Space", 0.9)
    assert (player.heard().count("planet/tap"), player.game["tap_level"]) == (4, 0)


def test_one_ten_or_the_most_at_any_size(play):
    player = play("planet")
    player.set(gravity="1e400", populate_level=6000)
    levels = []
    for _ in range(3):
        player.tap("populate")
        levels.append(player.game["populate_level"])
        player.tap("bulk")
    assert levels == [6001, 6011, int(math.log(10**400 * 3 // 500) / math.log(1.15))]
    assert player.picture().any()
    left = amount(player)
    assert amount(play("planet")) > left > 10**390


def test_sleeping_with_the_game_open_is_the_same_as_quitting_and_is_paid_once(play):
    player = play("planet")
    player.set(populate_level=1)
    player.do("clock", shift=8 * HOUR)
    player.step(1)
    assert amount(player) == 8 * HOUR + 1
    assert player.widgets["away"]["text"] == "While you were away (8 h 0 min): +28.8K Gravity"
    assert amount(play("planet", later=8 * HOUR)) == 16 * HOUR + 1
    assert amount(play("planet")) == 16 * HOUR + 1


def test_it_earns_while_paused_and_while_in_another_game(play):
    player = play("planet")
    player.set(populate_level=1)
    player.key("Escape")
    player.step(20, fps=2)
    player.click("home")
    player.click("jewels")
    player.step(20, fps=2)
    player.key("Escape")
    player.click("home")
    player.click("planet")
    assert amount(player) == 40


def test_from_the_first_tap_to_the_second_area_by_touch(play):
    player, seen = play("planet", (480, 800)), []
    for _ in range(25):
        player.tap("planet")
    while "worlds" not in player.widgets or int(player.game["lifetime"]) < 4e6:
        while player.widgets["populate"]["enabled"]:
            player.tap("populate")
        player.do("clock", shift=50)
        player.step(3.1, fps=10)
        seen += [player.widgets.get("news", {}).get("text")]
    assert "Boosters: Spend coins on a short, strong boost." in seen
    assert player.game["stage"] == 5
    travel(player, "touch")
    assert [player.game[name] for name in ("area", "gravity", "stage", "populate_level")] == [1, "0", 0, 0]
    assert player.widgets["news"]["text"].startswith("Frost belt")


@pytest.mark.parametrize("by", ["key", "pad", "touch", "mouse"])
def test_every_panel_can_be_used(play, by):
    player = rich(play)

    def use(*widgets):
        for widget in widgets:
            player.press(widget, by)

    use("objects", "attraction", "value", "collection")
    assert "find11" in player.widgets
    use("close", "close", "boosters", "frenzy", "close", "decoration", "moons", "style2")
    assert (player.game["styles"]["moons"], player.app.game._view.globe.portrait.styles[1]) == (0, 2)
    use("unlock", "close")
    assert (player.game["styles"]["moons"], amount(player, "coins")) == (2, 10**6 - 8 - 12 - 45 - 2500)
    assert list(player.game["boosts"]) == ["frenzy"]
    assert "frenzy_timer" in player.widgets
    travel(player, by)
    use("worlds", "gallery")
    assert player.widgets["area"]["text"] == "Home world"


def test_escape_backs_out_of_panels_before_it_pauses(play):
    player = rich(play)
    player.press("objects", "key")
    player.press("collection", "key")
    player.key("Escape")
    player.key("Escape")
    assert (player.focused, player.scenes[-1]) == ("objects", "planet")
    player.key("Escape")
    assert player.scenes[-1] == "pause"


@pytest.mark.parametrize(
    "catch", [lambda p: p.key("C"), lambda p: p.pad("x"), lambda p: p.tap("seize"), lambda p: p.press("seize", "key")]
)
def test_a_comet_can_be_caught_by_any_device(play, catch):
    player = rich(play)
    while "seize" not in player.widgets:
        player.step(10, fps=1)
    catch(player)
    assert len(player.game["boosts"]) == 1


@pytest.mark.parametrize("by", ["touch", "key"])
def test_stray_taps_set_off_neither_prestige_nor_a_new_game(play, tmp_path, by):
    player = rich(play)
    for widget in ("worlds", "travel", *["confirm"] * 8):
        player.press(widget, by, seconds=0.3)
    assert player.game["area"] == 0
    player.pad("start")
    for widget in ("new_game", *["confirm"] * 8):
        player.press(widget, by, seconds=0.3)
    assert player.game["populate_level"] == 30
    player.press("confirm", by, seconds=1.4)
    assert (player.game["gravity"], player.game["coins"], player.scenes[-1]) == ("0", "0", "planet")
    player.quit()
    kept = json.loads((tmp_path / "backups" / "planet.before-new-game-1.json").read_text())
    assert kept["state"]["levels"]["populate"] == 30


def test_the_backup_from_before_a_prestige_is_the_old_planet_without_the_reward(play, tmp_path):
    player = rich(play)
    travel(player, "touch")
    player.quit()
    (tmp_path / "backups" / "planet.before-prestige.json").replace(tmp_path / "planet.json")
    game = play("planet").game
    assert [game[name] for name in ("area", "multiplier_percent", "populate_level")] == [0, "100", 30]
