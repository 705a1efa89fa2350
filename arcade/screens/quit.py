"""Asks before leaving the arcade, and says truthfully whether progress is saved."""

from collections.abc import Callable

from arcade.core.language import mark
from arcade.screens.confirm import Confirm
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import Quit
from arcade.ui.theme import ARCADE_THEME
from arcade.userdata.store import SaveStatus

_CONSEQUENCES = {
    SaveStatus.SAVED: mark("Your progress is saved."),
    SaveStatus.WRITING: mark("Saving…"),
    SaveStatus.FAILING: mark("Saving has failed. If you leave now, your latest progress will be lost."),
    SaveStatus.SCRATCH: mark("This is a replay, so nothing will be kept."),
}


class QuitMenu(Confirm):
    icon = "power"

    def __init__(self, services: Services, frame: Frame, save_status: Callable[[], SaveStatus]) -> None:
        self._save_status = save_status
        super().__init__(services, frame, ARCADE_THEME, self._texts_now(), lambda _: Quit())

    def animate(self, dt: float, blend: float) -> None:
        self._texts = self._texts_now()

    def _texts_now(self) -> tuple[str, str, str]:
        return mark("Leave the arcade?"), _CONSEQUENCES[self._save_status()], mark("Quit")
