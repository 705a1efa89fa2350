"""Holds a player's export for ten minutes, until another device asks for it by its code."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy import Engine, func, select
from sqlalchemy.exc import SQLAlchemyError

from arcade.leaderboard.entry_keys import hashed
from arcade.leaderboard.protocol import CODE_ALPHABET, CODE_LENGTH, CODE_SECONDS, Refusal, normalise_code
from arcade.server.errors import RefusedError
from arcade.server.tables import transfers, turns

MAX_WAITING = 100
SWEEP_SECONDS = 30

log = logging.getLogger(__name__)


class Transfers:
    """The server never reads an export. Its methods block, and raise RefusedError."""

    def __init__(self, engine: Engine, clock: Callable[[], float] = time.time) -> None:
        self._engine, self._clock = engine, clock

    def put(self, device: bytes, content: bytes) -> str:
        """Returns the code. A device has one transfer waiting at most, so this ends its last one."""
        code, now = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH)), int(self._clock())
        with self._engine.begin() as database:
            database.execute(turns.update().values(last=turns.c.last))  # Servers take turns, so the bound holds.
            database.execute(transfers.delete().where((transfers.c.device == device) | (transfers.c.expires <= now)))
            if database.execute(select(func.count()).select_from(transfers)).scalar_one() >= MAX_WAITING:
                raise RefusedError("too_many", f"{MAX_WAITING} transfers are waiting already", retry_after=60)
            row = {"code": hashed(code), "device": device, "expires": now + CODE_SECONDS, "content": content}
            database.execute(transfers.insert(), row)
        return code

    def take(self, code: str) -> bytes:
        """One statement reads and deletes it, so a code works once even with several servers."""
        try:
            wanted = transfers.c.code == hashed(normalise_code(code)), transfers.c.expires > int(self._clock())
        except ValueError as error:
            raise RefusedError(Refusal.INVALID, str(error)) from error
        with self._engine.begin() as database:
            content = database.execute(transfers.delete().where(*wanted).returning(transfers.c.content)).scalar()
        if content is None:
            raise RefusedError(Refusal.NO_TRANSFER, "that code is wrong, used or over ten minutes old")
        return bytes(content)

    def forget_expired(self) -> None:
        expired = transfers.c.expires <= int(self._clock())
        with self._engine.begin() as database:
            database.execute(transfers.delete().where(expired))

    @contextmanager
    def sweeping(self) -> Iterator[None]:
        """While this is open, an export that nobody fetches is deleted soon after its code expires."""
        stop = threading.Event()

        def sweep() -> None:
            while not stop.wait(SWEEP_SECONDS):
                try:
                    self.forget_expired()
                except SQLAlchemyError as error:
                    log.warning("Expired transfers could not be deleted: %a", type(error).__name__)

        threading.Thread(target=sweep, name="transfers", daemon=True).start()
        try:
            yield
        finally:
            stop.set()
