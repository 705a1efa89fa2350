"""How something for sale reads: its price, its gain, and the wait for it."""

from typing import NamedTuple

from arcade.core.language import Translate
from arcade.games.planet.hud.wording import amount_text, duration
from arcade.games.planet.rules.growth.wares import TAP, Bulk, Ware
from arcade.games.planet.rules.output import output_of
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.systems.buying import offer
from arcade.games.planet.rules.tuning import HOUR, SECOND

BAR_STEPS = 100
LONGEST_WAIT = 100 * HOUR


class Quote(NamedTuple):
    level: int
    added: int
    price: str
    gain: str
    wait: str
    """It is empty if the price can be paid, or if there is no income to wait for."""
    progress: float
    """It is 1 only when the price can be paid."""


def share(part: int, whole: int) -> float:
    """It moves in steps, so that a bar's widget is seldom made anew. It takes amounts too large for a float."""
    return min(part * BAR_STEPS // whole, BAR_STEPS) / BAR_STEPS if whole else 0.0


def quote(state: State, ware: Ware, bulk: Bulk, translate: Translate) -> Quote:
    level, (count, price), now = state.levels[ware.name], offer(state, ware, bulk), state.output
    then = output_of(state.levels | {ware.name: level + count}, state.multiplier, now.bonuses, attracts=False)
    if ware is TAP:
        gain = translate("+{amount} a tap").format(amount=amount_text(then.tap - now.tap, translate))
    else:
        gain = translate("+{amount} a second").format(amount=amount_text(then.income - now.income, translate))
    balance, rate, wait = state.balance_for(ware), state.rate, ""
    if price > balance and rate and not ware.costs_coins:
        seconds = -((balance - price) // rate)
        minutes = seconds // 60 * 60 if seconds > 600 else seconds
        wait = duration(minutes * SECOND, translate) if seconds * SECOND < LONGEST_WAIT else translate("100+ h")
    return Quote(
        level,
        count,
        amount_text(price, translate, up=True) if count else translate("Max"),
        gain,
        wait,
        share(balance, price),
    )


def next_doubling(ware: Ware, level: int) -> int:
    return (level // ware.doubles_every + 1) * ware.doubles_every


def bulk_name(bulk: Bulk, translate: Translate) -> str:
    return {Bulk.ONE: "×1", Bulk.TEN: "×10", Bulk.DOUBLING: translate("To double"), Bulk.MOST: translate("Max")}[bulk]
