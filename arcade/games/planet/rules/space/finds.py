"""The kinds of space object, in sets. An area's set falls only there, and the others fall anywhere."""

from enum import IntEnum
from typing import NamedTuple

from arcade.core.language import mark
from arcade.games.planet.rules.bonuses import Bonus, Bonuses


class Rarity(IntEnum):
    COMMON = 0
    UNCOMMON = 1
    RARE = 2
    LEGENDARY = 3


COMMON, UNCOMMON, RARE, LEGENDARY = Rarity
COINS = (2, 10, 50, 700)
INCOME_PERCENT = (1, 2, 3, 6)
"""By rarity, these are what an object pays, and the lasting bonus for the first of a kind."""


class Find(NamedTuple):
    name: str
    title: str
    rarity: Rarity
    after: int = 0
    """This kind can come once so many objects have landed, or sooner if a find is overdue."""


class FindSet(NamedTuple):
    title: str
    bonuses: Bonuses
    finds: tuple[Find, ...]
    land: str = ""


def _of_area(land: str, title: str, bonuses: Bonuses, *finds: tuple[str, str]) -> FindSet:
    rarities = (UNCOMMON, RARE, LEGENDARY)
    return FindSet(
        title, bonuses, tuple(Find(*find, rarity) for find, rarity in zip(finds, rarities, strict=True)), land
    )


