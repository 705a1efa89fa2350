"""The routes by which progress goes from one device to another."""

import threading

from fastapi import FastAPI, Request, Response
from starlette.concurrency import run_in_threadpool

from arcade.leaderboard.protocol import Refusal
from arcade.server.auth import Writer
from arcade.server.errors import RefusedError
from arcade.server.limits import WRONG_CODES, TokenBucket, network_of
from arcade.server.messages import TransferCode
from arcade.server.transfers import Transfers

_EXPORT = {"description": "What `export` writes.", "content": {"application/json": {"schema": {"type": "object"}}}}


def add_to(app: FastAPI, transfers: Transfers) -> None:
    guesses, guessing = TokenBucket("address", *WRONG_CODES), threading.Lock()

    @app.post("/v1/transfers", status_code=201, openapi_extra={"requestBody": _EXPORT | {"required": True}})
    async def send_progress(request: Request, device: Writer) -> TransferCode:
        """Returns a code that works once, for ten minutes. It replaces this device's last one."""
        content = await request.body()
        if not content.lstrip().startswith(b"{"):
            raise RefusedError(Refusal.INVALID, "the body must be an export, which is a JSON object")
        return TransferCode(code=await run_in_threadpool(transfers.put, device, content))

    @app.post("/v1/transfers/claim", responses={200: _EXPORT}, response_class=Response)
    def receive_progress(given: TransferCode, request: Request) -> Response:
        """Returns the export, and forgets it. Wrong codes are slowed down."""
        address = request.client and network_of(request.client.host)
        with guessing:
            guesses.spend(address)
        content = transfers.take(given.code)
        with guessing:
            guesses.refund(address)
        return Response(content, media_type="application/json")
