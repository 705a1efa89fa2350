"""The planet's achievements and its chart. A save proves all of them, so the game reports nothing as it goes."""

from arcade.core.drawing import arc, disc, drawing, fill, stroke, without
from arcade.core.language import mark
from arcade.games.planet.hud import theme
from arcade.games.planet.rules.amounts import from_text, readable
from arcade.games.planet.rules.design.design import BARE, FLOODED, MAX_HEIGHT, Design
from arcade.games.planet.rules.design.styles import Ornament
from arcade.games.planet.rules.growth.deeds import Deed
from arcade.games.planet.rules.growth.paths import GIFTS, PICKS, Path
from arcade.games.planet.rules.growth.stages import STAGE, STAGES
from arcade.games.planet.rules.growth.wares import POPULATE, STRUCTURES, TAP
from arcade.games.planet.rules.save import Save
from arcade.games.planet.rules.space.boosts import Booster
from arcade.games.planet.rules.space.finds import FINDS, SETS, Rarity
from arcade.games.planet.rules.travel.areas import LANDS
from arcade.games.planet.rules.travel.perks import BRANCHES, COSTS
from arcade.stage.records import Achievement, Curve, GameRecords, Tier

BRONZE, SILVER, GOLD = Tier
_OUTFIT = (Ornament.RINGS, Ornament.MOONS, Ornament.CLOUDS)

_RINGED = drawing(
    disc(12, 12, 6.4), without(stroke(2, 16.5, 22, 7.5, width=3.8)), stroke(2.5, 16.3, 21.5, 7.7, width=1.8)
)
_CABINET = drawing(*(disc(x, y, 3.6) for x in (7, 17) for y in (7, 17)))
_NET = drawing(arc(14.5, 9.5, 6, width=2), stroke(10, 14, 3.5, 20.5), disc(14.5, 9.5, 2.4))
_FORK = drawing(
    stroke(12, 21, 12, 4), stroke(4, 7, 12, 16, 20, 7), *(disc(x, y, 2.4) for x, y in ((4, 7), (12, 4), (20, 7)))
)
_ARROW = drawing(stroke(12, 21, 12, 10, width=3.4), fill(5, 11, 12, 3, 19, 11))
_PAIR = drawing(arc(8.5, 12, 5.5, width=2.2), arc(15.5, 12, 5.5, width=2.2))

