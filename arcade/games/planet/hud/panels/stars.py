"""The constellation: a star map of the perks, one branch at a time."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from arcade.core.colour import CLEAR, WHITE, faded, tinted
from arcade.core.geometry import Point, Rect
from arcade.core.language import mark
from arcade.games.planet.hud import theme, wording
from arcade.games.planet.hud.panels.panel import Panel
from arcade.games.planet.hud.wording import amount_text
from arcade.games.planet.rules import commands
from arcade.games.planet.rules.growth.paths import Path
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.systems.prestige import can_buy_perk
from arcade.games.planet.rules.travel.perks import BRANCHES, PARENTS, PERKS, Perk
from arcade.games.planet.view.sky import figure
from arcade.ui.kit import Kit, Tab
from arcade.ui.layout import FILL, centred, columns, rows
from arcade.ui.shapes import CENTRE, Box, Shape
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Press, Widget


class StarsPanel(Panel):
    title = mark("Constellation")
    height = 440
    _path = Path.TAPPING
    _chosen: Perk | None = None

    @staticmethod
    def beckons(state: State) -> bool:
        return bool(state.stardust) and any(can_buy_perk(state, perk) for perk in PERKS.values())

    def heading(self, kit: Kit, state: State) -> str:
        return kit.translate("Stardust: {amount}").format(amount=amount_text(state.stardust, kit.translate))

    def content(self, kit: Kit, state: State, room: Rect) -> Sequence[Widget]:
        translate, branch = kit.translate, BRANCHES[self._path]
        strip, sky, detail, foot = rows(room, kit.target, FILL, kit.px(50), kit.target, gap=kit.px(5))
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
        perk = self._chosen or next((each for each in branch if each.name not in state.perks), branch[0])
        side = min(kit.target, sky.w / 7, sky.h / 3)
        field = centred(sky, sky.w - side, min(sky.h - side, sky.w * 0.6))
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
        colour, body = theme.PATH_COLOURS[self._path], rect.inset(rect.w * 0.16)
        face: list[Shape] = [Box(rect.inset(1), rect.w, CLEAR, None, kit.px(2), WHITE if is_chosen else CLEAR)]
        if perk.name in state.perks:
            face += [
                Box(body, body.w, faded(colour, 0.3)),
                kit.art(rect, theme.SPARKLE, tinted(colour, WHITE, 0.5), rect.w * 0.85),
            ]
        else:
            ink = colour if can_buy_perk(state, perk) else faded(kit.theme.soft_ink, 0.55)
            face += [
                Box(body, body.w, kit.theme.panel_low, None, kit.px(2), ink),
                kit.text(body, str(perk.cost), TextSize.SMALL + 1, ink, CENTRE, bold=True)._replace(wrap=False),
            ]
        star = Widget(
            perk.name, rect, tuple(face), (), kit.translate(perk.title), Press.ON_RELEASE, True, radius=rect.w / 2
        )
        return replace(star, action=partial(self._choose, perk), selected=perk.name in state.perks, sinks=False)

    def _buttons(self, kit: Kit, state: State, perk: Perk, rect: Rect) -> list[Widget]:
        translate, may_rechoose = kit.translate, state.may_rechoose and bool(state.perks)
        main, other = columns(rect, FILL, FILL if may_rechoose else 0, gap=kit.gap)
        if perk.name in state.perks:
            result = [kit.label("lit", main, translate("This star is lit."), TextSize.SMALL + 1)]
        elif perk.after and perk.after not in state.perks:
            result = [
                kit.label(
                    "needs",
                    main,
                    translate("Light {name} first.").format(name=translate(PERKS[perk.after].title)),
                    TextSize.SMALL + 1,
                )
            ]
        else:
            words, is_ready = translate("Light for {cost}").format(cost=perk.cost), can_buy_perk(state, perk)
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
