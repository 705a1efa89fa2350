"""The long runs: `python -m tests.benchmarks.endurance [--share 0.1] [NAME ...]`. With no name, all of them."""

import argparse
import json
import logging
import tempfile
import time
import tracemalloc
from contextlib import suppress
from math import ceil
from pathlib import Path

import tests.conftest  # noqa: F401 - it holds Mesa to a Raspberry Pi's level.
from arcade.app.hardware import Hardware
from arcade.catalog import GAME_IDS
from arcade.drive import commands
from arcade.games.blocks.bot import chequerboard
from arcade.kiosk.config import parse_config
from arcade.storage.savefile import SaveFile
from tests.support import kills, places, soak
from tests.support.files import ROOT
from tests.support.players import InProcess, load_games
from tests.support.servers import Server, loopback_only

KILLS, INPUTS, HOURS, EXTREMES, TOURS = 1000, 100_000, 8, 40, 12


class Failures(logging.Handler):
    """The arcade survives an exception in a game. These runs must not have met one."""

    def emit(self, record):
        if record.exc_info:
            raise SystemExit(self.format(record))


def run_kills(folder, share):
    each = ceil(KILLS * share / len(kills.RUNS))
    for run in kills.RUNS:
        behind = kills.kill_run(folder / run, run, each)
        print(f"{run}: {each} kills, {behind} of them between saves; none lost more than it may", flush=True)


def arcade(folder, **options):
    (folder / "kiosk.toml").write_text("pin = 86421357\nidle_seconds = 20")
    hardware = Hardware(headless=True, scripted=True)
    return hardware, InProcess(hardware, folder, None, (320, 240), InProcess.NOON, **options)


def run_mash(folder, share):
    inputs = ceil(INPUTS * share)
    for kiosk in (False, True):
        hardware, player = arcade(folder, kiosk=kiosk, waits_for_saves=False)
        visited = soak.mash(player, inputs, seed=kiosk)
        print(f"{inputs} inputs, kiosk {kiosk}: {', '.join(sorted(visited))}", flush=True)
        player.quit()
        hardware.close()


def run_everywhere(folder, share):
    hardware, each = Hardware(headless=True, scripted=True), ceil(INPUTS * share / len(places.EVERYWHERE))
    with Server(f"sqlite:///{folder}/boards") as server:
        visited = soak.mash_everywhere(hardware, folder / "data", each, seed=1, address=server.address)
    print(f"{each} inputs from each of {len(places.EVERYWHERE)} places: {', '.join(sorted(visited))}", flush=True)
    hardware.close()


def run_extremes(folder, share):
    hardware = Hardware(headless=True, scripted=True)
    for seed in range(1, ceil(EXTREMES * share) + 1):
        visited = soak.tour_extremes(hardware, folder, seed)
        print(f"folder {seed} of extreme values was shown on {len(visited)} screens", flush=True)
    hardware.close()


def run_tours(folder, share):
    hardware, readings = Hardware(headless=True, scripted=True), []
    places.fill(folder)
    with places.arcade(hardware, folder, player=places.SECOND_PLAYER) as player:
        for tour in range(1, max(3, ceil(TOURS * share)) + 1):
            soak.one_tour(player, places.HOME)
            readings.append(soak.read(player, folder))
            print(f"tour {tour}: {readings[-1]}", flush=True)
    soak.assert_flat(readings[1], readings[-1])
    hardware.close()


def run_soak(folder, share):
    hardware, player = arcade(folder, kiosk=True)
    changes, readings = 0, []
    for part in range(1, HOURS + 1):
        while player.driver.now < InProcess.NOON + part * share * 3600:
            changes += soak.one_visit(player, play_seconds=40, idle_seconds=240)
        readings.append(soak.read(player, folder))
        print(f"{part * share:g} hours, {changes} changes of scene: {readings[-1]}", flush=True)
    soak.assert_flat(readings[0], readings[-1])
    assert changes >= 1000 * share
    player.quit()
    hardware.close()


def run_scale(folder, _share):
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
    jobs = run_kills, run_mash, run_everywhere, run_extremes, run_tours, run_soak, run_scale
    runs = {job.__name__.removeprefix("run_"): job for job in jobs}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(runs))
    parser.add_argument("--share", type=float, default=1, help="how much of each run to make, from 0 to 1")
    given = parser.parse_args()
    if unknown := set(given.names) - set(runs):
        parser.error(f"there is no run called {min(unknown)}: name one of {', '.join(runs)}")
    for name in given.names or runs:
        with tempfile.TemporaryDirectory() as scratch, loopback_only():
            runs[name](Path(scratch), given.share)
