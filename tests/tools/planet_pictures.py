"""Draws the manual's sheets of Planet Evolution's stages and areas."""

from contextlib import closing

from PIL import Image

from arcade.app.hardware import Hardware
from arcade.games.planet.rules.growth.stages import STAGES
from arcade.games.planet.rules.growth.wares import STRUCTURES
from arcade.games.planet.rules.travel.areas import LANDS, designed
from arcade.games.planet.rules.travel.worlds import World
from arcade.games.planet.view.globe import Globe
from arcade.games.planet.view.sky import Sky
from arcade.gfx.scope import Scope
from tests.support.files import ROOT

SIDE, ACROSS = 320, 4


def draw_sheet(scope, worlds, name):
    """Each is drawn at twice its size, to smooth its edges."""
    sheet = Image.new("RGB", (SIDE * ACROSS, SIDE * len(worlds) // ACROSS))
    target, sky = scope.target((2 * SIDE, 2 * SIDE), depth=True), Sky(scope)
    for number, world in enumerate(worlds):
        globe = Globe(scope)
        globe.show(world)
        globe.centre, globe.radius = (SIDE, SIDE * 1.04), SIDE * 0.66
        globe.prepare(target.size)
        target.copy_from(sky.picture(target, globe.look, world.area.land))
        sky.draw_stars(target)
        globe.draw_halo()
        globe.draw(target)
        sheet.paste(Image.fromarray(target.read()).reduce(2), (number % ACROSS * SIDE, number // ACROSS * SIDE))
    sheet.save(ROOT / f"docs/pictures/planet-{name}.jpg", quality=86)


def grown(seed, land, stage):
    built = {ware.name: 10 for ware in STRUCTURES if ware.stage <= stage}
    return World(seed, designed(land), stage, population=18 * stage, structures=built)


if __name__ == "__main__":
    with closing(Hardware(headless=True, scripted=True, muted=True)) as hardware:
        scope = Scope(hardware.gpu)
        draw_sheet(scope, [grown(7, "home", stage) for stage in range(1, len(STAGES) + 1)], "stages")
        draw_sheet(scope, [grown(seed, land, 6) for seed, land in enumerate(LANDS, start=11)], "areas")
