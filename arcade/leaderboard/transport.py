"""One request to a server, which may be slow, dead or lying. It blocks, so no frame calls it."""

import base64
import errno
import http.client
import socket
import ssl
import threading
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from email.utils import parsedate_to_datetime
from functools import cache
from typing import NamedTuple, TypeVar
from urllib.parse import SplitResult, unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import msgspec

from arcade.core.language import mark
from arcade.core.wording import Wording
from arcade.leaderboard.protocol import DISK_FULL, NO_DATABASE

T = TypeVar("T")

SILENCE_SECONDS = 10.0
DEADLINE_SECONDS = 30.0
"""This bounds a whole request, which a server that answers a byte at a time would never end."""
MAX_ANSWER_BYTES = 256 * 1024
MAX_RETRY_AFTER = 3600.0


class UnreachableError(Exception):
    """The request is worth trying again, after at least `wait` seconds. An operator's page shows the cause."""

    def __init__(self, cause: str, wait: float = 0.0) -> None:
        super().__init__(cause)
        self.cause, self.wait = cause, wait


class Answer(NamedTuple):
    status: int
    body: bytes

    def read(self, kind: type[T]) -> T:
        """Raises UnreachableError for anything else, such as a hotel's login page."""
        try:
            return msgspec.json.decode(self.body, type=kind)
        except (ValueError, RecursionError) as error:
            cause = Wording(mark("its answer, of status {status}, is not a leaderboard's"), status=self.status)
            raise UnreachableError(cause) from error


def request(
    address: str,
    method: str,
    path: str,
    secret: str = "",
    body: Mapping[str, object] | bytes | None = None,
    limit: int = MAX_ANSWER_BYTES,
) -> Answer:
    """Follows no redirect, so that the secret goes nowhere else. Raises UnreachableError."""
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {secret}"} if secret else {})
    content = body if body is None or isinstance(body, bytes) else msgspec.json.encode(body)
    parts = urlsplit(address)
    proxy = _proxy_for(parts)
    # Over plain HTTP a proxy is given the whole address. Over HTTPS it only carries a tunnel.
    is_relayed = proxy is not None and parts.scheme == "http"
    target = address + path if is_relayed else parts.path + path
    try:
        headers |= _credentials(proxy) if proxy and is_relayed else {}
        with closing(_connection(parts, proxy)) as connection:
            connection.connect()
            deadline = threading.Timer(DEADLINE_SECONDS, _cut, [connection.sock])
            deadline.daemon = True
            deadline.start()
            try:
                connection.request(method, target, content, headers)
                with connection.getresponse() as response:
                    answer = Answer(response.status, response.read(limit))
            finally:
                deadline.cancel()
    except ssl.SSLCertVerificationError as error:
        cause = Wording(mark("its certificate is not trusted ({detail})"), detail=error.verify_message)
        raise UnreachableError(cause) from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise UnreachableError(_through(proxy, _cause_of(error))) from error
    if answer.status in (407, 408, 429) or answer.status >= 500:
        wait = _seconds(response.getheader("Retry-After", ""))
        raise UnreachableError(_through(proxy, _cause_given(answer)), wait)
    return answer


def printable(cause: str) -> str:
    """Makes what a server says fit to be shown."""
    return "".join(filter(str.isprintable, cause[:120]))


def _cause_of(error: Exception) -> Wording:
    """The system's own words are English, so the usual failures have words that can be translated."""
    match error:
        case ConnectionRefusedError():
            return Wording(mark("Connection refused"))
        case ConnectionError():
            return Wording(mark("the connection was cut"))
        case TimeoutError():
            return Wording(mark("it does not answer in time"))
        case socket.gaierror():
            return Wording(mark("its name cannot be looked up"))
        case OSError(errno=errno.ENETUNREACH | errno.EHOSTUNREACH | errno.ENETDOWN):
            return Wording(mark("the network has no route to it"))
    detail = getattr(error, "strerror", None) or type(error).__name__
    return Wording(mark("the connection failed ({detail})"), detail=detail)


def _cause_given(answer: Answer) -> Wording:
    """An operator should learn that the server's disk is full, and not only that it fails."""
    with suppress(UnreachableError, KeyError):
        given = printable(answer.read(dict[str, str])["error"])
        detail = Wording(given) if given in (NO_DATABASE, DISK_FULL) else given
        return Wording(mark("it answers {status} ({detail})"), status=answer.status, detail=detail)
    return Wording(mark("it answers {status}"), status=answer.status)


def _through(proxy: SplitResult | None, cause: Wording) -> Wording:
    return Wording(mark("{cause}, through the proxy {proxy}"), cause=cause, proxy=proxy.hostname) if proxy else cause


def _proxy_for(server: SplitResult) -> SplitResult | None:
    """Follows `http_proxy`, `https_proxy` and `no_proxy`."""
    proxy = getproxies().get(server.scheme)
    if not proxy or proxy_bypass(server.netloc):
        return None
    try:
        return urlsplit(proxy if "://" in proxy else f"http://{proxy}")
    except ValueError as error:
        cause = Wording(mark("{variable} is not an address"), variable=f"{server.scheme}_proxy")
        raise UnreachableError(cause) from error


def _credentials(proxy: SplitResult) -> dict[str, str]:
    login = f"{unquote(proxy.username or '')}:{unquote(proxy.password or '')}"
    return {"Proxy-Authorization": f"Basic {base64.b64encode(login.encode()).decode()}"} if proxy.username else {}


def _connection(server: SplitResult, proxy: SplitResult | None) -> http.client.HTTPConnection:
    host, port = (proxy.hostname or "", proxy.port or 80) if proxy else (server.netloc, None)
    if server.scheme != "https":
        return http.client.HTTPConnection(host, port, timeout=SILENCE_SECONDS)
    connection = http.client.HTTPSConnection(host, port, timeout=SILENCE_SECONDS, context=_verifying())
    if proxy:
        connection.set_tunnel(server.netloc, headers=_credentials(proxy))
    return connection


@cache
def _verifying() -> ssl.SSLContext:
    return ssl.create_default_context()


def _cut(connected: socket.socket) -> None:
    with suppress(OSError):
        connected.shutdown(socket.SHUT_RDWR)


def _seconds(retry_after: str) -> float:
    """The header holds a number of seconds, or a date."""
    try:
        wait = (
            int(retry_after) if retry_after.isdigit() else parsedate_to_datetime(retry_after).timestamp() - time.time()
        )
    except (ValueError, OverflowError):
        return 0.0
    return max(0.0, min(wait, MAX_RETRY_AFTER))
