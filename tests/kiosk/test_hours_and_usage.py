"""A kiosk through its day: opening hours, usage figures, the visitor's language and the operator's page."""

import csv
import time

import pygame
import pytest

from arcade import __version__
from arcade.cli import start_failure
from tests.support.kiosks import fall_idle, go_home, open_operators_page, set_clock
from tests.support.processes import eventually, run, sentence
from tests.support.scores import end_game, play_one_piece

HOURS = 'pin = 2468\nidle_seconds = 20\nopen = "Tue-Sun 10:00-17:00"\n'
pytestmark = pytest.mark.usefixtures("in_london")


def usage(folder):
    with (folder / "kiosk" / "usage.csv").open(encoding="utf-8-sig", newline="") as file:
        return [" ".join(row) for row in csv.reader(file)][1:]


def test_outside_its_hours_it_is_black_and_silent_and_lets_the_screen_sleep(kiosk, hardware):
    player = kiosk(HOURS + "volume = 70\nattract_volume = 20", game="jewels", later=6 * 3600)
    player.step(1)
    assert (player.scenes, player.picture()[..., :3].any()) == (["launcher", "closed"], False)
    assert (hardware.mixer.music_volume, hardware.mixer.effects_volume, pygame.display.get_allow_screensaver()) == (
        0,
        0,
        True,
    )
    player.tap((300, 300))
    player.step(1)
    assert (player.scenes[-1], player.widgets["opens"]["text"]) == ("closed", "We open on Saturday at 10:00.")
    assert player.picture()[..., :3].any()
    open_operators_page(player)
    player.step(31, fps=2)
    assert player.scenes == ["launcher", "closed"]
    set_clock(player, "2026-12-26T10:00Z")
    assert (player.scenes[-1], hardware.mixer.music_volume, pygame.display.get_allow_screensaver()) == (
        "attract",
        0.2,
        False,
    )
    player.key("Return")
    assert hardware.mixer.music_volume == 0.7


@pytest.mark.parametrize("leave", [go_home, lambda player: player.step(31, fps=2)])
def test_a_game_in_hand_may_finish_after_closing_time(kiosk, leave):
    player = kiosk(HOURS, game="jewels")
    set_clock(player, "2026-12-25T17:05Z")
    assert (play_one_piece(player) > 0, player.scenes[-1]) == (True, "jewels")
    leave(player)
    assert player.scenes == ["launcher", "closed"]


def test_the_hours_follow_summer_time_and_yield_to_a_clock_that_is_not_set(kiosk):
    player, scenes = kiosk(HOURS), []
    for moment in (
        "2027-03-27T09:30Z",
        "2027-03-28T09:30Z",
        "2027-03-28T16:30Z",
        "1970-01-01T00:01Z",
        "2027-03-29T12:00Z",
    ):
        set_clock(player, moment)
        scenes.append(player.scenes[-1])
    assert scenes == ["closed", "attract", "closed", "attract", "closed"]


def test_usage_counts_visits_plays_and_minutes_without_the_wait_for_attract_mode(kiosk, tmp_path):
    player = kiosk(HOURS + "name = '=Hall'")
    for games in (("jewels", "planet", "jewels"), ("planet",)):
        for game in games:
            player.tap(game)
            for _ in range(2):
                player.step(15, fps=2)
                player.key("Left")
            if game == "jewels":
                end_game(player, 100)
                player.tap("again")
                end_game(player, 100)
                player.tap("again")
            if len(games) > 1:
                go_home(player)
        fall_idle(player)
        player.key("Return")
    open_operators_page(player)
    player.tap("usage_tab")
    assert (player.widgets["chart"]["text"][-4:], player.widgets["total_planet"]["text"]) == (
        " 0 3",
        "Planet Evolution: 2",
    )
    player.quit()
    assert usage(tmp_path) == ["2026-12-25 '=Hall jewels 1 1.1 4 1", "2026-12-25 '=Hall planet 2 1.0 2 1"]


