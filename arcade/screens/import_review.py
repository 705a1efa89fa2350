"""Shows both sides of each game in an export, and asks which to take."""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.screens.message import Message
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game
from arcade.stage.requests import Home, Push, Sound
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE
from arcade.ui.theme import ARCADE_THEME, TextSize
from arcade.ui.widgets import Widget
from arcade.userdata.transfer import Export, Transfer, TransferError

CARD_HEIGHT = 64

log = logging.getLogger(__name__)


def review(
    services: Services, frame: Frame, transfer: Transfer, games: Mapping[str, Game[Any]], read: Callable[[], Export]
) -> WindowMenu:
    """Returns the review, or a message with the cause if what `read` reads is no usable export."""
    try:
        return ImportReview(services, frame, transfer, games, read())
    except TransferError as error:
        return _refusal(services, frame, error)


def _refusal(services: Services, frame: Frame, error: TransferError) -> WindowMenu:
    log.warning("An import was refused: %s", error)
    return Message(services, frame, mark("Nothing was imported"), error.message)


class ImportReview(WindowMenu):
    name = "import"

    def __init__(
        self, services: Services, frame: Frame, transfer: Transfer, games: Mapping[str, Game[Any]], export: Export
    ) -> None:
        super().__init__(services, frame, ARCADE_THEME)
        self._transfer, self._export = transfer, export
        self._games = [game for name, game in games.items() if name in export.saves]
        self._chosen = frozenset(export.saves)
        self.gui.focus = f"imported_{self._games[0].id}"

    def shown(self) -> object:
        return self._chosen

    def build(self, kit: Kit) -> Sequence[Widget]:
        translate, heights = self.translate, [kit.px(CARD_HEIGHT + 24)] * len(self._games)
        fixed = kit.px(34), kit.row_height
        frame, room = self.window(
            kit, translate("Which will you keep?"), 520, kit.list_height(heights) + sum(fixed) + 2 * kit.gap, "cancel"
        )
        games, note, foot = layout.rows(room, FILL, *fixed, gap=kit.gap)
        advice = translate("Whatever is replaced is kept among the backups. Achievements and medals merge.")
        verb = translate("Import") if self._chosen else translate("Change nothing")
        return [
            *frame,
            kit.scroll_list("games", games, len(heights), heights, partial(self._sides, kit)),
            kit.label("advice", note, advice, TextSize.SMALL),
            kit.button("confirm", foot, verb, self._import if self._chosen else self.close, "download", primary=True),
        ]

    def _sides(self, kit: Kit, index: int, rect: Rect) -> list[Widget]:
        game, translate = self._games[index], self.translate
        here, there = self._transfer.both_sides(self._export, game.id, translate)
        head, cards = layout.rows(rect, kit.px(20), FILL, gap=kit.px(6))
        left, right = layout.columns(cards, FILL, FILL, gap=kit.gap)
        is_chosen = game.id in self._chosen

        def side(id: str, place: Rect, title: str, progress: str, chosen: frozenset[str], selected: bool) -> Widget:
            card = kit.card(f"{id}_{game.id}", place, "check", "", partial(self._choose, chosen), selected=selected)
            tick, words = layout.columns(place.inset(kit.px(8), kit.px(7)), kit.px(22), FILL, gap=kit.px(4))
            above, below = layout.rows(words, kit.px(19), FILL)
            face = (
                card.face[0],
                *([kit.art(tick, "check")] if selected else []),
                kit.text(above, title, TextSize.SMALL, kit.theme.soft_ink, CENTRE),
                kit.text(below, progress, colour=None if selected else kit.theme.soft_ink, align=CENTRE, bold=selected),
            )
            return replace(card, face=face, text=f"{title}: {progress}")

        return [
            kit.label(f"title_{game.id}", head, translate(game.title), colour=game.palette.accent, align=0),
            side(
                "own",
                left,
                translate("On this device"),
                here or translate("Not played"),
                self._chosen - {game.id},
                not is_chosen,
            ),
            side("imported", right, translate("From the other"), there, self._chosen | {game.id}, is_chosen),
        ]

    def _choose(self, chosen: frozenset[str]) -> None:
        self._chosen = chosen

    def _import(self) -> None:
        try:
            self._transfer.apply(self._export, self._chosen)
        except TransferError as error:
            self.ask(Sound("ui/refuse"), Push(_refusal(self.services, self.frame, error)))
        else:
            self.ask(Sound("ui/open"), Home())