# fmt: off
ACHIEVEMENTS = (
    Achievement("trees", mark("Green thumb"), mark("Grow the first trees."),
                "tree", BRONZE, "stage", STAGE["trees"]),
    Achievement("lights", mark("Lights on"), mark("Light up the night side of a planet."),
                "bulb", BRONZE, "stage", STAGE["lights"]),
    Achievement("islands", mark("Head in the clouds"), mark("Bring a planet to its last stage."),
                theme.ISLAND, GOLD, "stage", len(STAGES)),
    Achievement("by_hand", mark("Handmade"), mark("Reach Houses on a planet that you have not populated."),
                "tap", BRONZE, "unpopulated_stage", STAGE["houses"]),
    Achievement("hands_off", mark("Light touch"), mark("Reach Night lights with no Upgrade Tap."),
                "moon", SILVER, "untapped_stage", STAGE["lights"]),
    Achievement("wild", mark("Left to nature"), mark("Reach Fields with no structure."),
                theme.WHEAT, SILVER, "unbuilt_stage", STAGE["fields"]),
    Achievement("builder", mark("Master builder"), mark("Build every kind of structure on one planet."),
                theme.CRANE, GOLD, "structures", len(STRUCTURES)),
    Achievement("comet", mark("Make a wish"), mark("Catch a comet."),
                "comet", BRONZE, "comets"),
    Achievement("comets", mark("Comet chaser"), mark("Catch fifty comets."),
                _NET, SILVER, "comets", 50),
    Achievement("boosters", mark("Perfect storm"), mark("Have all three boosters on at once."),
                "bolt", SILVER, "boosters", len(Booster)),
    Achievement("set", mark("Full set"), mark("Complete a set in the collection."),
                _CABINET, BRONZE, "sets"),
    Achievement("legend", mark("One in a million"), mark("Find something legendary."),
                theme.SPARKLE, SILVER, "legendary_finds"),
    Achievement("collection", mark("Cabinet of wonders"), mark("Find every kind of object."),
                "crown", GOLD, "finds", len(FINDS)),
    Achievement("name", mark("A name of its own"), mark("Name a planet."),
                theme.PENCIL, BRONZE, "named"),
    Achievement("peak", mark("Mountain maker"), mark("Raise land as high as it goes."),
                theme.MOUNTAIN, BRONZE, "height", MAX_HEIGHT),
    Achievement("sea", mark("Making waves"), mark("Flood forty faces of one planet."),
                "wave", BRONZE, "flooded", 40),
    Achievement("planner", mark("Town planner"), mark("Place twelve different things on one planet."),
                theme.CITY, SILVER, "things", 12),
    Achievement("outfit", mark("Dressed up"), mark("Choose rings, moons and clouds for one planet."),
                _RINGED, BRONZE, "outfit", len(_OUTFIT)),
    Achievement("devoted", mark("Single-minded"), mark("Pick all three gifts from one path."),
                _ARROW, SILVER, "gifts_of_a_path", len(PICKS)),
    Achievement("dabbler", mark("A bit of everything"), mark("Pick a gift from each path on one planet."),
                _FORK, SILVER, "paths", len(Path)),
    Achievement("travel", mark("Lift-off"), mark("Travel on to a new planet."),
                "rocket", BRONZE, "travels"),
    Achievement("tour", mark("Grand tour"), mark("Visit all eight areas."),
                "globe", GOLD, "areas", len(LANDS)),
    Achievement("uncharted", mark("Off the map"), mark("Settle in an area with two twists."),
                _PAIR, SILVER, "twists", 2),
    Achievement("perk", mark("First star"), mark("Light a perk in the constellation."),
                "star", BRONZE, "perks_of_a_branch"),
    Achievement("branch", mark("Written in the stars"), mark("Light a whole branch of the constellation."),
                theme.STARS, GOLD, "perks_of_a_branch", len(COSTS)),
)
# fmt: on


def _proved(save: Save) -> dict[str, int]:
    return _growth(save) | _collection(save) | _design(save.design) | _travel(save)


def _growth(save: Save) -> dict[str, int]:
    built = sum(save.levels.get(ware.name, 0) > 0 for ware in STRUCTURES)
    paths = [GIFTS[name].path for name in save.gifts]
    return {
        "stage": max(save.stage, max((world.stage for world in save.gallery), default=0)),
        "unpopulated_stage": 0 if save.levels.get(POPULATE.name) else save.stage,
        "untapped_stage": 0 if save.levels.get(TAP.name) else save.stage,
        "unbuilt_stage": 0 if built else save.stage,
        "structures": built,
        "gifts_of_a_path": max(paths.count(path) for path in Path),
        "paths": len(set(paths)),
    }


def _collection(save: Save) -> dict[str, int]:
    return {
        "comets": save.tally.get(Deed.CATCH, 0),
        "boosters": len(save.boosts),
        "finds": len(save.found),
        "legendary_finds": sum(FINDS[name].rarity is Rarity.LEGENDARY for name in save.found),
        "sets": sum(all(find.name in save.found for find in each.finds) for each in SETS),
    }


def _design(design: Design) -> dict[str, int]:
    heights = list(design.heights.values())
    return {
        "named": int(bool(design.name)),
        "height": max(heights, default=0),
        "flooded": heights.count(FLOODED),
        "things": len(set(design.things.values()) - {BARE}),
        "outfit": sum(ornament in design.styles for ornament in _OUTFIT),
    }


def _travel(save: Save) -> dict[str, int]:
    return {
        "travels": save.travels,
        "areas": len(save.visited),
        "twists": len(save.area.twists),
        "perks_of_a_branch": max(sum(perk.name in save.perks for perk in branch) for branch in BRANCHES.values()),
    }


RECORDS = GameRecords[Save](
    ACHIEVEMENTS, _proved, curve=Curve(mark("Gravity over time"), lambda save: from_text(save.lifetime), readable)
)
