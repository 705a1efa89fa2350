"""`python -m tests.tools.pictures` takes the pictures of the manual and of the wall page anew. It needs Chromium."""

import random
import sys
import tempfile
import time
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path

import numpy as np
from PIL import Image

from arcade.app.hardware import Hardware
from arcade.assets import GAMES, banner_file
from arcade.catalog import GAME_IDS
from arcade.games.jewels.rules.commands import TableId
from arcade.leaderboard.usage import UsageRow
from arcade.screens.launcher_background import LauncherBackground
from arcade.server.wall import FILES
from arcade.stage.game import BotScenario
from tests.support.blocks import ROOM
from tests.support.browser import browser
from tests.support.files import ROOT, copy_saves, with_pebbles
from tests.support.jewels import over_cell
from tests.support.kiosks import open_operators_page
from tests.support.players import InProcess, Subprocess
from tests.support.processes import eventually
from tests.support.servers import Server, populate

SIZE = 1280, 800
PICTURES = ROOT / "docs" / "pictures"
FILM_SIZE, FILM_RATE, FILM_SECONDS = (640, 400), 15, 3.0


@contextmanager
def arcade(hardware, game, size=SIZE, with_saves=True):
    with tempfile.TemporaryDirectory() as folder:
        copy_saves(Path(folder), *[] if with_saves else [()])
        player = InProcess(hardware, Path(folder), game, size, InProcess.NOON, quality="high")
        yield player
        player.quit()


def settled(player, seconds=0.1):
    for _ in range(3):
        player.step(seconds)
        pixels = player.picture()
    return Image.fromarray(pixels)


def pose_blocks(player):
    player.key("Return")
    player.step(3, fps=5)


def pose_jewels(player):
    board = ["........", "......S.", ".R.SSSE.", ".RA..EE.", "RRAA..TT", "TTSSS.TT", ".AAAEE.R", "..A.EE.R"]
    player.set(board=board, dock=[["EEE", ".E."], ["AA", ".A"], ["SS", "SS"]], score=1240)
    player.step(1)
    player.mouse("down", player.centre("dock1"))
    player.mouse("move", over_cell(player, 4.25, 4.3))


def pose_planet(player):
    player.set(earned="9e9", populate_level=110, structures={"farm": 30, "windmill": 20, "harbour": 10})
    player.step(40)
    player.tap("planet")


def games(hardware):
    poses = {None: lambda _: None, "blocks": pose_blocks, "jewels": pose_jewels, "planet": pose_planet}
    for game, pose in poses.items():
        with arcade(hardware, game) as player:
            pose(player)
            settled(player, 0.1 if game else 0.4).save(PICTURES / f"{game or 'launcher'}.jpg", quality=86)


