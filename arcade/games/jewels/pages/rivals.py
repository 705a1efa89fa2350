"""The page on which a Duel's rival is chosen."""

from collections.abc import Sequence

from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.jewels import icons
from arcade.games.jewels.hud.theme import RIVAL_NAMES
from arcade.games.jewels.pages.page import Page
from arcade.games.jewels.rules.commands import Mode, Resume, Rival, StartDuel
from arcade.games.jewels.view.pictures import tile_picture
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.widgets import Widget

_NOTES = {
    Rival.PERSON: mark("Pass the pad or the screen"),
    Rival.EASY: mark("The computer, which often slips"),
    Rival.MEDIUM: mark("The computer, one move ahead"),
    Rival.HARD: mark("The computer, which gives nothing away"),
}
_GEMS = {Rival.EASY: "E", Rival.MEDIUM: "S", Rival.HARD: "R"}


class RivalsPage(Page):
    name = "rivals"
    title = mark("Choose a rival")
    greatest_size = 460, 460

    def content(self, kit: Kit, room: Rect) -> Sequence[Widget]:
        game, seed, translate = self.state.games.get(Mode.DUEL), self.services.seed, kit.translate
        in_hand = bool(game and game.in_progress)
        top, *rows = layout.rows(room, kit.target if in_hand else 0, *[FILL] * len(Rival), gap=kit.px(6))
        cards = [
            kit.card(
                f"rival{rival.value}",
                rect,
                tile_picture(_GEMS[rival], self.state.chosen_table) if rival in _GEMS else icons.PEOPLE,
                translate(RIVAL_NAMES[rival]),
                StartDuel(rival, seed),
                note=translate(_NOTES[rival]) if rect.h >= kit.px(48) else "",
            )
            for rival, rect in zip(Rival, rows, strict=True)
        ]
        resume = Resume(Mode.DUEL, self.frame.day, seed)
        return (
            [kit.button("resume", top, translate("Resume"), resume, "play", primary=True), *cards] if in_hand else cards
        )
