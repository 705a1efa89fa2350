"""Arcades with a server: a real one, and ones that are slow, dead or lying."""

import json
import ssl
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from arcade.core.wording import translated
from arcade.leaderboard import client, transport
from arcade.leaderboard.protocol import DISK_FULL
from arcade.storage.translations import translator
from tests.support.browser import browser
from tests.support.files import ROOT
from tests.support.players import PATIENCE, Subprocess
from tests.support.processes import eventually, run
from tests.support.scores import listed, open_board, play_one_piece, play_to_the_end, type_text
from tests.support.servers import played, populate


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(client, "FIRST_WAIT", 0.05)
    monkeypatch.setattr(client, "MAX_WAIT", 0.2)
    monkeypatch.setattr(transport, "SILENCE_SECONDS", PATIENCE)


def set_address(folder, address):
    folder.mkdir(exist_ok=True)
    (folder / "settings.json").write_text(json.dumps({"version": 1, "state": {"leaderboard_url": address}}))


def outbox(player):
    return player.app.context.scores.server.outbox


def test_the_address_is_typed_in_the_settings_and_a_bad_one_is_refused(play, own_server):
    player = play("jewels")
    for widget in ("pause", "settings", "leaderboard_url"):
        player.tap(widget)
    type_text(player, ":")
    assert player.widgets["advice"]["text"] == "That is not an address."
    player.tap("erase")
    type_text(player, f"127.0.0.1:{own_server.port}")
    own_server.post("other", "BO", **played(7, 3))
    player = open_board(play("jewels"))
    assert eventually(lambda: listed(player), player.step) == [f"BO {played(7, 3)['score']}"]


def test_a_score_is_sent_at_once_and_takes_its_name_later(play, tmp_path, own_server):
    set_address(tmp_path, own_server.address)
    populate(own_server)
    player = play("jewels")
    score = str(play_to_the_end(player))
    eventually(lambda: ("???", score) in own_server.rows("jewels", "limit=99"), player.step)
    player.tap("leaderboard")
    type_text(player, "ME")
    eventually(lambda: f"› ME {score}" in listed(player), player.step)
    rows = own_server.rows("jewels", "limit=99")
    rank = rows.index(("ME", score)) + 1
    assert (player.widgets["status"]["text"], "???" in dict(rows)) == (f"You are number {rank}.", False)
    name, points = rows[rank - 2]
    assert (rank > 11, player.widgets[f"rank{rank - 1}"]["text"]) == (True, f"{name} {int(points):,}")


def test_a_score_made_while_the_server_is_down_arrives_once_after_both_restart(launch, tmp_path, own_server):
    set_address(tmp_path, own_server.address)
    own_server.kill()
    player = launch("--headless", "--game", "jewels")
    score = play_to_the_end(player)
    saved, scores = tmp_path / "outbox.jsonl", tmp_path / "scores.json"
    eventually(lambda: scores.exists() and json.loads(scores.read_text())["state"]["entries"])
    eventually(lambda: saved.exists() and saved.read_bytes().endswith(b"\n"))
    waiting = saved.read_bytes()
    own_server.start()
    for _ in range(2):  # The second time as if the answer had been lost.
        player.process.kill()
        player.process.wait()
        saved.write_bytes(waiting)
        player = launch("--headless")
        eventually(lambda: '"sent"' in saved.read_text(), player.step)
    assert own_server.rows("jewels") == [("???", str(score))]
    state = json.loads(scores.read_text())["state"]
    own_server.ask("DELETE", f"/v1/scores/{state['entries'][0]['id']}", secret=state["secret"])
    assert own_server.rows("jewels") == []


def test_a_game_that_a_kiosks_restart_cuts_short_is_sent(play, tmp_path, own_server):
    (tmp_path / "kiosk.toml").write_text(f'leaderboard_url = "{own_server.address}"')
    score = play_one_piece(play("jewels", kiosk=True))
    player = play("jewels", kiosk=True)
    assert player.game["score"] == 0
    assert eventually(lambda: own_server.rows("jewels"), player.step) == [("???", str(score))]
    # The score is not marked as this visitor's.
    assert eventually(lambda: listed(player), open_board(player).step) == [f"No name {score}"]


