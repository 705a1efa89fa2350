"""What visitors may sign, and how a name or score leaves a kiosk."""

import shutil

import pytest

from tests.support.kiosks import fall_idle, go_home, open_operators_page, words_on_screen
from tests.support.processes import eventually
from tests.support.scores import end_game, listed, open_board, play_to_the_end, type_text
from tests.support.servers import played, scores_command

BASE = "pin = 2468\nidle_seconds = 20\ngames = jewels, planet\n"


@pytest.fixture
def online(kiosk, own_server, quick_client):
    def start(more="", **options):
        player = kiosk(f"{BASE}leaderboard_url = {own_server.address}\n{more}", **options)
        if own_server.process.poll() is None:  # The first news empties the boards on screen, so it comes first.
            eventually(lambda: player.app.context.scores.server.client.moderation, player.step)
            player.step(0.1)
        return player

    return start


def sign_a_game(player, name):
    score = play_to_the_end(player)
    player.tap("leaderboard")
    type_text(player, name)
    return str(score)


def own_board(player):
    return [entry.name for entry in player.app.context.scores.score_file.top("jewels")]


def test_a_rude_name_is_refused_wiped_and_never_stored(kiosk, tmp_path):
    player = kiosk(BASE + "blocked_words = troll", game="jewels")
    end_game(player, 100)
    player.tap("leaderboard")
    for name in ("SH1T", "XTROLLX"):
        type_text(player, name)
        assert (player.widgets["field"]["text"], "not allowed" in player.widgets["advice"]["text"]) == ("", True)
    type_text(player, "CASS")
    assert own_board(player) == ["CASS"]


def test_initials_are_three_letters(kiosk):
    player = kiosk(BASE + "names = initials", game="jewels")
    end_game(player, 100)
    player.tap("leaderboard")
    type_text(player, "ABCDE")
    assert own_board(player) == ["ABC"]


def test_with_names_off_nobody_is_asked(kiosk):
    player = kiosk(BASE + "names = off", game="jewels")
    end_game(player, 100)
    assert "name" not in player.widgets["leaderboard"]["text"]
    player.tap("leaderboard")
    assert (player.scenes[-1], "name" in player.widgets) == ("leaderboard", False)


def test_a_word_that_is_added_later_hides_a_stored_name_until_it_is_taken_out(kiosk):
    player = kiosk(BASE, game="jewels")
    end_game(player, 100)
    player.tap("leaderboard")
    type_text(player, "TROLL")
    assert (own_board(kiosk(BASE + "blocked_words = troll")), own_board(kiosk(BASE))) == ([], ["TROLL"])


def test_a_block_on_the_server_reaches_the_kiosk_and_holds_while_the_server_is_down(online, own_server):
    player = online(game="jewels")
    sign_a_game(player, "TROLL")
    eventually(lambda: "TROLL" in dict(own_server.rows("jewels")), player.step)
    scores_command(own_server.database, "block", "troll")
    eventually(lambda: "TROLL" not in words_on_screen(player) and not own_board(player), player.step)
    own_server.kill()
    player = online(game="jewels")
    end_game(player, 0)
    player.tap("leaderboard")
    type_text(player, "T R O L L")
    assert (player.scenes[-1], own_board(player)) == ("typing", ["???"])
    fall_idle(player)
    player.step(27, fps=1)
    assert listed(player) == ["No name 10"]
    own_server.start()
    scores_command(own_server.database, "unblock", "troll")
    eventually(lambda: own_board(player) == ["TROLL", "???"], player.step)


def test_a_game_whose_name_was_blocked_while_it_waited_counts_unsigned(online, own_server):
    own_server.kill()
    player = online(game="jewels", size=(1280, 800))
    score = sign_a_game(player, "TROLL")
    scores_command(own_server.database, "block", "troll")
    own_server.start()
    eventually(lambda: own_server.rows("jewels") == [("???", score)] and not own_board(player), player.step)
    go_home(player)
    open_operators_page(player)
    assert "blocked this name" in player.widgets["refusal"]["text"]


