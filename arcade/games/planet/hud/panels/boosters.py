"""The boosters that coins buy."""

from collections.abc import Sequence

from msgspec.structs import replace

from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.planet.hud.offers import share
from arcade.games.planet.hud.panels.panel import Panel
from arcade.games.planet.hud.theme import BOOSTER_ICONS, STARLIGHT
from arcade.games.planet.hud.wording import amount_text, duration, rough_duration
from arcade.games.planet.rules import commands
from arcade.games.planet.rules.space.boosts import BOOSTS, Booster
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.systems import boosting
from arcade.games.planet.view.effects import BOOSTER_COLOURS, GOLD
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL, Share, rows
from arcade.ui.style import Badge
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget


class BoostersPanel(Panel):
    title = mark("Boost")
    height = 270

    @staticmethod
    def beckons(state: State) -> bool:
        return any(boosting.can_boost(state, booster) for booster in Booster)

    def content(self, kit: Kit, state: State, room: Rect) -> Sequence[Widget]:
        *places, note = rows(room, *[Share(2)] * len(Booster), FILL, gap=kit.gap)
        cards = (self._card(kit, state, booster, rect) for booster, rect in zip(Booster, places, strict=True))
        return [*cards, kit.label("note", note, kit.translate("A caught comet gives one free."), TextSize.SMALL + 1)]

    def _card(self, kit: Kit, state: State, booster: Booster, rect: Rect) -> Widget:
        boost, translate = BOOSTS[booster], kit.translate
        wait, price = boosting.wait_for(state, booster), boosting.boost_price(state, booster)
        progress = 1 - share(wait, boosting.cool_down(state, booster)) if wait else share(state.coins, price)
        is_on_sale = boosting.can_boost(state, booster)
        card = kit.card(
            *(booster, rect, BOOSTER_ICONS[booster], translate(boost.title), commands.BuyBoost(booster)),
            note=translate(boost.line).format(
                factor=boost.factor, time=duration(boosting.boost_length(state, booster), translate)
            ),
            badge=Badge(rough_duration(wait, translate), "restart", STARLIGHT)
            if wait
            else Badge(amount_text(price, translate, up=True), "coin", GOLD),
            progress=None if is_on_sale else progress,  # A full bar would look like a boost that is running.
            colour=BOOSTER_COLOURS[booster],
            enabled=is_on_sale,
        )
        return replace(card, quiet=True)
