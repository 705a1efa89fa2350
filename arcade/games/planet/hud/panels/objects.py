"""The two upgrades that coins buy, and the collection."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.planet.hud import wording
from arcade.games.planet.hud.offers import quote
from arcade.games.planet.hud.panels.panel import Panel
from arcade.games.planet.hud.theme import RARITY_COLOURS, SILHOUETTE
from arcade.games.planet.hud.wording import amount_text
from arcade.games.planet.rules import commands, tuning
from arcade.games.planet.rules.growth.wares import ATTRACTION, VALUE, Bulk
from arcade.games.planet.rules.output import collection_percent
from arcade.games.planet.rules.space.finds import FINDS, SETS, Find, FindSet
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.systems.buying import can_buy
from arcade.games.planet.view import pictures
from arcade.games.planet.view.effects import GOLD
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL, Share, columns, rows
from arcade.ui.shapes import LEFT, Box
from arcade.ui.style import Badge
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Press, Widget

_UPGRADES = (
    (ATTRACTION, "magnet", tuning.ATTRACTION_PERCENT_A_LEVEL, mark("Objects come {percent}% more often")),
    (VALUE, "coin", tuning.VALUE_PERCENT_A_LEVEL, mark("Objects pay {percent}% more coins")),
)


class ObjectsPanel(Panel):
    title = mark("Finds")
    height = 270

    @staticmethod
    def beckons(state: State) -> bool:
        return can_buy(state, ATTRACTION) or can_buy(state, VALUE)

    def content(self, kit: Kit, state: State, room: Rect) -> Sequence[Widget]:
        translate = kit.translate
        *places, collection, note = rows(room, *[Share(2)] * 3, FILL, gap=kit.gap)
        result = []
        for rect, (ware, icon, step, words) in zip(places, _UPGRADES, strict=True):
            offer = quote(state, ware, Bulk.ONE, translate)
            percent = kit.number(100 * step * offer.added / (100 + step * offer.level), 1 if offer.level > 20 else 0)
            card = kit.card(
                *(ware.name, rect, icon, translate(ware.title), commands.Buy(ware.name)),
                note=translate(words).format(percent=percent),
                badge=Badge(offer.price, "coin", GOLD),
                progress=offer.progress,
                colour=GOLD,
                enabled=offer.progress == 1,
            )
            result.append(replace(card, press=Press.REPEATING, quiet=True))
        bonus = translate("Income +{amount}%").format(amount=collection_percent(state.found))
        action = partial(self.navigator.go_to, CollectionPanel(self))
        latest, tally = (
            pictures.of_model(next(reversed(state.found), "asteroid")),
            Badge(f"{len(state.found)}/{len(FINDS)}"),
        )
        result.append(
            kit.card("collection", collection, latest, translate("Collection"), action, note=bonus, badge=tally)
        )
        return [*result, kit.label("note", note, translate("Taps and income pull objects in."), TextSize.SMALL + 1)]


class CollectionPanel(Panel):
    title = mark("Collection")

    def __init__(self, parent: Panel) -> None:
        super().__init__(parent.navigator)
        self.parent = parent
        self._chosen: Find | None = None

    def content(self, kit: Kit, state: State, room: Rect) -> Sequence[Widget]:
        shelf, detail = rows(room, FILL, kit.px(38), gap=kit.px(4))
        if kit.labels.device.has_focus:
            self._chosen = FINDS.get((self.navigator.gui.focus or "").removeprefix("find_"))
        sets = sorted(SETS, key=lambda each: not any(find.name in state.found for find in each.finds))
        height = kit.px(45) + min(kit.px(78), room.w / 4)
        return [
            kit.scroll_list(
                "sets", shelf, len(sets), height, lambda index, rect: self._set(kit, state, sets[index], rect)
            ),
            kit.label("detail", detail, self._detail(kit, state), TextSize.SMALL + 1, kit.theme.ink),
        ]

    def _choose(self, find: Find) -> None:
        self._chosen = find

    def _set(self, kit: Kit, state: State, each: FindSet, rect: Rect) -> list[Widget]:
        head, bonus, shelf = rows(rect, kit.px(19), kit.px(17), FILL, gap=kit.px(1))
        shelf = shelf.cut_top(kit.px(5))[1]  # The focus ring needs this room.
        is_whole, first = all(find.name in state.found for find in each.finds), each.finds[0].name
        result = [
            kit.label(f"set_{first}", head, kit.translate(each.title), TextSize.BODY, kit.theme.ink, LEFT),
            kit.label(
                f"bonus_{first}",
                bonus,
                wording.bonus_lines(each.bonuses, kit.translate),
                TextSize.SMALL,
                kit.theme.accent if is_whole else None,
                LEFT,
            ),
        ]
        for find, cell in zip(each.finds, columns(shelf, *[FILL] * 4, gap=kit.px(5)), strict=False):
            colour = None if find.name in state.found else SILHOUETTE
            card = kit.card(
                f"find_{find.name}",
                cell,
                pictures.of_model(find.name),
                "",
                partial(self._choose, find),
                colour=colour,
                selected=find is self._chosen,
            )
            stripe = Box(
                Rect(cell.x + cell.w * 0.3, cell.bottom - kit.px(6), cell.w * 0.4, kit.px(3)),
                kit.px(2),
                RARITY_COLOURS[find.rarity],
            )
            result.append(replace(card, face=(*card.face, stripe), text="???" if colour else kit.translate(find.title)))
        return result

    def _detail(self, kit: Kit, state: State) -> str:
        translate, find = kit.translate, self._chosen
        if find is None:
            return translate("Collection: {found} of {all}").format(found=len(state.found), all=len(FINDS))
        rarity, home = translate(wording.RARITIES[find.rarity]), next(each for each in SETS if find in each.finds)
        if find.name in state.found:
            return f"{translate(find.title)} · {rarity} · ×{amount_text(state.found[find.name], translate)}"
        if home.land not in ("", state.area.land):
            return f"{rarity} · " + translate("Falls only in: {area}").format(area=translate(home.title))
        if find.after > state.objects:
            return f"{rarity} · " + translate("Comes within about {count} more objects").format(
                count=amount_text(find.after - state.objects, translate, up=True)
            )
        return f"{rarity} · " + translate("It could be the next to fall")
