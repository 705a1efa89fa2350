"""Runs the kiosk, if there is one, inside its own error boundary."""

from arcade.app.context import Context
from arcade.app.progress import ProgressService
from arcade.app.service_boundary import KIOSK_FAILED, ServiceBoundary
from arcade.stage.frame import Frame, ViewSettings
from arcade.stage.stack import Stack
from arcade.ui.widgets import Widget


class KioskService:
    """On a player's own device it is always open, and does nothing."""

    def __init__(self, context: Context, progress: ProgressService) -> None:
        self._kiosk, self._progress = context.kiosk, progress
        self._boundary = ServiceBoundary("The kiosk", context.notices.post, KIOSK_FAILED)

    def is_open(self, now: float) -> bool:
        return self._kiosk is None or self._kiosk.is_open(now)

    def update(self, stack: Stack, frame: Frame, idle_seconds: float) -> None:
        with self._boundary:
            if self._kiosk and (next_scene := self._kiosk.update(frame, idle_seconds, stack.scenes)):
                self._progress.save(stack.game, frame)
                self._kiosk.end_visit(frame.day)
                stack.change(1, frame, next_scene(frame))

    def end_visit(self, day: int) -> None:
        with self._boundary:
            if self._kiosk:
                self._kiosk.end_visit(day)

    def idle_warning(self, view_settings: ViewSettings) -> Widget | None:
        with self._boundary:
            if self._kiosk:
                return self._kiosk.warning(view_settings)
        return None

    def close(self) -> None:
        with self._boundary:
            if self._kiosk:
                self._kiosk.close()
