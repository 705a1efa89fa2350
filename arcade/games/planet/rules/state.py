"""Everything that the player has, and what follows from it."""

from bisect import bisect_right
from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct, field

from arcade.games.planet.rules import tuning
from arcade.games.planet.rules.amounts import cube_root
from arcade.games.planet.rules.areas import KINDS_OF_FIND, Area, Twist, area, deck, is_flood
from arcade.games.planet.rules.tuning import Booster, Ornament, Upgrade

_ORNAMENTS = tuple(Ornament)


class System(StrEnum):
    """What appears as it is earned."""

    BULK = auto()
    OBJECTS = auto()
    BOOSTERS = auto()
    DECORATION = auto()
    WORLDS = auto()


class Portrait(NamedTuple):
    """All that is needed to draw a planet."""

    seed: int
    area: Area
    earned: int
    population: int
    styles: tuple[int, ...]
    """One for each `Ornament`."""


def stage_of(earned: int) -> int:
    return bisect_right(tuning.MILESTONES, earned)


class Rhythm(Struct):
    beats: int = 0
    last_tap: int = -tuning.MINUTE
    last_gap: int = 0


class State(Struct):
    seed: int
    seen: int
    """The wall clock when time last passed, in milliseconds since 1970."""
    age: int = 0
    gravity: int = 0
    thousandths: int = 0
    """Of a Gravity, earned and not yet whole."""
    earned: int = 0
    lifetime: int = 0
    coins: int = 0
    coins_earned: int = 0
    multiplier: int = 100
    """In percent."""
    levels: dict[Upgrade, int] = field(default_factory=lambda: dict.fromkeys(Upgrade, 0))
    pull: int = 0
    found: list[int] = field(default_factory=lambda: [0] * KINDS_OF_FIND)
    boosts: dict[Booster, int] = field(default_factory=dict)
    """Milliseconds left."""
    comets_caught: int = 0
    eruptions_tapped: int = -1
    rhythm: Rhythm = field(default_factory=Rhythm)
    owned: set[tuple[Ornament, int]] = field(default_factory=set)
    styles: dict[Ornament, int] = field(default_factory=lambda: dict.fromkeys(Ornament, 0))
    systems: set[System] = field(default_factory=set)
    gallery: list[Portrait] = field(default_factory=list)
    area: Area = field(default_factory=lambda: area(0))
    first_seed: int | None = None
    """The seed of the first planet, once it has been left."""

    @property
    def portrait(self) -> Portrait:
        styles = tuple(map(self.styles.__getitem__, _ORNAMENTS))
        return Portrait(self.seed, self.area, self.earned, self.levels[Upgrade.POPULATE], styles)

    # Gravity.

    def income_at(self, level: int) -> int:
        """A second, before boosts and tides."""
        return (level << level // tuning.INCOME_DOUBLES_EVERY) * self.multiplier // 100

    def tap_at(self, level: int) -> int:
        """Before boosts and rhythm."""
        share = min(level * tuning.TAP_SHARE_A_LEVEL, tuning.HIGHEST_TAP_SHARE)
        of_income = self.income_at(self.levels[Upgrade.POPULATE]) * share // 1000
        return (level + 1 << level // tuning.TAP_DOUBLES_EVERY) * self.multiplier // 100 + of_income

    def boost(self, booster: Booster) -> int:
        return tuning.BOOSTS[booster].factor if booster in self.boosts else 1

    @property
    def boosted_income(self) -> int:
        return self.income_at(self.levels[Upgrade.POPULATE]) * self.boost(Booster.SURGE)

    @property
    def rate(self) -> int:
        return self.boosted_income * (tuning.TIDE_FACTOR if self.flood else 1)

    @property
    def tap_power(self) -> int:
        power = self.tap_at(self.levels[Upgrade.TAP]) * self.boost(Booster.FRENZY)
        return power * (tuning.BEATS_FOR_A_DOUBLE + self.beats) // tuning.BEATS_FOR_A_DOUBLE

    # Objects.

    @property
    def objects(self) -> int:
        """How many have landed on this planet."""
        return self.pull // tuning.PULL_FOR_AN_OBJECT

    @property
    def attracts(self) -> bool:
        return bool(self.gallery) or self.levels[Upgrade.POPULATE] >= tuning.ATTRACTS_FROM_LEVEL

    def attracted(self, pull: int) -> int:
        """What a basic pull comes to here and now."""
        percent = 100 + tuning.ATTRACTION_PERCENT_A_LEVEL * self.levels[Upgrade.ATTRACTION]
        scarcity = tuning.SCARCITY if self.area.twist is Twist.SCARCITY else 1
        return pull * percent * self.boost(Booster.MAGNET) // (100 * scarcity) if self.attracts else 0

    def worth(self, coins: int) -> int:
        """With object upgrades. Every find's coins are even, so for finds this never rounds."""
        return coins * (100 + tuning.VALUE_PERCENT_A_LEVEL * self.levels[Upgrade.VALUE]) // 100

    def find_at(self, number: int) -> int:
        return deck(self.area.twist)[number % tuning.DECK]

    @property
    def comet(self) -> int | None:
        """The number of a comet that is near enough to catch."""
        near = range(max(self.objects, self.comets_caught), self.objects + tuning.IN_SIGHT - 1)
        return next((number for number in near if self.attracts and self.find_at(number) == tuning.COMET), None)

    # Twists.

    @property
    def flood(self) -> bool:
        return self.area.twist is Twist.TIDES and is_flood(self.objects)

    @property
    def beats(self) -> int:
        """What is left of the rhythm, which melts once the taps stop."""
        melted = max(0, self.age - self.rhythm.last_tap - tuning.LONGEST_BEAT) // tuning.MELTS_A_BEAT_IN
        return max(0, self.rhythm.beats - melted)

    @property
    def erupting(self) -> bool:
        number, since = divmod(self.age, tuning.ERUPTS_EVERY)
        due = since >= tuning.ERUPTS_EVERY - tuning.ERUPTION_LASTS
        return self.area.twist is Twist.ERUPTIONS and due and number > self.eruptions_tapped

    # Prestige.

    @property
    def next_multiplier(self) -> int:
        return max(self.multiplier, 100 + cube_root(self.lifetime // tuning.PRESTIGE_DIVISOR))

    @property
    def least_next_multiplier(self) -> int:
        return -(-self.multiplier * tuning.LEAST_PRESTIGE_PERCENT // 100)

    @property
    def lifetime_to_travel(self) -> int:
        return (self.least_next_multiplier - 100) ** 3 * tuning.PRESTIGE_DIVISOR

    @property
    def can_travel(self) -> bool:
        return self.lifetime >= self.lifetime_to_travel

    def owns(self, ornament: Ornament, style: int) -> bool:
        return style == 0 or (ornament, style) in self.owned

    def balance_for(self, upgrade: Upgrade) -> int:
        return self.coins if upgrade in tuning.PAID_IN_COINS else self.gravity
