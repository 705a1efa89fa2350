import itertools
import json
import math
import re

import pytest

from arcade.games.planet.hud.panels.worlds import SystemPanel
from tests.support.planet import amount, rich, travel, use
from tests.support.players import WAYS

HOUR = 3600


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


def test_one_ten_a_doubling_or_the_most_at_any_size(play):
    player = play("planet")
    player.set(gravity="1e400", populate_level=6000)
    levels = []
    for _ in range(4):
        player.tap("populate")
        levels.append(player.game["populate_level"])
        player.tap("bulk")
    assert levels == [6001, 6011, 6012, int(math.log(10**400 * 3 // 500) / math.log(1.15))]
    assert player.picture().any()
    left = amount(player)
    assert amount(play("planet")) > left > 10**390


def test_sleeping_with_the_game_open_is_the_same_as_quitting_and_is_paid_once(play):
    player = play("planet")
    player.set(populate_level=1)
    player.do("clock", shift=8 * HOUR)
    player.step(1)
    assert amount(player) == 8 * HOUR + 1
    counting = player.widgets["away"]["text"]
    player.step(1)
    assert counting != player.widgets["away"]["text"]
    assert player.widgets["away"]["text"] == "While you were away (8 h): +28.8K Gravity, New: Houses"
    assert amount(play("planet", later=8 * HOUR)) == 16 * HOUR + 2
    assert amount(play("planet")) == 16 * HOUR + 2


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
    while int(player.game["lifetime"]) < 7e9:
        while player.widgets["populate"]["enabled"]:
            player.tap("populate")
        player.do("clock", shift=50 if player.game["stage"] < 4 else 3000)
        player.step(3.1, fps=10)
        seen += [player.widgets.get("news", {}).get("text")]
    assert "Build: Structures earn Gravity for you." in seen
    travel(player, "touch")
    assert [player.game[name] for name in ("area", "gravity", "stage", "populate_level")] == [1, "0", 0, 0]
    assert player.widgets["news"]["text"].startswith("Frost belt")


@pytest.mark.parametrize("by", WAYS)
def test_every_panel_can_be_used(play, by):
    player = rich(play, (800, 600))
    use(player, by, "paths", "sundial", "take", "objects", "attraction", "value", "collection", "find_geode")
    assert player.widgets["detail"]["text"].startswith("Common · Comes within")
    use(player, by, "close", "close", "boosters", "frenzy", "close", "structures", "bulk_ten", "airport", "close")
    assert (player.game["paths"], player.game["structures"]["airport"]) == (["sundial"], 10)
    assert (list(player.game["boosts"]), "frenzy_timer" in player.widgets) == (["frenzy"], True)
    player.app.game.state.tally = dict.fromkeys(player.app.game.state.tally, 10**4)
    player.app.game.state.recalculate_stream()
    use(player, by, "goals", "goal1", "close")
    assert "planet/claim" in player.heard()
    travel(player, by, destination=1)
    use(player, by, "constellation", "firm_touch", *(["light"] if by in ("mouse", "touch") else []))
    use(player, by, "close", "worlds", "gallery", "old0")
    assert (player.game["land"], player.game["perks"]) == ("ember", ["firm_touch"])
    assert player.app.game._view.globe.world.area.land == "home"


def test_an_old_planet_is_visited_by_pressing_it_in_its_orbit(play):
    player = rich(play)
    travel(player, "touch")
    use(player, "touch", "worlds", "gallery")
    assert isinstance(player.app.game._navigator.panel, SystemPanel)
    player.picture()
    player.tap(player.app.game._view.orrery.pictures[0].rect.centre)
    assert "system" in player.widgets


def test_the_departure_lasts_three_seconds_and_hides_the_buttons(play):
    player = rich(play)
    use(player, "touch", "worlds", "travel")
    player.tap("confirm", seconds=1.25)
    player.step(2.7, fps=10)
    assert set(player.widgets) == {"skip"}
    player.step(0.4, fps=10)
    assert "populate" in player.widgets


def test_escape_backs_out_of_panels_before_it_pauses(play):
    player = rich(play)
    use(player, "key", "objects", "collection")
    player.key("Escape")
    player.key("Escape")
    assert (player.focused, player.scenes[-1]) == ("objects", "planet")
    player.key("Escape")
    assert player.scenes[-1] == "pause"


@pytest.mark.parametrize("panel", [(), ("decoration",), ("structures",)])
@pytest.mark.parametrize(
    "catch", [lambda p: p.key("C"), lambda p: p.pad("x"), lambda p: p.tap("seize"), lambda p: p.tap("comet")]
)
def test_a_comet_can_be_caught_by_any_device_even_with_a_panel_open(play, catch, panel):
    player = rich(play)
    use(player, "touch", *panel)
    while "comet" not in player.widgets:
        player.step(3, fps=1)
    catch(player)
    assert len(player.game["boosts"]) == 1


def test_holding_space_pays_the_same_at_any_frame_rate_and_is_no_rhythm(play):
    player, gains = rich(play), []
    travel(player, "touch")
    assert player.game["twists"] == ["rhythm"]
    for fps in (10, 20, 60):
        before = amount(player)
        player.do("key", key="Space", down=True)
        player.step(3.9, fps=fps)
        player.do("key", key="Space", down=False)
        player.step(1)
        gains.append(amount(player) - before)
    assert gains == [16 * amount(player, "tap_power")] * 3


def test_holding_a_buy_button_repeats_and_it_shows_the_wait_and_the_next_doubling(play):
    player = play("planet")
    player.set(gravity="200")
    player.tap("populate", seconds=0.9)
    assert player.game["populate_level"] == 4
    player.set(gravity="0")
    player.step()
    assert player.widgets["populate"]["text"] == "Populate Planet · Lv 4 · +1 a second · 44 · 11 s · Doubles at Lv 9"


def test_a_stick_tilts_the_planet_and_it_eases_back(play):
    player = play("planet")
    rest = player.game["tilt"]
    player.do("pad", axis="righty", value=1)
    player.step(0.6)
    player.do("pad", axis="righty", value=0)
    tilted = player.game["tilt"]
    player.step(9, fps=10)
    assert (tilted > rest + 20, player.game["tilt"], amount(player)) == (True, pytest.approx(rest, abs=0.5), 0)


def test_floating_numbers_never_overprint(play):
    player, most = play("planet"), 0
    for _ in range(40):
        player.tap("planet")
        numbers = [shape.rect for shape in player.app.game.effect_shapes()]
        assert not any(one.inset(0.01).overlaps(other) for one, other in itertools.combinations(numbers, 2))
        most = max(most, len(numbers))
    assert most >= 8


@pytest.mark.parametrize("size", [(320, 240), (480, 800), (1280, 800)])
def test_the_planet_and_its_rings_are_whole_and_uncovered_with_three_boosters_on(play, size):
    player = rich(play, size)
    use(
        player, "touch", "boosters", "frenzy", "surge", "magnet", "close", "decoration", "style", "style_dust", "unlock"
    )
    for _ in range(2):
        player.step(1.5, fps=10)
        disc = next(widget.rect for widget in player.app.widgets() if widget.id == "planet")
        rings = disc.inset(-0.29 * disc.w, 0)
        assert 0 <= rings.x < rings.right <= size[0]
        assert [w.id for w in player.app.widgets() if w.rect.overlaps(rings) and w.id not in ("planet", "comet")] == []
        if "close" in player.widgets:
            player.tap("close")


def test_a_menu_button_has_a_dot_while_something_in_it_is_new_or_affordable(play):
    player = play("planet")
    player.set(earned="50000")

    def has_dot():
        player.step(0.3)
        return next(widget for widget in player.app.widgets() if widget.id == "structures").selected

    assert has_dot()
    use(player, "touch", "structures", "close")
    assert not has_dot()
    player.set(gravity="6000")
    assert has_dot()


def test_the_music_gains_voices_as_the_planet_evolves(play):
    player, heard = play("planet"), []
    for earned in ("0", "1e3", "1e6", "1e13"):
        player.set(earned=earned)
        player.step()
        heard.append(player.app.game.music)
    assert heard == ["planet/music_bare", "planet/music_villages", "planet/music", "planet/music_cities"]


def test_a_script_sets_some_structures_and_leaves_the_others(play):
    player = play("planet")
    player.set(structures={"farm": 3}, stardust="12")
    player.set(structures={"mine": 2})
    built = {name: count for name, count in player.game["structures"].items() if count}
    assert (built, player.game["stardust"], player.game["stages"]) == ({"farm": 3, "mine": 2}, "12", 12)
    assert "choose from farm" in player.attempt("set", game={"structures": {"tap": 1}})["error"]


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


@pytest.mark.parametrize(
    ("lang", "totals"), [("en", "5.66K 5.66M 5.66B 5.66e60"), ("tr", "5,66bin 5,66Mn 5,66Mr 5,66e60")]
)
def test_amounts_take_the_languages_decimal_mark_and_suffixes(play, lang, totals):
    player, shown = play("planet", (640, 400), lang=lang), []
    for power in (3, 6, 9, 60):
        player.set(gravity=str(566 * 10 ** (power - 2)))
        player.step()
        shown.append(player.widgets["gravity"]["text"])
    assert shown == totals.split()


def test_the_question_before_travel_names_the_destination(play):
    player = rich(play)
    use(player, "mouse", "worlds")
    destination = player.widgets["destination0"]["text"]
    use(player, "mouse", "travel")
    asked = [match[1] for each in player.widgets.values() if (match := re.fullmatch(r"To (.+)\?", each["text"]))]
    assert len(asked) == 1
    assert destination.startswith(asked[0])
