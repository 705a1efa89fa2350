"""Two threads that talk to one server: one empties the outbox, and one follows the boards that are on screen."""

import logging
import random
import threading
import time
from collections.abc import Callable
from queue import SimpleQueue
from typing import NamedTuple
from urllib.parse import urlencode

from msgspec import Struct

from arcade.leaderboard.protocol import TOP, Refusal
from arcade.leaderboard.score_file import PendingUpload
from arcade.leaderboard.table import Query, Table
from arcade.leaderboard.transport import Answer, UnreachableError, request

POLL_SECONDS = 0.8
WATCH_SECONDS = 1.5
"""A board is followed for this long after it was last asked for."""
FIRST_WAIT, MAX_WAIT, MAX_BOARD_WAIT = 1.0, 30.0, 4.0

log = logging.getLogger(__name__)


class Outcome(NamedTuple):
    upload: PendingUpload
    refusal: Refusal | None


class _Receipt(Struct):
    id: str


class _Refused(Struct):
    code: Refusal
    error: str


class Client:
    """Sends scores to a server and fetches its boards. No method waits for the network."""

    def __init__(self, address: str, secret: str) -> None:
        self.address, self._secret = address, secret
        self.outcomes: SimpleQueue[Outcome] = SimpleQueue()
        self.is_unreachable = False
        self._upload: PendingUpload | None = None
        self._watched: tuple[Query, float] | None = None
        self._tables: dict[Query, Table] = {}
        self._closed = threading.Event()
        self._has_upload, self._has_query = threading.Event(), threading.Event()
        self._start("outbox", self._has_upload, self._send_upload, MAX_WAIT)
        self._start("boards", self._has_query, self._follow, MAX_BOARD_WAIT)

    def send(self, upload: PendingUpload) -> None:
        """Send this upload in place of any that is waiting to be tried again. Its outcome comes once."""
        if upload is not self._upload:
            self._upload = upload
            self._has_upload.set()

    def watch(self, query: Query) -> Table | None:
        """Returns the latest table that is known. Call it in every frame to keep the table fresh."""
        before, now = self._watched, time.monotonic()
        self._watched = query, now + WATCH_SECONDS
        if before is None or before[0] != query or before[1] < now:
            self._has_query.set()
        return self.latest(query)

    def latest(self, query: Query) -> Table | None:
        return self._tables.get(query)

    def close(self) -> None:
        """A request that is under way is left to end by itself."""
        for signal in (self._closed, self._has_upload, self._has_query):
            signal.set()

    def _start(self, name: str, signal: threading.Event, job: Callable[[], float | None], longest_wait: float) -> None:
        threading.Thread(target=self._work, args=(signal, job, longest_wait), name=name, daemon=True).start()

    def _work(self, signal: threading.Event, job: Callable[[], float | None], longest_wait: float) -> None:
        """A job returns how soon to run it again, or None to wait for the signal."""
        again_in, back_off = None, FIRST_WAIT
        signal.wait()
        while not self._closed.is_set():
            signal.clear()
            try:
                again_in, back_off = job(), FIRST_WAIT
            except UnreachableError as error:
                if not self.is_unreachable:
                    log.warning("The leaderboard at %s is out of reach: %s", self.address, error)
                self.is_unreachable = True
                # The wait is random, so that a hall of devices does not return all at once.
                self._closed.wait(max(error.wait, back_off * random.uniform(0.5, 1)))
                again_in, back_off = 0.0, min(2 * back_off, longest_wait)
            if not self._closed.is_set():
                signal.wait(again_in)

    def _send_upload(self) -> None:
        upload = self._upload
        assert upload
        answer = self._deliver(upload)
        refusal = None
        if answer.status >= 400:
            refused = answer.read(_Refused)
            refusal = refused.code
            log.warning("The leaderboard refused %s: %.200r", upload.entry.id, refused.error)
        elif answer.status >= 300 or answer.read(_Receipt).id != upload.entry.id:
            raise UnreachableError("its receipt is for something else")
        self.is_unreachable = False
        self.outcomes.put(Outcome(upload, refusal))

    def _deliver(self, upload: PendingUpload) -> Answer:
        entry = upload.entry
        if upload.withdrawn:
            return request(self.address, "DELETE", f"/v1/scores/{entry.id}", self._secret)
        change = {"name": entry.name, "score": entry.score}
        if not upload.only_renamed:
            whole = {**upload.proof, "id": entry.id, "board": entry.board, **change}
            answer = request(self.address, "POST", "/v1/scores", self._secret, whole)
            if answer.status not in (
                200,
                409,
            ):  # With these statuses the score was there already, and may have changed since.
                return answer
        return request(self.address, "PATCH", f"/v1/scores/{entry.id}", self._secret, change)

    def _follow(self) -> float | None:
        assert self._watched
        query, until = self._watched
        if time.monotonic() > until:
            return None
        fields = urlencode({"period": query.period, "limit": TOP, "name": query.name, "dates": "true"})
        table = request(self.address, "GET", f"/v1/boards/{query.board}?{fields}", self._secret).read(Table)
        if table != self._tables.get(query):
            self._tables = {each: kept for each, kept in self._tables.items() if each.name == query.name} | {
                query: table
            }
        self.is_unreachable = False
        return POLL_SECONDS