# fmt: off
SETS = (
    FindSet(mark("Near space"), {Bonus.COINS: 20}, (
        Find("asteroid", mark("Asteroid"), COMMON),
        Find("comet", mark("Comet"), UNCOMMON, 12),
        Find("iron_nugget", mark("Iron nugget"), COMMON, 110),
        Find("geode", mark("Geode"), COMMON, 200),
    )),
    FindSet(mark("Lost luggage"), {Bonus.TAP: 15}, (
        Find("wrench", mark("Wrench"), COMMON, 290),
        Find("teapot", mark("Teapot"), COMMON, 410),
        Find("helmet", mark("Helmet"), UNCOMMON, 530),
        Find("rubber_duck", mark("Rubber duck"), UNCOMMON, 620),
    )),
    FindSet(mark("Old missions"), {Bonus.STRUCTURES: 15}, (
        Find("fuel_tank", mark("Fuel tank"), COMMON, 730),
        Find("capsule", mark("Capsule"), UNCOMMON, 1_300),
        Find("rover", mark("Rover"), UNCOMMON, 2_500),
        Find("golden_record", mark("Golden record"), RARE, 4_000),
    )),
    FindSet(mark("Star garden"), {Bonus.RESTING: 25}, (
        Find("star_seed", mark("Star seed"), UNCOMMON, 6_000),
        Find("moon_melon", mark("Moon melon"), UNCOMMON, 8_000),
        Find("nebula_bloom", mark("Nebula bloom"), UNCOMMON, 11_000),
        Find("golden_acorn", mark("Golden acorn"), RARE, 14_000),
    )),
    FindSet(mark("Star picnic"), {Bonus.COINS: 30}, (
        Find("doughnut", mark("Doughnut"), UNCOMMON, 25_000),
        Find("cheese", mark("Moon cheese"), UNCOMMON, 45_000),
        Find("ice_cream", mark("Ice cream"), UNCOMMON, 70_000),
        Find("parasol", mark("Parasol"), UNCOMMON, 100_000),
    )),
    FindSet(mark("Toy chest"), {Bonus.TAP_PULL: 30}, (
        Find("die", mark("Die"), UNCOMMON, 140_000),
        Find("spinning_top", mark("Spinning top"), UNCOMMON, 180_000),
        Find("paper_plane", mark("Paper plane"), UNCOMMON, 230_000),
        Find("chess_king", mark("Chess king"), RARE, 280_000),
    )),
    FindSet(mark("Pirate's hoard"), {Bonus.COINS: 50}, (
        Find("anchor", mark("Anchor"), UNCOMMON, 330_000),
        Find("spyglass", mark("Spyglass"), UNCOMMON, 380_000),
        Find("key", mark("Golden key"), UNCOMMON, 430_000),
        Find("chest", mark("Treasure chest"), RARE, 470_000),
    )),
    FindSet(mark("Sky orchestra"), {Bonus.STRONG_TAP: 1}, (
        Find("trumpet", mark("Trumpet"), UNCOMMON, 530_000),
        Find("tuning_fork", mark("Tuning fork"), UNCOMMON, 590_000),
        Find("lute", mark("Lute"), UNCOMMON, 660_000),
        Find("harp", mark("Harp"), RARE, 730_000),
    )),
    FindSet(mark("Wizard's attic"), {Bonus.TWIST: 30}, (
        Find("potion", mark("Potion"), UNCOMMON, 810_000),
        Find("spellbook", mark("Spellbook"), UNCOMMON, 890_000),
        Find("wizard_hat", mark("Wizard's hat"), UNCOMMON, 980_000),
        Find("crystal_ball", mark("Crystal ball"), RARE, 1_070_000),
    )),
    FindSet(mark("Void creatures"), {Bonus.PULL: 15}, (
        Find("jellyfish", mark("Sky jellyfish"), UNCOMMON, 1_170_000),
        Find("manta", mark("Solar manta"), UNCOMMON, 1_270_000),
        Find("turtle", mark("World turtle"), RARE, 1_380_000),
        Find("star_whale", mark("Star whale"), RARE, 1_490_000),
    )),
    FindSet(mark("Visitors"), {Bonus.COMET_PAY: 20}, (
        Find("bottle", mark("Message in a bottle"), UNCOMMON, 1_610_000),
        Find("robot", mark("Little robot"), UNCOMMON, 1_730_000),
        Find("saucer", mark("Flying saucer"), RARE, 1_860_000),
        Find("monolith", mark("Monolith"), RARE, 1_990_000),
    )),
    FindSet(mark("Stargazer's desk"), {Bonus.ABSENCE: 12}, (
        Find("quill", mark("Quill and ink"), UNCOMMON, 2_130_000),
        Find("compass", mark("Compass"), UNCOMMON, 2_270_000),
        Find("pocket_watch", mark("Pocket watch"), RARE, 2_420_000),
        Find("armillary", mark("Armillary sphere"), RARE, 2_570_000),
    )),
    FindSet(mark("First light"), {Bonus.INCOME: 100}, (
        Find("pulsar", mark("Pulsar"), RARE, 2_730_000),
        Find("tiny_galaxy", mark("Tiny galaxy"), RARE, 2_890_000),
        Find("black_hole", mark("Tame black hole"), LEGENDARY, 3_060_000),
        Find("cosmic_egg", mark("Cosmic egg"), LEGENDARY, 3_230_000),
    )),
    _of_area("home", mark("Home world"), {Bonus.INCOME: 10},
        ("gold_meteor", mark("Gold meteor")), ("lost_probe", mark("Lost probe")), ("moonlet", mark("Ringed moonlet"))),
    _of_area("frost", mark("Frost belt"), {Bonus.TAP: 15},
        ("ice_shard", mark("Ice shard")), ("snow_star", mark("Snow star")), ("snowman", mark("Snow traveller"))),
    _of_area("ember", mark("Ember reach"), {Bonus.TWIST: 20},
        ("magma_core", mark("Magma core")), ("fire_opal", mark("Fire opal")), ("phoenix", mark("Phoenix"))),
    _of_area("coral", mark("Coral nebula"), {Bonus.COINS: 20},
        ("pearl", mark("Pearl")), ("starfish", mark("Starfish")), ("conch", mark("Singing conch"))),
    _of_area("crystal", mark("Crystal void"), {Bonus.PULL: 10},
        ("prism", mark("Prism")), ("void_heart", mark("Void heart")), ("tesseract", mark("Tesseract"))),
    _of_area("dune", mark("Dune sea"), {Bonus.STRUCTURES: 15},
        ("amphora", mark("Amphora")), ("scarab", mark("Scarab")), ("sun_disc", mark("Sun disc"))),
    _of_area("storm", mark("Thunder isles"), {Bonus.COMET_STAY: 5},
        ("kite", mark("Lost kite")), ("thunderbolt", mark("Thunderbolt")), ("whirlwind", mark("Whirlwind"))),
    _of_area("glow", mark("Firefly hollow"), {Bonus.RESTING: 25},
        ("spore", mark("Glow spore")), ("moth", mark("Moon moth")), ("wisp_lantern", mark("Wisp lantern"))),
)
# fmt: on
FINDS = {find.name: find for each in SETS for find in each.finds}
