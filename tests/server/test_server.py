"""The server's routes, and how they rank scores, on each database."""

import random
import time
from datetime import date, datetime

import pytest

from arcade.catalog import load_boards
from arcade.leaderboard.protocol import Period
from arcade.server import keys
from arcade.server.messages import Change, Submission
from arcade.server.service import ScoreService
from tests.support.processes import run, sentence
from tests.support.servers import played, secret

GAME = played(7, 12)


def test_it_is_healthy_and_describes_its_routes(server):
    assert server.ask("GET", "/healthz")[:2] == (200, {"ok": True})
    paths = server.ask("GET", "/openapi.json").body["paths"]
    assert {path: sorted(methods) for path, methods in paths.items()} == {
        "/healthz": ["get"],
        "/v1/boards/{board}": ["get"],
        "/v1/moderation": ["get"],
        "/v1/usage": ["put"],
        "/v1/transfers": ["post"],
        "/v1/transfers/claim": ["post"],
        "/v1/scores": ["post"],
        "/v1/scores/{id}": ["delete", "patch"],
    }


def test_a_game_that_replays_counts(server):
    today = played(int(time.strftime("%Y%m%d", time.gmtime())), 5, daily=True)
    assert [server.post(secret(), "ADA", **game).status for game in (GAME, today)] == [201, 201]
    assert server.ask("GET", "/v1/boards/jewels").body == {
        "entries": [{"rank": 1, "name": "ADA", "score": GAME["score"]}]
    }
    assert server.rows("jewels-daily") == [("ADA", today["score"])]


def test_the_same_score_sent_twice_and_then_tied_is_one_row_each_and_own_rank_agrees(server):
    first, second = secret(), secret()
    statuses = [
        server.post(who, name, id="same", **GAME).status for who, name in ((first, "Z"), (first, "Z"), (second, "A"))
    ]
    assert (statuses, server.rows("jewels")) == ([201, 200, 201], [("Z", GAME["score"]), ("A", GAME["score"])])
    for rank, who in enumerate((first, second), start=1):
        table = server.ask("GET", "/v1/boards/jewels", secret=who).body
        assert table["own"] == {"rank": rank, "neighbours": table["entries"]}
    assert server.post(first, "Z", id="same", **played(7, 13)).status == 409


def test_a_players_best_counts_and_a_kiosk_has_many_players(server):
    kiosk = secret()
    for name, score in (("ADA", 50), ("BO", 70), ("ADA", 70), ("ADA", 60), ("BO", 70)):
        server.post(kiosk, name, score)
    assert server.rows() == [("BO", "70"), ("ADA", "70")]
    assert server.ask("GET", "/v1/boards/planet?name=ADA", secret=kiosk).body["own"]["rank"] == 2


def test_scores_of_any_size_are_in_exact_order_with_neighbours(server):
    rng, players = random.Random(1), {}
    amounts = [
        1,
        255,
        256,
        10**308,
        10**400,
        10**400 + 1,
        10**4000,
        *(rng.randrange(10**n) + 1 for n in (30, 309, 3999, 4000)),
    ]
    for amount in rng.sample(amounts, len(amounts)):
        players[amount] = secret()
        assert server.post(players[amount], "P", amount).status == 201
    amounts.sort(reverse=True)
    assert [int(score) for _, score in server.rows(query="limit=50")] == amounts
    table = server.ask("GET", "/v1/boards/planet?limit=2", secret=players[10**400]).body
    rank = amounts.index(10**400) + 1
    assert [(row["rank"], int(row["score"])) for row in table["own"]["neighbours"]] == [
        (n, amounts[n - 1]) for n in (rank - 1, rank, rank + 1)
    ]


