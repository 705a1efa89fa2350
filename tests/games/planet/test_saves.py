import json

from arcade.games.planet.names import area_name
from arcade.games.planet.rules import commands as do
from arcade.games.planet.rules.save import SAVE_FORMAT, load_state, save_state
from arcade.games.planet.rules.step import apply
from arcade.storage.savefile import SaveFile
from tests.support.files import ROOT
from tests.support.planet import state_in

RELEASED = ROOT / "tests/released/0.1.0"


def test_seven_prestiges_keep_their_areas_by_name():
    old = json.loads((RELEASED / "data/planet.json").read_text())["state"]
    save = SAVE_FORMAT.decode(json.dumps(old).encode(), 1)
    areas = [(area_name(each.area, str), each.area.biome, each.area.twist) for each in (*save.gallery, save)]
    expected = json.loads((RELEASED / "expected.json").read_text())["areas"]
    assert areas == [(each["name"], each["biome"], each["twist"]) for each in expected]
    assert (save.found["void_heart"], save.styles["rings"], save.first_seed) == (962, "ice", 1)


def test_a_prestige_with_20000_old_planets_can_be_read_again(tmp_path):
    state = state_in(20_000, gravity=10**9)
    apply(state, do.Travel())
    file = SaveFile(tmp_path, "planet", SAVE_FORMAT)
    file.store(save_state(state))
    assert load_state(file.load().save).area.number == 20_001
