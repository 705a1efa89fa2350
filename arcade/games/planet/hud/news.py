"""A card that says what has just happened. It never takes the input, and goes by itself."""

from collections import deque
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
from arcade.ui.layout import FILL, centred, columns, grid, rows
from arcade.ui.shapes import CENTRE, LEFT, Shape
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget

SHOWN_SECONDS, HURRIED_SECONDS, AWAY_SECONDS = 5.0, 3.0, 9.0
FADE_SECONDS, COUNT_SECONDS = 0.3, 1.5
MAX_WAITING = 10
GAIN_ROW = 19


class Gain(NamedTuple):
    icon: IconSource
    colour: Colour
    words: str
    amount: int = 0
    """It fills `{amount}` in the words, and counts up."""


class Item(NamedTuple):
    title: str
    line: str
    icon: IconSource = ""
    colour: Colour = GOLD
    finds: tuple[str, ...] = ()
    """These turn in place of the icon, one after another."""
    id: str = "news"
    gains: tuple[Gain, ...] = ()
    """These are listed in place of the line."""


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
    time = wording.duration(event.milliseconds // MINUTE * MINUTE, translate)
    if event.was_cut_short:
        time = translate("the first {hours} h").format(hours=event.milliseconds // HOUR)
    gains = [
        Gain("gravity", theme.STARLIGHT, translate("+{amount} Gravity"), event.gravity),
        Gain("coin", GOLD, translate("+{amount} coins"), event.coins),
        Gain("comet", theme.STARDUST, translate("New finds: {amount}"), len(event.finds)),
    ]
    gains = [gain for gain in gains if gain.amount]
    if event.stage:
        words = translate("New: {stage}").format(stage=translate(STAGES[event.stage - 1].title))
        gains.append(Gain(theme.STAGE_ICONS[event.stage - 1], theme.THEME.accent, words))
    title = translate("While you were away ({time})").format(time=time)
    return Item(title, "", finds=event.finds, id="away", gains=tuple(gains))


class _Parts(NamedTuple):
    whole: Rect
    picture: Rect
    """An icon or a turning find stands here. A find is drawn with the planet, and so lies outside the card."""
    card: Rect
    title: Rect
    body: Rect


@lru_cache(maxsize=2)
def _parts(kit: Kit, rect: Rect, item: Item) -> _Parts:
    """The card is no larger than its words need, and they stand in its middle."""
    px, is_wide, icon = kit.px, rect.w > 2 * rect.h, kit.px(34) if item.icon else 0
    if is_wide:
        stage, card = columns(rect, rect.h if item.finds else 0, FILL)
        picture, words = columns(card.inset(px(10), px(5)), icon, FILL, gap=px(8))
        lines = -(-len(item.gains) // 2) * px(GAIN_ROW) or kit.text_height(item.line, words.w, TextSize.SMALL + 1)
        title, body = rows(centred(words, words.w, px(20) + lines), px(20), FILL)
        return _Parts(rect, stage if item.finds else picture, card, title, body)
    width = rect.w - 2 * px(6)
    heading = kit.text_height(item.title, width * 0.94, TextSize.BODY - 1)
    lines = len(item.gains) * px(GAIN_ROW + 2) or kit.text_height(item.line, width, TextSize.SMALL + 1)
    height = min(rect.h - (px(36) if item.finds else 0), icon + heading + lines + px(26))
    _, stage, card = rows(rect, FILL, min(rect.h - height, px(100)) if item.finds else 0, height)
    picture, title, body = rows(card.inset(px(6), px(8)), icon, min(heading, card.h * 0.35), FILL, gap=px(3))
    whole = rect.cut_top(stage.y - rect.y)[1]
    return _Parts(whole, stage if item.finds else picture, card, title, body)


@lru_cache(maxsize=2)
def _card(kit: Kit, rect: Rect, item: Item, percent: int) -> Widget:
    """Its gains have counted up to this percentage."""
    parts, is_wide = _parts(kit, rect, item), rect.w > 2 * rect.h
    align, size = LEFT if is_wide else CENTRE, TextSize.SMALL + 1
    face: list[Shape] = [
        widgets.panel(kit.screen, kit.theme, parts.card, 15)._replace(edge=item.colour),
        *([kit.art(parts.picture, item.icon, item.colour, kit.px(32))] if item.icon else []),
        kit.text(parts.title, item.title, TextSize.BODY - 1, item.colour, align, bold=True),
    ]
    lines = [each.words.format(amount=amount_text(each.amount * percent // 100, kit.translate)) for each in item.gains]
    if item.gains:
        for gain, line, cell in zip(item.gains, lines, grid(parts.body, len(lines), 2 if is_wide else 1), strict=True):
            picture, words = columns(cell, kit.px(15) if cell.w > kit.px(130) else 0, FILL, gap=kit.px(5))
            face += [kit.art(picture, gain.icon, gain.colour)] if picture.w else []
            face.append(kit.text(words, line, size, None, LEFT if picture.w else align))
    else:
        face.append(kit.text(parts.body, item.line, size, None, align))
    return Widget(item.id, parts.whole, tuple(face), text=f"{item.title}: {item.line or ', '.join(lines)}")


class News:
    def __init__(self) -> None:
        self._items: deque[Item] = deque()
        self._age = 0.0

    def clear(self) -> None:
        self._items.clear()
        self._age = 0.0

    def post(self, item: Item, *, first: bool) -> None:
        """One that goes first takes the place of an earlier one of its kind. The others wait."""
        if first:
            self._items = deque([item, *(each for each in self._items if each.id != item.id)][:MAX_WAITING])
            self._age = 0.0
            return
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
        percent = round(100 * ease_out(self._age / COUNT_SECONDS)) if item.gains else 100
        drop = kit.px(10) * (1 - overshoot(self._age / FADE_SECONDS))
        return widgets.arriving(_card(kit, rect, item, percent), drop, self._opacity())

    def find_on_show(self, kit: Kit, rect: Rect) -> tuple[str, Rect, float] | None:
        """Returns the find that turns by the card, its place, and the angle that it has turned through."""
        if not (self._items and (finds := self._items[0].finds)):
            return None
        stage = _parts(kit, rect, self._items[0]).picture
        side = min(stage.w, stage.h) * overshoot(self._opacity())
        name = finds[min(int(self._age / self._lasts() * len(finds)), len(finds) - 1)]
        return name, Rect.around(stage.centre, side, side), self._age * 1.8 - 0.8

    def _opacity(self) -> float:
        return clamp(min(self._age, self._lasts() - self._age) / FADE_SECONDS)

    def _lasts(self) -> float:
        if self._items[0].id == "away":
            return AWAY_SECONDS
        return HURRIED_SECONDS if len(self._items) > 1 else SHOWN_SECONDS
