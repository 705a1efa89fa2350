"""The three plaques beside the grid. Each mode fills them in its own way."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from arcade.core.colour import BLACK, CLEAR, Colour, faded, rgb
from arcade.core.days import day_parts
from arcade.core.drawing import IconSource
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.jewels import icons
from arcade.games.jewels.hud import theme
from arcade.games.jewels.hud.theme import DEEP_GOLD, PALE_GOLD, UNLIT
from arcade.games.jewels.layout import Layout
from arcade.games.jewels.rules.commands import Mode, Rival, TableId
from arcade.games.jewels.rules.dealer import streak_level
from arcade.games.jewels.rules.goals import BREAK_ROCKS, CUT_IVY, EMPTY_THE_GRID, FREE_CAGED, Goal
from arcade.games.jewels.rules.journey.levels import DESIGNS, MAX_STARS
from arcade.games.jewels.rules.points import STREAK_SCORING, Multiplier
from arcade.games.jewels.rules.position import SLOTS
from arcade.games.jewels.rules.round import Stakes
from arcade.games.jewels.rules.state import State
from arcade.games.jewels.view.pictures import tile_picture
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL, Share
from arcade.ui.shapes import CENTRE, Box, Icon, Picture, Shape, Text
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget

DONE = rgb(0x6FE08A)
_SCOREBOARD = rgb(0x140806)
_TO_MEDAL = (mark("To bronze"), mark("To silver"), mark("To gold"))
_GEM_TIP = mark("Clear lines to collect {count} more of this gem")
_GOAL_TIPS = {
    FREE_CAGED: mark("Clear a line through a cage to free its gem"),
    BREAK_ROCKS: mark("Rock cracks at one clear, and breaks at the next"),
    CUT_IVY: mark("Clear all the ivy. It climbs with each new tray"),
    EMPTY_THE_GRID: mark("Clear every gem from the board"),
}
_cached = lru_cache(maxsize=8)


class Counts(NamedTuple):
    """These lag behind the rules: scores count up, and a goal's count falls as its gems arrive."""

    scores: tuple[int, ...]
    goals: tuple[int, ...]


def plaques(kit: Kit, plan: Layout, state: State, counts: Counts) -> tuple[Widget, ...]:
    game = state.round
    turn = theme.PLAYER_COLOURS[game.turn] if game.ruleset.players > 1 and not game.over else None
    return _title(kit, plan.title, _title_words(kit, state), turn), *_BY_MODE[state.mode](kit, plan, state, counts)


def _title_words(kit: Kit, state: State) -> str:
    game, translate = state.round, kit.translate
    parts = [translate(theme.MODE_NAMES[game.mode])]
    if game.mode is Mode.JOURNEY:
        parts = [str(game.level), translate(DESIGNS[game.level].name)]
    elif game.mode is Mode.DAILY:
        _, month, day = day_parts(game.day)
        parts.append(translate("{day} {month}").format(day=day, month=translate(theme.MONTH_NAMES[month - 1])))
    elif game.mode is Mode.STREAK:
        parts.append(translate("Level {level}").format(level=streak_level(game.now.trays)))
    elif game.mode is Mode.DUEL and not game.over:
        name = translate(theme.player_names(state.rival)[game.turn])
        is_own = game.turn == 0 and state.rival is not Rival.PERSON
        parts = [translate("Your turn") if is_own else translate("{name}'s turn").format(name=name)]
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
    pieces, rect = _pieces_left(kit, plan.plaques[1], state.round.pieces_left), plan.plaques[2]
    if (targets := state.day.targets) is None:
        return score, pieces, _plaque(kit, "medal", rect, _TO_MEDAL[0], "…", "")
    medal = state.day.medal_for(counts.scores[0])
    if medal == len(targets):
        return score, pieces, lines
    return score, pieces, _number(kit, "medal", rect, _TO_MEDAL[medal], targets[medal] - counts.scores[0])


@_cached
def _pieces_left(kit: Kit, rect: Rect, count: int) -> Widget:
    caption = mark("PIECES LEFT")
    fits = kit.text_width(kit.translate(caption), _caption_size(kit, rect) / kit.screen.unit) <= _inside(kit, rect).w
    plaque = _number(kit, "pieces", rect, caption if fits else mark("PIECES"), count)
    return replace(plaque, tip=kit.translate("Pieces left: {count}").format(count=count))


def _for_level(kit: Kit, plan: Layout, state: State, counts: Counts) -> tuple[Widget, ...]:
    game = state.round
    stars, within = (game.stars, 0) if game.over else (game.stars_in_reach, game.pieces_for_stars)
    goals = zip(game.ruleset.goals, counts.goals, plan.goal_places(len(counts.goals)), strict=True)
    return (
        *(
            _goal(kit, f"goal{n}", rect, goal, game.ruleset.opening, left, state.table)
            for n, (goal, left, rect) in enumerate(goals)
        ),
        _pieces_left(kit, plan.plaques[1], game.pieces_left),
        _stars(kit, plan.plaques[2], stars, within),
    )


def _sample(goal: Goal, opening: str) -> str:
    """Return the letter that stands for a goal, as this level has it. Emptying the grid has none."""
    return "" if goal == EMPTY_THE_GRID else max(goal.letters, key=opening.count)


