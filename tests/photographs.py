"""`python -m tests.photographs` takes the manual's pictures anew."""

import tempfile
from pathlib import Path

import pygame

from arcade.shell.machine import Machine
from arcade.shell.options import Options
from tests.games.jewels.test_play import over_cell
from tests.player import ROOT, InProcess, furnish

SIZE = 1280, 800


def pose_jewels(player):
    board = ["........", "......S.", ".R.SSSE.", ".RA..EE.", "RRAA..TT", "TTSSS.TT", ".AAAEE.R", "..A.EE.R"]
    player.set(board=board, dock=[["EEE", ".E."], ["AA", ".A"], ["SS", "SS"]], score=1240)
    player.step(1)
    player.mouse("down", player.centre("dock1"))
    player.mouse("move", over_cell(player, 4.25, 4.3))


def pose_planet(player):
    player.step(31)
    player.tap("planet")


if __name__ == "__main__":
    machine = Machine(Options(headless=True, drive=True, mute=True))
    poses = {
        None: lambda player: None,
        "blocks": lambda player: player.key("Return"),
        "jewels": pose_jewels,
        "planet": pose_planet,
    }
    for game, pose in poses.items():
        with tempfile.TemporaryDirectory() as folder:
            furnish(Path(folder))
            player = InProcess(machine, Path(folder), game, SIZE, InProcess.NOON, quality="high")
            pose(player)
            for _ in range(3):
                player.step(0.1 if game else 0.4)
                pixels = player.picture()
            player.quit()
        picture = pygame.image.frombytes(pixels.tobytes(), SIZE, "RGB")
        pygame.image.save(picture, ROOT / "docs" / "pictures" / f"{game or 'launcher'}.jpg")
