"""What every panel has, and the navigator that opens and closes them."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from arcade.core.geometry import Rect
from arcade.games.planet.hud.layout import Layout, lay_out_with_panel
from arcade.games.planet.rules import commands
from arcade.games.planet.rules.design.design import Tool
from arcade.games.planet.rules.growth.wares import Bulk
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.tuning import System
from arcade.games.planet.view.space import Showing
from arcade.stage.permissions import Permissions
from arcade.stage.requests import Request
from arcade.ui.gui import Gui
from arcade.ui.kit import HEADER, PADDING, Kit
from arcade.ui.layout import FILL, centred, columns
from arcade.ui.style import Badge
from arcade.ui.theme import GAP, Screen
from arcade.ui.widgets import Widget


class Panel:
    """A panel builds its widgets from the state. Each carries a command, or a function that changes the panel."""

    title: str
    height = 600
    """Its content needs no more room than this, in units."""
    parent: "Panel | None" = None

    def __init__(self, navigator: "Navigator") -> None:
        self.navigator = navigator

    @staticmethod
    def beckons(state: State) -> bool:
        """Whether something in it can be bought or claimed."""
        return False

    @property
    def tool(self) -> Tool | None:
        """While there is one, a press on the planet uses it."""
        return None

    def content(self, kit: Kit, state: State, room: Rect) -> Sequence[Widget]:
        raise NotImplementedError

    def foot(self, kit: Kit, state: State, rect: Rect) -> Sequence[Widget]:
        """These go under the planet, unless a prompt needs the place."""
        return kit.hints(rect)

    def showing(self, state: State, room: Rect) -> Showing:
        return Showing(state.world, room)

    def heading(self, kit: Kit, state: State) -> str:
        return kit.translate(self.title)

    def first_focus(self, state: State) -> str | None:
        """Without one, the focus starts on the first widget."""
        return None

    def purse(self, kit: Kit, state: State) -> Badge | None:
        """What the player has to spend here, if it should stand beside the heading."""
        return None

    def height_for(self, state: State) -> int:
        return self.height

    def layout(self, screen: Screen, state: State) -> Layout:
        return lay_out_with_panel(screen, HEADER + GAP + self.height_for(state) + PADDING)

    def widgets(self, kit: Kit, state: State, layout: Layout) -> list[Widget]:
        assert layout.panel
        rect = centred(layout.panel, layout.panel.w, kit.panel_height(kit.px(self.height_for(state))))
        (ground, title, close), room = kit.panel(
            rect, self.heading(kit, state), self.navigator.go_back, close_id="close"
        )
        frame = [ground, title, close]
        if purse := self.purse(kit, state):
            words, place = columns(title.rect, FILL, kit.badge_width(purse), gap=kit.px(4))
            frame[1] = replace(title, rect=words, face=(title.face[0]._replace(rect=words),))
            frame.append(Widget("purse", place, kit.badge(place, purse), text=purse.text))
        return [*frame, *self.content(kit, state, room)]


class Navigator:
    """Knows which panel is open, and carries the panels' commands and requests to the scene."""

    def __init__(
        self,
        gui: Gui,
        permissions: Permissions,
        state: Callable[[], State],
        send: Callable[[commands.Command], None],
        ask: Callable[[Request], None],
    ) -> None:
        self.gui, self.permissions, self.send, self.ask = gui, permissions, send, ask
        self._state = state
        self.panel: Panel | None = None
        self.bulk = Bulk.ONE
        self._opened_from = "planet"

    def open(self, kind: type[Panel], system: System) -> None:
        self._opened_from = system
        self.send(commands.MarkSeen(system))
        self.go_to(panel := kind(self))
        self.gui.focus = panel.first_focus(self._state())

    def go_to(self, panel: Panel | None) -> None:
        self.panel = panel
        self.gui.focus = None if panel else self._opened_from

    def go_back(self) -> None:
        self.go_to(self.panel and self.panel.parent)

    def close(self) -> None:
        self._opened_from = "planet"
        self.go_to(None)

    def next_bulk(self) -> None:
        bulks = list(Bulk)
        self.bulk = bulks[(bulks.index(self.bulk) + 1) % len(bulks)]
