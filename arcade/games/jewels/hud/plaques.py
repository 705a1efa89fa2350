"""The three plaques beside the grid. Each mode fills them in its own way."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from arcade.core.colour import CLEAR, Colour, faded, rgb
from arcade.core.days import day_parts
from arcade.core.drawing import IconSource
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.jewels import icons
from arcade.games.jewels.hud import theme
from arcade.games.jewels.hud.theme import DEEP_GOLD, PALE_GOLD, UNLIT
from arcade.games.jewels.layout import Layout
from arcade.games.jewels.rules.commands import Mode, TableId
from arcade.games.jewels.rules.dealer import streak_level
from arcade.games.jewels.rules.goals import EMPTY_THE_GRID, Goal
from arcade.games.jewels.rules.journey.levels import DESIGNS, MAX_STARS
from arcade.games.jewels.rules.points import STREAK_SCORING, Multiplier
from arcade.games.jewels.rules.position import SLOTS
from arcade.games.jewels.rules.round import Stakes
from arcade.games.jewels.rules.state import State
from arcade.games.jewels.view.pictures import tile_picture
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE, Box, Icon, Picture, Shape, Text
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget, progress_bar

DONE = rgb(0x6FE08A)
_cached = lru_cache(maxsize=8)


class Counts(NamedTuple):
    """These lag behind the rules: scores count up, and a goal's count falls as its gems arrive."""

    scores: tuple[int, ...]
    goals: tuple[int, ...]


def plaques(kit: Kit, plan: Layout, state: State, counts: Counts) -> tuple[Widget, ...]:
    return _title(kit, plan.title, _title_words(kit, state)), *_BY_MODE[state.mode](kit, plan, state, counts)


def _title_words(kit: Kit, state: State) -> str:
    game, translate = state.round, kit.translate
    parts = [translate(theme.MODE_NAMES[game.mode])]
    if game.mode is Mode.JOURNEY:
        parts = [str(game.level), translate(DESIGNS[game.level].name)]
    elif game.mode is Mode.DAILY:
        _, month, day = day_parts(game.day)
        parts.append(translate("{day}/{month}").format(day=day, month=month))
    elif game.mode is Mode.STREAK:
        parts.append(translate("Level {number}").format(number=streak_level(game.now.trays)))
    return " · ".join(parts if game.stakes is Stakes.RANKED else [*parts, translate("unranked")])


def _for_score(kit: Kit, plan: Layout, state: State, counts: Counts) -> tuple[Widget, ...]:
    game, (first, second, third) = state.round, plan.plaques
    best = counts.scores[0] if game.has_new_best else state.best
    return (
        _number(kit, "score", first, mark("SCORE"), counts.scores[0]),
        _number(kit, "best", second, mark("BEST"), best, "crown"),
        _multiplier(kit, third, game.now.multiplier)
        if game.ruleset.scoring.multiplier_step
        else _number(kit, "lines", third, mark("LINES"), game.now.lines),
    )


def _for_daily(kit: Kit, plan: Layout, state: State, counts: Counts) -> tuple[Widget, ...]:
    score, best, lines = _for_score(kit, plan, state, counts)
    if state.day is None:
        return score, best, lines
    pieces = _number(kit, "pieces", plan.plaques[1], mark("PIECES"), state.round.pieces_left)
    if state.day.targets is None:
        return score, pieces, lines
    medal = min(state.day.medal_for(counts.scores[0]) + 1, len(state.day.targets))
    target, colour = state.day.targets[medal - 1], theme.MEDAL_COLOURS[medal]
    return score, pieces, _number(kit, "medal", plan.plaques[2], theme.MEDAL_NAMES[medal], target, icons.MEDAL, colour)


def _for_level(kit: Kit, plan: Layout, state: State, counts: Counts) -> tuple[Widget, ...]:
    game = state.round
    goals = zip(game.ruleset.goals, counts.goals, plan.goal_places(len(counts.goals)), strict=True)
    return (
        *(
            _goal(kit, f"goal{n}", rect, _sample(goal, game.ruleset.opening), left, state.table)
            for n, (goal, left, rect) in enumerate(goals)
        ),
        _number(kit, "pieces", plan.plaques[1], mark("PIECES"), game.pieces_left),
        _stars(kit, plan.plaques[2], game.ruleset.star_limits, game.stars_in_reach, game.now.placed),
    )


def _sample(goal: Goal, opening: str) -> str:
    """Return the letter that stands for a goal, as this level has it. Emptying the grid has none."""
    return "" if goal == EMPTY_THE_GRID else max(goal.letters, key=opening.count)


def _for_duel(kit: Kit, plan: Layout, state: State, counts: Counts) -> tuple[Widget, ...]:
    game, names = state.round, theme.player_names(state.rival)
    trays = f"{game.now.trays}/{(game.ruleset.limit or 0) // SLOTS}"
    players = (
        _player(kit, n, plan.plaques[n + 1], names[n], counts.scores[n], game.turn == n and not game.over)
        for n in range(game.ruleset.players)
    )
    return _plaque(kit, "trays", plan.plaques[0], mark("TRAY"), trays, trays), *players


_BY_MODE: dict[Mode, Callable[[Kit, Layout, State, Counts], tuple[Widget, ...]]] = {
    Mode.ENDLESS: _for_score,
    Mode.CLASSIC: _for_score,
    Mode.STREAK: _for_score,
    Mode.DAILY: _for_daily,
    Mode.JOURNEY: _for_level,
    Mode.DUEL: _for_duel,
}