def _for_duel(kit: Kit, plan: Layout, state: State, counts: Counts) -> tuple[Widget, ...]:
    game, names = state.round, theme.player_names(state.rival)
    trays = f"{game.now.trays}/{(game.ruleset.limit or 0) // SLOTS}"
    middle, *places = plan.plaques
    ground: tuple[Widget, ...] = ()
    if kit.screen.upright:  # One scoreboard covers the three plaques, so that each player has a wide side of it.
        whole = middle._replace(w=places[1].right - middle.x).inset(-kit.px(2))
        left, middle, right = layout.columns(whole.inset(kit.px(4)), Share(1.6), FILL, Share(1.6))
        places, ground = [left, right], (_scoreboard(kit, whole),)
    players = (
        _player(kit, n, places[n], names[n], counts.scores[n], game.turn == n and not game.over)
        for n in range(game.ruleset.players)
    )
    return *ground, _plaque(kit, "trays", middle, mark("TRAY"), trays, trays), *players


@_cached
def _scoreboard(kit: Kit, rect: Rect) -> Widget:
    return Widget("panel", rect, base=(Box(rect, rect.h * 0.17, _SCOREBOARD, None, kit.px(2), kit.theme.edge),))


_BY_MODE: dict[Mode, Callable[[Kit, Layout, State, Counts], tuple[Widget, ...]]] = {
    Mode.ENDLESS: _for_score,
    Mode.CLASSIC: _for_score,
    Mode.STREAK: _for_score,
    Mode.DAILY: _for_daily,
    Mode.JOURNEY: _for_level,
    Mode.DUEL: _for_duel,
}


@_cached
def _title(kit: Kit, rect: Rect, words: str, turn: Colour | None) -> Widget:
    """In a Duel it says whose turn it is, in that player's colour."""
    size, padding = TextSize.BODY + 1 if turn else TextSize.BODY - 1, kit.px(6)
    width = kit.text_width(words, size) + (6 if turn else 3) * padding
    height = kit.text_height(words, rect.w - padding, size) + padding * 0.6
    plate = layout.centred(rect, width, height)
    text = kit.text(plate.inset(padding / 2, 0), words, size, BLACK if turn else None, CENTRE)
    return Widget("mode", rect, (Box(plate, kit.px(8), turn or faded(theme.OUTLINE, 0.8)), text), text=words)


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
    text, tip = f"×{multiplier.value}", kit.translate("Clear a line before the dots run out to keep the multiplier")
    return Widget("multiplier", rect, (_figure(figure, text, 0.85), *pips), text=text, tip=tip)


def goal_icon_place(rect: Rect) -> Rect:
    """A goal's picture stands beside its count in a wide place, and above it in a tall one."""
    if rect.w > rect.h * 1.2:
        side = min(rect.h * 0.86, rect.w * 0.42)
        return Rect.around((rect.centre[0] - side * 0.62, rect.centre[1]), side, side).snapped()
    side = min(rect.w * 0.86, rect.h * 0.54)
    return Rect.around((rect.centre[0], rect.centre[1] - side * 0.42), side, side).snapped()


@_cached
def _goal(kit: Kit, id: str, rect: Rect, goal: Goal, opening: str, left: int, table: TableId) -> Widget:
    place, letter = goal_icon_place(rect), _sample(goal, opening)
    count = (
        place.moved(place.w * 1.2, 0).inset(-place.w * 0.1, 0)
        if rect.w > rect.h * 1.2
        else place.moved(0, place.h * 0.95)
    )
    picture: Shape = Icon(place, icons.EMPTY_GRID, PALE_GOLD, DEEP_GOLD)
    if letter:
        picture = Picture(place, 0, tile_picture(letter, table))
    figure = _figure(count, str(left), 0.74) if left else kit.art(count, "check", DONE, count.h * 0.8)
    tip = kit.translate(_GOAL_TIPS.get(goal, _GEM_TIP))
    return Widget(id, rect, (picture, figure), text=str(left), tip=tip.format(count=left) if left else "")


def star_row(rect: Rect, lit: int) -> list[Shape]:
    side = min(rect.h, rect.w / MAX_STARS)
    places = Rect.around(rect.centre, side * MAX_STARS, side).columns(MAX_STARS)
    return [
        Icon(place, "star", *((PALE_GOLD, DEEP_GOLD) if n < lit else (UNLIT, None))) for n, place in enumerate(places)
    ]


@_cached
def _stars(kit: Kit, rect: Rect, stars: int, within: int) -> Widget:
    """The words count down the pieces that can still be placed without losing a star."""
    room = rect.inset(kit.px(3), rect.h * 0.08)
    words = kit.translate(mark("within {count} pieces") if within > 1 else mark("with this piece")).format(count=within)
    height = min(kit.text_height(words, room.w, TextSize.SMALL), room.h * 0.64)
    row, foot = layout.rows(room, FILL, height if within else 0)
    text = [kit.text(foot, words, TextSize.SMALL, kit.theme.soft_ink, CENTRE)._replace(wrap=True)] if within else []
    tip = kit.translate("To keep these stars, win within {count} more").format(count=within) if within else ""
    return Widget("stars", rect, (*star_row(row.inset(rect.w * 0.06, 0), stars), *text), text=str(stars), tip=tip)


@_cached
def _player(kit: Kit, number: int, rect: Rect, name: str, score: int, has_turn: bool) -> Widget:
    plain, colour = _number(kit, f"player{number + 1}", rect, name, score), theme.PLAYER_COLOURS[number]
    light = Box(rect, min(rect.w, rect.h) * 0.16, faded(colour, 0.3), faded(colour, 0.1), kit.px(3), colour)
    unlit = light._replace(colour=CLEAR, low=None, border=1, edge=faded(colour, 0.5))
    return Widget(plain.id, rect, (light if has_turn else unlit, *plain.face), text=plain.text, selected=has_turn)
