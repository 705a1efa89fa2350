"""`python -m tests.tools.release` plays the arcade, and keeps all that it stores as this release's fixtures."""

import json
import re
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import tests.conftest  # noqa: F401 - it holds Mesa to a Raspberry Pi's level.
from arcade import __version__
from arcade.app.hardware import Hardware
from arcade.catalog import GAME_IDS, load_boards
from arcade.cli.main import main
from arcade.games.jewels.rules.commands import Mode
from arcade.games.planet.rules import commands
from arcade.games.planet.rules.design.design import Tool, ToolAction
from arcade.games.planet.rules.save import save_state
from arcade.games.planet.rules.tuning import HOUR
from tests.support.files import FIXTURES, RELEASED, manual_example
from tests.support.jewels import place, play_greedily
from tests.support.planet_bots import Run
from tests.support.players import InProcess, Subprocess
from tests.support.roster import go_home
from tests.support.scores import play_to_the_end
from tests.support.servers import Server, populate, scores_command

RELEASE, NOW = RELEASED / __version__, InProcess.NOON + 86400
KIOSK = 'pin = 2468\nname = "Müze, giriş"\nopen = ["Mon-Sun 00:00-23:59"]\nnames = "initials"\ndesign = true\n'


def designed_planet():
    run = Run().play(2 * HOUR)
    for face, tool in enumerate((Tool(ToolAction.RAISE), Tool(ToolAction.FLOOD), Tool(ToolAction.PAINT, "forest"))):
        run.do(commands.UseTool((face,), tool))
    run.do(commands.UseTool((3,), Tool(ToolAction.PLACE, "tree")))
    run.do(commands.Rename("Işıltı"))
    run.state.seen = int(NOW * 1000)
    return save_state(run.state)


def play_every_mode(player):
    for mode in Mode:
        player.app.game.choose(mode.value)
        player.step(1, fps=4)
        for slot, *corner in player.game["solution"] or ():
            place(player, "key", slot, corner)
        for _ in range(0 if player.game["over"] else 4):
            play_greedily(player, "key")
            player.step(2, fps=4)


def write_data_folder(hardware, folder, address):
    """The first player goes on from the first release. The server is down, so scores wait in the outbox."""
    for name in (*GAME_IDS, "scores", "settings"):
        shutil.copy(RELEASED / "0.1.0" / "data" / f"{name}.json", folder)
    shutil.copy(FIXTURES / "pads.v1.json", folder / "pads.json")
    settings = folder / "settings.json"
    settings.write_text(re.sub(r"http://[^\"]+", address, settings.read_text(encoding="utf-8")), encoding="utf-8")
    player = InProcess(hardware, folder, None, (640, 400), NOW)
    players = player.app.context.players
    for game in GAME_IDS:
        player.tap(game)
        player.step(3, fps=4)
        go_home(player)
    players.switch(players.add("IŞIL"))
    player.app.context.userdata.save("planet", designed_planet())
    player.tap("planet")
    player.step(3, fps=4)
    go_home(player)
    player.tap("jewels")
    play_every_mode(player)
    go_home(player)
    players.switch(players.all[0])
    player.quit()

    (folder / "kiosk.toml").write_text(KIOSK + f'leaderboard_url = "{address}"\n', encoding="utf-8")
    player = InProcess(hardware, folder, None, (640, 400), NOW, kiosk=True)
    player.tap("planet")
    player.key("Space", 5)
    go_home(player)
    player.tap("jewels")
    play_to_the_end(player)
    player.step(90, fps=1)
    return player.quit()


def reports(hardware, folder, now, games, **options):
    found = {}
    for game in games:
        with tempfile.TemporaryDirectory() as copy:
            shutil.copytree(folder, copy, dirs_exist_ok=True)
            player = InProcess(hardware, Path(copy), game, (640, 400), now, **options)
            found[game] = player.game
            player.quit()
    return found


def write_server(folder):
    """Returns the address of a server that has stopped, and each board as it ranked it."""
    with Server(f"sqlite:///{folder}/boards") as server:
        populate(server)
        scores_command(server.database, "block", "ZED")
        boards = {
            name: server.ask("GET", f"/v1/boards/{name}?limit=99", secret="device5").body for name in load_boards()
        }
    with closing(sqlite3.connect(folder / "boards")) as database:
        (RELEASE / "server.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
    return server.address, {name: board for name, board in boards.items() if "daily" not in name}


def write_recording(folder):
    with Subprocess(folder, "--headless", "--game", "planet", "--record", str(RELEASE / "recording.jsonl")) as player:
        player.key("Space", 3)
        report = player.game
        player.process.stdin.close()
        player.process.wait()
    return report


if __name__ == "__main__":
    data = RELEASE / "data"
    data.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        hardware = Hardware(headless=True, scripted=True, muted=True)
        address, boards = write_server(Path(scratch))
        now = write_data_folder(hardware, data, address)
        expected = {
            "now": now,
            "owner": reports(hardware, data, now, GAME_IDS),
            "second": reports(hardware, data, now, ("jewels", "planet"), player="IŞIL"),
            "kiosk": reports(hardware, data, now, ("planet",), kiosk=True),
            "recording": write_recording(Path(scratch) / "recorded"),
            "server": boards,
        }
    main(["export", str(RELEASE / "export.json"), "--data-dir", str(data), "--player", "IŞIL"])
    for stray in (*data.rglob("*.log"), *data.rglob("*lock")):
        stray.unlink()
    (RELEASE / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")
    manual_example(RELEASE / "pebbles")