def test_only_its_own_device_changes_or_deletes_an_entry(server):
    owner, other = secret(), secret()
    server.post(owner, "ADA", 10, id="low")
    server.post(owner, "ADA", 90, id="high")
    server.post(owner, "ADA", id="game", **GAME)
    for method in ("PATCH", "DELETE"):
        assert server.ask(method, "/v1/scores/high", {"name": "EVE"}, other).status == 404
    assert server.ask("PATCH", "/v1/scores/game", {"score": "99999"}, owner).status == 409
    assert (server.rows(), server.rows("jewels")) == ([("ADA", "90")], [("ADA", GAME["score"])])
    server.ask("PATCH", "/v1/scores/high", {"name": "BO", "score": "1e3"}, owner)
    server.ask("PATCH", "/v1/scores/high", {"score": "20"}, owner)
    assert server.rows() == [("BO", "1000"), ("ADA", "10")]
    assert server.ask("DELETE", "/v1/scores/high", secret=owner).status == 200
    assert (server.post(owner, "BO", 1000, id="high").status, server.rows()) == (200, [("ADA", "10")])


@pytest.mark.parametrize("name", ["<b>x</b>", "');DROP TABLE t;--", "%s {0} \\n", "Işıl 东 🎲"])
def test_a_name_stays_text(server, name):
    assert server.post(secret(), name, 5).status == 201
    assert server.rows() == [(name, "5")]
    assert server.log.read_text().endswith(f"planet: 5 by {name!a}\n")


def test_names_that_differ_only_in_a_turkish_dot_are_two_players(server):
    device = secret()
    for name, score in (("İLKE", 7), ("ILKE", 5)):
        assert server.post(device, name, score).status == 201
    assert server.rows() == [("İLKE", "7"), ("ILKE", "5")]


def test_days_and_weeks_turn_over_and_a_late_daily_game_counts_for_its_own_day(server):
    today, device = [None], keys.device("kiosk")
    service = ScoreService(server.engine, load_boards(), clock=lambda: datetime.fromisoformat(f"{today[0]}T12:00Z"))
    for day, name in ((date(2026, 12, 27), "SUN"), (date(2026, 12, 28), "MON"), (date(2027, 1, 1), "FRI")):
        today[0] = day
        service.submit(device, Submission(id=name, board="planet", name=name, score=day.day))
    service.submit(device, Submission(id="late", name="THU", **played(20261231, 3, daily=True)))

    def names(board):
        return [[row.name for row in service.ranking(board, period, 10).top] for period in Period]

    assert names("planet") == [["MON", "SUN", "FRI"], ["MON", "FRI"], ["FRI"]]
    assert names("jewels-daily") == [["THU"], ["THU"], []]
    service.change(device, "SUN", Change(score=99))
    assert names("planet")[2] == ["SUN", "FRI"]


def test_the_operator_lists_removes_blocks_and_unblocks(server):
    def scores_command(*words):
        return run("scores", *words, "--database", server.database)

    device = secret()
    for name, score in (("ADA", 5), ("Kötü", 9), ("BO", 7)):
        server.post(device, name, score)
    number = next(line.split()[1] for line in scores_command("list").stdout.splitlines() if line.endswith("BO"))
    scores_command("remove", number)
    assert "no entry" in sentence(scores_command("remove", number))
    scores_command("block", "kotu")
    assert (server.rows(), server.post(device, "K.Ö T-U", 99).status) == ([("ADA", "5")], 403)
    scores_command("unblock", "KOTU")
    assert server.rows() == [("Kötü", "9"), ("ADA", "5")]


@pytest.mark.parametrize("path", ["/", "/wall/font", "/wall/wall.js", "/wall/banners/planet", "/wall/emblem.svg"])
def test_the_wall_page_and_its_files_are_served_whole(server, path):
    reply = server.ask("GET", path)
    assert (reply.status, len(reply.body)) == (200, int(reply.headers["Content-Length"]))


def test_dates_are_given_only_when_asked_for(own_server):
    before = int(time.strftime("%Y%m%d", time.gmtime()))
    own_server.post(secret(), "ADA", 5)
    plain, dated = (own_server.ask("GET", f"/v1/boards/planet{query}").body for query in ("", "?dates=true"))
    assert plain == {"entries": [{"rank": 1, "name": "ADA", "score": "5"}]}
    assert before <= dated["entries"][0]["date"] <= int(time.strftime("%Y%m%d", time.gmtime()))
