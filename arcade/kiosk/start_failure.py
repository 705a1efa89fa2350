"""Says why a kiosk did not start. Its technician has no terminal to read."""

import math
from collections.abc import Sequence

from arcade.core.wording import translated
from arcade.gfx.targets import Target
from arcade.screens.launcher_background import LauncherBackground
from arcade.stage.frame import Frame, Services
from arcade.stage.scene import Scene
from arcade.ui import layout
from arcade.ui.layout import FILL
from arcade.ui.theme import ARCADE_THEME, TextSize
from arcade.ui.widgets import Widget

SHOWN_SECONDS = 20.0


class StartFailure(Scene):
    name = "failure"

    def __init__(self, services: Services, frame: Frame, cause: str) -> None:
        super().__init__(services, frame)
        self._cause, self.seconds_left = cause, SHOWN_SECONDS
        self._background = LauncherBackground(self.scope)

    def animate(self, dt: float, blend: float) -> None:
        self.seconds_left = max(0.0, self.seconds_left - dt)

    def widgets(self) -> Sequence[Widget]:
        kit, translate = self.kit(ARCADE_THEME), self.translate
        whole = layout.centred(self.screen.rect.inset(kit.px(6)), kit.px(640), kit.panel_height(kit.px(200)))
        frame, room = kit.panel(whole, translate("The kiosk cannot start"))
        message, note, bar = layout.rows(room, FILL, kit.px(34), kit.px(6), gap=kit.px(4))
        closing = translate("This closes in {seconds} s. An installed kiosk then tries again.")
        return [
            *frame,
            kit.message("message", message, "warning", translated(self._cause, translate)),
            kit.label("note", note, closing.format(seconds=math.ceil(self.seconds_left)), TextSize.SMALL),
            Widget("countdown", bar, tuple(kit.progress(bar, self.seconds_left / SHOWN_SECONDS))),
        ]

    def draw(self, target: Target) -> None:
        self._background.draw(target)
        self.draw_widgets(target)