def test_play_before_the_clock_is_set_counts_for_the_day_that_it_is_set_to(kiosk, tmp_path):
    player = kiosk(HOURS, later=-1_798_000_000)
    player.tap("planet")
    player = kiosk(HOURS)
    set_clock(player, "2027-06-01T23:30Z")
    player.quit()
    assert usage(tmp_path) == ["2027-06-02  planet 1 0.0 1 1"]


def test_a_visitors_language_lasts_for_their_visit(kiosk):
    player = kiosk(HOURS + "language = English")
    for widget in ("language", "tr"):
        player.tap(widget)
    assert (player.scenes, player.widgets["operator"]["text"]) == (["launcher"], "İşletmeci")
    fall_idle(player)
    player.key("Return")
    assert (player.widgets["operator"]["text"], player.app.context.userdata.load("settings")) == ("Operator", None)


@pytest.mark.parametrize(("line", "may_reshape"), [("", False), ("design = true", True)])
def test_design_reaches_the_game_as_a_permission(kiosk, line, may_reshape):
    assert kiosk(line, game="planet").app.game.services.permissions.reshape_shared_progress is may_reshape


def test_the_operators_page_shows_the_kiosks_health_and_what_its_file_decides(
    kiosk, own_server, quick_client, tmp_path
):
    def fact(id):
        return player.widgets[id]["text"]

    def stay_a_second():
        player.step(1, fps=1)
        player.key("F1")

    player = kiosk(f"{HOURS}leaderboard_url = 127.0.0.1:{own_server.port}", size=(1280, 800))
    open_operators_page(player)
    eventually(lambda: f"Connected to {own_server.address}" in fact("server"), stay_a_second)
    assert (fact("version"), fact("waiting"), fact("disk")[-6:]) == (
        f"Version: {__version__}",
        "Waiting scores: 0",
        "B free",
    )
    (tmp_path / "server" / "boards.sqlite3").unlink()
    eventually(lambda: "database is out of reach" in fact("server"), stay_a_second)
    own_server.kill()
    eventually(lambda: "Connection refused" in fact("server"), stay_a_second)
    player.app.context.preferences.change("language", "tr")
    eventually(lambda: "ulaşılamıyor: Bağlantı reddedildi" in fact("server"), lambda: player.step(1, fps=1))
    player.tap("file_tab")
    assert [fact(id) for id in ("file_pin", "file_open")] == ["pin: ••••", "open: Tue-Sun 10:00-17:00"]
    assert "file_volume" not in player.widgets


def test_a_start_that_fails_says_why_on_the_screen_in_the_log_and_in_doctor(tmp_path, hardware, monkeypatch):
    (tmp_path / "Kiosk.TOML").write_text("pin = 2468\nopen = 10:00-25:00")
    cause = sentence(run("--kiosk", "--headless", "--data-dir", tmp_path))
    assert ("line 2: there is no time 25:00" in cause, cause in (tmp_path / "kiosk/arcade.log").read_text()) == (
        True,
        True,
    )
    doctor = run("doctor", "--headless", "--data-dir", tmp_path)
    assert (doctor.returncode, cause.rpartition(": ")[0] in doctor.stdout) == (1, True)

    def look(_):
        pictures.append(hardware.screen().read())
        monkeypatch.setattr(hardware, "stop_signalled", True)

    pictures = []
    monkeypatch.setattr(time, "sleep", look)
    for words in (cause, ""):
        monkeypatch.setattr(hardware, "stop_signalled", False)
        start_failure.show_failure(hardware, words, "en")
    assert (pictures[0] != pictures[1]).any()


def test_doctor_names_the_file_beside_a_running_kiosk_and_both_mention_a_stray_one(kiosk, tmp_path):
    (tmp_path / "kiosk.txt").write_text("pin = 1111")
    player = kiosk(HOURS)
    player.step(1)
    assert "kiosk.txt is not read" in player.widgets["notice"]["text"]
    doctor = run("doctor", "--data-dir", tmp_path)
    assert doctor.returncode == 0
    assert all(f"{tmp_path}/kiosk.{words}" in doctor.stdout for words in ("toml, which sets pin", "txt is not read"))
