"""A card that says what has just happened. It never takes the input, and goes by itself."""

from collections import deque
from typing import NamedTuple

from arcade.core.colour import WHITE
from arcade.core.easing import clamp, overshoot
from arcade.core.geometry import Rect
from arcade.core.language import Translate
from arcade.games.planet.hud.pieces import PALETTE, icon_before
from arcade.games.planet.names import (
    CROWN_LINES,
    FIND_LOOKS,
    STAGES,
    SYSTEM_LOOKS,
    TWIST_LINES,
    Emblem,
    area_name,
    duration,
)
from arcade.games.planet.rules import events as ev
from arcade.games.planet.rules.amounts import readable
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.tuning import LONGEST_ABSENCE, MINUTE
from arcade.ui import widgets
from arcade.ui.shapes import LEFT, Text
from arcade.ui.theme import Screen, TextSize
from arcade.ui.widgets import Widget

SHOWN_SECONDS, HURRIED_SECONDS, AWAY_SECONDS = 5.0, 3.0, 9.0
FADE_SECONDS = 0.3
MAX_WAITING = 6


class Item(NamedTuple):
    id: str
    emblem: Emblem
    title: str
    line: str


def item_for(event: ev.PlanetEvent, state: State, translate: Translate) -> Item | None:
    match event:
        case ev.Returned(milliseconds, gravity, coins):
            title = translate("While you were away ({time})").format(time=duration(_rounded(milliseconds), translate))
            if milliseconds == LONGEST_ABSENCE:
                title = translate("While you were away (the first 24 h)")
            line = translate("+{gravity} Gravity and +{coins} coins") if coins else translate("+{gravity} Gravity")
            return Item(
                "away", Emblem("", "moon"), title, line.format(gravity=readable(gravity), coins=readable(coins))
            )
        case ev.Evolved(stage):
            return Item("news", STAGES[stage - 1], translate("Your planet evolves"), translate(STAGES[stage - 1].line))
        case ev.Unlocked(system):
            look = SYSTEM_LOOKS[system]
            return Item("news", look, translate(look.name), translate(look.line))
        case ev.Landed(new_kinds=(*_, kind)) if kind:
            return Item(
                "news", FIND_LOOKS[kind], translate(FIND_LOOKS[kind].name), translate("New in your collection.")
            )
        case ev.Crowned(style):
            return Item(
                "news", Emblem("", "crown"), translate("Your planet wins a crown"), translate(CROWN_LINES[style])
            )
        case ev.Travelled():
            return Item(
                "news", Emblem("", "rocket"), area_name(state.area, translate), translate(TWIST_LINES[state.area.twist])
            )
    return None


class News:
    def __init__(self) -> None:
        self._items: deque[Item] = deque(maxlen=MAX_WAITING)
        self._age = 0.0

    def post(self, item: Item, *, first: bool) -> None:
        if first:
            self.clear()
        self._items.append(item)

    def clear(self) -> None:
        self._items.clear()
        self._age = 0.0

    def update(self, dt: float) -> None:
        if self._items:
            self._age += dt
            if self._age >= self._lasts():
                self._items.popleft()
                self._age = 0.0

    def widgets(self, screen: Screen, rect: Rect) -> list[Widget]:
        if not self._items:
            return []
        item, px = self._items[0], screen.px
        emblem, room = icon_before(rect.inset(px(13), px(8)), px(32), item.emblem.icon, item.emblem.colour)
        title, line = room.rows(2)
        face = (
            widgets.panel(screen, PALETTE, rect, 15)._replace(edge=item.emblem.colour),
            emblem,
            Text(title, item.title, px(TextSize.BODY + 1), WHITE, align=LEFT, bold=True),
            Text(line, item.line, px(TextSize.SMALL + 1), PALETTE.soft_ink, align=LEFT),
        )
        card = Widget(item.id, rect, face, text=f"{item.title}: {item.line}")
        opacity = clamp(min(self._age, self._lasts() - self._age) / FADE_SECONDS)
        return [widgets.arriving(card, px(18) * (1 - overshoot(self._age / FADE_SECONDS)), opacity)]

    def _lasts(self) -> float:
        return (
            AWAY_SECONDS if self._items[0].id == "away" else HURRIED_SECONDS if len(self._items) > 1 else SHOWN_SECONDS
        )


def _rounded(milliseconds: int) -> int:
    """To whole minutes: "1:01" could be read as an hour."""
    return milliseconds // MINUTE * MINUTE
