"""Words that several parts of the HUD share."""

from typing import NamedTuple

from arcade.core.drawing import IconSource
from arcade.core.language import Translate, mark
from arcade.games.planet.hud import theme
from arcade.games.planet.rules.amounts import readable, readable_percent
from arcade.games.planet.rules.bonuses import Bonuses
from arcade.games.planet.rules.growth.paths import Path
from arcade.games.planet.rules.space.finds import Rarity
from arcade.games.planet.rules.travel.areas import LANDS, Area
from arcade.games.planet.rules.travel.twists import TWISTS
from arcade.games.planet.rules.travel.worlds import World
from arcade.games.planet.rules.tuning import MINUTE, System
from arcade.ui.numbers import with_local_marks
from arcade.ui.style import Style


class Introduction(NamedTuple):
    title: str
    icon: IconSource
    line: str


SYSTEMS = {
    System.BULK: Introduction(
        mark("Buy in bulk"), "stack", mark("Press ×1 to choose how many levels you buy at a time.")
    ),
    System.OBJECTS: Introduction(mark("Finds"), "comet", mark("Your Gravity pulls objects in, and each pays coins.")),
    System.STRUCTURES: Introduction(mark("Build"), theme.CRANE, mark("Structures earn Gravity for you.")),
    System.PATHS: Introduction(mark("A gift"), theme.GIFT, mark("Pick one of three to shape how this planet earns.")),
    System.BOOSTERS: Introduction(mark("Boost"), "bolt", mark("Catch a comet, or spend coins, for a short boost.")),
    System.GOALS: Introduction(mark("Goals"), theme.FLAG, mark("Three small tasks at a time, each with a reward.")),
    System.DECORATION: Introduction(mark("Design"), "brush", mark("Shape, paint and name a planet of your own.")),
    System.WORLDS: Introduction(mark("Travel"), "rocket", mark("Start again on a new planet, and earn more for good.")),
    System.CONSTELLATION: Introduction(mark("Stars"), theme.STARS, mark("Stardust lights perks that last.")),
}
PATHS = {Path.TAPPING: mark("Tapping"), Path.RESTING: mark("Resting"), Path.COLLECTING: mark("Collecting")}
RARITIES = dict(zip(Rarity, (mark("Common"), mark("Uncommon"), mark("Rare"), mark("Legendary")), strict=True))
CROWN_LINES = {
    "bronze": mark("For a place in the top ten, among rivals."),
    "silver": mark("For a place in the top three, among rivals."),
    "gold": mark("For first place, among rivals."),
}


def area_name(area: Area, translate: Translate) -> str:
    return translate(LANDS[area.land].title) if area.is_designed else area.name


def world_name(world: World, translate: Translate) -> str:
    return world.design.name or area_name(world.area, translate)


def twist_lines(area: Area, translate: Translate) -> str:
    return " ".join(translate(TWISTS[name].line) for name in area.twists)


def bonus_lines(bonuses: Bonuses, translate: Translate) -> str:
    return ". ".join(translate(bonus.value).format(amount=amount) for bonus, amount in bonuses.items())


def amount_text(amount: int, translate: Translate, *, up: bool = False) -> str:
    return with_local_marks(readable(amount, up=up), translate)


def factor_text(percent: int, translate: Translate) -> str:
    return with_local_marks(readable_percent(percent), translate)


def duration(milliseconds: int, translate: Translate) -> str:
    minutes, seconds = divmod(-(-milliseconds // 1000), 60)
    hours, minutes = divmod(minutes, 60)
    parts = (translate("{hours} h"), hours), (translate("{minutes} min"), minutes)
    words = [unit.format(hours=hours, minutes=minutes) for unit, count in parts if count]
    if not hours and (seconds or not minutes):
        words.append(translate("{seconds} s").format(seconds=seconds))
    return " ".join(words)


def rough_duration(milliseconds: int, translate: Translate) -> str:
    """A countdown of more than a minute is rounded up to whole minutes."""
    return duration(milliseconds if milliseconds < MINUTE else -(-milliseconds // MINUTE) * MINUTE, translate)


def fitting(style: Style, width: float, size: float, *wordings: str) -> str:
    """The first that fits on a line, or else the last."""
    return next((words for words in wordings if style.text_width(words, size) <= width), wordings[-1])
