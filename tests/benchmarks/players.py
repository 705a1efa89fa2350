"""`python -m tests.benchmarks.players` times switching player, counting achievements, and exporting and importing."""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace

import tests.conftest  # noqa: F401 - it holds Mesa to a Raspberry Pi's level.
from arcade.app.achievement_service import READ_SECONDS
from arcade.app.hardware import Hardware
from arcade.userdata.transfer import Transfer
from tests.support.files import RELEASED, copy_saves
from tests.support.players import InProcess
from tests.support.roster import go_home

ROUNDS = 7


def milliseconds(work, prepare=lambda: None):
    times = []
    for _ in range(ROUNDS):
        prepare()
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def time_switching(player):
    players = player.app.context.players

    def press_and_draw(widget):
        player.click(widget)
        player.step(0.5, fps=4)
        player.app.draw()
        player.app.hardware.gpu.finish()

    def switch():
        press_and_draw(f"player{next(each.id for each in players.all if each != players.current)}")

    print(f"switching player: {milliseconds(switch, lambda: press_and_draw('players')):.0f} ms")
    for game in player.app.context.games:
        press_and_draw(game)
        print(f"opening {game}: {milliseconds(lambda game=game: press_and_draw(game), lambda: go_home(player)):.0f} ms")
        go_home(player)


def time_counting(context):
    for game in context.games.values():
        if game.records:
            taken = milliseconds(lambda game=game: game.records.proved(context.userdata.load(game.id)))
            print(f"reading {game.id}'s save for achievements, at most every {READ_SECONDS:g} s: {taken:.3f} ms")


def time_transfer(context):
    transfer, planet = Transfer(context.userdata, context.games, context.scores), context.userdata.load("planet")

    def there_and_back():
        export = transfer.read(transfer.export())
        transfer.apply(export, export.saves)

    for copies in (1, 30, 300, 2800):
        context.userdata.save("planet", replace(planet, gallery=planet.gallery * copies))
        print(f"export and import of {len(transfer.export()) / 1000:.0f} kB: {milliseconds(there_and_back):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder, hardware = Path(name), Hardware(headless=True, scripted=True, muted=True)
        for game in ("blocks", "jewels", "planet"):
            shutil.copy(RELEASED / "0.1.0" / "data" / f"{game}.json", folder)
        player = InProcess(hardware, folder, None, (1280, 800), InProcess.NOON)
        second = player.app.context.players.add("ANN")
        (folder / "players").mkdir(exist_ok=True)
        copy_saves(folder / "players" / str(second.id))
        time_counting(player.app.context)
        time_switching(player)
        player.app.context.players.switch(player.app.context.players.all[0])
        time_transfer(player.app.context)
        player.quit()