@pytest.mark.parametrize("sent", [True, False])
def test_a_score_left_unsigned_at_quit_can_be_signed_in_the_next_run(play, tmp_path, own_server, sent):
    set_address(tmp_path, own_server.address)
    if not sent:
        own_server.kill()
    player = play("jewels")
    score = str(play_to_the_end(player))
    eventually(lambda: bool(outbox(player)) != sent, player.step)
    player = open_board(play("jewels"))
    player.tap("name")
    type_text(player, "ZOE")
    if not sent:
        own_server.start()
    eventually(lambda: own_server.rows("jewels") == [("ZOE", score)], player.step)
    player.tap("device")
    assert listed(player) == [f"ZOE {score}"]


def test_a_planet_rises_as_one_entry_and_its_rank_online_wins_the_crown(play, tmp_path, own_server):
    set_address(tmp_path, own_server.address)
    own_server.post("rival", "BO", 10**9)
    player = play("planet")
    for earned, crown in (("5000", "crown/silver"), ("1e400", "crown/gold")):
        player.set(earned=earned, coins="1e9")
        player.step(26, fps=2)
        eventually(lambda crown=crown: crown in player.app.game.state.owned, lambda: player.step(1, fps=2))
        assert ("crown/gold" in player.app.game.state.owned) == (crown == "crown/gold")
    assert own_server.rows() == [("???", str(10**400)), ("BO", str(10**9))]


def test_a_blocked_name_is_told_and_can_be_changed(play, tmp_path, own_server):
    set_address(tmp_path, own_server.address)
    run("scores", "block", "bad", "--database", own_server.database)
    player = open_board(play("jewels"))
    player.tap("name")
    type_text(player, "BAD")
    player.tap("back")
    player.tap("resume")
    score = play_to_the_end(player)
    assert "does not allow that name" in eventually(lambda: player.widgets.get("notice"), player.step)["text"]
    for widget in ("leaderboard", "name"):
        player.tap(widget)
    type_text(player, "OK")
    assert eventually(lambda: own_server.rows("jewels"), player.step) == [("OK", str(score))]


def test_a_recording_holds_no_secret_and_no_address(launch, tmp_path, own_server):
    set_address(tmp_path, own_server.address)
    player = launch("--headless", "--game", "planet", "--record", str(tmp_path / "play.jsonl"))
    player.key("Space")
    player.process.terminate()
    player.process.wait()
    recording = (tmp_path / "play.jsonl").read_text()
    assert json.loads((tmp_path / "scores.json").read_text())["state"]["secret"] not in recording
    assert "127.0.0.1" not in recording
    assert f"leaderboard  {own_server.address}\n" in run("doctor", "--headless", "--data-dir", tmp_path).stdout


@contextmanager
def impostor(answer, certificate=None, seen=None):
    """Yields its address, and the requests that it has had. `answer` writes the raw reply."""
    asked, seen = [], [] if seen is None else seen

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.rfile.read(int(self.headers["Content-Length"] or 0))
            asked.append((self.command, time.monotonic()))
            seen.append((self.command, self.path, self.headers["Proxy-Authorization"]))
            with suppress(OSError):
                answer(self.wfile.write)

        do_POST = do_PATCH = do_CONNECT = do_GET  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"{'https' if certificate else 'http'}://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def says(status, body="", *headers):
    body = body if isinstance(body, str) else json.dumps(body)
    return lambda write: write("\r\n".join([f"HTTP/1.0 {status} X", *headers, "", body]).encode())


def forever(start, then, pause=0.0):
    def answer(write):
        write(start)
        while write(then):
            time.sleep(pause)

    return answer


