"""A panel that says one thing, with a button to go on."""

from collections.abc import Sequence

from arcade.core.drawing import IconSource
from arcade.core.geometry import Rect
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.theme import ARCADE_THEME
from arcade.ui.widgets import Widget


class Message(WindowMenu):
    name = "message"

    def __init__(self, services: Services, frame: Frame, title: str, text: str, icon: IconSource = "warning") -> None:
        """Both texts are English, marked for translation."""
        super().__init__(services, frame, ARCADE_THEME)
        self.title, self.text, self.icon = title, text, icon

    def shown(self) -> object:
        return self.title, self.text

    def build(self, kit: Kit) -> Sequence[Widget]:
        frame, room = self.window(kit, self.translate(self.title), 460, kit.px(116) + kit.gap + kit.target, close_id="")
        body, foot = layout.rows(room, FILL, kit.target, gap=kit.gap)
        return [*frame, *self.body(kit, body), kit.button("back", foot, self.translate("Back"), self.close, "back")]

    def body(self, kit: Kit, rect: Rect) -> Sequence[Widget]:
        return [kit.message("message", rect, self.icon, self.translate(self.text))]
