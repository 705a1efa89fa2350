"""Everything that can be pressed: which widgets there are now, and what a press on each means."""

from collections.abc import Callable, Mapping

from arcade.core.geometry import Point
from arcade.core.language import Translate
from arcade.games.planet.hud import bar
from arcade.games.planet.hud.news import News
from arcade.games.planet.hud.panels import Boosters, Decoration, Objects, Panel
from arcade.games.planet.hud.worlds import Worlds
from arcade.games.planet.layout import Layout, lay_out, lay_out_with_panel
from arcade.games.planet.rules import commands as do
from arcade.games.planet.rules.state import State, System
from arcade.games.planet.rules.step import seizing
from arcade.stage.frame import ViewSettings
from arcade.ui.theme import Screen
from arcade.ui.widgets import Widget

BULKS = (1, 10, None)
_PANELS: dict[str, Callable[[], Panel]] = {
    System.OBJECTS: Objects,
    System.BOOSTERS: Boosters,
    System.DECORATION: Decoration,
    System.WORLDS: Worlds,
}
_HOT_SPOTS: dict[str, do.Command] = {"comet": do.CatchComet(), "eruption": do.TapEruption()}
_UPGRADES = {id: upgrade for upgrade, id in bar.BUTTON_IDS.items()}


class Hud:
    def __init__(self) -> None:
        self.panel: Panel | None = None
        self.news = News()
        self.opened_from = "planet"
        """Where the focus goes back to when the last panel closes."""
        self._bulk: int | None = 1

    def layout(self, screen: Screen, state: State) -> Layout:
        return lay_out_with_panel(screen) if self.panel else lay_out(screen, bool(state.systems))

    def go_back(self) -> None:
        self.panel = self.panel and self.panel.parent

    def press(self, widget_id: str, state: State) -> do.Command | None:
        """A press may also open or close a panel."""
        if self.panel and widget_id == "close":
            self.go_back()
        elif self.panel:
            outcome = self.panel.press(widget_id, state)
            if not isinstance(outcome, Panel):
                return outcome
            self.panel = outcome
        elif widget_id in _PANELS:
            self.panel, self.opened_from = _PANELS[widget_id](), widget_id
        elif widget_id == "bulk":
            self._bulk = BULKS[(BULKS.index(self._bulk) + 1) % len(BULKS)]
        elif widget_id in _UPGRADES:
            return do.Buy(_UPGRADES[widget_id], self._bulk)
        else:
            return _HOT_SPOTS.get(widget_id) or seizing(state)
        return None

    def widgets(
        self, view_settings: ViewSettings, translate: Translate, state: State, spots: Mapping[str, Point]
    ) -> list[Widget]:
        screen, layout = view_settings.screen, self.layout(view_settings.screen, state)
        result = [bar.planet(layout.disc, self.panel is None), *bar.readings(screen, translate, layout, state)]
        if self.panel and layout.panel:
            return result + self.panel.widgets(screen, translate, state, layout.panel)
        assert layout.milestone
        result.append(bar.milestone(screen, translate, layout.milestone, state))
        for upgrade, rect in zip(bar.BUTTON_IDS, layout.buttons, strict=True):
            result.append(bar.buy_button(screen, translate, rect, state, upgrade, self._bulk))
        result += bar.tools(screen, translate, layout, frozenset(state.systems), self._bulk)
        result += bar.chances(screen, translate, layout, spots, view_settings.device)
        if not state.lifetime:
            result.append(bar.invitation(screen, translate, layout, view_settings.device))
        return result + self.news.widgets(screen, layout.news)
