"""The twists, one class each. A twist keeps all that it must remember in its `Gauge`."""

from typing import NamedTuple

from msgspec import Struct

from arcade.core.language import mark
from arcade.core.rng import Rng
from arcade.games.planet.rules.amounts import Count, Moment
from arcade.games.planet.rules.growth.stages import STAGE
from arcade.games.planet.rules.space.finds import Rarity
from arcade.games.planet.rules.tuning import MINUTE, SECOND


class Gauge(Struct):
    """Times are ages of the game, in milliseconds."""

    since: Moment
    count: Count = 0
    gap: Moment = 0


class Prize(NamedTuple):
    seconds: int = 0
    """It pays so many seconds of income."""
    objects: int = 0


class Reading(NamedTuple):
    """What a twist's chip shows."""

    words: str
    share: float
    percent: int = 100
    """This fills `{factor}` in the words."""


class Twist:
    """The base class changes nothing. Each method is given the twist's gauge and the game's age."""

    name: str
    line: str
    action = ""
    """The words on its button, if it has one."""
    stage = 0
    """It begins at this stage."""
    lowest_rarity = Rarity.COMMON
    pull_percent = 100

    def reading(self, gauge: Gauge, age: int) -> Reading:
        raise NotImplementedError

    def weights(self, gauge: Gauge, age: int, span: int) -> tuple[int, int]:
        """How many plain milliseconds of income and of pull the next `span` is worth."""
        return span, span

    def steady_for(self, gauge: Gauge, age: int) -> int:
        """How long `weights` holds for, or 0 for ever."""
        return 0

    def tap_percent(self, gauge: Gauge, age: int) -> int:
        return 100

    def tap(self, gauge: Gauge, age: int, *, held: bool) -> Prize | None:
        return None

    def is_ready(self, gauge: Gauge, age: int) -> bool:
        """Whether its button shows."""
        return False

    def is_on_offer(self, gauge: Gauge, age: int) -> bool:
        """Whether its prize can be had now, by its button or in another way."""
        return self.is_ready(gauge, age)

    def seize(self, gauge: Gauge, age: int) -> Prize:
        return Prize()


class Ripening(Twist):
    """A prize that waits for the player once it is ready."""

    ripens_in: int
    prize: Prize
    waiting: str
    ready: str

    def reading(self, gauge: Gauge, age: int) -> Reading:
        words = self.ready if self.is_ready(gauge, age) else self.waiting
        return Reading(words, min((age - gauge.since) / self.ripens_in, 1))

    def is_ready(self, gauge: Gauge, age: int) -> bool:
        return age - gauge.since >= self.ripens_in

    def seize(self, gauge: Gauge, age: int) -> Prize:
        gauge.since = age
        return self.prize


class Harvest(Ripening):
    name, action, waiting, ready = "harvest", mark("Harvest!"), mark("Next harvest"), mark("Harvest ready")
    line = mark("Once there are fields, bring in each harvest.")
    stage, ripens_in, prize = STAGE["fields"], 3 * MINUTE, Prize(seconds=45)


class Scarcity(Ripening):
    name, action, waiting, ready = "scarcity", mark("Ring!"), mark("Next chime"), mark("Crystal ready")
    line = mark("Few objects come, and none is common. Ring the crystal to call more.")
    lowest_rarity, pull_percent = Rarity.UNCOMMON, 50
    ripens_in, prize = 40 * SECOND, Prize(seconds=15, objects=15)


class Rhythm(Twist):
    name, line = "rhythm", mark("Tap in a steady rhythm to build a multiplier.")
    SHORTEST_BEAT, LONGEST_BEAT, TOLERANCE_PERCENT = 120, 1100, 30
    MAX_BEATS, PERCENT_A_BEAT, OFF_BEAT_LOSS, MELTS_A_BEAT_IN = 30, 10, 4, 250

    def reading(self, gauge: Gauge, age: int) -> Reading:
        return Reading(mark("Taps ×{factor}"), self._beats(gauge, age) / self.MAX_BEATS, self.tap_percent(gauge, age))

    def tap_percent(self, gauge: Gauge, age: int) -> int:
        return 100 + self.PERCENT_A_BEAT * self._beats(gauge, age)

    def tap(self, gauge: Gauge, age: int, *, held: bool) -> None:
        gap, beats = age - gauge.since, self._beats(gauge, age)
        is_even = 100 * abs(gap - gauge.gap) <= gap * self.TOLERANCE_PERCENT
        if not held and is_even and self.SHORTEST_BEAT <= gap <= self.LONGEST_BEAT:
            gauge.count = min(beats + 1, self.MAX_BEATS)
        else:
            gauge.count = max(beats - self.OFF_BEAT_LOSS, 0)
        gauge.since, gauge.gap = age, gap

    def _beats(self, gauge: Gauge, age: int) -> int:
        melted = max(0, age - gauge.since - self.LONGEST_BEAT) // self.MELTS_A_BEAT_IN
        return max(0, min(gauge.count, self.MAX_BEATS) - melted)


