"""Puts the HUD together: which widgets there are now."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from arcade.core.geometry import Point, Rect
from arcade.core.language import mark
from arcade.games.planet.hud import bar, readings, theme
from arcade.games.planet.hud.layout import Layout, lay_out, lay_out_with_panel
from arcade.games.planet.hud.news import News
from arcade.games.planet.hud.offers import bulk_name, quote
from arcade.games.planet.hud.panels.boosters import BoostersPanel
from arcade.games.planet.hud.panels.build import BuildPanel
from arcade.games.planet.hud.panels.design import DesignPanel
from arcade.games.planet.hud.panels.goals import GoalsPanel
from arcade.games.planet.hud.panels.objects import ObjectsPanel
from arcade.games.planet.hud.panels.panel import Navigator, Panel
from arcade.games.planet.hud.panels.paths import PathsPanel
from arcade.games.planet.hud.panels.stars import StarsPanel
from arcade.games.planet.hud.panels.worlds import WorldsPanel
from arcade.games.planet.hud.wording import SYSTEMS, amount_text
from arcade.games.planet.rules import commands
from arcade.games.planet.rules.growth.paths import gifts_on_offer
from arcade.games.planet.rules.growth.wares import POPULATE, TAP
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.systems.boosting import comet_in_sight
from arcade.games.planet.rules.tuning import System
from arcade.games.planet.view.space import COMET
from arcade.ui import widgets
from arcade.ui.kit import Kit
from arcade.ui.theme import Screen
from arcade.ui.widgets import Widget

REFRESH_EVERY = 200
"""Besides the total, widgets follow time only so often, in milliseconds. An event refreshes them at once."""


class MenuEntry(NamedTuple):
    system: System
    label: str
    panel: type[Panel]


MENU = (
    MenuEntry(System.OBJECTS, mark("Finds"), ObjectsPanel),
    MenuEntry(System.STRUCTURES, mark("Build"), BuildPanel),
    MenuEntry(System.BOOSTERS, mark("Boost"), BoostersPanel),
    MenuEntry(System.GOALS, mark("Goals"), GoalsPanel),
    MenuEntry(System.DECORATION, mark("Design"), DesignPanel),
    MenuEntry(System.WORLDS, mark("Travel"), WorldsPanel),
    MenuEntry(System.CONSTELLATION, mark("Stars"), StarsPanel),
)


class Hud:
    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.news = News()
        self._built_for: object = None
        self._built: list[Widget] = []
        self._menu_for: object = None
        self._menu: list[Widget] = []

    def layout(self, screen: Screen) -> Layout:
        return lay_out_with_panel(screen) if self.navigator.panel else lay_out(screen)

    def refresh(self) -> None:
        self._built_for = None

    def widgets(self, kit: Kit, state: State, disc: Rect, spots: Mapping[str, Point]) -> Sequence[Widget]:
        layout, panel = self.layout(kit.screen), self.navigator.panel
        news = self.news.widget(kit, layout.news) if layout.news else None
        if (key := (kit, panel, state.age // REFRESH_EVERY, news is None)) != self._built_for:
            self._built_for, self._built = key, self._build(kit, layout, state, news)
        result = [
            bar.planet(disc, focusable=panel is None or panel.tool is not None),
            readings.total(kit, layout.total, amount_text(state.gravity, kit.translate)),
            *self._built,
        ]
        for name, spot in spots.items():
            command = commands.CatchComet() if name == COMET else commands.TakeTwistOffer(name)
            rooms = layout.room.inset(kit.px(30), 0), kit.screen.rect.inset(kit.px(31))
            if all(room.contains(spot) for room in rooms) and any(
                prompt.command == command for prompt in bar.prompts(state)
            ):
                result.append(bar.hot_spot(kit, name if name == COMET else f"{name}_spot", spot, command))
        if not state.lifetime:
            result.append(bar.invitation(kit, disc.centre))
        return [*result, news] if news else result

    def _build(self, kit: Kit, layout: Layout, state: State, news: Widget | None) -> list[Widget]:
        places = (place for place in layout.chips if not (news and place.overlaps(news.rect)))
        result = [readings.rate(kit, layout, state)]
        if layout.milestone:
            result.append(readings.milestone(kit, layout.milestone, state))
            for ware, rect in zip((TAP, POPULATE), layout.buttons, strict=True):
                bulk = self.navigator.bulk
                result.append(bar.buy_button(kit, rect, ware.name, bulk, quote(state, ware, bulk, kit.translate)))
            result += self._menu_buttons(kit, layout, state)
        result += map(partial(readings.chip, kit), places, readings.chips(state, kit.translate))
        if (panel := self.navigator.panel) and layout.panel:
            result += panel.widgets(kit, state, layout.panel)
        return result + self._prompts(kit, layout, state)

    def _prompts(self, kit: Kit, layout: Layout, state: State) -> list[Widget]:
        """Where there is room for only one, a gift yields to a comet, and a twist yields to the gift."""
        panel, places, result = self.navigator.panel, list(layout.prompts), []
        if (
            not panel
            and gifts_on_offer(state.stage, len(state.gifts))
            and (len(places) > 1 or not comet_in_sight(state))
        ):
            place = places.pop(min(len(list(bar.prompts(state))), len(places) - 1))
            action = self._opener(System.PATHS, PathsPanel)
            result.append(
                kit.button(System.PATHS, place, kit.translate("Pick a gift"), action, theme.GIFT, primary=True)
            )
        if panel and panel.tool and not comet_in_sight(state):
            places = []  # A twist's offer can stand for minutes, and would hide how the tool is used.
        for number, (rect, prompt) in enumerate(zip(places, bar.prompts(state), strict=False)):
            result.append(bar.prompt_button(kit, f"seize{number or ''}", rect, prompt, names_key=number == 0))
        return list(panel.foot(kit, state, layout.foot)) if panel and layout.foot and not result else result

    def _menu_buttons(self, kit: Kit, layout: Layout, state: State) -> list[Widget]:
        dots = {
            each.system: each.system in state.unseen or each.panel.beckons(state)
            for each in MENU
            if each.system in state.systems
        }
        has_bulk, bulk = System.BULK in state.systems, self.navigator.bulk
        if (key := (kit, dots, has_bulk, bulk)) == self._menu_for:
            return self._menu
        self._menu_for, self._menu = key, []
        if has_bulk:
            name = bulk_name(bulk, kit.translate)
            self._menu.append(bar.menu_button(kit, "bulk", layout.menu[0], "stack", name, self.navigator.next_bulk))
        for (system, label, panel), rect in zip(MENU, layout.menu[1:], strict=True):
            if system in dots:
                icon, action = SYSTEMS[system].icon, self._opener(system, panel)
                self._menu.append(
                    bar.menu_button(kit, system, rect, icon, kit.translate(label), action, has_dot=dots[system])
                )
        self._menu.append(widgets.pause_button(kit.screen, kit.theme, kit.translate))
        return self._menu

    def _opener(self, system: System, panel: type[Panel]) -> Callable[[], None]:
        return partial(self.navigator.open, panel, system)