LIES = {
    "silence": lambda write: None,
    "not http": lambda write: write(b"\x00\xff junk\r\n\r\n"),
    "a login page": says(200, "<html>Welcome to the hotel</html>"),
    "another site's 404": says(404, {"detail": "Not Found"}),
    "a redirect": says(307, {"id": "x"}, "Location: /elsewhere"),
    "a wrong receipt": says(201, {"id": "other"}),
    "a fault": says(500, "", "Retry-After: soon"),
    "deep nesting": says(200, '{"x":' + "[" * 100_000),
    "a score that is none": says(200, {"entries": [{"rank": 1, "name": "a", "score": "1\n"}]}),
    "a vast score": says(200, {"entries": [{"rank": 1, "name": "a", "score": "9" * 9000}]}),
    "no end": forever(b"HTTP/1.0 200 X\r\n\r\n", b"x" * 65536),
    "a byte at a time": forever(b"HTTP/1.0 200 X\r\nX: ", b"x", 0.02),
}


@pytest.mark.parametrize("lie", LIES)
def test_a_lying_server_loses_no_score_and_shows_none(play, tmp_path, monkeypatch, lie):
    monkeypatch.setattr(transport, "DEADLINE_SECONDS", 0.2)
    with impostor(LIES[lie]) as (address, asked):
        set_address(tmp_path, address)
        player = play("planet")
        player.key("Space")
        open_board(player).tap("all")
        eventually(
            lambda: min(sum(method == each for method, _ in asked) for each in ("POST", "GET")) >= 2, player.step
        )
        player.step()
        assert (len(outbox(player)), listed(player)) == (1, [])
        assert player.widgets["status"]["text"] == "No connection. Scores waiting to be sent: 1"


def test_one_odd_name_does_not_cost_the_board(play, tmp_path):
    names = ("a\0", "b\U0001faff", "c" * 5000, "ADA")  # No version of Unicode has the second yet.
    rows = [{"rank": rank, "name": name, "score": "1"} for rank, name in enumerate(names, start=1)]
    with impostor(says(200, {"entries": rows})) as (address, _):
        set_address(tmp_path, address)
        player = open_board(play("planet"))
        assert eventually(lambda: listed(player), player.step) == ["a? 1", "b? 1", "c" * 20 + " 1", "ADA 1"]


def test_frames_and_quitting_do_not_wait_for_a_server_that_never_answers(play, tmp_path):
    released = threading.Event()
    with impostor(lambda _: released.wait(PATIENCE)) as (address, asked):
        set_address(tmp_path, address)
        player = play("planet")
        player.key("Space")
        open_board(player)
        eventually(lambda: len(asked) == 2, player.step)
        player.step(1)
        assert player.widgets["status"]["text"] == "Connecting…"
        player.quit()
        assert len(asked) == 2
        released.set()


def test_strange_but_legal_rows_are_drawn(play, tmp_path):
    names = ["\u0301", "东京 🎲", "{0} %s", "W" * 20, "e" + "\u0301" * 19, "\ufe0f"]
    rows = [{"rank": 10**9 if n else 1, "name": name, "score": "9" * 4001} for n, name in enumerate(names)]
    with impostor(says(200, {"entries": rows, "own": {"rank": 7, "neighbours": rows[:3]}})) as (address, _):
        set_address(tmp_path, address)
        for game in ("jewels", "planet"):
            player = open_board(play(game))
            eventually(lambda player=player: listed(player), player.step)
            player.step(1)
            assert player.picture().any()
            assert player.scenes[-1] == "leaderboard"


def test_retry_after_is_honoured(play, tmp_path):
    with impostor(says(429, "", "Retry-After: 1")) as (address, asked):
        set_address(tmp_path, address)
        player = play("planet")
        player.key("Space")
        player.key("Escape")
        eventually(lambda: len(asked) >= 2, player.step)
    assert asked[1][1] - asked[0][1] >= 1
    assert 80 < transport._seconds(formatdate(time.time() + 90, usegmt=True)) <= 90


