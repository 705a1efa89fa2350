"""Picking one of three gifts."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.planet.hud import theme, wording
from arcade.games.planet.hud.panels.panel import Panel
from arcade.games.planet.rules import commands
from arcade.games.planet.rules.growth.paths import Gift, gifts_on_offer
from arcade.games.planet.rules.state import State
from arcade.games.planet.view import pictures
from arcade.games.planet.view.space import Showing
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL, rows
from arcade.ui.style import Badge
from arcade.ui.widgets import Widget


class PathsPanel(Panel):
    title = mark("Pick a gift")
    height = 310
    _chosen: Gift | None = None

    def content(self, kit: Kit, state: State, room: Rect) -> Sequence[Widget]:
        translate, gifts, chosen = kit.translate, gifts_on_offer(state.stage, len(state.gifts)), self._chosen
        shelf, foot = rows(room, FILL, kit.target, gap=kit.gap)

        def card(gift: Gift, rect: Rect) -> Widget:
            return kit.card(
                *(
                    gift.name,
                    rect,
                    pictures.of_model(f"{gift.name}_gift"),
                    translate(gift.title),
                    partial(self._choose, gift),
                ),
                note=wording.bonus_lines(gift.bonuses, translate),
                badge=Badge("", theme.PATH_ICONS[gift.path], theme.PATH_COLOURS[gift.path]),
                selected=gift is chosen,
            )

        cards = map(card, gifts, rows(shelf, *[FILL] * len(gifts), gap=kit.px(6)))
        if chosen is None:
            return [*cards, kit.label("note", foot, translate("The other two are gone until the next planet."), 14)]
        return [
            *cards,
            replace(
                kit.button(
                    "take", foot, translate("Take this gift"), partial(self._take, chosen), theme.GIFT, primary=True
                ),
                quiet=True,
            ),
        ]

    def showing(self, state: State, room: Rect) -> Showing:
        world = replace(state.world, gifts=(*state.gifts, self._chosen.name)) if self._chosen else state.world
        return Showing(world, room, subject=f"gift{len(state.gifts)}")

    def _choose(self, gift: Gift) -> None:
        self._chosen = gift
        self.navigator.gui.focus = "take"

    def _take(self, gift: Gift) -> None:
        self.navigator.send(commands.PickGift(gift.name))
        self.navigator.close()
