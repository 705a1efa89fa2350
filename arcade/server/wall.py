"""The page for a wall display. Its own files and feed are no part of the promised interface."""

from pathlib import Path
from typing import Any

from fastapi import FastAPI
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles

from arcade.assets import banner_file, font_file
from arcade.core.boards import Board
from arcade.core.colour import hexadecimal
from arcade.core.language import LANGUAGES, Translate, mark
from arcade.leaderboard.protocol import PERIOD_NAMES, TOP, Period, default_period
from arcade.leaderboard.score_file import UNSIGNED
from arcade.server.ranking import Ranked
from arcade.server.service import ScoreService
from arcade.storage.translations import translator
from arcade.ui.emblem import emblem_svg

FILES = Path(__file__).with_name("page")
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'"
_WORDS = {
    "title": mark("High scores"),
    "live": mark("Live"),
    "lost": mark("Reconnecting…"),
    "empty": mark("No scores yet. Be the first!"),
}
_NO_SUCH_BOARD = mark("There is no board {given}. Choose from: {known}")


def add_to(app: FastAPI, service: ScoreService) -> None:
    def page() -> Response:
        return FileResponse(FILES / "index.html", headers={"Content-Security-Policy": _POLICY})

    def font() -> Response:
        return FileResponse(path) if (path := font_file()) else Response(status_code=404)

    def emblem() -> Response:
        return Response(emblem_svg(), media_type="image/svg+xml")

    def banner(board_id: str) -> Response:
        path = banner_file(board_id) if board_id in service.boards else None
        return FileResponse(path) if path else Response(status_code=204)

    def feed(period: Period | None = None, lang: str = "", boards: str = "") -> dict[str, Any]:
        translate = translator(lang if lang in LANGUAGES else LANGUAGES[0])
        wanted = list(dict.fromkeys(boards.lower().replace(",", " ").split())) or list(service.boards)
        unknown = ", ".join(each for each in wanted if each not in service.boards)
        cards = (_card(service, service.boards[each], period, translate) for each in wanted if each in service.boards)
        words = {name: translate(text) for name, text in (_WORDS | PERIOD_NAMES).items()}
        problem = translate(_NO_SUCH_BOARD).format(given=unknown[:60], known=", ".join(service.boards))
        return {"words": words | {"problem": unknown and problem}, "boards": [card for card in cards if card["rows"]]}

    app.add_api_route("/wall/banners/{board_id}", banner, include_in_schema=False)
    for path, handler in (("/", page), ("/wall/font", font), ("/wall/emblem.svg", emblem), ("/wall/feed", feed)):
        app.add_api_route(path, handler, include_in_schema=False)
    app.mount("/wall", StaticFiles(directory=FILES))


def _card(service: ScoreService, board: Board, period: Period | None, translate: Translate) -> dict[str, Any]:
    shown = period or default_period(board)
    return {
        "id": board.id,
        "title": translate(board.title),
        "caption": f"{translate(board.tab)} · {translate(PERIOD_NAMES[shown])}",
        "colours": list(map(hexadecimal, board.colours)),
        "rows": [
            {"key": row.number, "score": board.readable(row.score), **_signature(service, row)}
            for row in service.ranking(board.id, shown, TOP).top
        ],
    }


def _signature(service: ScoreService, row: Ranked) -> dict[str, Any]:
    """An unsigned score stands under the name of its kiosk, unless that name may not be shown."""
    name = service.shown_name(row.name)
    if name == UNSIGNED and row.kiosk and not service.moderator.is_blocked(row.kiosk):
        return {"name": service.shown_name(row.kiosk), "isKiosk": True}
    return {"name": name, "isKiosk": False}
