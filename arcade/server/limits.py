"""Limits the size and rate of requests, before any real work is done."""

import asyncio
import ipaddress
import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from arcade.leaderboard.protocol import Refusal
from arcade.server.errors import RefusedError

MAX_BODY_BYTES = 2 * 1024 * 1024
BODY_SECONDS = 30
DEVICE_WRITES = 60, 1.0
ADDRESS_REQUESTS = 1000, 50.0
WRONG_CODES = 5, 0.1
"""Each pair is how many are allowed at once, and then how many a second."""
BYTES_FOR_A_REQUEST = 2048
"""A long game takes longer to replay, so it counts as several."""
MAX_REMEMBERED = 100_000


class TokenBucket:
    """A token bucket for each key."""

    def __init__(self, whose: str, burst: int, rate: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._whose, self._burst, self._rate, self._clock = whose, burst, rate, clock
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def spend(self, key: Hashable, cost: float = 1) -> None:
        """A bucket may go into debt, so that no request is too costly ever to be allowed. Raises RefusedError."""
        now = self._clock()
        left, then = self._buckets.pop(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._rate)
        self._buckets[key] = left - cost if left >= 1 else left, now
        if len(self._buckets) > MAX_REMEMBERED:
            self._buckets.popitem(last=False)
        if left < 1:
            cause = f"too many requests from this {self._whose}: the limit is {self._rate:g} a second"
            raise RefusedError("too_often", cause, retry_after=math.ceil((1 - left) / self._rate))

    def refund(self, key: Hashable) -> None:
        if key in self._buckets:
            left, then = self._buckets[key]
            self._buckets[key] = left + 1, then


def answer_to(refusal: RefusedError) -> JSONResponse:
    return JSONResponse({"code": refusal.code, "error": str(refusal)}, refusal.status, refusal.headers)


class LimitsMiddleware:
    """ASGI middleware. What is behind it gets a whole body of bounded size, marked as JSON."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._addresses = TokenBucket("address", *ADDRESS_REQUESTS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        network = network_of(scope["client"][0]) if scope.get("client") else None
        headers = dict(scope["headers"])
        try:
            self._spend(network, 1)
            _require_small(int(headers.get(b"content-length", 0)))
            body = await _read(receive)
            if len(body) > BYTES_FOR_A_REQUEST:
                self._spend(network, len(body) // BYTES_FOR_A_REQUEST)
        except RefusedError as refusal:
            await answer_to(refusal)(scope, receive, send)
            return

        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            """This gives the body once. A file's response then waits here for the client to hang up."""
            return unread.pop() if unread else await receive()

        await self._app(
            {**scope, "headers": [*(headers | {b"content-type": b"application/json"}).items()]}, replay, send
        )

    def _spend(self, network: Hashable, cost: int) -> None:
        if network is not None:
            self._addresses.spend(network, cost)


@lru_cache(maxsize=1024)
def network_of(host: str) -> Hashable:
    """Returns None for this machine itself. One household has a whole IPv6 /64."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host
    address = getattr(address, "ipv4_mapped", None) or address
    return None if address.is_loopback else address.packed[:8]


async def _read(receive: Receive) -> bytes:
    body, more = bytearray(), True
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while more:
                message = await receive()
                body += message.get("body", b"")
                more = message.get("more_body", False)
                _require_small(len(body))
    except TimeoutError:
        raise RefusedError("too_slow", f"the body took over {BODY_SECONDS} s to arrive") from None
    return bytes(body)


def _require_small(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise RefusedError(Refusal.TOO_LARGE, f"the body is over {MAX_BODY_BYTES} bytes")