def test_a_removal_its_undoing_a_restore_and_a_new_season_reach_the_kiosk(online, own_server, tmp_path):
    def operator(*words):
        return scores_command(own_server.database, *words)

    operator("backup", tmp_path / "empty")
    player = online(game="jewels")
    rows = [("ADA", sign_a_game(player, "ADA"))]
    eventually(lambda: own_server.rows("jewels") == rows, player.step)
    operator("remove", next(line.split()[1] for line in operator("list").splitlines() if line.endswith("ADA")))
    eventually(lambda: not own_board(player), player.step)
    operator("undo")
    eventually(lambda: own_board(player) == ["ADA"], player.step)
    operator("restore", tmp_path / "empty")
    assert own_server.rows("jewels") == []
    eventually(lambda: own_server.rows("jewels") == rows and not player.app.context.scores.server.outbox, player.step)
    operator("clear")
    eventually(lambda: not own_board(player), player.step)
    fall_idle(player)
    player.key("Return")
    player.tap("jewels")
    assert player.game["best"] == 0


def test_a_server_that_is_set_up_anew_and_restored_loses_no_score_and_frees_no_name(online, own_server, tmp_path):
    def operator(*words):
        scores_command(own_server.database, *words)

    def is_current():
        return scores.score_file.moderation.revision == own_server.ask("GET", "/v1/moderation").body["revision"]

    for words in (["clear"], ["block", "troll"], ["backup", tmp_path / "backup"]):
        operator(*words)
    player = online(game="jewels")
    scores, rows = player.app.context.scores, [("ADA", sign_a_game(player, "ADA"))]
    eventually(lambda: own_server.rows("jewels") == rows, player.step)
    eventually(lambda: scores.refuses("TROLL") and not scores.server.outbox, player.step)
    own_server.kill()
    shutil.rmtree(tmp_path / "server")
    own_server.start()
    eventually(is_current, player.step)
    assert scores.refuses("TROLL")
    operator("restore", tmp_path / "backup")
    eventually(lambda: own_server.rows("jewels") == rows, player.step)
    assert own_board(player) == ["ADA"]


def test_a_visitor_who_reaches_only_todays_board_is_asked_for_a_name(kiosk, online):
    player = kiosk(BASE, game="jewels")
    for _ in range(10):
        end_game(player, 90_000)
        player.tap("again")
    player = online(game="jewels")
    play_to_the_end(player)
    eventually(lambda: "Enter your name" in player.widgets["leaderboard"]["text"], player.step)


def test_the_operator_hides_another_devices_row_and_rude_ones_never_show(online, own_server):
    for moves, name in enumerate(("ADA", "EVE", "SH1T"), start=3):
        own_server.post(name, name, **played(7, 4 * moves))
    player = online()
    open_operators_page(player)
    for widget in ("remove", "all"):
        player.tap(widget)
    eventually(lambda: "score0" in player.widgets, player.step)
    player.tap("score0")
    player.tap("confirm", seconds=1.4)
    player = open_board(online(game="jewels"))
    assert [row.split()[0] for row in eventually(lambda: listed(player), player.step)] == ["ADA"]
    go_home(player)
    open_operators_page(player)
    for widget in ("remove", "hidden", "hidden0", "all"):
        player.tap(widget)
    assert player.widgets["score0"]["text"].startswith("EVE")


def test_the_kiosks_name_is_its_planets_and_a_removed_planet_ranks_again(online, own_server):
    def grow():
        player.key("Space")
        player.key("Escape")
        player.key("Escape")

    player = online('name = "Gallery 2"', game="planet")
    grow()
    assert eventually(own_server.rows, player.step)[0][0] == "Gallery 2"
    eventually(lambda: not player.app.context.scores.server.outbox, player.step)
    number = next(
        line.split()[1] for line in scores_command(own_server.database, "list").splitlines() if "Gallery" in line
    )
    scores_command(own_server.database, "remove", number)
    eventually(lambda: not player.app.context.scores.score_file.top("planet"), player.step)
    grow()
    eventually(lambda: own_server.rows() and player.app.context.scores.score_file.top("planet"), player.step)


def test_the_removal_page_outlives_midnight(kiosk):
    player = kiosk(BASE, game="jewels")
    player.app.game.choose("daily")
    play_to_the_end(player)
    go_home(player)
    open_operators_page(player)
    player.tap("remove")
    assert "score0" in player.widgets
    player.do("clock", shift=86400)
    player.step()
    assert player.widgets["message"]["text"] == "There are no scores."
