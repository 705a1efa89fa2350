"""The panels. Each builds its widgets from the state, and turns a press into a command or another panel."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from arcade.core.colour import BLACK, WHITE, faded
from arcade.core.geometry import Rect
from arcade.core.language import Translate, mark
from arcade.games.planet import names
from arcade.games.planet.hud.pieces import PALETTE, Offer, icon_before, progress_toward, row_offer
from arcade.games.planet.rules import commands as do
from arcade.games.planet.rules import tuning
from arcade.games.planet.rules.amounts import readable, readable_percent
from arcade.games.planet.rules.state import Portrait, State
from arcade.games.planet.rules.step import boost_price, has_room_for, offer
from arcade.games.planet.rules.tuning import Booster, Ornament, Upgrade
from arcade.ui import widgets
from arcade.ui.shapes import LEFT, Box, Icon, Text
from arcade.ui.theme import Screen, TextSize
from arcade.ui.widgets import Widget

ROW_HEIGHT = 70


class Page(NamedTuple):
    """What a panel draws with."""

    screen: Screen
    translate: Translate
    state: State
    room: Rect

    def rows(self, *heights: float) -> list[Rect]:
        """From the top, in units. A height of 0 takes what the others leave."""
        gap, room = self.screen.gap, self.room
        spare = room.h - sum(self.screen.px(height) for height in heights if height) - gap * (len(heights) - 1)
        rows = []
        for height in heights:
            row, room = room.cut_top(self.screen.px(height) if height else spare, gap)
            rows.append(row.snapped())
        return rows

    def button(self, id: str, rect: Rect, text: str, icon: str = "", *, primary: bool = False) -> Widget:
        return widgets.button(self.screen, PALETTE, id, rect.snapped(), text, icon, primary=primary)

    def note(self, id: str, rect: Rect, text: str) -> Widget:
        return widgets.label(id, Text(rect, text, self.screen.px(TextSize.SMALL + 1), PALETTE.soft_ink, wrap=True))


class Panel:
    title: str
    parent: "Panel | None" = None

    def content(self, page: Page) -> Sequence[Widget]:
        raise NotImplementedError

    def press(self, widget_id: str, state: State) -> "do.Command | Panel | None":
        return None

    def portrait(self, state: State) -> Portrait:
        """The planet to show while it is open."""
        return state.portrait

    def widgets(self, screen: Screen, translate: Translate, state: State, rect: Rect) -> list[Widget]:
        body, *header = _frame(screen, rect, translate(self.title), translate("Back"))
        room = rect.inset(screen.px(12)).cut_top(screen.target, screen.gap)[1]
        return [body, *self.content(Page(screen, translate, state, room)), *header]


@lru_cache(maxsize=2)
def _frame(screen: Screen, rect: Rect, title: str, back: str) -> tuple[Widget, ...]:
    head = rect.inset(screen.px(12)).cut_top(screen.target)[0]
    words, close = head.cut_left(head.w - head.h)
    return (
        Widget("panel", rect, (widgets.panel(screen, PALETTE, rect),)),
        widgets.label(
            "title",
            Text(words.inset(screen.px(6), 0), title, screen.px(TextSize.HEADING + 2), WHITE, align=LEFT, bold=True),
        ),
        widgets.round_button(screen, PALETTE, "close", close, "cross", back, focusable=True),
    )


class Objects(Panel):
    title = mark("Space objects")

    def content(self, page: Page) -> Sequence[Widget]:
        screen, translate, state, _ = page
        *rows, note, collection = page.rows(ROW_HEIGHT, ROW_HEIGHT, 0, 46)
        kinds = (
            (
                Upgrade.ATTRACTION,
                translate("Attraction"),
                "magnet",
                tuning.ATTRACTION_PERCENT_A_LEVEL,
                translate("Pull ×{now} › ×{next}"),
            ),
            (
                Upgrade.VALUE,
                translate("Object value"),
                "coin",
                tuning.VALUE_PERCENT_A_LEVEL,
                translate("Coins ×{now} › ×{next}"),
            ),
        )
        result = []
        for rect, (upgrade, title, icon, step, effect) in zip(rows, kinds, strict=True):
            level, (count, price) = state.levels[upgrade], offer(state, upgrade, 1)
            now, following = (readable_percent(100 + step * n) for n in (level, level + count))
            cost = readable(price, up=True) if count else translate("Max")
            note_ = translate("Lv {level}").format(level=level)
            sale = Offer(
                upgrade,
                title,
                icon,
                names.GOLD,
                note_,
                effect.format(now=now, next=following),
                cost,
                "coin",
                progress_toward(state.coins, price),
            )
            result.append(row_offer(screen, rect, sale))
        tally = translate("Collection: {found} of {all}").format(
            found=sum(map(bool, state.found)), all=len(state.found)
        )
        hint = translate("Tapping and income pull objects in. Catch a comet for a free boost.")
        return [*result, page.note("note", note, hint), page.button("collection", collection, tally, "star")]

    def press(self, widget_id: str, state: State) -> do.Command | Panel:
        return Collection() if widget_id == "collection" else do.Buy(Upgrade(widget_id))


class Collection(Panel):
    title = mark("Collection")
    parent = Objects()

    def content(self, page: Page) -> Sequence[Widget]:
        gap = page.screen.px(5)
        cells = [cell.snapped() for row in page.room.rows(6, gap) for cell in row.columns(2, gap)]
        return [
            _find(page.screen, page.translate, kind, rect, count)
            for kind, (rect, count) in enumerate(zip(cells, page.state.found, strict=True))
        ]


@lru_cache(maxsize=24)
def _find(screen: Screen, translate: Translate, kind: int, rect: Rect, count: int) -> Widget:
    look, px = names.FIND_LOOKS[kind], screen.px
    emblem, room = icon_before(
        rect.inset(px(8), px(3)), px(26), look.icon, look.colour if count else faded(WHITE, 0.14)
    )
    name, tally = room.rows(2)
    words = translate(look.name) if count else translate("Not found yet")
    face: list[Box | Icon | Text] = [Box(rect, px(10), faded(BLACK, 0.26)), emblem]
    face.append(
        Text(
            name if count else room,
            words,
            px(TextSize.SMALL),
            WHITE if count else faded(PALETTE.soft_ink, 0.7),
            align=LEFT,
        )
    )
    if count:
        face.append(Text(tally, f"×{readable(count)}", px(TextSize.SMALL), look.colour, align=LEFT))
    return Widget(f"find{kind}", rect, tuple(face), text=f"{words} ×{count}")


class Boosters(Panel):
    title = mark("Boosters")

    def content(self, page: Page) -> Sequence[Widget]:
        screen, translate, state, _ = page
        *rows, note = page.rows(*[ROW_HEIGHT] * len(Booster), 0)
        result = []
        for rect, booster in zip(rows, Booster, strict=True):
            look, boost, price = names.BOOSTER_LOOKS[booster], tuning.BOOSTS[booster], boost_price(state, booster)
            effect = translate(look.line).format(factor=boost.factor, time=names.duration(boost.lasts, translate))
            left = names.duration(state.boosts[booster], translate) if booster in state.boosts else ""
            progress = progress_toward(state.coins, price) if has_room_for(state, booster) else 0
            sale = Offer(
                booster,
                translate(look.name),
                look.icon,
                look.colour,
                left,
                effect,
                readable(price, up=True),
                "coin",
                progress,
            )
            result.append(row_offer(screen, rect, sale))
        return [*result, page.note("note", note, translate("Buying again adds to the time."))]

    def press(self, widget_id: str, state: State) -> do.Command:
        return do.BuyBoost(Booster(widget_id))


def _with_price(screen: Screen, button: Widget, price: int, chosen: bool) -> Widget:
    *rest, name = button.face
    upper, lower = name.rect.inset(0, screen.px(6)).rows(2)
    ink = PALETTE.on_accent if chosen else names.GOLD
    coin, lower = icon_before(lower, screen.px(14), "coin", ink)
    tag = Text(lower, readable(price, up=True), screen.px(TextSize.SMALL), ink, align=LEFT)
    return replace(button, face=(*rest, name._replace(rect=upper), coin, tag))


class Decoration(Panel):
    """A style that is owned goes on at once. One that is not is previewed until it is bought or left."""

    title = mark("Decoration")

    def __init__(self) -> None:
        self._ornament = Ornament.RINGS
        self._trying: int | None = None

    def content(self, page: Page) -> Sequence[Widget]:
        screen, translate, state, _ = page
        ornament = self._ornament
        tabs, heading, upper, lower, action = page.rows(46, 0, 54, 54, 46)
        result = [
            widgets.icon_button(
                screen, PALETTE, each, rect.snapped(), look.icon, translate(look.name), primary=each is ornament
            )
            for rect, (each, look) in zip(
                tabs.columns(len(Ornament), screen.px(5)), names.ORNAMENT_LOOKS.items(), strict=True
            )
        ]
        result.append(
            widgets.label(
                "ornament",
                Text(
                    heading,
                    translate(names.ORNAMENT_LOOKS[ornament].name),
                    screen.px(TextSize.BODY + 1),
                    WHITE,
                    bold=True,
                ),
            )
        )
        places = [*upper.columns(2, screen.gap), *lower.columns(2, screen.gap)]
        shown = state.styles[ornament] if self._trying is None else self._trying
        for style, (rect, name) in enumerate(zip(places, names.STYLE_NAMES[ornament], strict=True)):
            icon = "check" if style == state.styles[ornament] else "brush" if state.owns(ornament, style) else "lock"
            button = page.button(f"style{style}", rect, translate(name), icon, primary=style == shown)
            for_sale = ornament is not Ornament.CROWN and not state.owns(ornament, style)
            result.append(
                _with_price(screen, button, tuning.ORNAMENT_PRICES[ornament][style], style == shown)
                if for_sale
                else button
            )
        if ornament is Ornament.CROWN:
            terms = names.CROWN_LINES.get(shown, mark("Crowns are won on the leaderboard."))
            return [*result, page.note("note", action, translate(terms))]
        if self._trying is None or state.owns(ornament, self._trying):
            return [*result, page.note("note", action, translate("Choose one to see it on your planet."))]
        price = tuning.ORNAMENT_PRICES[ornament][self._trying]
        unlock = page.button(
            "unlock", action, translate("Unlock for {price} coins").format(price=readable(price, up=True)), "coin"
        )
        return [*result, replace(unlock, enabled=state.coins >= price, quiet=True)]

    def press(self, widget_id: str, state: State) -> do.Command | None:
        if widget_id == "unlock":
            return do.Decorate(self._ornament, self._trying or 0)
        if not widget_id.startswith("style"):
            self._ornament, self._trying = Ornament(widget_id), None
            return None
        self._trying = int(widget_id.removeprefix("style"))
        return do.Decorate(self._ornament, self._trying) if state.owns(self._ornament, self._trying) else None

    def portrait(self, state: State) -> Portrait:
        tried = {} if self._trying is None else {self._ornament: self._trying}
        return state.portrait._replace(styles=tuple((state.styles | tried)[ornament] for ornament in Ornament))
