"""A question before something that cannot be undone. The focus starts on the safe answer."""

from collections.abc import Callable, Sequence

from arcade.core.drawing import IconSource
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import SceneChange
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.theme import Theme
from arcade.ui.widgets import Widget


class Confirm(WindowMenu):
    name = "confirm"
    icon: IconSource = "warning"

    def __init__(
        self,
        services: Services,
        frame: Frame,
        theme: Theme,
        texts: tuple[str, str, str],
        act: Callable[[Frame], SceneChange],
        *,
        held: bool = False,
        erases: bool = False,
    ) -> None:
        """`texts` is the question, its consequence and the label for yes. `act` says where to go after.

        A yes that `erases` something is red, and so is one that must be `held`.
        """
        super().__init__(services, frame, theme)
        self._texts = texts
        self._act = act
        self._held, self._erases = held, erases

    def shown(self) -> object:
        return self._texts

    def build(self, kit: Kit) -> Sequence[Widget]:
        question, consequence, yes = map(self.translate, self._texts)
        frame, room = self.window(kit, question, 440, kit.px(96) + kit.gap + kit.target, close_id="")
        message, answers = layout.rows(room, FILL, kit.target, gap=kit.gap)
        left, right = layout.columns(answers, FILL, FILL, gap=kit.gap)
        if self._held:
            confirm = kit.hold_button("confirm", right, yes, self._confirm)
        else:
            confirm = (kit.in_red if self._erases else kit).button("confirm", right, yes, self._confirm, primary=True)
        return [
            *frame,
            kit.message("message", message, self.icon, consequence),
            kit.button("cancel", left, self.translate("Cancel"), self.close),
            confirm,
        ]

    def _confirm(self) -> None:
        self.ask(self._act(self.frame))
