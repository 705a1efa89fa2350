"""A question before something that cannot be undone. The focus starts on the safe answer."""

from collections.abc import Callable

from arcade.screens.menu import Menu, Page
from arcade.stage.frame import Frame, Services
from arcade.stage.game import MenuItem
from arcade.stage.requests import Pop, SceneChange
from arcade.ui.theme import Palette
from arcade.ui.widgets import Widget


class Confirm(Menu):
    name = "confirm"

    def __init__(
        self,
        services: Services,
        frame: Frame,
        palette: Palette,
        texts: tuple[str, str, str],
        act: Callable[[Frame], SceneChange],
        *,
        held: bool = False,
    ) -> None:
        """`texts` is the question, its consequence and the label for yes. `act` says where to go after."""
        super().__init__(services, frame, palette)
        self._texts = texts
        self._act = act
        self._held = held

    def page(self) -> Page:
        translate = self.translate
        question, consequence, yes = map(translate, self._texts)
        answers = MenuItem("cancel", translate("Cancel")), MenuItem("confirm", yes, primary=True, held=self._held)
        return Page(question, (answers,), consequence)

    def on_press(self, widget: Widget) -> None:
        self.ask(self._act(self.frame) if widget.id == "confirm" else Pop())
