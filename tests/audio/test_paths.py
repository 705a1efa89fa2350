"""A checkout whose path is not UTF-8, as `Masaüstü` is under an old Turkish locale."""

import os
import shutil
import subprocess
import sys

import numpy as np

from arcade.assets import font_file
from tests.support.files import copy_of_checkout
from tests.support.players import Subprocess
from tests.support.processes import eventually

LOCALE = "tr_TR.ISO-8859-9"


def test_music_effects_and_fonts_load_from_a_folder_named_in_a_legacy_encoding(tmp_path):
    subprocess.run(["localedef", "-i", "tr_TR", "-f", "ISO-8859-9", tmp_path / LOCALE], check=True)
    checkout = copy_of_checkout(tmp_path / os.fsdecode("Masaüstü".encode("iso-8859-9")))
    font_package = next(folder for folder in font_file().parents if folder.name == "fontpkg_varela_round")
    shutil.copytree(font_package, checkout / font_package.name)
    data, mix = tmp_path / "data", tmp_path / "mix.raw"
    environment = {"LOCPATH": str(tmp_path), "LC_ALL": LOCALE, "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(mix)}

    with Subprocess(data, "--headless", program=[sys.executable, checkout / "main.py"], **environment) as player:
        player.step(1)
        eventually(lambda: np.fromfile(mix, np.int16).any())
        player.key("Tab")
        player.key("Tab")
        assert "ui/move" in player.heard()
    assert not any(b"Cannot play" in log.read_bytes() for log in data.glob("*.log"))
