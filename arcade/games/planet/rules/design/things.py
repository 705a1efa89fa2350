"""What can be put on a face: things and paints."""

from enum import Enum, auto
from typing import NamedTuple

from arcade.core.language import mark
from arcade.games.planet.rules.design.styles import STYLES, Ornament
from arcade.games.planet.rules.space.finds import FINDS, Rarity


class Shelf(Enum):
    PLANTS = auto()
    BUILDINGS = auto()
    LANDMARKS = auto()


class Thing(NamedTuple):
    name: str
    title: str
    shelf: Shelf
    price: int = 0
    land: str = ""
    """If this is set, the thing comes from visiting that land."""
    find: str = ""
    """If this is set, the thing comes from that find."""
    floats: bool = False

    @property
    def key(self) -> str:
        return f"{'landmark' if self.shelf is Shelf.LANDMARKS else 'thing'}/{self.name}"


PLANTS, BUILDINGS, LANDMARKS = Shelf
_ROWS = (
    Thing("pine", mark("Pine"), PLANTS),
    Thing("tree", mark("Oak"), PLANTS),
    Thing("shrub", mark("Shrub"), PLANTS),
    Thing("flowers", mark("Flowers"), PLANTS),
    Thing("boulder", mark("Boulders"), PLANTS),
    Thing("crops", mark("Wheat"), PLANTS, 30),
    Thing("poplar", mark("Poplar"), PLANTS, 80),
    Thing("sheep", mark("Sheep"), PLANTS, 300),
    Thing("cherry", mark("Cherry tree"), PLANTS, 1_000),
    Thing("sunflower", mark("Sunflower"), PLANTS, 6_000),
    Thing("whale", mark("Whale"), PLANTS, 90_000, floats=True),
    Thing("snowy_pine", mark("Snowy pine"), PLANTS, land="frost"),
    Thing("ice", mark("Ice spikes"), PLANTS, land="frost"),
    Thing("basalt", mark("Basalt"), PLANTS, land="ember"),
    Thing("fire_tree", mark("Fire tree"), PLANTS, land="ember"),
    Thing("palm", mark("Palm"), PLANTS, land="coral"),
    Thing("coral", mark("Coral"), PLANTS, land="coral"),
    Thing("spire", mark("Crystals"), PLANTS, land="crystal"),
    Thing("orb_tree", mark("Orb tree"), PLANTS, land="crystal"),
    Thing("cactus", mark("Cactus"), PLANTS, land="dune"),
    Thing("mesa", mark("Mesa"), PLANTS, land="dune"),
    Thing("bent_pine", mark("Windswept pine"), PLANTS, land="storm"),
    Thing("crag", mark("Crag"), PLANTS, land="storm"),
    Thing("toadstool", mark("Toadstool"), PLANTS, land="glow"),
    Thing("bellflower", mark("Bellflower"), PLANTS, land="glow"),
    Thing("house", mark("House"), BUILDINGS),
    Thing("tent", mark("Tent"), BUILDINGS),
    Thing("boat", mark("Boat"), BUILDINGS, floats=True),
    Thing("lantern", mark("Street lamp"), BUILDINGS),
    Thing("tower", mark("Tower"), BUILDINGS, 50),
    Thing("farm", mark("Farm"), BUILDINGS, 120),
    Thing("fountain", mark("Fountain"), BUILDINGS, 400),
    Thing("windmill", mark("Windmill"), BUILDINGS, 800),
    Thing("balloon", mark("Balloon"), BUILDINGS, 2_000),
    Thing("ship", mark("Steamer"), BUILDINGS, 10_000, floats=True),
    Thing("skyscraper", mark("Skyscraper"), BUILDINGS, 25_000),
    Thing("castle", mark("Castle"), BUILDINGS, 200_000),
    Thing("rocket", mark("Rocket"), BUILDINGS, 1_000_000),
    Thing("igloo", mark("Igloo"), BUILDINGS, land="frost"),
    Thing("forge", mark("Forge"), BUILDINGS, land="ember"),
    Thing("hut", mark("Beach hut"), BUILDINGS, land="coral"),
    Thing("pod", mark("Pod"), BUILDINGS, land="crystal"),
    Thing("adobe", mark("Clay house"), BUILDINGS, land="dune"),
    Thing("longhouse", mark("Longhouse"), BUILDINGS, land="storm"),
    Thing("cap_house", mark("Mushroom house"), BUILDINGS, land="glow"),
    *(
        Thing(style.name, style.title, LANDMARKS, style.price)
        for style in STYLES[Ornament.LANDMARK].values()
        if style.name
    ),
    *(Thing(find.name, find.title, LANDMARKS, find=find.name) for find in FINDS.values() if find.rarity >= Rarity.RARE),
)
THINGS = {thing.name: thing for thing in _ROWS}

PAINTS = {
    "meadow": mark("Meadow"),
    "forest": mark("Forest"),
    "sand": mark("Sand"),
    "clay": mark("Clay"),
    "poppy": mark("Poppy"),
    "rose": mark("Rose"),
    "violet": mark("Violet"),
    "lagoon": mark("Lagoon"),
    "cobalt": mark("Cobalt"),
    "snow": mark("Snow"),
    "stone": mark("Stone"),
    "coal": mark("Coal"),
}
