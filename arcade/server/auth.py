"""Finds which device a request is from."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from arcade.server import keys
from arcade.server.errors import RefusedError

_bearer = HTTPBearer(auto_error=False, description="A long random secret. A new secret is a new device.")


async def _reader(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> bytes | None:
    return keys.device(given.credentials) if given else None


async def _writer(request: Request, device: Annotated[bytes | None, Depends(_reader)]) -> bytes:
    if device is None:
        raise RefusedError("no_secret", "send the header Authorization: Bearer SECRET")
    request.app.state.writes.spend(device)
    return device


Reader = Annotated[bytes | None, Depends(_reader)]
Writer = Annotated[bytes, Depends(_writer)]
