"""What the player reads and does not press: the total, the rate, the next milestone and the chips."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from arcade.core.colour import WHITE, Colour, faded
from arcade.core.drawing import IconSource
from arcade.core.geometry import Rect
from arcade.core.language import Translate
from arcade.games.planet.hud import theme
from arcade.games.planet.hud.offers import share
from arcade.games.planet.hud.theme import OUTLINE, STARLIGHT, THEME
from arcade.games.planet.hud.wording import PATHS, amount_text, duration, factor_text, fitting, rough_duration
from arcade.games.planet.rules.bonuses import Bonus
from arcade.games.planet.rules.growth.paths import Path
from arcade.games.planet.rules.growth.stages import STAGES
from arcade.games.planet.rules.space.boosts import BOOSTS
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.systems import prestige
from arcade.games.planet.rules.systems.boosting import boost_length
from arcade.games.planet.rules.tuning import RESTS_AFTER, System
from arcade.games.planet.view.effects import BOOSTER_COLOURS, GOLD, TWIST_COLOURS
from arcade.ui import widgets
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL, columns, rows
from arcade.ui.shapes import LEFT, RIGHT, Box, Shape, Text
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget


class Chip(NamedTuple):
    id: str
    icon: IconSource
    colour: Colour
    text: str
    filled: float = 0.0
    brief: str = ""
    """A narrow chip says this, if the text does not fit."""


@lru_cache(maxsize=2)
def total(kit: Kit, rect: Rect, gravity: str) -> Widget:
    size = min(kit.px(TextSize.DISPLAY), round(rect.h * 0.96))
    return widgets.label("gravity", Text(rect, gravity, size, WHITE, STARLIGHT, bold=True, edge=faded(OUTLINE, 0.6)))


def rate(kit: Kit, rect: Rect, state: State) -> Widget:
    """It keeps to one line."""
    translate, size = kit.translate, TextSize.BODY - 1
    amount = amount_text(state.rate, translate)
    times = f" · ×{factor_text(state.multiplier, translate)}" if state.multiplier > 100 else ""
    forms = translate("Gravity · {amount} a second"), translate("{amount} a second"), translate("{amount}/s")
    words = fitting(kit, rect.w, size, *(form.format(amount=amount) + times for form in forms))
    return widgets.label("rate", Text(rect, words, kit.px(size), THEME.soft_ink, edge=OUTLINE))


def milestone(kit: Kit, rect: Rect, state: State) -> Widget:
    """It shows the next stage, and the next world once there is none."""
    if (goal := state.next_milestone) is not None:
        icon, name = theme.STAGE_ICONS[state.stage], kit.translate(STAGES[state.stage].title)
        return _milestone(kit, rect, icon, name, amount_text(goal, kit.translate, up=True), share(state.earned, goal))
    goal = max(1, prestige.lifetime_to_travel(state))
    amount = kit.translate("Ready") if prestige.can_travel(state) else amount_text(goal, kit.translate, up=True)
    return _milestone(kit, rect, "rocket", kit.translate("New world"), amount, share(state.lifetime, goal))


@lru_cache(maxsize=2)
def _milestone(kit: Kit, rect: Rect, icon: IconSource, name: str, goal: str, progress: float) -> Widget:
    px, inner = kit.px, rect.inset(kit.px(9), kit.px(5))
    picture, room = columns(inner, px(24) if rect.w > px(150) else 0, FILL, gap=px(6))
    words, low = rows(room, FILL, px(15))
    bar, amount = columns(low, FILL, kit.text_width(goal, TextSize.SMALL), gap=px(5))
    face = (
        Box(rect, px(12), faded(THEME.panel_low, 0.8), None, px(1), THEME.edge),
        *([kit.art(picture, icon)] if picture.w else []),
        kit.text(words, name, TextSize.SMALL + 1),
        kit.text(amount, goal, TextSize.SMALL, THEME.accent, RIGHT),
        *kit.progress(bar.inset(0, px(4)), progress),
    )
    return Widget("milestone", rect, face, text=f"{name} {goal}")


def chips(state: State, translate: Translate) -> Iterator[Chip]:
    """The most needed come first, because a small screen has room for only a few."""
    if System.OBJECTS in state.systems:
        coins = amount_text(state.coins, translate)
        yield Chip("coins", "coin", GOLD, translate("{amount} coins").format(amount=coins), brief=coins)
    for booster, left in state.boosts.items():
        time, filled = duration(left, translate), share(left, boost_length(state, booster))
        words = translate("×{factor} for {time}").format(factor=BOOSTS[booster].factor, time=time)
        yield Chip(f"{booster}_timer", theme.BOOSTER_ICONS[booster], BOOSTER_COLOURS[booster], words, filled, time)
    for twist, gauge in state.twists:
        reading = twist.reading(gauge, state.age)
        words = translate(reading.words).format(factor=factor_text(reading.percent, translate))
        yield Chip(twist.name, theme.TWIST_ICONS[twist.name], TWIST_COLOURS[twist.name], words, round(reading.share, 2))
    if bonus := state.output.bonuses[Bonus.RESTING]:
        if state.rests_in:
            brief = rough_duration(state.rests_in, translate)
            words = translate("Rests in {time}").format(time=brief)
        else:
            brief = translate("+{amount}%").format(amount=bonus)
            words = f"{translate(PATHS[Path.RESTING])}: {brief}"
        yield Chip("rest_timer", "moon", STARLIGHT, words, 1 - share(state.rests_in, RESTS_AFTER), brief)
    if state.stardust:
        dust = amount_text(state.stardust, translate)
        yield Chip(
            "stardust", theme.SPARKLE, theme.STARDUST, translate("{amount} stardust").format(amount=dust), 0, dust
        )


@lru_cache(maxsize=16)
def chip(kit: Kit, rect: Rect, each: Chip) -> Widget:
    """It has no outline and nearly square corners, so that it is not taken for a button."""
    rect, px = rect.snapped(), kit.px
    picture, words = columns(rect.inset(px(5), 0), px(17), FILL, gap=px(4))
    face: list[Shape] = [Box(rect, px(4), faded(THEME.panel_low, 0.88))]
    if each.filled:
        gauge = Rect(words.x, rect.bottom - px(3), round(words.w * each.filled), px(2))
        face += [Box(gauge._replace(w=words.w), 0, faded(each.colour, 0.2)), Box(gauge, 0, each.colour)]
    shown = fitting(kit, words.w, TextSize.SMALL, each.text, each.brief or each.text)
    face += [
        kit.art(picture, each.icon, each.colour),
        Text(words, shown, px(TextSize.SMALL + 1), WHITE, align=LEFT),
    ]
    return Widget(each.id, rect, tuple(face), text=each.text)
