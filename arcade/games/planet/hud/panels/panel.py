"""What every panel has, and the navigator that opens and closes them."""

from collections.abc import Callable, Sequence

from arcade.core.geometry import Rect
from arcade.games.planet.rules import commands
from arcade.games.planet.rules.design.design import Tool
from arcade.games.planet.rules.growth.wares import Bulk
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.tuning import System
from arcade.games.planet.view.space import Showing
from arcade.stage.permissions import Permissions
from arcade.stage.requests import Request
from arcade.ui.gui import Gui
from arcade.ui.kit import Kit
from arcade.ui.layout import centred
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

    def widgets(self, kit: Kit, state: State, rect: Rect) -> list[Widget]:
        rect = centred(rect, rect.w, kit.panel_height(kit.px(self.height)))
        frame, room = kit.panel(rect, self.heading(kit, state), self.navigator.go_back, close_id="close")
        return [*frame, *self.content(kit, state, room)]


class Navigator:
    """Knows which panel is open, and carries the panels' commands and requests to the scene."""

    def __init__(
        self,
        gui: Gui,
        permissions: Permissions,
        send: Callable[[commands.Command], None],
        ask: Callable[[Request], None],
    ) -> None:
        self.gui, self.permissions, self.send, self.ask = gui, permissions, send, ask
        self.panel: Panel | None = None
        self.bulk = Bulk.ONE
        self._opened_from = "planet"

    def open(self, kind: type[Panel], system: System) -> None:
        self._opened_from = system
        self.send(commands.MarkSeen(system))
        self.go_to(kind(self))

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
