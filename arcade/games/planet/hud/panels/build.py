"""The structures."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.planet.hud.offers import bulk_name, next_doubling, quote
from arcade.games.planet.hud.panels.panel import Panel
from arcade.games.planet.hud.theme import SILHOUETTE, STARLIGHT
from arcade.games.planet.rules import commands
from arcade.games.planet.rules.growth.stages import STAGES
from arcade.games.planet.rules.growth.wares import RAISE_PERCENT, STRUCTURES, WARES, Bulk, Ware
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.systems.buying import can_buy
from arcade.games.planet.view import pictures
from arcade.ui.kit import Kit, Tab
from arcade.ui.layout import FILL, rows
from arcade.ui.style import Badge
from arcade.ui.widgets import Press, Widget


class BuildPanel(Panel):
    title = mark("Structures")

    @staticmethod
    def beckons(state: State) -> bool:
        return any(can_buy(state, ware) for ware in STRUCTURES if ware.stage <= state.stage)

    def content(self, kit: Kit, state: State, room: Rect) -> Sequence[Widget]:
        strip, shelf = rows(room, kit.target, FILL, gap=kit.gap)
        tabs = [
            Tab(
                f"bulk_{bulk.name.lower()}",
                bulk_name(bulk, kit.translate),
                partial(self._set_bulk, bulk),
                bulk is self.navigator.bulk,
            )
            for bulk in Bulk
        ]
        opened = sum(ware.stage <= state.stage for ware in STRUCTURES)
        count = min(opened + 1, len(STRUCTURES))

        def row(index: int, rect: Rect) -> Widget:
            return (self._offer if index < opened else self._silhouette)(kit, state, STRUCTURES[index], rect)

        return [
            kit.scroll_list("shelf", shelf, count, kit.px(92), row, start_at=max(0, opened - 1)),
            *kit.tabs(strip, tabs),
        ]

    def _set_bulk(self, bulk: Bulk) -> None:
        self.navigator.bulk = bulk

    def _offer(self, kit: Kit, state: State, ware: Ware, rect: Rect) -> Widget:
        translate, bulk = kit.translate, self.navigator.bulk
        offer = quote(state, ware, bulk, translate)
        facts = [offer.gain, offer.wait or translate("×2 at {level}").format(level=next_doubling(ware, offer.level))]
        if ware.raises:
            facts.append(
                translate("{name} +{amount}%").format(name=translate(WARES[ware.raises].title), amount=RAISE_PERCENT)
            )
        card = kit.card(
            ware.name,
            rect,
            pictures.of_structure(ware.name),
            f"{translate(ware.title)} ×{offer.level}" if offer.level else translate(ware.title),
            commands.Buy(ware.name, bulk),
            note=" · ".join(fact.replace(" ", "\N{NO-BREAK SPACE}") for fact in facts),
            badge=Badge(offer.price, "gravity", STARLIGHT),
            progress=offer.progress,
            enabled=offer.progress == 1,
        )
        return replace(card, press=Press.REPEATING, quiet=True)

    def _silhouette(self, kit: Kit, state: State, ware: Ware, rect: Rect) -> Widget:
        note = kit.translate("Opens with: {stage}").format(stage=kit.translate(STAGES[ware.stage - 1].title))
        return kit.card("next_structure", rect, pictures.of_structure(ware.name), "???", note=note, colour=SILHOUETTE)
