"""The HTTP interface."""

import logging
from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from fastapi import FastAPI, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from arcade import __version__
from arcade.core.boards import Board
from arcade.core.days import day_number
from arcade.leaderboard.moderation import Moderation
from arcade.leaderboard.protocol import NO_DATABASE, TOP, Period, Refusal
from arcade.leaderboard.table import Own, Row, Table
from arcade.leaderboard.usage import UsageReport
from arcade.server import transfer_routes, wall
from arcade.server.auth import Reader, Writer
from arcade.server.errors import RefusedError
from arcade.server.limits import DEVICE_WRITES, LimitsMiddleware, TokenBucket, answer_to
from arcade.server.messages import Change, Health, Id, Name, Problem, Receipt, Submission
from arcade.server.ranking import Ranked
from arcade.server.service import ScoreService

MAX_ROWS = 1000
_PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused. Nothing is stored. A 429 has Retry-After."},
    503: {"model": Problem, "description": "The database is out of reach, or its disk is full."},
}

log = logging.getLogger(__name__)


def build_app(service: ScoreService) -> FastAPI:
    # The pages that FastAPI offers for browsing the document load their scripts from elsewhere.
    app = FastAPI(title="Facet Arcade", version=__version__, responses=_PROBLEMS, docs_url=None, redoc_url=None)
    app.state.writes = TokenBucket("device", *DEVICE_WRITES)
    app.add_middleware(LimitsMiddleware)
    for kind in (RefusedError, RequestValidationError, HTTPException, SQLAlchemyError):
        app.add_exception_handler(kind, _explain)

    @app.post(
        "/v1/scores",
        status_code=201,
        responses={200: {"model": Receipt, "description": "A resend."}},
        openapi_extra=_proofs(service.boards.values()),
    )
    def add_a_score(given: Submission, device: Writer, response: Response) -> Receipt:
        response.status_code = 201 if service.submit(device, given) else 200
        return Receipt(id=given.id)

    @app.get("/v1/boards/{board}", response_model_exclude_none=True)
    def read_a_board(
        board: str,
        device: Reader,
        period: Period = Period.ALL,
        limit: Annotated[int, Query(ge=1, le=MAX_ROWS)] = TOP,
        name: Name | None = None,
        dates: bool = False,
        ids: bool = False,
    ) -> Table:
        """Each player's best. A player is a name on a device. `ids` gives those of the device's own scores."""
        top, own_rank, neighbours = service.ranking(board, period, limit, device, name)

        def row(each: Ranked) -> Row:
            date = day_number(each.day) if dates else None
            own_id = each.id if ids and each.device == device else None
            return Row(each.rank, service.shown_name(each.name), str(each.score), date, own_id)

        return Table(tuple(map(row, top)), Own(own_rank, tuple(map(row, neighbours))) if own_rank else None)

    @app.patch("/v1/scores/{id:path}")
    def change_an_own_score(id: Id, change: Change, device: Writer) -> Receipt:
        service.change(device, id, change)
        return Receipt(id=id)

    @app.delete("/v1/scores/{id:path}")
    def delete_an_own_score(id: Id, device: Writer) -> Receipt:
        service.store.withdraw(device, id)
        return Receipt(id=id)

    @app.get("/v1/moderation")
    def read_the_moderation(device: Reader) -> Moderation:
        """What the operator has taken down. A kiosk asks every two seconds."""
        return service.moderator.report(device)

    @app.put("/v1/usage", openapi_extra=_usage_body())
    async def report_usage(request: Request, device: Writer) -> Health:
        """A kiosk's name, and its totals for each game and day."""
        await run_in_threadpool(service.kiosks.store_report, device, await request.body())
        return Health(ok=True)

    @app.get("/healthz")
    def check_health() -> Health:
        """Answers 503 while scores cannot be stored."""
        service.turns.require_writable()
        return Health(ok=True)

    transfer_routes.add_to(app, service.transfers)
    wall.add_to(app, service)
    return app


def _usage_body() -> dict[str, Any]:
    """Describes a usage report, for the OpenAPI document."""
    parts = msgspec.json.schema(UsageReport)["$defs"]
    schema = parts["UsageReport"]
    schema["properties"]["usage"]["items"] = parts["UsageRow"]
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


def _proofs(boards: Iterable[Board]) -> dict[str, Any]:
    """Describes the proof of each board, for the OpenAPI document."""
    proofs = []
    for board in boards:
        (schema,) = msgspec.json.schema(board.proof_type)["$defs"].values()
        proofs.append(
            schema | {"title": board.id, "properties": {"board": {"const": board.id}, **schema["properties"]}}
        )
    return {"requestBody": {"content": {"application/json": {"schema": {"oneOf": proofs}}}}}


async def _explain(_: Request, error: Exception) -> JSONResponse:
    """Every refusal has one form, and none repeats what was sent."""
    if isinstance(error, RefusedError):
        return answer_to(error)
    if isinstance(error, HTTPException):
        return JSONResponse({"code": "http", "error": error.detail}, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"][1:])) if first["type"] != "json_invalid" else ""
        return answer_to(
            RefusedError(Refusal.INVALID, f"{field or 'body'}: {first['msg'].removeprefix('Value error, ')}")
        )
    log.error("The database failed: %a", str(getattr(error, "orig", error)))
    return answer_to(RefusedError("no_database", NO_DATABASE, retry_after=5))
