import math

import numpy as np
import pytest
from msgspec.structs import replace

from arcade.games.planet.rules.design.design import FACES, Design, Tool, ToolAction
from arcade.games.planet.rules.design.styles import Ornament
from arcade.games.planet.view import culling, ground
from arcade.games.planet.view.globe import FURTHEST, Globe
from arcade.gfx import resting_hud
from arcade.gfx.scope import Scope
from arcade.stage.game import BotScenario
from tests.tools.planet_pictures import grown

SIDE = 400
HILLY = Design().worked(range(0, FACES, 9), Tool(ToolAction.RAISE))
WORLDS = {
    "young": grown(7, "home", 3),
    "built": grown(7, "home", 12),
    "ember": grown(12, "ember", 8),
    "designed": replace(
        grown(5, "home", 6), design=HILLY.worked(range(0, FACES, 31), Tool(ToolAction.PLACE, "windmill"))
    ),
}


@pytest.fixture
def scope(hardware):
    scope = Scope(hardware.gpu)
    yield scope
    scope.release()


@pytest.fixture
def paced(hardware, monkeypatch):
    monkeypatch.setattr(hardware.gpu.loading, "is_paced", True)


def globe_of(scope, world):
    globe = Globe(scope)
    globe.show(world)
    globe.centre, globe.radius = (SIDE / 2, SIDE / 2), SIDE / 3
    return globe


def picture_of(globe, target):
    globe.update(1)  # The shadows are drawn anew.
    globe.prepare(target.size)
    target.clear()
    globe.draw(target)
    return target.read().astype(int)


def pictures_while_turning(scope, world):
    """Each is taken as far from the view that was culled for as the planet may turn."""
    globe, target, pictures = globe_of(scope, world), scope.target((SIDE, SIDE), depth=True), []
    for number, tilt in enumerate((0.3, 0.3, -0.5, 1.4, -1.4, 0.9)):
        globe.angle, globe.tilt = number * 1.1, tilt
        globe.prepare(target.size)
        globe.angle += 0.99 * culling.SLACK * math.cos(number * 2)
        globe.tilt += 0.99 * culling.SLACK * math.sin(number * 2)
        pictures.append(picture_of(globe, target))
    return np.array(pictures)


@pytest.mark.parametrize("name", WORLDS)
def test_culling_drops_nothing_that_shows(scope, monkeypatch, name):
    culled = pictures_while_turning(scope, WORLDS[name])
    monkeypatch.setattr(culling.StandingTriangles, "seen_and_casting", lambda *_: (True, True))
    monkeypatch.setattr(ground, "may_face_the_eye", lambda normals, *_: np.ones(len(normals), bool))
    wrong = (np.abs(culled - pictures_while_turning(scope, WORLDS[name])).max(axis=3) > 8).sum(axis=(1, 2))
    assert wrong.max() <= 10, wrong  # A peak behind the rim may lose a few pixels of shadow.


def test_culling_leaves_under_half_of_the_standing_triangles(scope):
    globe = globe_of(scope, WORLDS["built"])
    globe.prepare((SIDE, SIDE))
    mesh = globe.props._groups[0].mesh
    assert 0 < mesh.casting.count < mesh.seen.count < len(mesh.owners) / 2


@pytest.mark.usefixtures("paced")
def test_growth_is_made_over_several_frames_while_the_old_planet_stays(scope):
    globe, target = globe_of(scope, WORLDS["young"]), scope.target((SIDE, SIDE), depth=True)
    counts = [globe.props.count]
    for frame in range(30):
        globe.show(grown(7, "home", 6) if frame < 3 else WORLDS["built"])
        assert picture_of(globe, target).any(axis=2).mean() > 0.3
        counts.append(globe.props.count)
    assert counts[:6] == [counts[0]] * 6
    assert counts[-1] == globe_of(scope, WORLDS["built"]).props.count


@pytest.mark.usefixtures("paced")
@pytest.mark.parametrize("world", [WORLDS["ember"], replace(WORLDS["young"], design=WORLDS["designed"].design)])
def test_another_planet_or_design_shows_at_once_whatever_was_growing(scope, world):
    globe, expected = globe_of(scope, WORLDS["young"]), globe_of(scope, world).props.count
    for _ in range(10):
        globe.show(WORLDS["built"])
    for _ in range(20):
        globe.show(world)
        assert globe.props.count == expected


def test_nothing_of_a_planet_is_seen_beyond_its_furthest(scope):
    world = replace(WORLDS["built"], design=Design().wearing(Ornament.MOONS, "three_sisters"))
    globe, target = globe_of(scope, world), scope.target((SIDE, SIDE), depth=True)
    globe.radius, seen = SIDE / 5, 0
    for number in range(40):
        globe.angle, globe.tilt = number * 0.9, 1.5 * math.sin(number * 1.3)
        seen = max(seen, np.hypot(*(np.array(picture_of(globe, target).any(axis=2).nonzero()) - SIDE / 2)).max())
    assert 0.8 < seen / globe.radius / FURTHEST < 1


def test_a_hud_that_is_baked_into_the_sky_looks_as_if_it_were_painted(play, hardware, monkeypatch):
    monkeypatch.setattr(hardware.gpu, "blits_quickly", True)
    monkeypatch.setattr(resting_hud, "REST_FRAMES", 2)
    player = play("planet", quality="medium")
    player.app.context.games["planet"].bot(player.app.game, BotScenario.BENCHMARK)
    player.step(120)
    baked = [player.picture() for _ in range(6)][-1].astype(int)
    assert player.app.game._resting_hud._entry[1]._baked.sum() > 50
    monkeypatch.setattr(hardware.gpu, "blits_quickly", False)
    assert (np.abs(baked - player.picture()).max(axis=2) > 12).sum() < 20
