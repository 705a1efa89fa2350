"""Real servers on loopback, and real games to send them."""

import http.client
import io
import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
import uuid
from contextlib import ExitStack, closing, contextmanager, nullcontext, redirect_stdout
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from arcade.bootstrap.system import is_root
from arcade.cli.arguments import parse
from arcade.cli.scores import manage_scores
from arcade.core.errors import StartupError
from arcade.games.jewels.boards import BOARD_FOR
from arcade.games.jewels.bot import best_move
from arcade.games.jewels.rules.commands import Mode
from arcade.games.jewels.rules.round import Round
from arcade.leaderboard import transport
from tests.support.players import MAIN
from tests.support.processes import PATIENCE


def secret():
    return uuid.uuid4().hex


class Reply(NamedTuple):
    status: int
    body: object
    headers: object


def request(port, method, path, body=None, secret=None, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    headers |= {"Authorization": f"Bearer {secret}"} if secret else {}
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        connection.request(method, path, json.dumps(body).encode() if isinstance(body, dict) else body, headers)
        answer = connection.getresponse()
        content = answer.read()
    is_json = answer.getheader("Content-Type", "").startswith("application/json")
    return Reply(answer.status, json.loads(content) if is_json else content, answer.headers)


@contextmanager
def reserved_port(port=0):
    """The port refuses connections and is given to nobody else, but a server that names it can listen on it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", port))
        yield holder.getsockname()[1]


def loopback_only():
    """Random input can type a server's address, and nothing must then be looked up or sent there."""
    connection = transport._connection

    def guarded(server, proxy):
        if server.hostname not in ("127.0.0.1", "localhost", "::1"):
            raise OSError("the tests stay on this machine")
        return connection(server, proxy)

    return patch.object(transport, "_connection", guarded)


class Server:
    def __init__(self, database, port=0, *flags, log=subprocess.DEVNULL, program=MAIN):
        self.database, self.port, self._flags, self._log, self._program = database, port, flags, log, program
        self._reservations = ExitStack()
        self.start()

    def start(self):
        command = [*self._program, "serve", "--database", self.database, "--port", str(self.port), *self._flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=self._log, text=True)
        self.address = next(word for word in self.process.stdout.readline().split() if "://" in word).rstrip("/")
        self.port = int(self.address.rpartition(":")[2])

    def kill(self):
        """Its port is kept for it, so that another test's server cannot take its place."""
        self._end()
        self._reservations.enter_context(reserved_port(self.port))

    def _end(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._end()
        self._reservations.close()

    def ask(self, *arguments, **more):
        return request(self.port, *arguments, **more)

    def post(self, secret, name, score=None, **fields):
        """A planet's score, unless the fields say otherwise."""
        body = {"id": uuid.uuid4().hex, "board": "planet", "name": name, "score": str(score), **fields}
        return self.ask("POST", "/v1/scores", body, secret)

    def rows(self, board="planet", query=""):
        return [(row["name"], row["score"]) for row in self.ask("GET", f"/v1/boards/{board}?{query}").body["entries"]]


@cache
def played(seed, moves, daily=False, rules=None):
    """The fields that post a game of at most so many moves. `rules` is a mode and a version of its rules."""
    mode, version = rules or (Mode.DAILY if daily else Mode.ENDLESS, 1)
    game = Round.begin(mode, seed, version)
    while not game.over and len(game.moves) < moves:
        game.play(best_move(game.position))
    return {"board": BOARD_FOR[mode, version].id, "score": str(game.score), **game.proof}


def populate(server):
    """Twelve players on each board, with the bot's games."""
    today = int(time.strftime("%Y%m%d", time.gmtime()))
    for n, name in enumerate(["ADA", "IŞIL", "KAI", "ZED", "MIRA", "ECE", "OWL", "JUNO", "CAN", "PIX", "LEO", "NUR"]):
        server.post(f"device{n}", name, **played(n, 190 - 12 * n))
        server.post(f"device{n}", name, 7 ** (12 + n * 5 % 12) * 3)
        server.post(f"device{n}", name, **played(today, 19 + n * 7 % 12, rules=(Mode.DAILY, 2)))
        for mode in (Mode.CLASSIC, Mode.STREAK):
            server.post(f"device{n}", name, **played(n, 30 + n * 5 % 12 * 6, rules=(mode, 2)))


@contextmanager
def postgresql(kept=None):
    """Yields a function that makes an empty database, and returns its URL.

    With `kept`, the cluster stays in that folder, and a database that is asked for by name is made only once.
    """
    programs = max(Path("/usr/lib/postgresql").glob("*/bin"), default=None) or Path(shutil.which("initdb")).parent
    user = "postgres" if is_root() else None  # It will not run as root.
    with reserved_port() as port, nullcontext(str(kept)) if kept else tempfile.TemporaryDirectory() as folder:
        Path(folder).mkdir(mode=0o700, exist_ok=True)
        if user:
            shutil.chown(folder, user)

        def run(program, *words):
            environment = os.environ | {"PGDATA": folder, "PGHOST": "127.0.0.1", "PGPORT": str(port), "LC_ALL": "C"}
            command = [programs / program, *words]
            subprocess.run(command, user=user, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)

        def create(name=None):
            name = name or f"boards_{uuid.uuid4().hex}"
            if not (made := Path(folder, f"made-{name}")).exists():
                run("createdb", "--username=arcade", name)
                made.touch()
            return f"postgresql://arcade@127.0.0.1:{port}/{name}"

        if not Path(folder, "PG_VERSION").exists():
            run("initdb", "--username=arcade", "--auth=trust", "--encoding=UTF8", "--no-sync")
        run("pg_ctl", "start", "-l", "log", "-o", "-c listen_addresses=127.0.0.1 -c unix_socket_directories=")
        try:
            yield create
        finally:
            run("pg_ctl", "stop", "-m", "fast" if kept else "immediate")


def scores_command(database, *words):
    """Runs `scores` in this process, which is quick. Returns what it printed, or its refusal."""
    options, given = parse(["scores", *map(str, words), "--database", database])
    printed = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)
    try:
        with redirect_stdout(printed):
            manage_scores(given, options.data_dir)
    except StartupError as error:
        return str(error)
    return printed.buffer.getvalue().decode("utf-8-sig")
