"""The error boundary around a service, whose fault is logged and told but closes no game."""

from arcade.core.language import mark
from arcade.stage.error_boundary import ErrorBoundary
from arcade.stage.notify import Notify
from arcade.storage import logfile

SAVING_FAILED = mark("Saving met an error. The game goes on; the details are in {file}.")
SCORES_FAILED = mark("The leaderboards met an error. The game goes on; the details are in {file}.")
RECORDS_FAILED = mark("The achievements met an error. The game goes on; the details are in {file}.")
PADS_FAILED = mark("The pad set-up met an error. The game goes on; the details are in {file}.")
KIOSK_FAILED = mark("The kiosk met an error. The game goes on; the details are in {file}.")


class ServiceBoundary(ErrorBoundary):
    """Tells the player once, however often the service fails."""

    def __init__(self, subject: str, notify: Notify, message: str) -> None:
        super().__init__(subject, self._tell)
        self._notify, self._message = notify, message
        self._has_told = False

    def _tell(self) -> None:
        if not self._has_told:
            self._has_told = True
            self._notify(self._message, file=logfile.NAME)
