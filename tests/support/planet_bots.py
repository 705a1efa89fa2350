"""Players of Planet Evolution that go through the real rules. The pace is tuned against them."""

from dataclasses import dataclass, field
from itertools import pairwise

from arcade.games.planet.rules import commands, events
from arcade.games.planet.rules.growth.paths import Path, gifts_on_offer
from arcade.games.planet.rules.growth.wares import ATTRACTION, VALUE, WARES, Bulk
from arcade.games.planet.rules.output import output_of
from arcade.games.planet.rules.space.boosts import Booster
from arcade.games.planet.rules.state import new_game
from arcade.games.planet.rules.step import apply, ready_twists
from arcade.games.planet.rules.systems import prestige
from arcade.games.planet.rules.systems.boosting import can_boost, comet_in_sight
from arcade.games.planet.rules.systems.buying import can_buy, offer
from arcade.games.planet.rules.systems.goals import is_done
from arcade.games.planet.rules.travel.perks import PERKS
from arcade.games.planet.rules.travel.twists import Storms
from arcade.games.planet.rules.tuning import HOUR, MINUTE, SECOND

WORTHWHILE_GAIN = 2
"""A bot travels on when that would double its multiplier."""
PURCHASES_A_SECOND = 4
VISIT = 2 * MINUTE


@dataclass(frozen=True)
class Habits:
    taps_a_second: int
    catches: bool
    """Whether it catches comets, buys boosters and seizes what twists offer."""
    path: Path
    branches: tuple = tuple(Path)


STRONG = Habits(4, True, Path.TAPPING)
VISITOR = Habits(4, True, Path.RESTING)


