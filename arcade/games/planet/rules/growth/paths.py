"""The three paths, and the gifts among which each planet picks three times."""

from enum import StrEnum, auto
from typing import NamedTuple

from arcade.core.language import mark
from arcade.games.planet.rules.bonuses import Bonus, Bonuses
from arcade.games.planet.rules.growth.stages import STAGE


class Path(StrEnum):
    TAPPING = auto()
    RESTING = auto()
    COLLECTING = auto()


class Gift(NamedTuple):
    name: str
    title: str
    path: Path
    bonuses: Bonuses


PICK_STAGES = (STAGE["lights"], STAGE["fields"], STAGE["roads"])
PICKS = (
    (
        Gift("drum", mark("Great drum"), Path.TAPPING, {Bonus.TAP: 50}),
        Gift("sundial", mark("Sundial"), Path.RESTING, {Bonus.RESTING: 60}),
        Gift("comet_net", mark("Comet net"), Path.COLLECTING, {Bonus.COMET_PAY: 45}),
    ),
    (
        Gift("bell", mark("Thunder bell"), Path.TAPPING, {Bonus.STRONG_TAP: 4}),
        Gift("hourglass", mark("Hourglass"), Path.RESTING, {Bonus.STRUCTURES: 25}),
        Gift("museum", mark("Museum"), Path.COLLECTING, {Bonus.PULL: 30, Bonus.OBJECT_PAY: 50}),
    ),
    (
        Gift("hammer", mark("Titan's hammer"), Path.TAPPING, {Bonus.TAP_SHARE: 10}),
        Gift("cradle", mark("Moon cradle"), Path.RESTING, {Bonus.RESTING: 90}),
        Gift("lodestone", mark("Star magnet"), Path.COLLECTING, {Bonus.COMET_PAY: 75, Bonus.COINS: 50}),
    ),
)
GIFTS = {gift.name: gift for pick in PICKS for gift in pick}


def gifts_on_offer(stage: int, picked: int) -> tuple[Gift, ...]:
    return PICKS[picked] if picked < len(PICKS) and stage >= PICK_STAGES[picked] else ()
