"""The page for a wall display. Its own files and feed are no part of the promised interface."""

from pathlib import Path
from typing import Any

from fastapi import FastAPI
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles

from arcade.assets import banner_file, font_file
from arcade.core.boards import Board
from arcade.core.colour import hexadecimal
from arcade.core.language import LANGUAGES, mark
from arcade.leaderboard.protocol import PERIOD_NAMES, TOP, Period, default_period
from arcade.server.service import ScoreService
from arcade.storage.translations import translator
from arcade.ui.emblem import emblem_svg

FILES = Path(__file__).with_name("page")
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'"
_WORDS = {"title": mark("High scores"), "live": mark("Live"), "lost": mark("Reconnecting…")}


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

    def feed(period: Period | None = None, lang: str = "") -> dict[str, Any]:
        translate = translator(lang if lang in LANGUAGES else LANGUAGES[0])

        def card(board: Board) -> dict[str, Any]:
            shown = period or default_period(board)
            rows = service.ranking(board.id, shown, TOP).top
            return {
                "id": board.id,
                "title": translate(board.title),
                "caption": f"{translate(board.tab)} · {translate(PERIOD_NAMES[shown])}",
                "colours": list(map(hexadecimal, board.colours)),
                "rows": [{"key": row.number, "name": row.name, "score": board.readable(row.score)} for row in rows],
            }

        words = {name: translate(text) for name, text in (_WORDS | PERIOD_NAMES).items()}
        return {"words": words, "boards": list(map(card, service.boards.values()))}

    app.add_api_route("/wall/banners/{board_id}", banner, include_in_schema=False)
    for path, handler in (("/", page), ("/wall/font", font), ("/wall/emblem.svg", emblem), ("/wall/feed", feed)):
        app.add_api_route(path, handler, include_in_schema=False)
    app.mount("/wall", StaticFiles(directory=FILES))
