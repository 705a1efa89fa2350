"""Setting up, for real, on a tiny project whose one dependency is in a folder of wheels."""

import ast
import os
import subprocess
import sys
import zipfile

import pytest

from arcade.bootstrap import requirements, system
from tests.support.files import ROOT
from tests.support.processes import sentence

PROGRAM = f"""
import sys
from pathlib import Path
sys.path.insert(0, {str(ROOT)!r})
from arcade.bootstrap.environment import enter
enter(Path(__file__).parent)
import pebble
print(pebble.VERSION, Path(sys.prefix).name, sys.argv[1], sys.stdin.read())
"""


def need_pebble(project, version):
    (project / "pyproject.toml").write_text(f'[project]\ndependencies = ["pebble>={version}"]')
    with zipfile.ZipFile(project / "wheels" / f"pebble-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("pebble.py", f"VERSION = {version}")
        about = f"pebble-{version}.dist-info"
        wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: pebble\nVersion: {version}\n")
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{about}/RECORD", "")


def start(project, **environment):
    """Returns what the program printed, and whether it installed anything."""
    command = [sys.executable, str(project / "program.py"), "flag"]
    result = subprocess.run(
        command, input="piped", capture_output=True, text=True, env=os.environ | {"PIP_FIND_LINKS": ""} | environment
    )
    if result.returncode == 0:
        assert len(result.stderr.splitlines()) <= 4, "pip's own output is only for a failure"
    return result.stdout.strip() or result.stderr, "installing" in result.stderr


@pytest.mark.outside
def test_it_installs_once_and_again_when_stale_or_cut_short(tmp_path):
    (tmp_path / "wheels").mkdir()
    (tmp_path / "program.py").write_text(PROGRAM)
    need_pebble(tmp_path, 1)
    assert start(tmp_path) == ("1 .venv flag piped", True)
    assert start(tmp_path) == ("1 .venv flag piped", False)

    (tmp_path / "pyproject.toml").write_text('[project]\ndependencies = ["pebble>=2"]')
    failure = start(tmp_path)[0]
    assert all(words in failure for words in ("No matching distribution", "add the missing wheel"))
    (tmp_path / ".venv" / "leftover").touch()
    need_pebble(tmp_path, 2)
    assert start(tmp_path) == ("2 .venv flag piped", True)
    assert not (tmp_path / ".venv" / "leftover").exists()


@pytest.mark.outside
def test_with_no_network_it_gives_the_remedy_and_names_the_pythons_if_this_one_is_too_new(tmp_path):
    (tmp_path / "pyproject.toml").write_text('[project]\ndependencies = ["pebble>=1"]')
    too_new = "import arcade.bootstrap.environment as e; e.NEWEST_PYTHON = 3, 0\nenter("
    for program, remedy in ((PROGRAM, "above: check the network"), (PROGRAM.replace("enter(", too_new), "use Python")):
        (tmp_path / "program.py").write_text(program)
        assert remedy in start(tmp_path, PIP_NO_INDEX="1")[0].splitlines()[-1]


@pytest.mark.parametrize("script", ["main.py", "tests/run.py"])
def test_a_python_that_is_too_old_is_told_so(script):
    ast.parse((ROOT / script).read_text(encoding="utf-8"), feature_version=(3, 7))
    pretend = f"import runpy, sys; sys.version_info = 3, 10; runpy.run_path({script!r}, run_name='__main__')"
    assert "Python 3.11 or newer" in sentence(
        subprocess.run([sys.executable, "-c", pretend], cwd=ROOT, capture_output=True, text=True)
    )


def test_a_32_bit_system_is_told_so_before_its_old_python_is():
    old_system = "sys.maxsize, sys.version_info = 2**31 - 1, (3, 7)"
    pretend = f"import runpy, sys; {old_system}; runpy.run_path('main.py', run_name='__main__')"
    assert "64-bit" in sentence(
        subprocess.run([sys.executable, "-c", pretend], cwd=ROOT, capture_output=True, text=True)
    )


@pytest.mark.parametrize(
    ("requirement", "met"), [("numpy>=2,<99", True), ("numpy>=99", False), ("numpy<2", False), ("nonesuch>=1", False)]
)
def test_what_counts_as_installed(requirement, met):
    assert requirements.is_installed(requirement) == met


def test_a_missing_system_package_gets_its_install_line(capsys, monkeypatch):
    monkeypatch.setattr(system, "is_root", lambda: False)
    assert not system.offer(["g++", "python3-dev"], "Setting up")
    assert capsys.readouterr().err.endswith("sudo apt-get update && sudo apt-get install -y g++ python3-dev\n")