@_cached
def _title(kit: Kit, rect: Rect, words: str) -> Widget:
    size, padding = TextSize.BODY - 1, kit.px(6)
    width = kit.text_width(words, size) + 3 * padding
    height = kit.text_height(words, rect.w - padding, size) + padding * 0.6
    plate = layout.centred(rect, width, height)
    text = kit.text(plate.inset(padding / 2, 0), words, size, align=CENTRE)
    return Widget("mode", rect, (Box(plate, kit.px(8), faded(theme.OUTLINE, 0.8)), text), text=words)


def _inside(kit: Kit, rect: Rect) -> Rect:
    return rect.inset(max(kit.px(4), rect.w * 0.06), rect.h * 0.11)


def _caption_size(kit: Kit, rect: Rect) -> int:
    return max(kit.px(TextSize.SMALL), round(rect.h * 0.15))


def _figure(rect: Rect, text: str, share: float = 0.8) -> Text:
    return Text(rect, text, round(rect.h * share), PALE_GOLD, DEEP_GOLD, bold=True)


@_cached
def _number(
    kit: Kit, id: str, rect: Rect, caption: str, number: int, icon: IconSource = "", colour: Colour = DEEP_GOLD
) -> Widget:
    return _plaque(kit, id, rect, caption, kit.number(number), str(number), icon, colour)


@_cached
def _plaque(
    kit: Kit,
    id: str,
    rect: Rect,
    caption: str,
    figure: str,
    text: str,
    icon: IconSource = "",
    colour: Colour = DEEP_GOLD,
) -> Widget:
    size, caption = _caption_size(kit, rect), kit.translate(caption)
    top, rest = _inside(kit, rect).cut_top(size * 1.15)
    face: list[Shape] = [_figure(rest, figure)]
    width = kit.text_width(caption, size / kit.screen.unit) + size * 1.5
    if icon and width <= top.w:
        picture, top = layout.centred(top, width, top.h).cut_left(size * 1.15)
        face.append(kit.art(picture, icon, colour))
    return Widget(id, rect, (Text(top, caption, size, kit.theme.soft_ink), *face), text=text)


@_cached
def _multiplier(kit: Kit, rect: Rect, multiplier: Multiplier) -> Widget:
    room = _inside(kit, rect)
    side = min(room.h * 0.24, room.w / 5)
    figure, row = layout.rows(room, FILL, side, gap=kit.px(2))
    places = layout.centred(row, side * 4.2, side).columns(STREAK_SCORING.pips, side * 0.6)
    pips = (Box(place, side, DEEP_GOLD if n < multiplier.pips else UNLIT) for n, place in enumerate(places))
    return Widget(
        "multiplier", rect, (_figure(figure, f"×{multiplier.value}", 0.85), *pips), text=f"×{multiplier.value}"
    )


def goal_icon_place(rect: Rect) -> Rect:
    """A goal's picture stands beside its count in a wide place, and above it in a tall one."""
    if rect.w > rect.h * 1.2:
        side = min(rect.h * 0.86, rect.w * 0.42)
        return Rect.around((rect.centre[0] - side * 0.62, rect.centre[1]), side, side).snapped()
    side = min(rect.w * 0.86, rect.h * 0.54)
    return Rect.around((rect.centre[0], rect.centre[1] - side * 0.42), side, side).snapped()


@_cached
def _goal(kit: Kit, id: str, rect: Rect, letter: str, left: int, table: TableId) -> Widget:
    place = goal_icon_place(rect)
    count = (
        place.moved(place.w * 1.2, 0).inset(-place.w * 0.1, 0)
        if rect.w > rect.h * 1.2
        else place.moved(0, place.h * 0.95)
    )
    picture: Shape = Icon(place, icons.EMPTY_GRID, PALE_GOLD, DEEP_GOLD)
    if letter:
        picture = Picture(place, 0, tile_picture(letter, table))
    figure = _figure(count, str(left), 0.74) if left else kit.art(count, "check", DONE, count.h * 0.8)
    return Widget(id, rect, (picture, figure), text=str(left))


def star_row(rect: Rect, lit: int) -> list[Shape]:
    side = min(rect.h, rect.w / MAX_STARS)
    places = Rect.around(rect.centre, side * MAX_STARS, side).columns(MAX_STARS)
    return [
        Icon(place, "star", *((PALE_GOLD, DEEP_GOLD) if n < lit else (UNLIT, None))) for n, place in enumerate(places)
    ]


@_cached
def _stars(kit: Kit, rect: Rect, limits: tuple[int, ...], stars: int, placed: int) -> Widget:
    """The bar and its figure count down the pieces that can still be placed without losing a star."""
    size = _caption_size(kit, rect)
    row, foot = layout.rows(_inside(kit, rect).inset(rect.w * 0.03, 0), FILL, size)
    bar, count = layout.columns(foot, FILL, size * 1.3, gap=kit.px(2))
    start, end = (0, *limits, limits[-1] + 1)[MAX_STARS - stars :][:2]
    share = min(1, (end - placed) / max(1, end - start)) if stars else 0
    gauge = progress_bar(layout.centred(bar, bar.w, max(3, rect.h * 0.09)), share, DEEP_GOLD)
    figure = Text(count, str(end - placed if stars else 0), size, PALE_GOLD)
    return Widget("stars", rect, (*gauge, figure, *star_row(row, stars)), text=str(stars))


@_cached
def _player(kit: Kit, number: int, rect: Rect, name: str, score: int, has_turn: bool) -> Widget:
    plain, colour = _number(kit, f"player{number + 1}", rect, name, score), theme.PLAYER_COLOURS[number]
    light = Box(rect, min(rect.w, rect.h) * 0.16, faded(colour, 0.3), faded(colour, 0.1), kit.px(3), colour)
    unlit = light._replace(colour=CLEAR, low=None, border=1, edge=faded(colour, 0.5))
    return Widget(plain.id, rect, (light if has_turn else unlit, *plain.face), text=plain.text, selected=has_turn)