class Eruptions(Twist):
    name, action = "eruptions", mark("Eruption!")
    line = mark("Volcanoes erupt now and then. Tap them!")
    EVERY, LASTS, PRIZE = 45 * SECOND, 10 * SECOND, Prize(seconds=40)

    def reading(self, gauge: Gauge, age: int) -> Reading:
        return Reading(mark("Next eruption"), min((age - gauge.since) % self.EVERY / (self.EVERY - self.LASTS), 1))

    def is_ready(self, gauge: Gauge, age: int) -> bool:
        return (age - gauge.since) % self.EVERY >= self.EVERY - self.LASTS

    def seize(self, gauge: Gauge, age: int) -> Prize:
        gauge.since = age
        return self.PRIZE


class Tides(Twist):
    """The gauge's `since` is the start of a flood."""

    name, action = "tides", mark("Turn the tide")
    line = mark("High tide triples income, and low tide triples objects. You may call the high tide early.")
    LASTS, TURNS_AFTER, FACTOR = MINUTE, 20 * SECOND, 3

    def is_flood(self, gauge: Gauge, age: int) -> bool:
        return self._into(gauge, age) < self.LASTS

    def reading(self, gauge: Gauge, age: int) -> Reading:
        words = mark("Income ×{factor}") if self.is_flood(gauge, age) else mark("Objects ×{factor}")
        return Reading(words, 1 - self._into(gauge, age) % self.LASTS / self.LASTS, 100 * self.FACTOR)

    def weights(self, gauge: Gauge, age: int, span: int) -> tuple[int, int]:
        flood = self._flooded(age - gauge.since + span) - self._flooded(age - gauge.since)
        return span + (self.FACTOR - 1) * flood, span + (self.FACTOR - 1) * (span - flood)

    def is_ready(self, gauge: Gauge, age: int) -> bool:
        return self._into(gauge, age) >= self.LASTS + self.TURNS_AFTER

    def seize(self, gauge: Gauge, age: int) -> Prize:
        gauge.since = age
        return Prize()

    def _into(self, gauge: Gauge, age: int) -> int:
        return (age - gauge.since) % (2 * self.LASTS)

    def _flooded(self, time: int) -> int:
        rounds, rest = divmod(time, 2 * self.LASTS)
        return rounds * self.LASTS + min(rest, self.LASTS)


class Digs(Twist):
    name, line = "digs", mark("The wind uncovers ruins. Dig each one out with taps.")
    SURFACES_IN, TAPS, PRIZE = 50 * SECOND, 30, Prize(seconds=60, objects=2)

    def reading(self, gauge: Gauge, age: int) -> Reading:
        if not self.is_on_offer(gauge, age):
            return Reading(mark("Next ruin"), (age - gauge.since) / self.SURFACES_IN)
        return Reading(mark("Dig!"), max(0, 1 - gauge.count / self.TAPS))

    def is_on_offer(self, gauge: Gauge, age: int) -> bool:
        return age - gauge.since >= self.SURFACES_IN

    def tap(self, gauge: Gauge, age: int, *, held: bool) -> Prize | None:
        if self.is_on_offer(gauge, age):
            gauge.count += 1
        if gauge.count < self.TAPS:
            return None
        gauge.since, gauge.count = age, 0
        return self.PRIZE


class Storms(Twist):
    """A charge is lost at a hidden moment in the last part of each round."""

    name, action = "storms", mark("Strike!")
    line = mark("A storm's charge pays more the longer you wait, until it breaks.")
    ROUND, READY_AFTER, SAFE_FOR, MAX_SECONDS = MINUTE, 10 * SECOND, 35 * SECOND, 150

    def charge(self, gauge: Gauge, age: int) -> int:
        number, time = divmod(age - gauge.since, self.ROUND)
        breaks = self.SAFE_FOR + Rng(gauge.since + number).below(self.ROUND - self.SAFE_FOR)
        return time if time < breaks else 0

    def reading(self, gauge: Gauge, age: int) -> Reading:
        charge = self.charge(gauge, age)
        return Reading(mark("Pays {factor} s"), charge / self.ROUND, 100 * self._seconds(charge))

    def is_ready(self, gauge: Gauge, age: int) -> bool:
        return self.charge(gauge, age) >= self.READY_AFTER

    def seize(self, gauge: Gauge, age: int) -> Prize:
        prize, gauge.since = Prize(self._seconds(self.charge(gauge, age))), age
        return prize

    def _seconds(self, charge: int) -> int:
        return self.MAX_SECONDS * charge**2 // self.ROUND**2


class Fireflies(Twist):
    name, line = "fireflies", mark("Fireflies triple your income, but a tap scatters them.")
    GATHER_IN, FACTOR = 15 * SECOND, 3

    def reading(self, gauge: Gauge, age: int) -> Reading:
        wait = self.steady_for(gauge, age)
        words = mark("Keep still") if wait else mark("Income ×{factor}")
        return Reading(words, 1 - wait / self.GATHER_IN, 100 * self.FACTOR)

    def weights(self, gauge: Gauge, age: int, span: int) -> tuple[int, int]:
        return span if self.steady_for(gauge, age) else span * self.FACTOR, span

    def steady_for(self, gauge: Gauge, age: int) -> int:
        return max(0, gauge.since + self.GATHER_IN - age)

    def tap(self, gauge: Gauge, age: int, *, held: bool) -> None:
        gauge.since = age


TWISTS = {
    twist.name: twist
    for twist in (Harvest(), Rhythm(), Eruptions(), Tides(), Scarcity(), Digs(), Storms(), Fireflies())
}
CLASHES = ({"fireflies", "rhythm"}, {"fireflies", "digs"})
"""These ask for opposite things, and are never paired."""
