"""Threads that talk to one server. They empty the outbox, follow the boards on screen, and exchange news."""

import logging
import random
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import NamedTuple
from urllib.parse import urlencode

import msgspec
from msgspec import Struct

from arcade.core.language import mark
from arcade.core.wording import Wording
from arcade.leaderboard.moderation import Moderation
from arcade.leaderboard.protocol import TOP, Refusal
from arcade.leaderboard.score_file import PendingUpload
from arcade.leaderboard.table import Query, Table
from arcade.leaderboard.transport import Answer, UnreachableError, printable, request
from arcade.leaderboard.usage import MAX_REPORTED_ROWS, UsageReport, UsageRow

POLL_SECONDS = 0.8
NEWS_SECONDS = 2.0
WATCH_SECONDS = 1.5
"""A board is followed for this long after it was last asked for."""
FIRST_WAIT, MAX_WAIT, MAX_BOARD_WAIT = 1.0, 30.0, 4.0

log = logging.getLogger(__name__)


class Outcome(NamedTuple):
    upload: PendingUpload
    refusal: Refusal | None
    cause: str = ""


class _Receipt(Struct):
    id: str


class _Refused(Struct):
    code: Refusal
    error: str


class Client:
    """Sends scores to a server and fetches its boards. No method waits for the network."""

    def __init__(self, address: str, secret: str) -> None:
        self.address, self._secret = address, secret
        self._outcomes: SimpleQueue[Outcome] = SimpleQueue()
        self.is_unreachable = False
        self.has_answered = False
        self.moderation: Moderation | None = None
        """This is the server's latest, once `report_usage` has been called."""
        self._problems: dict[str, str] = {}
        self._usage: tuple[str, tuple[UsageRow, ...]] | None = None
        self._reported: set[UsageRow] | None = None
        self._upload: PendingUpload | None = None
        self._half_sent: PendingUpload | None = None
        """A retry of this upload begins at its second request, since a server may allow only one at a time."""
        self._watched: tuple[Query, float] | None = None
        self._is_fetch_owed = False
        """A board is fetched at least once, however late its thread gets to it."""
        self._tables: dict[Query, Table] = {}
        self._closed = threading.Event()
        self._has_upload, self._has_query, self._has_news = threading.Event(), threading.Event(), threading.Event()
        self._start("outbox", self._has_upload, self._send_upload, MAX_WAIT)
        self._start("boards", self._has_query, self._follow, MAX_BOARD_WAIT)

    @property
    def problem(self) -> str:
        """Says why uploads or news are failing, or is empty. A server with a full disk still shows its boards."""
        return self._problems.get("outbox") or self._problems.get("news", "")

    def report_usage(self, name: str, rows: tuple[UsageRow, ...]) -> None:
        """The first call begins the exchange of news, which only a public device needs."""
        is_first, self._usage = self._usage is None, (name, rows)
        if is_first:
            self._has_news.set()
            self._start("news", self._has_news, self._exchange_news, MAX_BOARD_WAIT)

    def forget_tables(self) -> None:
        self._tables = {}

    def send(self, upload: PendingUpload) -> None:
        """Send this upload in place of any that is waiting to be tried again. Its outcome comes once."""
        if upload is not self._upload:
            self._upload = upload
            self._has_upload.set()

    def take_outcome(self) -> Outcome | None:
        """Once its outcome has been taken, the same upload can be sent again."""
        outcome = None if self._outcomes.empty() else self._outcomes.get()
        if outcome and outcome.upload is self._upload:
            self._upload = None
        return outcome

    def watch(self, query: Query) -> Table | None:
        """Returns the latest table that is known. Call it in every frame to keep the table fresh."""
        before, now = self._watched, time.monotonic()
        self._watched = query, now + WATCH_SECONDS
        if before is None or before[0] != query or before[1] < now:
            self._is_fetch_owed = True
            self._has_query.set()
        return self.latest(query)

    def latest(self, query: Query) -> Table | None:
        return self._tables.get(query)

    def close(self) -> None:
        """A request that is under way is left to end by itself."""
        for signal in (self._closed, self._has_upload, self._has_query, self._has_news):
            signal.set()

    def _start(self, name: str, signal: threading.Event, job: Callable[[], float | None], longest_wait: float) -> None:
        threading.Thread(target=self._work, args=(name, signal, job, longest_wait), name=name, daemon=True).start()

    def _work(self, name: str, signal: threading.Event, job: Callable[[], float | None], longest_wait: float) -> None:
        """A job returns how soon to run it again, or None to wait for the signal."""
        again_in, back_off = None, FIRST_WAIT
        signal.wait()
        while not self._closed.is_set():
            signal.clear()
            try:
                again_in, back_off = job(), FIRST_WAIT
                self._problems[name] = ""
            except UnreachableError as error:
                if not (self.is_unreachable or self._problems.get(name)):
                    log.warning("The leaderboard at %s is out of reach: %s", self.address, error)
                self.is_unreachable, self._problems[name] = True, error.cause
                # The wait is random, so that a hall of devices does not return all at once.
                self._closed.wait(max(error.wait, back_off * random.uniform(0.5, 1)))
                again_in, back_off = 0.0, min(2 * back_off, longest_wait)
            if not self._closed.is_set():
                signal.wait(again_in)

    def _send_upload(self) -> None:
        upload = self._upload
        if upload is None:
            return
        answer = self._deliver(upload)
        outcome = Outcome(upload, None)
        if answer.status >= 400:
            refused = answer.read(_Refused)
            outcome = Outcome(upload, refused.code, printable(refused.error))
            log.warning("The leaderboard refused %s: %.200r", upload.entry.id, refused.error)
        elif answer.status >= 300 or answer.read(_Receipt).id != upload.entry.id:
            raise UnreachableError(Wording(mark("its receipt is for something else")))
        self.is_unreachable = False
        self._outcomes.put(outcome)

    def _deliver(self, upload: PendingUpload) -> Answer:
        entry = upload.entry
        if upload.withdrawn:
            return request(self.address, "DELETE", f"/v1/scores/{entry.id}", self._secret)
        change = {"name": entry.name, "score": entry.score}
        is_resumed = upload is self._half_sent
        if not (upload.only_renamed or is_resumed):
            whole = {**upload.proof, "id": entry.id, "board": entry.board, **change}
            answer = request(self.address, "POST", "/v1/scores", self._secret, whole)
            if answer.status not in (200, 409):  # With these it was there already, and may have changed since.
                return answer
            self._half_sent = upload
        answer = request(self.address, "PATCH", f"/v1/scores/{entry.id}", self._secret, change)
        self._half_sent = None
        has_vanished = is_resumed and answer.status == 404  # The server may have been restored in between.
        return self._deliver(upload) if has_vanished else answer

    def _follow(self) -> float | None:
        assert self._watched
        is_owed, self._is_fetch_owed = self._is_fetch_owed, False
        (query, until), known = self._watched, self._tables
        if time.monotonic() > until and not is_owed:
            return None
        fields = urlencode({"period": query.period, "limit": TOP, "name": query.name, "dates": "true", "ids": "true"})
        table = request(self.address, "GET", f"/v1/boards/{query.board}?{fields}", self._secret).read(Table)
        if self._tables is not known:  # The tables were forgotten meanwhile, so this one may be out of date too.
            self._is_fetch_owed = True
        elif table != known.get(query):
            self._tables = {each: kept for each, kept in known.items() if each.name == query.name} | {query: table}
        self.is_unreachable = False
        return POLL_SECONDS

    def _exchange_news(self) -> float:
        reported, self._reported = self._reported, None  # After any gap, the server may have another database.
        answer = request(self.address, "GET", "/v1/moderation", self._secret)
        if answer.status == 404:  # Release 0.1.0's server has no news.
            request(self.address, "GET", "/healthz").read(dict[str, bool])
            self.is_unreachable, self.has_answered = False, True
            return MAX_WAIT
        before, self.moderation = self.moderation, answer.read(Moderation)
        self.is_unreachable, self.has_answered = False, True
        self._reported = reported if before and before.restore == self.moderation.restore else None
        with suppress(UnreachableError):  # The figures can wait, and the next moderation cannot.
            self._send_usage()
        return NEWS_SECONDS

    def _send_usage(self) -> None:
        assert self._usage
        (name, rows), reported = self._usage, self._reported or set()
        news = tuple(row for row in rows if row.day and row not in reported)[:MAX_REPORTED_ROWS]
        if news or self._reported is None:
            request(self.address, "PUT", "/v1/usage", self._secret, msgspec.json.encode(UsageReport(name, news)))
            self._reported = reported.intersection(rows).union(news)
