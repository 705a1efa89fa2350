"""The panels for prestige and for the gallery of old planets."""

from collections.abc import Sequence

from msgspec.structs import replace

from arcade.core.colour import BLACK, WHITE, faded
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.planet.hud.panels import Page, Panel
from arcade.games.planet.hud.pieces import BAR_STEPS, PALETTE, progress_toward
from arcade.games.planet.names import GOLD, TWIST_LINES, area_name
from arcade.games.planet.rules import commands as do
from arcade.games.planet.rules.amounts import readable, readable_percent
from arcade.games.planet.rules.areas import Area, area
from arcade.games.planet.rules.state import Portrait, State
from arcade.ui import widgets
from arcade.ui.shapes import Box, Text
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Press, Widget


def _area_card(page: Page, id: str, rect: Rect, heading: str, place: Area) -> Widget:
    px = page.screen.px
    name, twist = rect.inset(px(8), px(6)).rows(2)
    words = heading.format(name=area_name(place, page.translate))
    face = (
        Box(rect, px(12), faded(BLACK, 0.26)),
        Text(name, words, px(TextSize.BODY + 1), WHITE, bold=True),
        Text(twist, page.translate(TWIST_LINES[place.twist]), px(TextSize.SMALL), PALETTE.soft_ink),
    )
    return Widget(id, rect, face, text=words)


def _gain(page: Page, rect: Rect) -> Widget:
    state = page.state
    now, following = map(readable_percent, (state.multiplier, max(state.next_multiplier, state.least_next_multiplier)))
    words = page.translate("All Gravity ×{now} › ×{next}").format(now=now, next=following)
    return widgets.label("gain", Text(rect, words, page.screen.px(TextSize.HEADING), WHITE, GOLD, bold=True))


class Worlds(Panel):
    title = mark("Worlds")

    def content(self, page: Page) -> Sequence[Widget]:
        screen, translate, state, _ = page
        here, there, gain, status, buttons = page.rows(54, 54, 30, 0, 46)
        words, bar = status.cut_top(status.h - screen.px(10), screen.px(2))
        goal = state.lifetime_to_travel
        if state.can_travel:
            progress = translate("A new world awaits. The longer you stay, the more you gain.")
        else:
            progress = translate("Lifetime Gravity: {have} of {need}").format(
                have=readable(state.lifetime), need=readable(goal, up=True)
            )
        gauge = widgets.progress_bar(bar, progress_toward(state.lifetime, goal) / BAR_STEPS, PALETTE.accent)
        places = buttons.columns(1 + bool(state.gallery), screen.gap)
        travel = page.button("travel", places[0], translate("Travel on"), "rocket", primary=state.can_travel)
        return [
            _area_card(page, "here", here, translate("Here: {name}"), state.area),
            _area_card(page, "next", there, translate("Next: {name}"), area(state.area.number + 1)),
            _gain(page, gain),
            page.note("note", words, progress),
            Widget("lifetime", bar, gauge),
            replace(travel, enabled=state.can_travel, quiet=not state.can_travel),
            *(page.button("gallery", place, translate("Gallery"), "gravity") for place in places[1:]),
        ]

    def press(self, widget_id: str, state: State) -> do.Command | Panel:
        if widget_id == "gallery":
            return Gallery(len(state.gallery) - 1)
        return Farewell() if state.can_travel else do.Travel()  # The rules refuse it aloud.


class Farewell(Panel):
    title = mark("Travel on?")
    parent = Worlds()

    def content(self, page: Page) -> Sequence[Widget]:
        translate = page.translate
        gain, words, stay, leave = page.rows(34, 0, 46, 46)
        terms = translate(
            "This planet goes to your gallery, and its Gravity and its two upgrades stay behind. "
            "Coins, finds and decoration come with you."
        )
        confirm = page.button("confirm", leave, translate("Hold to travel"), "rocket", primary=True)
        return [
            _gain(page, gain),
            page.note("note", words, terms),
            page.button("stay", stay, translate("Stay"), "back"),
            replace(confirm, press=Press.HELD),
        ]

    def press(self, widget_id: str, state: State) -> do.Command | Panel:
        return do.Travel() if widget_id == "confirm" else Worlds()


class Gallery(Panel):
    title = mark("Gallery")
    parent = Worlds()

    def __init__(self, index: int) -> None:
        self._index = index

    def content(self, page: Page) -> Sequence[Widget]:
        screen, translate, state, _ = page
        old = self.portrait(state)
        count, card, earned, facts, buttons = page.rows(24, 54, 44, 0, 46)
        place = translate("Planet {number} of {all}").format(number=self._index + 1, all=len(state.gallery))
        legacy = translate("Gravity earned here, with Populate Planet at level {level}.").format(level=old.population)
        turns = (("earlier", translate("Earlier")), ("later", translate("Later"))) if len(state.gallery) > 1 else ()
        return [
            page.note("place", count, place),
            _area_card(page, "area", card, "{name}", old.area),
            widgets.label(
                "earned", Text(earned, readable(old.earned), screen.px(TextSize.TITLE + 4), WHITE, GOLD, bold=True)
            ),
            page.note("note", facts, legacy),
            *(
                page.button(id, rect, text)
                for (id, text), rect in zip(turns, buttons.columns(2, screen.gap), strict=False)
            ),
        ]

    def press(self, widget_id: str, state: State) -> None:
        self._index = (self._index + (1 if widget_id == "later" else -1)) % len(state.gallery)

    def portrait(self, state: State) -> Portrait:
        return state.gallery[self._index]
