"""The game that `docs/new-game.md` builds, added to a scratch checkout just as the page says."""

import re
import subprocess
import sys

import pytest

from tests.player import ROOT, Subprocess, copy_of_checkout
from tests.run import LINT_IMPORTS


def with_pebbles(folder):
    copy_of_checkout(folder)
    page = (ROOT / "docs" / "new-game.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
        assert name.startswith(("arcade/games/pebbles/", "tests/saves/"))
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    catalogue = folder / "arcade" / "catalog.py"
    catalogue.write_text(catalogue.read_text().replace('"planet",\n', '"planet",\n    "pebbles",\n'))
    return folder


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return with_pebbles(tmp_path_factory.mktemp("checkout"))


@pytest.mark.parametrize(
    "check",
    [
        ["-m", "ruff", "check", "arcade"],
        ["-m", "mypy", "arcade/games/pebbles"],
        ["-c", LINT_IMPORTS],
        ["-m", "pytest", "tests/shell/test_conformance.py", "-k", "pebbles"],
        ["main.py", "bench", "--game", "pebbles", "--headless", "--size", "320x240", "--seconds", "0.1"],
    ],
    ids=["lint", "types", "contracts", "conformance", "bot"],
)
def test_it_passes_every_check(checkout, check):
    result = subprocess.run([sys.executable, *check], cwd=checkout, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_it_can_be_won_from_its_card(checkout, tmp_path):
    with Subprocess(tmp_path, "--headless", program=[sys.executable, checkout / "main.py"]) as player:
        player.tap("pebbles")
        for _ in range(4):
            player.tap("3")
        assert player.game == {"left": 15, "wins": 1}
