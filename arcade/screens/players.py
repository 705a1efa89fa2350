"""Who is playing: choosing, adding and editing players, and the way to their records and to another device."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.screens.confirm import Confirm
from arcade.screens.player_art import LOOKS, avatar
from arcade.screens.text_entry import NAME, TextEntry
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game
from arcade.stage.requests import MenuId, Open, Pop, Push, SceneChange, ShowRecords, Sound
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE, Shape
from arcade.ui.theme import ARCADE_THEME, TextSize
from arcade.ui.widgets import Widget
from arcade.userdata.players import Players
from arcade.userdata.roster import Player

WIDTH, TILE_HEIGHT, ACROSS = 520, 104, 4
_REMOVAL = mark("Their games are kept aside in the data folder, and their scores stay on the boards.")


def _name_form(scene: WindowMenu, players: Players, player: Player | None, act: Callable[[str], SceneChange]) -> Push:
    form = NAME._replace(
        title=mark("Player's name"),
        advice=mark("The leaderboards show this name too."),
        error=mark("Type a name that no other player has."),
        tidy=partial(players.free_name, player=player),
    )
    return Push(
        TextEntry(
            scene.services, scene.frame, ARCADE_THEME, form, player.name if player else "", lambda name, _: act(name)
        )
    )


class PlayersMenu(WindowMenu):
    name = "players"
    closes_from_outside = True

    def __init__(self, services: Services, frame: Frame, players: Players, games: Mapping[str, Game[Any]]) -> None:
        super().__init__(services, frame, ARCADE_THEME)
        self._players, self._games = players, [game for game in games.values() if game.records]
        self.gui.focus = f"player{players.current.id}"

    def shown(self) -> object:
        return self._players.all, self._players.current

    def build(self, kit: Kit) -> Sequence[Widget]:
        players = self._players
        tiles: list[Player | None] = [*players.all, None] if players.has_room else [*players.all]
        across = ACROSS if kit.screen.width >= kit.px(WIDTH) else ACROSS - 1
        lines = [tiles[first : first + across] for first in range(0, len(tiles), across)]
        rows = self._rows()
        heights = [kit.px(TILE_HEIGHT)] * len(lines) + [kit.px(24)] + [kit.row_height] * len(rows)
        frame, room = self.window(kit, self.translate("Players"), WIDTH, kit.list_height(heights))

        def build(index: int, rect: Rect) -> Sequence[Widget]:
            if index < len(lines):
                places = layout.columns(rect, *[FILL] * min(across, max(2, len(tiles))), gap=kit.gap)
                return [self._tile(kit, place, player) for player, place in zip(lines[index], places, strict=False)]
            if index == len(lines):
                words = self.translate("For {name}").format(name=players.name_of(players.current, kit.translate))
                return [kit.label("whose", rect, words, align=0)]
            id, icon, text, action = rows[index - len(lines) - 1]
            return [kit.row(id, rect, text, action, icon=icon)]

        return [*frame, kit.scroll_list("list", room, len(heights), heights, build)]

    def _rows(self) -> list[tuple[str, str, str, object]]:
        """Each row is an id, an icon, a text and an action."""
        translate = self.translate
        show_records = partial(self.ask, ShowRecords(tuple(game.id for game in self._games)))
        return [
            *([("records", "trophy", translate("Achievements"), show_records)] if self._games else []),
            ("edit", "brush", translate("Name and colour"), self._edit),
            ("send", "upload", translate("Send to another device"), partial(self.ask, Open(MenuId.SEND))),
            ("receive", "download", translate("Receive from another device"), partial(self.ask, Open(MenuId.RECEIVE))),
        ]

    def _tile(self, kit: Kit, rect: Rect, player: Player | None) -> Widget:
        picture, words = layout.rows(rect.inset(kit.px(4), kit.px(9)), FILL, kit.px(22), gap=kit.px(4))
        if player is None:
            name, card = self.translate("Add a player"), kit.card("add", rect, "plus", "", self._add)
            art: tuple[Shape, ...] = (kit.art(picture, "plus", side=picture.h * 0.6),)
        else:
            name, is_current = self._players.name_of(player, kit.translate), player == self._players.current
            card = kit.card(f"player{player.id}", rect, "plus", "", partial(self._choose, player), selected=is_current)
            art = avatar(picture, player.colour)
        return replace(
            card, face=(card.face[0], *art, kit.text(words, name, TextSize.BODY - 1, align=CENTRE)), text=name
        )

    def _choose(self, player: Player) -> None:
        self._players.switch(player)
        self.ask(Sound("ui/open"), Pop())

    def _add(self) -> None:
        def add(name: str) -> SceneChange:
            self._players.switch(self._players.add(name))
            return Pop(2)

        self.ask(_name_form(self, self._players, None, add))

    def _edit(self) -> None:
        self.ask(Push(PlayerEditor(self.services, self.frame, self._players)))


class PlayerEditor(WindowMenu):
    """Changes the current player's name and colour, or removes them."""

    name = "player"

    def __init__(self, services: Services, frame: Frame, players: Players) -> None:
        super().__init__(services, frame, ARCADE_THEME)
        self._players = players

    def shown(self) -> object:
        return self._players.current

    def build(self, kit: Kit) -> Sequence[Widget]:
        translate, player = self.translate, self._players.current
        may_remove, lines = len(self._players.all) > 1, math.ceil(len(LOOKS) / ACROSS)
        heights = kit.row_height, kit.px(64) * lines, kit.row_height if may_remove else 0
        frame, room = self.window(kit, translate("Name and colour"), 420, sum(heights) + 2 * kit.gap)
        name, colours, last = layout.rows(room, heights[0], FILL, heights[2], gap=kit.gap)
        return [
            *frame,
            kit.row("name", name, translate("Name"), self._rename, self._players.name_of(player, translate), "person"),
            *(self._swatch(kit, *each) for each in enumerate(layout.grid(colours, len(LOOKS), ACROSS, kit.gap))),
            *(
                [kit.button("remove", last, translate("Remove this player"), self._ask_to_remove, "cross")]
                if may_remove
                else []
            ),
        ]

    def _swatch(self, kit: Kit, look: int, rect: Rect) -> Widget:
        player = self._players.current
        choose = partial(self._players.change, replace(player, colour=look))
        card = kit.card(f"colour{look}", rect, "plus", "", choose, selected=look == player.colour)
        return replace(card, face=(card.face[0], *avatar(rect.inset(kit.px(7)), look)))

    def _rename(self) -> None:
        def rename(name: str) -> SceneChange:
            self._players.change(replace(self._players.current, name=name))
            return Pop()

        self.ask(_name_form(self, self._players, self._players.current, rename))

    def _ask_to_remove(self) -> None:
        def remove(_: Frame) -> SceneChange:
            self._players.remove(self._players.current)
            return Pop(2)

        texts = mark("Remove this player?"), _REMOVAL, mark("Hold to remove")
        self.ask(Push(Confirm(self.services, self.frame, self.theme, texts, remove, held=True)))
