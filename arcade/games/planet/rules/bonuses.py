"""The lasting bonuses that gifts, perks, finds and sets give. Bonuses of one kind add up."""

from collections.abc import Mapping
from enum import Enum

from arcade.core.language import mark


class Bonus(Enum):
    """Each value is the line that explains the bonus, given its amount."""

    INCOME = mark("Income +{amount}%")
    STRUCTURES = mark("Structures earn +{amount}%")
    RESTING = mark("Income +{amount}% after two minutes left alone")
    ABSENCE = mark("Earns for {amount} h longer while you are away")
    HEAD_START = mark("New planets start with {amount} more levels of Populate")
    AUTO_UPGRADE = mark("Buys both upgrades by itself")
    AUTO_BUILD = mark("Builds structures by itself")
    TAP = mark("Taps +{amount}%")
    TAP_SHARE = mark("Each tap also pays {amount}% of a second's income")
    STRONG_TAP = mark("Every tenth tap pays {amount} extra taps")
    TAP_PULL = mark("Taps pull objects {amount}% harder")
    TAP_START = mark("New planets start with {amount} more levels of Tap")
    TWIST = mark("An area's prizes +{amount}%")
    PULL = mark("Attraction +{amount}%")
    COINS = mark("Coins +{amount}%")
    OBJECT_PAY = mark("Each object pays {amount}% of a second's income")
    COMET_PAY = mark("A caught comet pays {amount} s of income")
    COMET_STAY = mark("Comets stay {amount} s longer")
    AUTO_CATCH = mark("Catches comets by itself while the game is open")
    BOOST_LENGTH = mark("Boosters last {amount}% longer")
    COOL_DOWN = mark("Boosters are ready {amount}% sooner")
    FIND_BONUS = mark("The collection's income bonus +{amount}%")


Bonuses = Mapping[Bonus, int]
