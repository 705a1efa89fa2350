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
from arcade.games.planet.rules.growth.wares import POPULATE, RAISE_PERCENT, STRUCTURES, WARES, Bulk, Ware
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.systems.buying import can_buy
from arcade.games.planet.view import pictures
from arcade.ui.kit import Kit, Tab
from arcade.ui.layout import FILL, columns, rows
from arcade.ui.style import BADGE_HEIGHT, Badge
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Press, Widget


class BuildPanel(Panel):
    title = mark("Build")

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
            kit.scroll_list("shelf", shelf, count, kit.px(80), row, start_at=max(0, opened - 1)),
            *kit.tabs(strip, tabs),
        ]

    def _set_bulk(self, bulk: Bulk) -> None:
        self.navigator.bulk = bulk

    def _offer(self, kit: Kit, state: State, ware: Ware, rect: Rect) -> Widget:
        translate, bulk = kit.translate, self.navigator.bulk
        offer = quote(state, ware, bulk, translate)
        gain = offer.gain
        if not state.levels[POPULATE.name]:
            gain = translate("Needs Populate Planet to earn")
        elif ware.raises:
            gain += ", " + translate("{name} +{amount}%").format(
                name=translate(WARES[ware.raises].title), amount=RAISE_PERCENT * offer.added
            )
        # The bar shows the way to whatever the line beside it names.
        if offer.wait:
            status, progress = translate("Ready in {time}").format(time=offer.wait), offer.progress
        else:
            status = translate("Doubles at {count}").format(count=next_doubling(ware, offer.level))
            progress = offer.level % ware.doubles_every / ware.doubles_every
        title = f"{translate(ware.title)} ×{offer.level}" if offer.level else translate(ware.title)
        price, px, inner = Badge(offer.price, "gravity", STARLIGHT), kit.px, rect.inset(kit.px(7))
        picture, words = columns(inner, min(inner.h, inner.w * 0.2), FILL, gap=kit.gap)
        head, middle, low = rows(words, px(BADGE_HEIGHT), FILL, px(17))
        name, tag = columns(head, FILL, kit.badge_width(price), gap=px(4))
        note, meter = columns(low, low.w * 0.6, FILL, gap=px(4))
        card = kit.card(ware.name, rect, "", "", commands.Buy(ware.name, bulk), enabled=offer.progress == 1)
        face = (
            card.face[0],
            kit.art(picture, pictures.of_structure(ware.name), None, picture.w),
            kit.text(name, title, bold=True),
            *kit.badge(tag, price),
            kit.text(middle, gain, TextSize.SMALL, kit.theme.ink),
            kit.text(note, status, TextSize.SMALL, kit.theme.soft_ink),
            *kit.progress(meter.inset(px(2), px(5)), progress, STARLIGHT if offer.wait else None),
        )
        text = " · ".join((title, gain, status, offer.price))
        return replace(card, face=face, text=text, press=Press.REPEATING, quiet=True)

    def _silhouette(self, kit: Kit, state: State, ware: Ware, rect: Rect) -> Widget:
        note = kit.translate("Opens with: {stage}").format(stage=kit.translate(STAGES[ware.stage - 1].title))
        return kit.card("next_structure", rect, pictures.of_structure(ware.name), "???", note=note, colour=SILHOUETTE)
