"""The manual's example game, added to a scratch checkout: as it is today, and unchanged from each release."""

import ast
import subprocess
import sys

import pytest

from tests.run import LINT_IMPORTS
from tests.support.files import RELEASES, ROOT, with_pebbles
from tests.support.players import Subprocess


@pytest.fixture(scope="module", params=[None, *RELEASES], ids=lambda release: release or "today")
def checkout(request, tmp_path_factory):
    return with_pebbles(tmp_path_factory.mktemp("checkout"), request.param)


@pytest.mark.parametrize(
    "check",
    [
        pytest.param(["-m", "ruff", "check", "arcade"], id="lint"),
        pytest.param(["-c", LINT_IMPORTS], id="contracts"),
        pytest.param(["-m", "mypy", "arcade/games/pebbles"], id="types", marks=pytest.mark.outside),
        pytest.param(["-m", "pytest", "-k", "pebbles", "-m", "not outside"], id="tests", marks=pytest.mark.outside),
        pytest.param(["main.py", "bench", "--game=pebbles", "--headless", "--size=320x240", "--seconds=0.1"], id="bot"),
    ],
)
def test_it_passes_every_check(checkout, check):
    result = subprocess.run([sys.executable, *check], cwd=checkout, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_it_can_be_won_from_its_card_and_is_saved(checkout, tmp_path):
    program = [sys.executable, checkout / "main.py"]
    with Subprocess(tmp_path, "--headless", program=program) as player:
        player.tap("pebbles")
        for _ in range(4):
            player.tap("3")
        player.process.stdin.close()
        assert player.process.wait() == 0
    with Subprocess(tmp_path, "--headless", "--game", "pebbles", program=program) as player:
        assert player.game == {"left": 15, "wins": 1}


def test_every_name_that_it_imports_is_promised(checkout):
    rows = (ROOT / "docs" / "promises.md").read_text(encoding="utf-8").splitlines()
    for path in checkout.glob("arcade/games/pebbles/*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("arcade") and "games" not in node.module:
                row = next((row for row in rows if row.startswith(f"| `{node.module}` |")), "")
                assert all(f"`{name.name}`" in row for name in node.names), ast.unparse(node)
