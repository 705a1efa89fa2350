"""Sends an export to the server and fetches one by its code, on a thread, so that no frame waits."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from msgspec import Struct

from arcade.core.language import mark
from arcade.leaderboard.protocol import MAX_TRANSFER_BYTES, Refusal, normalise_code
from arcade.leaderboard.transport import Answer, UnreachableError, request

T = TypeVar("T")

_UNREACHABLE = mark("The server cannot be reached. Check the network and the server's address, and try again.")
_TOO_OFTEN = mark("The server has had too many tries. Wait a minute, and try again.")
_TOO_LARGE = mark("This progress is too large to send. Move it as a file, with export and import.")
_TOO_OLD = mark("This server is too old to carry progress. Update it, or use export and import.")
_WRONG_CODE = mark("That code is wrong, used or over ten minutes old. Send again from the other device.")


class NotCarriedError(Exception):
    """Its one argument is a message for the player, marked for translation."""


class _Code(Struct):
    code: str

    def __post_init__(self) -> None:
        self.code = normalise_code(self.code)


class _Refused(Struct):
    code: str


def send(address: str, secret: str, export: bytes) -> Future[str]:
    """The result is the code."""

    def job() -> str:
        if len(export) > MAX_TRANSFER_BYTES:
            raise NotCarriedError(_TOO_LARGE)
        return _accepted(request(address, "POST", "/v1/transfers", secret, export)).read(_Code).code

    return _started(job)


def receive(address: str, code: str) -> Future[bytes]:
    def job() -> bytes:
        answer = request(address, "POST", "/v1/transfers/claim", body={"code": code}, limit=MAX_TRANSFER_BYTES)
        return _accepted(answer).body

    return _started(job)


def _accepted(answer: Answer) -> Answer:
    if answer.status < 300:
        return answer
    messages = {Refusal.NO_TRANSFER.value: _WRONG_CODE, Refusal.TOO_LARGE.value: _TOO_LARGE}
    raise NotCarriedError(messages.get(answer.read(_Refused).code, _TOO_OLD))


def _started(job: Callable[[], T]) -> Future[T]:
    """An executor's threads would hold up quitting, so this one is a daemon."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(job())
        except UnreachableError as error:
            future.set_exception(NotCarriedError(_TOO_OFTEN if error.wait else _UNREACHABLE))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, name="transfer", daemon=True).start()
    return future