def journey(hardware):
    sheet = Image.new("RGB", SIZE)
    with arcade(hardware, "jewels", with_saves=False) as player:
        player.app.game._state.stars = {level: 3 - level % 3 // 2 for level in range(1, 34)}
        player.step(20, fps=2)  # The achievements that the stars bring come and go.
        for number, level in enumerate((None, 55, 73, 99)):
            if level:
                player.set(mode="journey", level=level)
            else:
                player.tap("modes")
                player.tap("journey")
            picture = settled(player, 0.5).resize((640, 400), Image.Resampling.LANCZOS)
            sheet.paste(picture, (number % 2 * 640, number // 2 * 400))
            while player.scenes[-1] != "jewels":
                player.tap("back")
    sheet.save(PICTURES / "jewels-journey.jpg", quality=86)


def cutaway(hardware):
    with arcade(hardware, "blocks", with_saves=False) as player:
        player.key("Return")
        player.set(edits=ROOM, yaw=28, pitch=-24)
        settled(player).save(PICTURES / "blocks-cutaway.jpg", quality=86)


def film(hardware):
    """Each game's bot plays for a moment."""
    frames = []
    for game, head_start in (("blocks", 5.0), ("jewels", 0.9), ("planet", 9.0)):
        with arcade(hardware, game, with_saves=False) as player:
            app = player.app
            bot = app.context.games[game].bot(app.game, BotScenario.BENCHMARK if game == "jewels" else BotScenario.DEMO)
            for tick in range(round((head_start + FILM_SECONDS) * 60)):
                app.advance(1 / 60, app.frame.now + 1 / 60, bot.act(1 / 60))
                if tick >= head_start * 60 and tick % (60 // FILM_RATE) == 0:
                    frames.append(Image.fromarray(player.picture()).resize(FILM_SIZE, Image.Resampling.LANCZOS))
    frames[0].save(
        PICTURES / "play.webp", save_all=True, append_images=frames[1:], duration=1000 // FILM_RATE, quality=50
    )


def jewel_banners(hardware):
    """Each board has a table of its own."""
    for name, table, rows in (
        ("jewels", TableId.MAHOGANY, "RRSSSEE. RAASTTE. .AAETTRR SS.EEE.R S.TTAAR. .RRTA.SS E.R..TS. .E.SS.T."),
        ("jewels-classic", TableId.MARBLE, "SS.EEE.T S..AE.TT S.AA..T. EE...SS. .EERR.SS T.RR.A.. TT.SAAA. T.SSS.E."),
        ("jewels-streak", TableId.BAMBOO, "R.RR.TR. RRTR.RTR TRTTRT.R .RRTRRR. RRTTTRR. .RTTTTRR .RRTTRR. .R..R..."),
        ("jewels-daily30", TableId.LAPIS, "TS.TT.ST .AA..AA. S.TTTT.S T.TRRT.T T.TRRT.T S.TTTT.S .AA..AA. TS.TT.ST"),
        ("jewels-daily", TableId.MAHOGANY, "AAS.RRAA TASSRAA. TTA.AEEE .TRRA.E. SS.RAATT .SE.SS.T R.EEAS.. .R.A.A.."),
    ):
        with arcade(hardware, "jewels") as player:
            player.set(board=rows.split(), dock=[["R"], None, None], table=table.value)
            x, y, side, _ = player.widgets["board"]["rect"]
            settled(player, 0.4).crop((x, y, x + side, y + side)).save(GAMES / f"jewels/banners/{name}.jpg", quality=82)


def wall_art(hardware):
    """The page's banners and background are cut from the games themselves."""
    jewel_banners(hardware)
    with arcade(hardware, "planet", (1920, 1200)) as player:
        player.step(40)
        x, y, side, _ = player.widgets["planet"]["rect"]
        scene, screen = player.app.stack.top, hardware.screen()
        scene.draw_widgets = lambda _: None
        banner = settled(player).crop((x - side * 0.15, y - side * 0.14, x + side * 1.15, y + side * 1.16))
        banner.resize((800, 800), Image.Resampling.LANCZOS).save(banner_file("planet"), quality=85)
        LauncherBackground(scene.scope).draw(screen)
        Image.fromarray(np.array(screen.read())).save(FILES / "wall.jpg", quality=88)


def boards(hardware):
    with tempfile.TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/boards.sqlite3") as server:
        populate(server)
        with browser(server.address, (1920, 1080)) as page:
            eventually(lambda: page.texts("#planet .name"))
            time.sleep(1.5)  # For its pictures to load.
            page.picture().resize((1280, 720), Image.Resampling.LANCZOS).save(PICTURES / "wall.jpg", quality=86)
        with arcade(hardware, "planet") as player:
            player.app.context.preferences.change("leaderboard_url", server.address)
            player.step(12, fps=10)  # The notices of what this save has earned must pass.
            for widget in ("pause", "leaderboard"):
                player.tap(widget)
            eventually(lambda: "number" in player.widgets["status"]["text"], player.step)
            settled(player, 0.4).save(PICTURES / "leaderboard.jpg", quality=86)


def operators_page(hardware):
    """The usage figures are made up."""
    rng, today = random.Random(1), date.fromtimestamp(InProcess.NOON)
    days = [int(f"{day:%Y%m%d}") for n in range(14) if (day := today - timedelta(days=n)).weekday()]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kiosk.toml").write_text('pin = 2468\nname = "Gallery 2"')
        player = InProcess(hardware, Path(folder), None, SIZE, InProcess.NOON, kiosk=True)
        rows = (UsageRow(day, game, visits=rng.randrange(15, 60)) for day in days for game in GAME_IDS)
        player.app.context.kiosk._usage._store(rows)
        open_operators_page(player)
        player.tap("usage_tab")
        settled(player, 0.4).save(PICTURES / "operator.jpg", quality=86)
        player.quit()


def new_game(_):
    with tempfile.TemporaryDirectory() as folder:
        program, shot = [sys.executable, with_pebbles(Path(folder)) / "main.py"], f"{folder}/shot.png"
        both = Image.new("RGB", (1440, 500))
        with Subprocess(Path(folder) / "data", "--headless", "--size", "720x500", program=program) as player:
            for left in (0, 720):
                player.step(1)
                player.do("shot", path=shot)
                both.paste(Image.open(shot), (left, 0))
                player.tap("1" if left else "pebbles")
        both.save(PICTURES / "new-game.jpg", quality=86)


if __name__ == "__main__":
    opened = Hardware(headless=True, scripted=True, muted=True)
    for take in (games, journey, cutaway, film, wall_art, boards, operators_page, new_game):
        take(opened)
