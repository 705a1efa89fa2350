"""The constellation: a star map of the perks, one branch at a time."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from operator import attrgetter

from msgspec.structs import replace

from arcade.core.colour import CLEAR, WHITE, faded, tinted
from arcade.core.geometry import Point, Rect
from arcade.core.language import mark
from arcade.games.planet.hud import theme, wording
from arcade.games.planet.hud.panels.panel import Panel
from arcade.games.planet.hud.wording import amount_text, fitting
from arcade.games.planet.rules import commands
from arcade.games.planet.rules.growth.paths import Path
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.systems.prestige import can_buy_perk
from arcade.games.planet.rules.travel.perks import BRANCHES, PARENTS, PERKS, Perk
from arcade.games.planet.view.sky import figure
from arcade.ui.kit import Kit, Tab
from arcade.ui.layout import FILL, centred, columns, rows
from arcade.ui.shapes import CENTRE, Box, Shape
from arcade.ui.style import Badge
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Press, Widget

FIGURE_HEIGHT = 3
"""A figure is at most this many stars high, so that left and right lead the focus along its arms."""


class StarsPanel(Panel):
    title = mark("Stars")
    height = 380
    _path = Path.TAPPING
    _chosen: Perk | None = None

    @staticmethod
    def beckons(state: State) -> bool:
        return bool(state.stardust) and any(can_buy_perk(state, perk) for perk in PERKS.values())

    def purse(self, kit: Kit, state: State) -> Badge:
        return Badge(amount_text(state.stardust, kit.translate), theme.SPARKLE, theme.STARDUST)

    def first_focus(self, state: State) -> str | None:
        """It opens on the cheapest star that can be lit."""
        perk = min((each for each in PERKS.values() if can_buy_perk(state, each)), key=attrgetter("cost"), default=None)
        if perk:
            self._path, self._chosen = perk.path, perk
        return perk and perk.name

    def content(self, kit: Kit, state: State, room: Rect) -> Sequence[Widget]:
        translate, branch = kit.translate, BRANCHES[self._path]
        strip, sky, detail, foot = rows(room, kit.row_height, FILL, kit.px(52), kit.row_height, gap=kit.px(5))
        tabs = [
            Tab(
                path,
                translate(wording.PATHS[path]),
                partial(self._open, path),
                path is self._path,
                theme.PATH_ICONS[path],
            )
            for path in Path
        ]
        if kit.labels.device.has_focus:
            self._chosen = PERKS.get(self.navigator.gui.focus or "", self._chosen)
        perk = self._chosen or next((each for each in branch if each.name not in state.perks), branch[0])
        side = min(kit.target, sky.w / 7, sky.h / 3.6)
        field = centred(sky, sky.w - side * 1.2, min(sky.h - side * 1.5, side * FIGURE_HEIGHT))
        places = [(field.x + x * field.w, field.y + y * field.h) for x, y in figure(self._path)]
        lines = (
            dot
            for each, place, parent in zip(branch, places, PARENTS, strict=True)
            if parent is not None
            for dot in self._line(kit, place, places[parent], is_lit=each.name in state.perks)
        )
        name, effect = rows(detail, kit.px(19), FILL)
        return [
            *kit.tabs(strip, tabs),
            Widget("star_map", Rect(sky.x, sky.y, 0, 0), base=(kit.well(sky), *lines)),
            *(
                self._star(kit, state, each, Rect.around(place, side, side).snapped(), is_chosen=each is perk)
                for each, place in zip(branch, places, strict=True)
            ),
            kit.label("perk", name, translate(perk.title), TextSize.BODY, theme.PATH_COLOURS[self._path]),
            kit.label("effect", effect, wording.bonus_lines(perk.bonuses, translate), TextSize.SMALL, WHITE),
            *self._buttons(kit, state, perk, foot),
        ]

    def _open(self, path: Path) -> None:
        self._path, self._chosen = path, None

    def _choose(self, perk: Perk) -> None:
        self._chosen = perk

    def _line(self, kit: Kit, start: Point, end: Point, *, is_lit: bool) -> Iterator[Shape]:
        length, side = math.dist(start, end), kit.px(3)
        colour = theme.PATH_COLOURS[self._path] if is_lit else faded(WHITE, 0.25)
        for along in range(kit.px(16), round(length) - kit.px(14), kit.px(6)):
            at = start[0] + (end[0] - start[0]) * along / length, start[1] + (end[1] - start[1]) * along / length
            yield Box(Rect.around(at, side, side), side, colour)

    def _star(self, kit: Kit, state: State, perk: Perk, rect: Rect, *, is_chosen: bool) -> Widget:
        """Keys and a pad choose a star by moving to it, so their press lights it."""
        colour, body, px = theme.PATH_COLOURS[self._path], rect.inset(rect.w * 0.1), kit.px
        is_lit, has_focus = perk.name in state.perks, kit.labels.device.has_focus
        icon = theme.BONUS_ICONS[next(iter(perk.bonuses))]
        ink = colour if can_buy_perk(state, perk) else tinted(kit.theme.soft_ink, kit.theme.panel_low, 0.4)
        face: list[Shape] = [Box(rect, rect.w, CLEAR, None, px(2), WHITE if is_chosen and not has_focus else CLEAR)]
        if is_lit:
            face += [
                Box(body, body.w, tinted(colour, WHITE, 0.4), colour),
                kit.art(body, icon, kit.theme.panel_low, body.w * 0.62),
            ]
        else:
            face += [Box(body, body.w, kit.theme.panel_low, None, px(2), ink), kit.art(body, icon, ink, body.w * 0.56)]
            # A price stands on the figure's outer side. The chosen star's is on the button.
            if not is_chosen and (not perk.after or perk.after in state.perks):
                is_upper = BRANCHES[self._path].index(perk) % 2
                face += self._price(kit, (rect.centre[0], rect.y if is_upper else rect.bottom), perk.cost)
        star = Widget(
            perk.name, rect, tuple(face), (), kit.translate(perk.title), Press.ON_RELEASE, True, radius=rect.w / 2
        )
        action = commands.BuyPerk(perk.name) if has_focus else partial(self._choose, perk)
        return replace(star, action=action, selected=is_lit, sinks=False, quiet=has_focus)

    def _price(self, kit: Kit, at: Point, cost: int) -> list[Shape]:
        """The sparkle follows the figures, where it is not read as a plus."""
        tag = Rect.around(at, kit.text_width(str(cost), TextSize.SMALL) + kit.px(24), kit.px(17)).snapped()
        figures, sparkle = columns(tag.inset(kit.px(3), 0), FILL, kit.px(14))
        return [
            Box(tag, tag.h, kit.theme.panel_low, None, 1, faded(theme.STARDUST, 0.6)),
            kit.text(figures, str(cost), TextSize.SMALL, WHITE, CENTRE),
            kit.art(sparkle, theme.SPARKLE, theme.STARDUST),
        ]

    def _buttons(self, kit: Kit, state: State, perk: Perk, rect: Rect) -> list[Widget]:
        translate, may_rechoose = kit.translate, state.may_rechoose and bool(state.perks)
        main, other = columns(rect, FILL, FILL if may_rechoose else 0, gap=kit.gap)
        if perk.name in state.perks:
            result = [kit.label("lit", main, translate("This star is lit."), TextSize.SMALL + 1)]
        elif perk.after and perk.after not in state.perks:
            words = translate("Costs {cost} stardust. Light {name} first.")
            words = words.format(cost=perk.cost, name=translate(PERKS[perk.after].title))
            result = [kit.label("needs", main, words, TextSize.SMALL + 1)]
        else:
            forms = translate("Light for {cost} stardust"), translate("Light for {cost}")
            words = fitting(kit, main.w - kit.px(56), TextSize.BODY, *(form.format(cost=perk.cost) for form in forms))
            is_ready = can_buy_perk(state, perk)
            result = [
                replace(
                    kit.button(
                        "light", main, words, commands.BuyPerk(perk.name), theme.SPARKLE, primary=True, enabled=is_ready
                    ),
                    quiet=True,
                )
            ]
        if may_rechoose:
            result.append(
                replace(
                    kit.button("rechoose", other, translate("Hold to choose anew"), commands.RefundPerks()),
                    press=Press.HELD,
                )
            )
        return result