@dataclass
class Run:
    habits: Habits = STRONG
    seed: int = 1
    travels_on: bool = True
    firsts: dict = field(default_factory=dict)
    """The time of each first, by its kind and name."""
    purchases: list = field(default_factory=list)
    travels: list = field(default_factory=list)
    curve: list = field(default_factory=list)
    boosted: dict = field(default_factory=lambda: dict.fromkeys(Booster, 0))

    def __post_init__(self):
        self.state = new_game(self.seed, 0)
        self._wanted = None, None

    def wait(self, time):
        self.do(commands.Clock(self.state.seen + time))

    def play(self, time):
        state, taps = self.state, self.habits.taps_a_second
        for _ in range(time // SECOND):
            # Even a player who never taps must earn the first level of Populate Planet.
            beats = taps if state.output.income else 4
            for _ in range(beats):
                self.wait(SECOND // beats)
                self.do(commands.Tap())
            if not beats:
                self.wait(SECOND)
            for booster in state.boosts:
                self.boosted[booster] += SECOND
            if self.habits.catches:
                self._take_chances()
            self._choose()
            self._shop()
            if state.seen % (10 * SECOND) == 0:
                self.curve.append((state.seen, state.lifetime))
        return self

    def visit(self, visits, every=8 * HOUR, lasting=VISIT):
        for _ in range(visits):
            self.play(lasting)
            self.wait(every - lasting)
        return self

    def longest_wait(self, start, end, leaving_out=()):
        """Returns the longest wait for a first that overlaps this time, and when it began."""
        times = sorted([0, self.state.seen, *(at for (kind, _), at in self.firsts.items() if kind not in leaving_out)])
        return max((min(later, end) - at, at) for at, later in pairwise(times) if later > start and at < end)

    def days_without_a_first(self, days, leaving_out=()):
        with_one = {at // (24 * HOUR) for (kind, _), at in self.firsts.items() if kind not in leaving_out}
        return [day + 1 for day in range(days) if day not in with_one]

    def do(self, command):
        for event in apply(self.state, command):
            if type(event) not in (events.Tapped, events.Landed):
                for first in self._firsts_in(event):
                    self.firsts.setdefault(first, self.state.seen)

    def _firsts_in(self, event):
        state = self.state
        match event:
            case events.Bought(name):
                self.purchases.append(state.seen)
                return [("structure", name)] if WARES[name].income else []
            case events.Evolved(stage):
                return [("stage", number) for number in range(1, stage + 1)]
            case events.Unlocked(system):
                return [("system", system)]
            case events.Discovered(name):
                return [("find", name)]
            case events.Returned(finds=finds):
                return [("find", name) for name in finds]
            case events.PerkBought(name):
                return [("perk", name)]
            case events.Travelled():
                self.travels.append((state.seen, state.multiplier))
                area = state.area
                return [("area" if area.is_designed else "generated", (area.land, area.palette, area.twists))]
        return []

    def _take_chances(self):
        state = self.state
        if comet_in_sight(state):
            self.do(commands.CatchComet())
        for booster in Booster:
            if can_boost(state, booster):
                self.do(commands.BuyBoost(booster))
        for twist in ready_twists(state):
            if (
                not isinstance(twist, Storms)
                or twist.charge(state.gauges[twist.name], state.age) > twist.SAFE_FOR - 1500
            ):
                self.do(commands.TakeTwistOffer(twist.name))

    def _choose(self):
        state = self.state
        for gift in gifts_on_offer(state.stage, len(state.gifts)):
            if gift.path is self.habits.path:
                self.do(commands.PickGift(gift.name))
        for slot, goal in enumerate(state.goals):
            if is_done(state, goal):
                self.do(commands.ClaimGoal(slot))
        if state.stardust:
            perks = [perk for perk in PERKS.values() if perk.path in self.habits.branches]
            if within_reach := [perk for perk in perks if prestige.can_buy_perk(state, perk)]:
                self.do(commands.BuyPerk(min(within_reach, key=lambda perk: perk.cost).name))
        may_go = self.travels_on and prestige.can_travel(state)
        if may_go and prestige.next_multiplier(state) >= WORTHWHILE_GAIN * state.multiplier:
            self.do(commands.Travel())

    def _shop(self):
        state = self.state
        for ware in (ATTRACTION, VALUE):
            if can_buy(state, ware):
                self.do(commands.Buy(ware.name))
        for _ in range(PURCHASES_A_SECOND):
            if self._wanted[0] is not state.output:
                self._wanted = state.output, self._quickest_payback()
            ware = self._wanted[1]
            if not can_buy(state, ware):
                return
            is_rich = offer(state, ware, Bulk.TEN)[1] * 4 < state.gravity
            self.do(commands.Buy(ware.name, Bulk.TEN if is_rich else Bulk.ONE))

    def _quickest_payback(self):
        """It weighs one level, and the levels up to the next doubling, by the wait for them plus their payback."""
        state, taps = self.state, self.habits.taps_a_second
        now = state.output.income + taps * state.output.tap

        def payback(ware, bulk):
            count, price = offer(state, ware, bulk)
            levels = state.levels | {ware.name: state.levels[ware.name] + count}
            then = output_of(levels, state.multiplier, state.output.bonuses, attracts=False)
            gain = then.income + taps * then.tap - now
            return price / gain + max(0, price - state.gravity) / max(now, 4) if gain > 0 else float("inf")

        wares = [ware for ware in WARES.values() if not ware.costs_coins and ware.stage <= state.stage]
        return min(wares, key=lambda ware: min(payback(ware, Bulk.ONE), payback(ware, Bulk.DOUBLING)))


STYLES = {
    "tapper": (4, False),
    "idler": (0, False),
    "collector": (0, True),
}
OWN_PATHS = dict(zip(STYLES, Path, strict=True))


def gravity_of_style(style, path, stardust=42, time=HOUR, seed=1):
    """What a style earns on one planet, with the gifts of one path and this much stardust in its branch."""
    run = Run(Habits(*STYLES[style], path, (path,)), seed, travels_on=False)
    run.state.stardust = stardust
    if style == "idler":
        run.visit(time // (10 * MINUTE), every=10 * MINUTE, lasting=30 * SECOND)
    else:
        run.play(time)
    return run.state.lifetime