@pytest.mark.parametrize(
    ("answer", "english", "turkish"),
    [
        (LIES["silence"], "the connection was cut", "bağlantı kesildi"),
        (says(429), "it answers 429", "429 yanıtını veriyor"),
        (says(500, {"error": "{odd}"}), "it answers 500 ({odd})", "500 yanıtını veriyor ({odd})"),
        (
            says(503, {"error": DISK_FULL}),
            "it answers 503 (the database's disk is full)",
            "503 yanıtını veriyor (veritabanının diski dolu)",
        ),
    ],
)
def test_a_failure_has_a_cause_in_both_languages(answer, english, turkish):
    with impostor(answer) as (address, _), pytest.raises(transport.UnreachableError) as failure:
        transport.request(address, "GET", "/healthz")
    assert (str(failure.value), translated(failure.value.cause, translator("tr"))) == (english, turkish)


def test_certificates_are_verified(tmp_path, monkeypatch):
    pem = tmp_path / "own.pem"
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    make += " -addext subjectAltName=IP:127.0.0.1"
    pem.write_bytes(subprocess.check_output([*make.split(), "-keyout", "-"], stderr=subprocess.DEVNULL))
    with impostor(says(200, "{}"), pem) as (address, asked):
        with pytest.raises(transport.UnreachableError, match="not trusted"):
            transport.request(address, "GET", "/", "secret")
        assert not asked
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        monkeypatch.setattr(transport, "_verifying", transport._verifying.__wrapped__)
        assert transport.request(address, "GET", "/").status == 200


def test_the_usual_proxy_variables_are_honoured(monkeypatch):
    seen = []
    with impostor(says(403, "proxy"), seen=seen) as (proxy, _), impostor(says(200, "server")) as (address, _):
        for scheme in ("http", "https"):
            monkeypatch.setenv(f"{scheme}_proxy", proxy.replace("//", "//me:p%40ss@"))
        monkeypatch.setenv("no_proxy", "")
        assert transport.request(address, "GET", "/healthz").body == b"proxy"
        with pytest.raises(transport.UnreachableError, match="through the proxy"):
            transport.request(address.replace("http", "https"), "GET", "/healthz")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        assert transport.request(address, "GET", "/healthz").body == b"server"
    login = "Basic bWU6cEBzcw=="
    assert seen == [("GET", f"{address}/healthz", login), ("CONNECT", address.removeprefix("http://"), login)]


def test_the_outbox_that_the_first_release_left_is_sent_whole(play, tmp_path, own_server):
    released = json.loads((ROOT / "tests/released/0.1.0/data/scores.json").read_text(encoding="utf-8"))
    (tmp_path / "scores.json").write_text(json.dumps(released))
    set_address(tmp_path, own_server.address)
    player = play()
    eventually(lambda: not player.app.context.scores.score_file.outbox, player.step)
    for upload in released["state"]["outbox"]:
        assert (
            own_server.ask("PATCH", f"/v1/scores/{upload['entry']['id']}", {}, released["state"]["secret"]).status
            == 200
        )
    assert len(outbox(play())) == 0


@pytest.mark.outside
def test_two_arcades_and_a_browser_see_each_others_scores_live(tmp_path, own_server):
    for name in "AB":
        set_address(tmp_path / name, own_server.address)
    with (
        browser(own_server.address) as page,
        Subprocess(tmp_path / "A", "--headless", "--game", "jewels") as one,
        Subprocess(tmp_path / "B", "--headless", "--game", "jewels", "--seed", "9") as other,
    ):
        for player, name in ((one, "A"), (other, "B")):
            play_to_the_end(player)
            player.tap("leaderboard")
            type_text(player, name)
        eventually(lambda: sorted(page.texts("#jewels .name")) == ["A", "B"], lambda: (one.step(), other.step()))
        rows = [" ".join(row) for row in own_server.rows("jewels")]
        assert sorted(rows) == [f"A {one.game['score']}", f"B {other.game['score']}"]
        for player in (one, other):
            eventually(lambda player=player: [row.removeprefix("› ") for row in listed(player)] == rows, player.step)
