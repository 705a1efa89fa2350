import numpy as np
import pytest

from arcade.games.planet.hud.layout import lay_out, lay_out_with_panel
from arcade.games.planet.rules.design.design import FACES, Design, Tool, ToolAction
from arcade.games.planet.rules.design.things import THINGS
from arcade.games.planet.rules.growth.paths import GIFTS
from arcade.games.planet.rules.growth.stages import STAGE, STAGES
from arcade.games.planet.rules.growth.wares import STRUCTURES
from arcade.games.planet.rules.space.finds import FINDS
from arcade.games.planet.rules.travel.areas import LANDS, designed
from arcade.games.planet.rules.travel.worlds import World
from arcade.games.planet.view import models
from arcade.games.planet.view.geography import natural_geography
from arcade.games.planet.view.looks import look_of
from arcade.games.planet.view.props import PROP
from arcade.games.planet.view.settlement import Settlement
from arcade.games.planet.view.sites import distances, sites_on
from arcade.games.planet.view.skylines import set_skylines
from arcade.gfx.batches import records
from arcade.gfx.meshes import unit
from arcade.ui.theme import Screen


def props_of(seed=7, land="home", **fields):
    world = World(seed, designed(land), **fields)
    look = look_of(world.area, world.design)
    ground = natural_geography(seed, look.land_share, look.fineness)
    settlement = Settlement(world, look, sites_on(ground), ground.reshaped(world.design))
    list(settlement.lay_out())
    return {name: each for name, each in settlement.props.items() if len(each)}


@pytest.mark.parametrize("seed", range(6))
def test_a_planet_is_three_fifths_land_in_a_few_continents(seed):
    ground = natural_geography(seed, 0.6, 1.0)
    land = ground.centres[ground.elevations > 0]
    assert len(land) / FACES == pytest.approx(0.6, abs=0.04)
    touching, labels = np.linalg.norm(land[:, None] - land, axis=2) < 0.15, np.arange(len(land))
    while not np.array_equal(labels, spread := np.where(touching, labels, len(land)).min(axis=1)):
        labels = spread
    assert sum(sorted(np.bincount(labels))[-3:]) > 0.9 * len(land)


def test_every_row_has_a_model_of_its_own():
    names = {*FINDS, *THINGS, *(ware.name for ware in STRUCTURES), *(f"{gift}_gift" for gift in GIFTS)}
    assert len({models.solid(name).triangles.tobytes() for name in names}) == len(names)


@pytest.mark.parametrize("land", LANDS)
def test_every_stage_and_structure_adds_a_model_in_every_land(land):
    seen = set(props_of(len(land), land, population=30))
    for stage in range(1, len(STAGES) + 1):
        now = set(props_of(len(land), land, stage=stage, population=30))
        assert now - seen, STAGES[stage - 1].name
        seen |= now
    built = {ware.name: 1 for ware in STRUCTURES}
    assert set(built) <= set(props_of(len(land), land, stage=12, structures=built))


def test_a_structure_grows_with_its_count():
    few, many = (props_of(structures={"mine": count})["mine"] for count in (1, 60))
    assert (len(few), len(many), many["size"][0] > 1.3 * few["size"][0]) == (1, 2, True)


def test_trees_stand_in_woods_and_leave_most_land_open():
    props, ground = props_of(stage=5, population=140), natural_geography(7, 0.6, 1.0)
    trees = unit(np.concatenate([props["pine"]["place"], props["tree"]["place"]]))
    assert len(trees) > 100
    assert (distances(ground.ups[ground.elevations > 0], trees) > 0.1).mean() > 0.6


def test_the_ground_follows_the_design_and_a_thing_gets_the_ground_it_needs():
    ground = natural_geography(7, 0.6, 1.0)
    deep, high = int(ground.elevations.argmin()), int(ground.elevations.argmax())
    for wet, dry in (
        (Tool(ToolAction.FLOOD), Tool(ToolAction.RAISE)),
        (Tool(ToolAction.PLACE, "boat"), Tool(ToolAction.PLACE, "house")),
    ):
        shaped = ground.reshaped(Design().worked([high], wet).worked([deep], dry))
        assert shaped.elevations[high] < 0 < shaped.elevations[deep]


def test_clearing_every_face_leaves_no_prop_on_the_land():
    cleared = Design().worked(range(FACES), Tool(ToolAction.CLEAR))
    assert set(props_of(stage=3, population=90, structures={"farm": 1}, design=cleared)) == {"boat", "cloud"}


def test_a_crowd_is_drawn_coarsely_and_a_few_things_in_full():
    def triangles(faces):
        design = Design().worked(faces, Tool(ToolAction.PLACE, "great_tree"))
        props = props_of(design=design)
        props.pop("cloud")
        return sum(len(models.solid(name).triangles) * len(each) for name, each in props.items())

    assert triangles(range(0, 50, 10)) == 5 * len(models.solid("great_tree").triangles)
    assert FACES < triangles(range(FACES)) <= FACES * models.COARSE_FACES


def test_a_ray_at_a_face_finds_that_face():
    ground = natural_geography(7, 0.6, 1.0)
    assert all(ground.face_hit(ground.centres[face] * 6, -ground.centres[face]) == face for face in range(0, FACES, 9))


@pytest.mark.parametrize("size", [(240, 240), (320, 240), (240, 400), (480, 800), (720, 720), (800, 480), (1280, 800)])
def test_nothing_is_laid_out_over_the_planets_room(size):
    for layout in (lay_out(Screen(*size)), lay_out_with_panel(Screen(*size), 680)):
        places = [layout.total, layout.rate, layout.news, layout.milestone, layout.panel]
        places += [*layout.chips, *layout.prompts, *layout.buttons, *layout.menu]
        assert not [place for place in places if place and place.overlaps(layout.room.inset(1))]
        assert min(layout.room.w, layout.room.h) >= 70


@pytest.mark.parametrize("stage", ["lights", "satellites", "fields", "roads", "aircraft"])
def test_a_middle_stage_adds_to_the_planets_outline(stage):
    def high_props(number):
        return {
            (name, round(float(prop["size"]), 3), *prop["place"].round(2).tolist())
            for name, props in props_of(stage=number, population=90).items()
            for prop in props
            if np.linalg.norm(prop["place"]) + prop["size"] * models.mesh(name)["position"][:, 2].max() > 1.25
        }

    assert len(high_props(STAGE[stage]) - high_props(STAGE[stage] - 1)) >= 6


def test_a_tower_hides_a_low_sun_from_the_house_beside_it_and_from_no_other():
    houses = records(PROP, 2, place=unit(((0, 0, 1), (0, 1, 0))), axis=(0.01, 1, 0.01), size=0.08)
    tower = records(PROP, 1, place=unit((0.1, 0, 1)), axis=(0, 1, 0), size=0.15)
    set_skylines({"house": houses, "tower": tower})
    assert houses["skyline"][0, 0] > 1
    assert np.count_nonzero(houses["skyline"]) + np.count_nonzero(tower["skyline"]) == 1
