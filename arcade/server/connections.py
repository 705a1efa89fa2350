"""Lets go of connections that send no request, which uvicorn would keep for as long as the other end does."""

import asyncio
from typing import ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

SILENCE_SECONDS = 5
MAX_SILENT = 400
"""Beyond this many, the one that has waited longest is dropped at once, so that there is always room for an arcade."""


class ImpatientProtocol(HttpToolsProtocol):
    """A connection has a few seconds to finish the head of each request."""

    _silent: ClassVar[dict["ImpatientProtocol", asyncio.TimerHandle]] = {}

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_waiting()

    def on_headers_complete(self) -> None:
        self._stop_waiting()
        super().on_headers_complete()

    def on_response_complete(self) -> None:
        if not self.pipeline and not self.transport.is_closing():
            self._start_waiting()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def _start_waiting(self) -> None:
        self._stop_waiting()
        self._silent[self] = self.loop.call_later(SILENCE_SECONDS, self._drop)
        if len(self._silent) > MAX_SILENT:
            next(iter(self._silent))._drop()

    def _stop_waiting(self) -> None:
        if timer := self._silent.pop(self, None):
            timer.cancel()

    def _drop(self) -> None:
        self._stop_waiting()
        self.transport.close()
