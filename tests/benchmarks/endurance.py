"""The long runs: `python -m tests.benchmarks.endurance [kills] [mash] [soak] [scale]`. With no name, all of them."""

import json
import logging
import sys
import tempfile
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import tests.conftest  # noqa: F401 - it holds Mesa to a Raspberry Pi's level.
from arcade.app.hardware import Hardware
from arcade.catalog import GAME_IDS
from arcade.drive import commands
from arcade.games.blocks.bot import chequerboard
from arcade.kiosk.config import parse_config
from arcade.storage.savefile import SaveFile
from tests.support import kills, soak
from tests.support.files import ROOT
from tests.support.players import InProcess, load_games

KILLS, INPUTS, HOURS = 1000, 100_000, 8


class Failures(logging.Handler):
    """The arcade survives an exception in a game. These runs must not have met one."""

    def emit(self, record):
        if record.exc_info:
            raise SystemExit(self.format(record))


def run_kills(folder):
    each = -(-KILLS // len(GAME_IDS))
    with ThreadPoolExecutor(len(GAME_IDS)) as pool:
        behind = pool.map(lambda game: kills.kill_repeatedly(folder / game, game, each), GAME_IDS)
        for game, count in zip(GAME_IDS, behind, strict=True):
            print(f"{game}: {each} kills, {count} of them between saves; none lost more than it may", flush=True)


def arcade(folder, **options):
    (folder / "kiosk.toml").write_text("pin = 86421357\nidle_seconds = 20")
    hardware = Hardware(headless=True, scripted=True)
    return hardware, InProcess(hardware, folder, None, (320, 240), InProcess.NOON, **options)


def run_mash(folder):
    for kiosk in (False, True):
        hardware, player = arcade(folder, kiosk=kiosk, waits_for_saves=False)
        visited = soak.mash(player, INPUTS, seed=kiosk)
        print(f"{INPUTS} inputs, kiosk {kiosk}: {', '.join(sorted(visited))}", flush=True)
        player.quit()
        hardware.close()


def run_soak(folder):
    hardware, player = arcade(folder, kiosk=True)
    changes, readings = 0, []
    for hour in range(1, HOURS + 1):
        while player.driver.now < InProcess.NOON + hour * 3600:
            changes += soak.one_visit(player, play_seconds=40, idle_seconds=240)
        readings.append(soak.read(player, folder))
        print(f"hour {hour}, {changes} changes of scene: {readings[-1]}", flush=True)
    soak.assert_flat(readings[0], readings[-1])
    assert changes >= 1000
    player.quit()
    hardware.close()


def run_scale(folder):
    """The cost of reading a large input, one ten times larger, and one past the limit."""

    def loader(game, grow):
        def load(size):
            save = json.loads((ROOT / f"tests/saves/{game.id}.v1.json").read_text())
            grow(save["state"], size)
            file, content = SaveFile(folder, game.id, game.save_format), json.dumps(save)
            return lambda: (file.path.write_text(content), file.load())

        return load

    def drive_line(size):
        text = json.dumps({"do": "set", "game": {"edits": [[0, 1, 0, "air"]] * size}}).encode()
        return lambda: commands.parse(text)

    blocks, jewels, planet = load_games()
    old_planet = {"seed": 1, "earned": "1e9", "population": 9, "styles": {}}
    readers = {
        "blocks.json, edits": (900, loader(blocks, lambda state, n: state.update(edits=(chequerboard() * 40)[:n]))),
        "jewels.json, moves": (
            1000,
            loader(jewels, lambda state, n: state["endless"].update(moves=[[0, 0, 0]] * n * (1 + (n > 10**5)))),
        ),
        "planet.json, planets": (
            100,
            loader(planet, lambda state, n: state.update(gallery=[old_planet] * n * (1 + 3 * (n > 10**4)))),
        ),
        "kiosk.toml, lines": (100, lambda n: lambda: parse_config(b"# a comment about it\n" * n, GAME_IDS)),
        "drive line, edits": (900, drive_line),
    }
    for name, (usual, prepare) in readers.items():
        costs = []
        for size in (usual, usual * 10, usual * 400):
            job, times = prepare(size), []
            for _ in range(5):
                started = time.perf_counter()
                with suppress(ValueError):
                    job()
                times.append((time.perf_counter() - started) * 1000)
            tracemalloc.start()
            with suppress(ValueError):
                job()
            costs.append(f"{size}: {min(times):.2f} ms, {tracemalloc.get_traced_memory()[1] / 2**20:.1f} MB")
            tracemalloc.stop()
        print(f"{name}: {' | '.join(costs)}", flush=True)


if __name__ == "__main__":
    logging.getLogger("arcade").addHandler(Failures())
    runs = {"kills": run_kills, "mash": run_mash, "soak": run_soak, "scale": run_scale}
    for name in sys.argv[1:] or runs:
        with tempfile.TemporaryDirectory() as scratch:
            runs[name](Path(scratch))
