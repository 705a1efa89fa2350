"""A card that says what has just happened. It never takes the input, and goes by itself."""

from collections import deque
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from arcade.core.colour import Colour
from arcade.core.drawing import IconSource
from arcade.core.easing import clamp, ease_out, overshoot
from arcade.core.geometry import Rect
from arcade.core.language import Translate
from arcade.games.planet.hud import theme, wording
from arcade.games.planet.hud.wording import amount_text
from arcade.games.planet.rules import events
from arcade.games.planet.rules.growth.stages import STAGES
from arcade.games.planet.rules.space.finds import FINDS, INCOME_PERCENT, SETS
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.tuning import HOUR, MINUTE
from arcade.games.planet.view.effects import GOLD
from arcade.ui import widgets
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL, columns, rows
from arcade.ui.shapes import CENTRE, LEFT
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget

SHOWN_SECONDS, HURRIED_SECONDS, AWAY_SECONDS = 5.0, 3.0, 9.0
FADE_SECONDS, COUNT_SECONDS = 0.3, 1.5
MAX_WAITING = 6


class Item(NamedTuple):
    title: str
    line: str | Callable[[int], str]
    """A function gives the line as it counts up, from 0 to 100 percent."""
    icon: IconSource = ""
    colour: Colour = GOLD
    finds: tuple[str, ...] = ()
    """These turn in place of the icon, one after another."""
    id: str = "news"


def item_for(event: events.PlanetEvent, state: State, translate: Translate) -> Item | None:
    match event:
        case events.Returned():
            return _welcome(event, translate)
        case events.Evolved(stage):
            return Item(
                translate("Your planet evolves"), translate(STAGES[stage - 1].line), theme.STAGE_ICONS[stage - 1]
            )
        case events.Unlocked(system):
            title, icon, line = wording.SYSTEMS[system]
            return Item(translate(title), translate(line), icon)
        case events.Discovered(name):
            return _discovery(name, state, translate)
        case events.Crowned(style):
            return Item(translate("Your planet wins a crown"), translate(wording.CROWN_LINES[style]), "crown")
        case events.Travelled():
            return Item(wording.area_name(state.area, translate), wording.twist_lines(state.area, translate), "rocket")
    return None


def _discovery(name: str, state: State, translate: Translate) -> Item:
    find = FINDS[name]
    line = translate("{rarity} find: income +{amount}%").format(
        rarity=translate(wording.RARITIES[find.rarity]), amount=INCOME_PERCENT[find.rarity]
    )
    its_set = next(each for each in SETS if find in each.finds)
    if all(other.name in state.found for other in its_set.finds):
        line = translate("Set complete! {bonus}").format(bonus=wording.bonus_lines(its_set.bonuses, translate))
    return Item(translate(find.title), line, colour=theme.RARITY_COLOURS[find.rarity], finds=(name,))


def _welcome(event: events.Returned, translate: Translate) -> Item:
    time = wording.duration(event.milliseconds // MINUTE * MINUTE, translate)  # "1:01" could be read as an hour.
    if event.was_cut_short:
        time = translate("the first {hours} h").format(hours=event.milliseconds // HOUR)

    def line(percent: int) -> str:
        gains = (
            (translate("+{amount} Gravity"), event.gravity),
            (translate("+{amount} coins"), event.coins),
            (translate("new finds: {amount}"), len(event.finds)),
        )
        return ", ".join(
            words.format(amount=amount_text(amount * percent // 100, translate)) for words, amount in gains if amount
        )

    return Item(translate("While you were away ({time})").format(time=time), line, "moon", finds=event.finds, id="away")


def _parts(kit: Kit, rect: Rect) -> tuple[Rect, Rect]:
    """Returns the place of a turning find, and that of the card beside or under it."""
    stage, card = columns(rect, rect.h, FILL) if rect.w > 2 * rect.h else rows(rect, rect.h * 0.4, FILL)
    return stage, card


@lru_cache(maxsize=2)
def _card(kit: Kit, rect: Rect, item: Item, line: str) -> Widget:
    px, is_wide = kit.px, rect.w > 2 * rect.h
    card = _parts(kit, rect)[1] if item.finds else rect
    side, inner = 0 if item.finds else px(34), card.inset(px(10 if is_wide else 6), px(5))
    picture, words = columns(inner, side, FILL, gap=px(8)) if is_wide else rows(inner, side and px(44), FILL)
    heading = min(kit.text_height(item.title, words.w * 0.94, TextSize.BODY - 1), words.h * 0.45)
    title, body = rows(words, px(19) if is_wide else heading, FILL)
    align = LEFT if is_wide else CENTRE
    face = (
        widgets.panel(kit.screen, kit.theme, card, 15)._replace(edge=item.colour),
        *([kit.art(picture, item.icon, item.colour, side)] if side else []),
        kit.text(title, item.title, TextSize.BODY - 1, item.colour, align, bold=True),
        kit.text(body, line, TextSize.SMALL + 1, None, align),
    )
    return Widget(item.id, rect, face, text=f"{item.title}: {line}")


class News:
    def __init__(self) -> None:
        self._items: deque[Item] = deque(maxlen=MAX_WAITING)
        self._age = 0.0

    def post(self, item: Item, *, first: bool) -> None:
        if first:
            self._items.clear()
            self._age = 0.0
        if len(self._items) == MAX_WAITING:
            del self._items[1]  # The one on show stays.
        self._items.append(item)

    def update(self, dt: float) -> None:
        if self._items:
            self._age += dt
            if self._age >= self._lasts():
                self._items.popleft()
                self._age = 0.0

    def widget(self, kit: Kit, rect: Rect) -> Widget | None:
        if not self._items:
            return None
        item = self._items[0]
        line = item.line if isinstance(item.line, str) else item.line(round(100 * ease_out(self._age / COUNT_SECONDS)))
        drop = kit.px(10) * (1 - overshoot(self._age / FADE_SECONDS))
        return widgets.arriving(_card(kit, rect, item, line), drop, self._opacity())

    def find_on_show(self, kit: Kit, rect: Rect) -> tuple[str, Rect, float] | None:
        """Returns the find that turns by the card, its place, and the angle that it has turned through."""
        if not (self._items and (finds := self._items[0].finds)):
            return None
        stage = _parts(kit, rect)[0]
        side = min(stage.w, stage.h) * overshoot(self._opacity())
        name = finds[min(int(self._age / self._lasts() * len(finds)), len(finds) - 1)]
        return name, Rect.around(stage.centre, side, side), self._age * 1.8 - 0.8

    def _opacity(self) -> float:
        return clamp(min(self._age, self._lasts() - self._age) / FADE_SECONDS)

    def _lasts(self) -> float:
        if self._items[0].id == "away":
            return AWAY_SECONDS
        return HURRIED_SECONDS if len(self._items) > 1 else SHOWN_SECONDS
