"""Real installs, from a wheel and from a git URL, into fresh environments outside the checkout."""

import shutil
import subprocess
import sys

import pytest

from arcade.bootstrap import requirements
from arcade.catalog import GAME_IDS
from arcade.games.jewels.rules.commands import Mode
from tests.support.files import ROOT, copy_of_checkout
from tests.support.jewels import play_greedily
from tests.support.players import Subprocess
from tests.support.processes import eventually, sentence
from tests.support.servers import Server, played

pytestmark = pytest.mark.outside


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True)


def succeed(*command, cwd=None):
    result = run(*command, cwd=cwd)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory):
    """The environment's folder. The wheel brings the server, and the git URL does not at first."""
    source, home = copy_of_checkout(tmp_path_factory.mktemp("source")), tmp_path_factory.mktemp("home")
    succeed(sys.executable, "-m", "venv", home)
    pip = home / "bin" / "pip"
    if request.param == "wheel":
        succeed(pip, "wheel", "--no-deps", "--wheel-dir", home, source)
        wanted = f"{next(home.glob('*.whl'))}[server]"
    else:
        for words in ("init", "add .", "-c user.name=test -c user.email=test@example.org commit --message=all"):
            succeed("git", *words.split(), cwd=source)
        wanted = f"git+{source.as_uri()}"
    succeed(pip, "install", "--no-compile", wanted)
    shutil.rmtree(source)
    return home


@pytest.mark.parametrize("game", GAME_IDS)
def test_it_plays_each_game_in_turkish_with_sound(installed, tmp_path, game):
    mix = tmp_path / "mix.raw"
    sound = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(mix)}
    program = [installed / "bin/facet-arcade"]
    with Subprocess(tmp_path, "--headless", "--lang", "tr", program=program, **sound) as player:
        player.tap(game)
        before = player.game
        for key in ("Return", "1", "Return", "W"):
            player.key(key, 0.2)
        assert (player.scenes[-1], "notice" in player.widgets, player.game != before) == (game, False, True)
        player.key("Escape")
        assert player.widgets["resume"]["text"] == "Devam et"
        eventually(lambda: any(mix.read_bytes()), player.step)
    assert (tmp_path / "arcade.log").read_text() == ""


def test_it_plays_each_mode_of_the_puzzle(installed, tmp_path):
    with Subprocess(tmp_path, "--headless", "--game", "jewels", program=[installed / "bin/facet-arcade"]) as player:
        for mode in Mode:
            player.set(mode=mode.value, **({"level": 100} if mode is Mode.JOURNEY else {}))
            player.step(3, fps=4)
            play_greedily(player, "key")
            game = player.game
            assert (game["mode"], game["dock"].count(None), game["score"] > 0) == (mode.value, 1, True)
    assert (tmp_path / "arcade.log").read_text() == ""


def test_it_has_every_file_that_play_needs_and_its_fonts(installed):
    package = next(installed.glob("lib/*/site-packages/arcade"))
    wanted = [
        path.relative_to(ROOT / "arcade")
        for path in (ROOT / "arcade").rglob("*.*")
        if path.parent.name != "__pycache__"
    ]
    wanted += [
        path.relative_to(ROOT) for pattern in ("shaders/**/*.*", "sounds/**/*.ogg") for path in ROOT.glob(pattern)
    ]
    missing = [path for path in wanted if not (package / path).exists()]
    assert [path for path in missing if path.suffix != ".po" and path.name != "sound_recipes.py"] == []
    for family in ("varela_round", "comfortaa"):
        ask = f"from arcade.assets import font_file; print(font_file({family!r}))"
        assert succeed(installed / "bin/python", "-P", "-c", ask).startswith(str(installed))


def test_it_names_the_extra_that_it_lacks_and_serves_with_it(installed, tmp_path):
    program = installed / "bin/facet-arcade"
    if not any(installed.glob("*.whl")):
        assert "[server]" in sentence(run(program, "serve", "--data-dir", tmp_path))
        succeed(installed / "bin/pip", "install", "--no-compile", *requirements.listed(ROOT, ["server"]))
    with Server(f"sqlite:///{tmp_path}/boards.sqlite3", 0, "--filter-names", program=[program]) as server:
        assert server.post("device", "ADA", **played(1, 9)).status == 201
        assert server.post("another", "SHIT", **played(2, 9)).status == 403
        assert [server.ask("GET", path).status for path in ("/", "/wall/font", "/wall/banners/planet")] == [200] * 3


def test_beside_the_other_arcade_it_says_what_to_do(installed):
    (namesake := next(installed.glob("lib/*/site-packages")) / "arcade-3.3.3.dist-info").mkdir()
    try:
        assert "environment of its own" in sentence(run(installed / "bin/facet-arcade", "--version"))
    finally:
        namesake.rmdir()
