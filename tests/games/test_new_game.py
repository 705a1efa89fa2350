"""The game that `docs/new-game.md` builds, added to a scratch checkout just as the page says."""

import subprocess
import sys

import pytest

from tests.run import LINT_IMPORTS
from tests.support.files import with_pebbles
from tests.support.players import Subprocess


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return with_pebbles(tmp_path_factory.mktemp("checkout"))


@pytest.mark.parametrize(
    "check",
    [
        ["-m", "ruff", "check", "arcade"],
        ["-m", "mypy", "arcade/games/pebbles"],
        ["-c", LINT_IMPORTS],
        ["-m", "pytest", "tests/games/test_conformance.py", "-k", "pebbles"],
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
