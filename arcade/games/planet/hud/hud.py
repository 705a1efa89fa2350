"""Puts the HUD together: which widgets there are now."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from arcade.core.geometry import Point, Rect
from arcade.games.planet.hud import bar, readings
from arcade.games.planet.hud.layout import Layout, lay_out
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
    panel: type[Panel]


MENU = (
    MenuEntry(System.OBJECTS, ObjectsPanel),
    MenuEntry(System.STRUCTURES, BuildPanel),
    MenuEntry(System.BOOSTERS, BoostersPanel),
    MenuEntry(System.GOALS, GoalsPanel),
    MenuEntry(System.DECORATION, DesignPanel),
    MenuEntry(System.WORLDS, WorldsPanel),
    MenuEntry(System.CONSTELLATION, StarsPanel),
)
"""A button, its panel and the news of it all bear the panel's title."""


class Hud:
    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.news = News()
        self._built_for: object = None
        self._built: list[Widget] = []
        self._menu_for: object = None
        self._menu: list[Widget] = []
        self._places: dict[object, int] = {}
        """Which place each prompt stands in."""

    def layout(self, screen: Screen, state: State) -> Layout:
        panel = self.navigator.panel
        return panel.layout(screen, state) if panel else lay_out(screen, has_menu=bool(state.systems))

    def refresh(self) -> None:
        self._built_for = None

    def widgets(self, kit: Kit, state: State, disc: Rect, spots: Mapping[str, Point]) -> Sequence[Widget]:
        layout, panel = self.layout(kit.screen, state), self.navigator.panel
        news = self.news.widget(kit, layout.news) if layout.news else None
        focus = self.navigator.gui.focus if kit.labels.device.has_focus else None
        if (key := (kit, layout, panel, focus, state.age // REFRESH_EVERY, news and news.rect)) != self._built_for:
            self._built_for, self._built = key, self._build(kit, layout, state, news)
        result = [bar.planet(disc, focusable=panel is None or panel.tool is not None)]
        if layout.total:
            result.append(readings.total(kit, layout.total, amount_text(state.gravity, kit.translate)))
        result += self._built
        for name, spot in spots.items():
            if panel and name != COMET:
                continue  # Its ring would hide much of the small planet beside a panel, and it has a button.
            command = commands.CatchComet() if name == COMET else commands.TakeTwistOffer(name)
            offered = [prompt.command for prompt in bar.prompts(state)]
            rooms = layout.room.inset(kit.px(30), 0), kit.screen.rect.inset(kit.px(31))
            if command in offered and all(room.contains(spot) for room in rooms):
                id = name if name == COMET else f"{name}_spot"
                result.append(bar.hot_spot(kit, id, spot, command, names_key=command == offered[0]))
        if not state.lifetime:
            result.append(bar.invitation(kit, disc.centre))
        return [*result, news] if news else result

    def _build(self, kit: Kit, layout: Layout, state: State, news: Widget | None) -> list[Widget]:
        places = (place for place in layout.chips if not (news and place.overlaps(news.rect)))
        result = [readings.rate(kit, layout.rate, state)] if layout.rate else []
        if layout.milestone:
            result.append(readings.milestone(kit, layout.milestone, state))
            for ware, rect in zip((TAP, POPULATE), layout.buttons, strict=True):
                bulk = self.navigator.bulk
                result.append(bar.buy_button(kit, rect, ware.name, bulk, quote(state, ware, bulk, kit.translate)))
            result += self._menu_buttons(kit, layout, state)
            if layout.news and not news and state.lifetime and System.BULK not in state.systems:
                result += bar.way_to_buttons(kit, layout.news, on_planet=self.navigator.gui.focus == "planet")
        result += map(partial(readings.chip, kit), places, readings.chips(state, kit.translate))
        if panel := self.navigator.panel:
            result += panel.widgets(kit, state, layout)
        if layout.has_pause:
            result.append(widgets.pause_button(kit.screen, kit.theme, kit.translate))
        return result + self._prompts(kit, layout, state)

    def _prompts(self, kit: Kit, layout: Layout, state: State) -> list[Widget]:
        """Where there is too little room for all, the gift keeps its place. The others can be pressed in the scene."""
        panel, has_comet = self.navigator.panel, bool(comet_in_sight(state))
        makers: list[tuple[object, Callable[[Rect], Widget]]] = [
            (prompt, partial(bar.prompt_button, kit, f"seize{number or ''}", prompt=prompt, names_key=number == 0))
            for number, prompt in enumerate(bar.prompts(state))
        ]
        if not panel and gifts_on_offer(state.stage, len(state.gifts)):
            gift = partial(bar.gift_button, kit, action=self._opener(System.PATHS, PathsPanel))
            makers.insert(0, (System.PATHS, gift))
        if panel and panel.tool and not has_comet:
            makers = []  # A twist's offer can stand for minutes, and would hide how the tool is used.
        shown = dict(makers[: len(layout.prompts)])
        self._keep_places(list(shown), len(layout.prompts))
        result = [make(layout.prompts[self._places[key]]) for key, make in shown.items()]
        if panel and (foot := layout.foot) and not any(foot.overlaps(each.rect) for each in result):
            result += panel.foot(kit, state, foot)
        return result

    def _keep_places(self, prompts: Sequence[object], count: int) -> None:
        """A prompt stays where it came, so that no button moves from under the pointer."""
        places = self._places = {key: place for key, place in self._places.items() if key in prompts and place < count}
        for key in prompts:
            if key not in places:
                places[key] = next(place for place in range(count) if place not in places.values())

    def _menu_buttons(self, kit: Kit, layout: Layout, state: State) -> list[Widget]:
        dots = {
            system: bar.QUIET_DOT if system in state.unseen or panel.beckons(state) else None
            for system, panel in MENU
            if system in state.systems
        }
        if new := next((system for system in dots if system in state.unseen), None):
            dots[new] = bar.LOUD_DOT
        has_bulk, bulk = System.BULK in state.systems, self.navigator.bulk
        if (key := (kit, dots, has_bulk, bulk)) == self._menu_for:
            return self._menu
        buttons = {}
        if has_bulk:
            buttons[0] = bar.bulk_button(kit, layout.menu[0], bulk_name(bulk, kit.translate), self.navigator.next_bulk)
        for cell, (system, panel) in enumerate(MENU, start=1):
            if system in dots:
                icon, label, action = SYSTEMS[system].icon, kit.translate(panel.title), self._opener(system, panel)
                buttons[cell] = bar.menu_button(kit, system, layout.menu[cell], icon, label, action, dot=dots[system])
        # Each button has its own place for good, and a lock holds the place of one that is still to come.
        cells = (max(buttons, default=-1) // layout.menu_across + 1) * layout.menu_across
        self._menu_for = key
        self._menu = [buttons.get(cell) or bar.locked_place(kit, cell, layout.menu[cell]) for cell in range(cells)]
        return self._menu

    def _opener(self, system: System, panel: type[Panel]) -> Callable[[], None]:
        return partial(self.navigator.open, panel, system)
