"""Travelling on: the three destinations, the question before leaving, and the home system of old planets."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from arcade.core.colour import Colour, rgb
from arcade.core.drawing import IconSource
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.planet.hud import theme, wording
from arcade.games.planet.hud.bar import green_button
from arcade.games.planet.hud.offers import share
from arcade.games.planet.hud.panels.panel import Panel
from arcade.games.planet.hud.wording import amount_text, factor_text
from arcade.games.planet.rules import commands
from arcade.games.planet.rules.amounts import from_text
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.systems import prestige
from arcade.games.planet.rules.travel.perks import stardust_for
from arcade.games.planet.rules.travel.worlds import World
from arcade.games.planet.rules.tuning import MAX_TRICKLING_PLANETS, TRICKLE_PERCENT
from arcade.games.planet.view import pictures
from arcade.games.planet.view.effects import GOLD
from arcade.games.planet.view.orrery import SEATS
from arcade.games.planet.view.space import Showing
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL, Share, centred, columns, rows
from arcade.ui.theme import GAP, TextSize
from arcade.ui.widgets import Press, Widget

PREVIEW_STAGE, PREVIEW_POPULATION = 3, 90
OLD_PLANET_ROW = 64
LOSS_COLOUR = rgb(0xFF9A8A)


def _gain(kit: Kit, state: State) -> str:
    following = max(prestige.next_multiplier(state), prestige.least_multiplier(state))
    return kit.translate("Your multiplier rises from ×{now} to ×{then}, and you get {stardust} stardust.").format(
        now=factor_text(state.multiplier, kit.translate),
        then=factor_text(following, kit.translate),
        stardust=stardust_for(following) - stardust_for(state.multiplier),
    )


def _term(kit: Kit, id: str, rect: Rect, icon: IconSource, colour: Colour, heading: str, words: str) -> Widget:
    picture, room = columns(rect, kit.px(28), FILL, gap=kit.px(10))
    height = kit.px(20) + kit.text_height(words, room.w, TextSize.SMALL + 1)
    head, body = rows(centred(room, room.w, height), kit.px(20), FILL)
    face = (
        kit.art(picture, icon, colour),
        kit.text(head, heading, TextSize.BODY, colour, bold=True),
        kit.text(body, words, TextSize.SMALL + 1),
    )
    return Widget(id, rect, face, text=f"{heading}: {words}")


class WorldsPanel(Panel):
    title = mark("Travel")
    height = 310
    _chosen = 0
    _preview: World | None = None

    @staticmethod
    def beckons(state: State) -> bool:
        return prestige.can_travel(state)

    def content(self, kit: Kit, state: State, room: Rect) -> Sequence[Widget]:
        translate, worlds = kit.translate, prestige.destinations(state)
        gain, shelf, twist, foot = rows(room, kit.px(40), FILL, kit.px(54), kit.target, gap=kit.px(6))

        def card(index: int, rect: Rect) -> Widget:
            world = worlds[index]
            name, action = wording.area_name(world.area, translate), partial(self._choose, index)
            picture, is_chosen = pictures.of_ground(world), index == self._chosen
            plain = kit.card(f"destination{index}", rect, picture, name, action, selected=is_chosen)
            return replace(plain, press=Press.ON_FOCUS)

        main, other = columns(foot, FILL, foot.w * 0.42 if state.gallery else 0, gap=kit.gap)
        result = [
            kit.label("gain", gain, _gain(kit, state), TextSize.BODY - 1, GOLD),
            *map(card, range(len(worlds)), columns(shelf, *[FILL] * len(worlds), gap=kit.gap)),
            kit.label("twist", twist, wording.twist_lines(worlds[self._chosen].area, translate), 14, kit.theme.ink),
            self._go(kit, state, main),
        ]
        if state.gallery:
            result.append(kit.button("gallery", other, translate("Home system"), self._open_system))
        return result

    def showing(self, state: State, room: Rect) -> Showing:
        if self._preview is None:
            world = prestige.destinations(state)[self._chosen]
            self._preview = replace(world, stage=PREVIEW_STAGE, population=PREVIEW_POPULATION)
        return Showing(self._preview, room)

    def _go(self, kit: Kit, state: State, rect: Rect) -> Widget:
        if not prestige.can_travel(state):
            goal, (words, bar) = prestige.lifetime_to_travel(state), rows(rect, FILL, kit.px(8), gap=kit.px(2))
            text = kit.translate("Earn {amount} more Gravity to travel").format(
                amount=amount_text(goal - state.lifetime, kit.translate, up=True)
            )
            label = kit.label("lifetime", words, text, TextSize.SMALL)
            return replace(label, base=kit.progress(bar, share(state.lifetime, goal)))
        return kit.button("travel", rect, kit.translate("Travel on"), partial(self._ask, state), "rocket", primary=True)

    def _choose(self, index: int) -> None:
        """A second press on the same one leads to the button."""
        if index == self._chosen:
            self.navigator.gui.focus = "travel"
        self._chosen, self._preview = index, None

    def _ask(self, state: State) -> None:
        is_full = len(prestige.gallery_after_leaving(state)) <= len(state.gallery)
        self.navigator.go_to(FarewellPanel(self, self._chosen, is_full=is_full))

    def _open_system(self) -> None:
        self.navigator.go_to(SystemPanel(self))


class FarewellPanel(Panel):
    title = mark("To {area}?")
    height = 300

    def __init__(self, parent: WorldsPanel, destination: int, *, is_full: bool) -> None:
        super().__init__(parent.navigator)
        self.parent = self._worlds = parent
        self._destination, self._is_full = destination, is_full

    def heading(self, kit: Kit, state: State) -> str:
        area = prestige.destinations(state)[self._destination].area
        return kit.translate(self.title).format(area=wording.area_name(area, kit.translate))

    def content(self, kit: Kit, state: State, room: Rect) -> Sequence[Widget]:
        translate = kit.translate
        heights = FILL, Share(1.25), Share(1.6 if self._is_full else 1.1), kit.target
        gain, lost, kept, foot = rows(room, *heights, gap=kit.px(2))
        stay, leave = columns(foot, foot.w * 0.32, FILL, gap=kit.gap)
        losses = translate("Gravity, levels, structures and gifts are left behind. Milestones will be higher.")
        keeps = translate("Coins, finds, stars and ornaments. This planet stays in your home system.")
        if self._is_full:
            keeps += " " + translate("Your home system is full, so its oldest planet will drift away.")
        confirm = green_button(
            kit, "confirm", leave, translate("Hold to travel"), commands.Travel(self._destination), "rocket"
        )
        return [
            _term(kit, "gain", gain, theme.SPARKLE, GOLD, translate("You gain"), _gain(kit, state)),
            _term(kit, "lost", lost, "restart", LOSS_COLOUR, translate("You start again"), losses),
            _term(kit, "kept", kept, "check", kit.theme.accent, translate("You keep"), keeps),
            kit.button("stay", stay, translate("Stay"), self.navigator.go_back, "back"),
            replace(confirm, press=Press.HELD),
        ]

    def showing(self, state: State, room: Rect) -> Showing:
        return self._worlds.showing(state, room)


class SystemPanel(Panel):
    """It lists the old planets, newest first. A dozen at a time orbit the sun, and any one can be visited."""

    title = mark("Home system")

    def __init__(self, parent: Panel) -> None:
        super().__init__(parent.navigator)
        self.parent = parent
        self._visiting: int | None = None
        self._page = 0
        self._in_orbit: tuple[int, Sequence[World]] | None = None

    def height_for(self, state: State) -> int:
        """A short list leaves the room to the planets."""
        return 66 + (OLD_PLANET_ROW + GAP) * min(len(state.gallery), 6)

    def content(self, kit: Kit, state: State, room: Rect) -> Sequence[Widget]:
        translate, (shelf, foot) = kit.translate, rows(room, FILL, kit.target, gap=kit.px(5))

        def card(index: int, rect: Rect) -> Widget:
            world = state.gallery[-1 - index]
            note = translate("{amount} Gravity").format(amount=amount_text(from_text(world.earned), translate))
            if world.design.name:
                note = f"{wording.area_name(world.area, translate)} · {note}"
            name, action = wording.world_name(world, translate), partial(self._visit, index)
            return kit.card(
                f"old{index}",
                rect,
                pictures.of_ground(world),
                name,
                action,
                note=note,
                selected=index == self._visiting,
            )

        planets = kit.scroll_list("planets", shelf, len(state.gallery), kit.px(OLD_PLANET_ROW), card)
        if self._visiting is not None:
            return [
                planets,
                kit.button("system", foot, translate("Back to the sun"), partial(self._visit, None), "star"),
            ]
        percent = TRICKLE_PERCENT * min(state.travels, MAX_TRICKLING_PLANETS)
        words = translate("Your old planets raise your income by {percent}%.").format(percent=percent)
        return [planets, kit.label("trickle", foot, words, TextSize.SMALL + 1)]

    def showing(self, state: State, room: Rect) -> Showing:
        if self._visiting is not None:
            return Showing(state.gallery[-1 - self._visiting], room)
        if self._in_orbit is None or self._in_orbit[0] != self._page:
            self._in_orbit = self._page, state.gallery[::-1][self._page * len(SEATS) :][: len(SEATS)]
        return Showing(state.world, room, system=self._in_orbit[1])

    def visit_seat(self, seat: int) -> None:
        self._visit(self._page * len(SEATS) + seat)

    def _visit(self, index: int | None) -> None:
        self._visiting = index
        if index is not None:
            self._page = index // len(SEATS)
