"""Everything that the player has, and what follows from it."""

import math
from functools import cached_property

from msgspec import Struct, field

from arcade.games.planet.rules import tuning
from arcade.games.planet.rules.bonuses import Bonus
from arcade.games.planet.rules.design.design import Design
from arcade.games.planet.rules.growth.deeds import Deed, Goal
from arcade.games.planet.rules.growth.stages import STAGES, milestone
from arcade.games.planet.rules.growth.wares import POPULATE, STRUCTURES, VALUE, WARES, Ware
from arcade.games.planet.rules.output import Output, bonuses_of, output_of
from arcade.games.planet.rules.space.boosts import BOOSTS, Booster
from arcade.games.planet.rules.space.finds import Rarity
from arcade.games.planet.rules.space.stream import Stream
from arcade.games.planet.rules.travel.areas import Area, designed
from arcade.games.planet.rules.travel.twists import TWISTS, Gauge, Twist
from arcade.games.planet.rules.travel.worlds import World
from arcade.games.planet.rules.tuning import System


class State(Struct, dict=True):
    """Call `recalculate` after changing a field that one of the cached properties reads."""

    seed: int
    seen: int
    """The wall clock when time last passed, in milliseconds since 1970."""
    first_seed: int
    """The first planet's seed, which tells this game from any other."""
    age: int = 0
    """The milliseconds that have been paid for, on all planets together."""

    # These stay behind with the planet.
    area: Area = field(default_factory=lambda: designed("home"))
    gravity: int = 0
    thousandths: int = 0
    """This much of a Gravity is earned and not yet whole."""
    earned: int = 0
    stage: int = 0
    levels: dict[str, int] = field(default_factory=lambda: dict.fromkeys(WARES, 0))
    gifts: tuple[str, ...] = ()
    gauges: dict[str, Gauge] = {}
    design: Design = Design()
    undo: list[Design] = []
    """The designs that undo goes back to are not saved."""

    # These come along.
    lifetime: int = 0
    coins: int = 0
    coins_earned: int = 0
    pull: int = 0
    """The pull on the next object."""
    found: dict[str, int] = {}
    boosts: dict[Booster, int] = {}
    """The milliseconds that each has left."""
    ready_at: dict[Booster, int] = {}
    next_comet: int = 0
    touched: int = 0
    """The age at the last tap or catch."""
    played: int = 0
    """The milliseconds of active play, which is the time between taps and catches until the planet rests."""
    played_at_find: int = 0
    age_at_find: int = 0
    tally: dict[Deed, int] = field(default_factory=lambda: dict.fromkeys(Deed, 0))
    goals: list[Goal] = []
    goals_set: int = 0
    stardust_goals: int = 0
    stardust_due: int = 0
    owned: set[str] = set()
    systems: set[System] = set()
    unseen: set[System] = set()
    """These hold something that the player has not looked at yet."""

    multiplier: int = 100
    """The multiplier from travelling is in percent, so 100 changes nothing."""
    promised_multiplier: int = 100
    """An older version's rules had already offered this much for travelling on."""
    travels: int = 0
    visited: set[str] = field(default_factory=lambda: {"home"})
    gallery: tuple[World, ...] = ()
    stardust: int = 0
    perks: set[str] = set()
    may_rechoose: bool = False

    def recalculate(self) -> None:
        for name in ("output", "world", "twists", "next_milestone"):
            self.__dict__.pop(name, None)

    def recalculate_stream(self) -> None:
        """A first find or a new area changes which objects come, too."""
        self.__dict__.pop("stream", None)
        self.recalculate()

    @cached_property
    def output(self) -> Output:
        bonuses = bonuses_of(self.gifts, self.perks, self.found, self.travels)
        attracts = self.travels > 0 or self.levels[POPULATE.name] >= tuning.ATTRACTS_FROM_LEVEL
        return output_of(self.levels, self.multiplier, bonuses, attracts=attracts)

    @cached_property
    def stream(self) -> Stream:
        lowest = max((TWISTS[name].lowest_rarity for name in self.area.twists), default=Rarity.COMMON)
        return Stream(
            self.first_seed, self.area.land, lowest, self.found, self.objects, is_overdue=self.is_find_overdue
        )

    @cached_property
    def world(self) -> World:
        built = {ware.name: self.levels[ware.name] for ware in STRUCTURES if self.levels[ware.name]}
        return World(self.seed, self.area, self.stage, self.levels[POPULATE.name], "0", self.design, built, self.gifts)

    @cached_property
    def twists(self) -> list[tuple[Twist, Gauge]]:
        """The twists that have begun, with their gauges."""
        begun = (TWISTS[name] for name in self.area.twists if self.stage >= TWISTS[name].stage)
        return [(twist, self.gauges[twist.name]) for twist in begun]

    @cached_property
    def next_milestone(self) -> int | None:
        return milestone(self.stage + 1, self.multiplier) if self.stage < len(STAGES) else None

    def __post_init__(self) -> None:
        self.set_gauges()

    def set_gauges(self) -> None:
        """Gives each of the area's twists a gauge, if it has none."""
        self.gauges = {name: self.gauges.get(name) or Gauge(self.age) for name in self.area.twists}

    @property
    def objects(self) -> int:
        """How many have landed, on all planets together."""
        return self.tally[Deed.LAND]

    @property
    def rests_in(self) -> int:
        return max(0, self.touched + tuning.RESTS_AFTER - self.age)

    @property
    def is_find_overdue(self) -> bool:
        longest = max(wait for start, wait in tuning.LONGEST_DROUGHTS if start <= self.played_at_find)
        is_back_late = self.touched - self.age_at_find >= tuning.LONGEST_WAIT_FOR_A_FIND
        return is_back_late or self.played - self.played_at_find >= longest

    def touch(self) -> None:
        """Notes that the player has tapped or caught something."""
        was_overdue = self.is_find_overdue
        self.played += max(0, min(self.age - self.touched, tuning.RESTS_AFTER))
        self.touched = self.age
        if self.is_find_overdue and not was_overdue:
            self.recalculate_stream()

    def boost(self, booster: Booster) -> int:
        return BOOSTS[booster].factor if booster in self.boosts else 1

    def yields(self, span: int) -> tuple[int, int]:
        """The thousandths of Gravity and the pull that the next milliseconds bring, while no bonus begins or ends."""
        output, income_time, pull_time = self.output, span, span
        for twist, gauge in self.twists:
            for_income, for_pull = twist.weights(gauge, self.age, span)
            income_time, pull_time = income_time * for_income // span, pull_time * for_pull // span
        income = output.income if self.rests_in else output.income * (100 + output.bonuses[Bonus.RESTING]) // 100
        return income * self.boost(Booster.SURGE) * income_time, self.pulled(output.pull) * pull_time

    def pulled(self, pull: int) -> int:
        """What a pull comes to with boosts and twists."""
        for twist, _ in self.twists:
            pull = pull * twist.pull_percent // 100
        return pull * self.boost(Booster.MAGNET)

    @property
    def rate(self) -> int:
        """The Gravity that comes in a second, as things stand."""
        return self.yields(1)[0]

    @property
    def tap_power(self) -> int:
        percent = math.prod(twist.tap_percent(gauge, self.age) for twist, gauge in self.twists)
        return int(self.output.tap * self.boost(Booster.FRENZY) * percent // 100 ** len(self.twists))

    def worth(self, coins: int) -> int:
        """What so many basic coins come to with upgrades."""
        percent = 100 + tuning.VALUE_PERCENT_A_LEVEL * self.levels[VALUE.name]
        return coins * percent * (100 + self.output.bonuses[Bonus.COINS]) // 100**2

    def balance_for(self, ware: Ware) -> int:
        return self.coins if ware.costs_coins else self.gravity

    def earn(self, gravity: int) -> None:
        self.gravity += gravity
        self.earned += gravity
        self.lifetime += gravity

    def earn_coins(self, coins: int) -> None:
        self.coins += coins
        self.coins_earned += coins


def new_game(seed: int, now: int) -> State:
    return State(seed, now, first_seed=seed)
