"""Real installs, from a wheel and from a git URL, into fresh environments outside the checkout."""

import shutil
import subprocess
import sys

import pytest

from arcade.assets import SHADERS, SOUNDS
from arcade.catalog import GAME_IDS
from tests.support.files import copy_of_checkout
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
    """The environment's folder. The wheel brings the server, and the git URL does not."""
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
    assert not (tmp_path / "arcade.log").exists()


def test_it_has_every_shader_and_sound_and_its_font(installed):
    package = next(installed.glob("lib/*/site-packages/arcade"))
    for folder, pattern in ((SHADERS, "*/*"), (SOUNDS, "*/*.ogg")):
        assert all((package / path.relative_to(folder.parent)).is_file() for path in folder.glob(pattern))
    ask = "from arcade.assets import font_file; print(font_file())"
    assert succeed(installed / "bin/python", "-P", "-c", ask).startswith(str(installed))


def test_it_serves_or_names_the_extra_that_it_lacks(installed, tmp_path):
    program = installed / "bin/facet-arcade"
    if not any(installed.glob("*.whl")):
        assert "[server]" in sentence(run(program, "serve", "--data-dir", tmp_path))
        return
    with Server(f"sqlite:///{tmp_path}/boards.sqlite3", program=[program]) as server:
        assert server.post("device", "ADA", **played(1, 9)).status == 201
        assert [server.ask("GET", path).status for path in ("/", "/wall/font", "/wall/planet.jpg")] == [200] * 3


def test_beside_the_other_arcade_it_says_what_to_do(installed):
    (namesake := next(installed.glob("lib/*/site-packages")) / "arcade-3.3.3.dist-info").mkdir()
    try:
        assert "environment of its own" in sentence(run(installed / "bin/facet-arcade", "--version"))
    finally:
        namesake.rmdir()
