"""What the end card shows above its buttons. The words are as large as the card allows."""

from arcade.core.colour import BLACK, WHITE, faded, tinted
from arcade.core.geometry import Rect
from arcade.games.jewels import icons
from arcade.games.jewels.hud.medals import medal_row
from arcade.games.jewels.hud.results import Fact, Result, Stuck
from arcade.games.jewels.hud.theme import DEEP_GOLD, OUTLINE, PALE_GOLD, PLAYER_COLOURS, UNLIT
from arcade.games.jewels.view.pictures import tile_picture
from arcade.games.jewels.view.themes import THEMES
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE, Box, Icon, Picture, Shape, Text
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget, label

SCALES = (1.3, 1.15, 1.0, 0.85, 0.7)
HEADING, FIGURE, LINE, MEDALS = 30, 54, 23, 28
"""These are the heights of the parts in units, before they are scaled."""
MIN_EMBLEM, MAX_EMBLEM = 64, 170
_PIECE_GAP = 0.5


def under_the_emblem(kit: Kit, room: Rect, pause: Rect, result: Result) -> list[Widget]:
    scale, facts, heights = _fit(kit, room.cut_top(kit.px(MIN_EMBLEM))[1], result)
    head = _head_height(kit, result, scale)
    side = min(kit.px(MAX_EMBLEM), room.h - head - sum(heights))
    top, middle, *lines = layout.rows(layout.centred(room, room.w, side + head + sum(heights)), side, head, *heights)
    return [*emblem(kit, top, pause, result), *_head(kit, middle, result), *_facts(kit, lines, facts, result, scale)]


def beside_the_emblem(kit: Kit, room: Rect, pause: Rect, result: Result) -> list[Widget]:
    scale, facts, heights = _fit(kit, room, result)
    top, *lines = layout.rows(room, FILL, *heights)
    left, middle, _ = layout.columns(top, top.w * 0.26, FILL, top.w * 0.26, gap=kit.px(10))
    middle = layout.centred(middle, middle.w, _head_height(kit, result, scale))
    return [*emblem(kit, left, pause, result), *_head(kit, middle, result), *_facts(kit, lines, facts, result, scale)]


def words_alone(kit: Kit, room: Rect, result: Result) -> list[Widget]:
    scale, facts, heights = _fit(kit, room, result)
    head = _head_height(kit, result, scale)
    top, *lines = layout.rows(layout.centred(room, room.w, head + sum(heights)), head, *heights)
    return [*_head(kit, top, result), *_facts(kit, lines, facts, result, scale)]


def _fit(kit: Kit, room: Rect, result: Result) -> tuple[float, list[Fact], list[int]]:
    """Return a scale, and the facts that fit at it with their heights. Asides yield before the words get small."""
    for scale in SCALES:
        facts = [fact for fact in result.facts if scale >= 0.85 or not fact.is_aside]
        heights = [_height(kit, fact, room.w, scale) for fact in facts]
        if _head_height(kit, result, scale) + sum(heights) <= room.h and kit.px(200 * scale) <= room.w:
            break
    return scale, facts, heights


def _head_height(kit: Kit, result: Result, scale: float) -> int:
    """Two players' names and scores need more height than one figure."""
    return kit.px((HEADING + FIGURE) * (max(scale, 1.0) if result.players else scale))


def _text_size(scale: float) -> float:
    return max(TextSize.SMALL, 14 * scale)


def _height(kit: Kit, fact: Fact, width: float, scale: float) -> int:
    if fact.id in ("record", "medals"):  # These change as the score counts up, which must move nothing.
        return kit.px(max(LINE, MEDALS * scale))
    return kit.text_height(fact.text, width, _text_size(scale)) + kit.px(max(0, 16 * scale - 12))


def _head(kit: Kit, room: Rect, result: Result) -> list[Widget]:
    top, rest = layout.rows(room, layout.Share(HEADING), layout.Share(FIGURE))
    ink, low = (PALE_GOLD, DEEP_GOLD) if result.is_win else (kit.theme.ink, None)
    heading = label("ending", Text(top, result.heading, round(top.h * 0.76), ink, low, bold=True, edge=OUTLINE))
    if result.stars is not None:
        return [heading, Widget("final", rest, _stars(rest, result.stars), text=str(result.stars))]
    if result.players:
        return [heading, Widget("final", rest, _players(kit, rest, result), text=result.figure)]
    return [heading, label("final", Text(rest, result.figure, round(rest.h * 0.8), PALE_GOLD, DEEP_GOLD, bold=True))]


def star_places(rect: Rect) -> list[Rect]:
    """The middle star is the largest, and stands a little higher."""
    side, (x, y) = min(rect.h, rect.w / 2.8), rect.centre
    small = side * 0.8
    left, right = (Rect.around((x + way * side * 0.95, y + side * 0.08), small, small) for way in (-1, 1))
    return [left, Rect.around((x, y), side, side), right]


def _stars(rect: Rect, lit: int) -> tuple[Shape, ...]:
    places = star_places(rect)
    glows = (Box(at.inset(at.w * 0.15), at.w, faded(DEEP_GOLD, 0.5), blur=at.w * 0.3) for at in places[:lit])
    colours = ((PALE_GOLD, DEEP_GOLD) if n < lit else (UNLIT, None) for n in range(len(places)))
    return *glows, *(Icon(at, "star", *each) for at, each in zip(places, colours, strict=True))


def _players(kit: Kit, rect: Rect, result: Result) -> tuple[Shape, ...]:
    shapes: list[Shape] = []
    places = layout.columns(layout.centred(rect, rect.h * 5.5, rect.h * 0.92), FILL, FILL, gap=kit.px(6))
    for place, colour, (name, score, has_won) in zip(places, PLAYER_COLOURS, result.players, strict=True):
        top, rest = place.inset(place.w * 0.1, kit.px(3)).cut_top(max(kit.px(16), place.h * 0.32))
        shapes += [
            Box(
                place,
                kit.radius,
                tinted(colour, BLACK, 0.7 if has_won else 0.9),
                None,
                kit.px(1 + 1.5 * has_won),
                colour,
            ),
            Text(top, name, max(kit.px(TextSize.SMALL), round(top.h * 0.72)), tinted(colour, WHITE, 0.6)),
            Text(rest, score, round(rest.h * 0.8), PALE_GOLD, DEEP_GOLD if has_won else None, bold=True),
        ]
    return tuple(shapes)


def _facts(kit: Kit, lines: list[Rect], facts: list[Fact], result: Result, scale: float) -> list[Widget]:
    widgets, size, theme = [], _text_size(scale), kit.theme
    for fact, line in zip(facts, lines, strict=True):
        if fact.id == "medals" and result.medals:
            widgets.append(medal_row(kit, line.inset(0, kit.px(2)), *result.medals))
        elif fact.id == "record" and fact.is_good_news and fact.text:
            pill = layout.centred(line, kit.text_width(fact.text, size, bold=True) + line.h, line.h - kit.px(3))
            words = kit.text(pill.inset(kit.px(4), 0), fact.text, size, theme.on_accent, CENTRE, bold=True)
            widgets.append(Widget(fact.id, line, (Box(pill, pill.h, PALE_GOLD, DEEP_GOLD), words), text=fact.text))
        else:
            colour = theme.accent if fact.is_good_news else theme.ink if fact.id == "record" else None
            widgets.append(kit.label(fact.id, line, fact.text, size, colour))
    return widgets


def emblem(kit: Kit, room: Rect, pause: Rect, result: Result) -> list[Widget]:
    """It keeps clear of the pause button, and stays in the middle if there is room for that."""
    if room.overlaps(pause):
        taken = room.right - pause.x + kit.px(3)
        room = room.inset(taken, 0) if room.w > 5 * taken else room._replace(w=room.w - taken)
    if room.h < kit.px(24):
        return []
    if isinstance(result.emblem, Stuck):
        return [Widget("stuck", room, _stuck(kit, room, result.emblem))]
    side = min(room.w, room.h)
    square = layout.centred(room, side, side)
    glow = Box(square.inset(side * 0.2), side, faded(DEEP_GOLD, 0.45), blur=side * 0.25)
    rays = (glow, Icon(square, icons.RAYS, PALE_GOLD, DEEP_GOLD)) if result.is_win else ()
    return [
        Widget("emblem", room, (*rays, kit.art(square, *result.emblem, side=side * (0.54 if result.is_win else 0.8))))
    ]


def _stuck(kit: Kit, room: Rect, stuck: Stuck) -> tuple[Shape, ...]:
    """The card covers the tray, so it shows the pieces that found no room on a tray of its own."""
    room, shapes = room.inset(0, kit.px(2)), [piece.shape for piece in stuck.pieces]
    widths, heights = [shape.width + _PIECE_GAP for shape in shapes], [shape.height + _PIECE_GAP for shape in shapes]

    def cell_for(across: float, down: float) -> int:
        return max(2, int(min(room.w / (across + _PIECE_GAP), room.h / (down + _PIECE_GAP), kit.px(36))))

    in_a_row, in_a_column = (sum(widths), max(heights)), (max(widths), sum(heights))
    is_row = cell_for(*in_a_row) >= cell_for(*in_a_column)
    across, down = in_a_row if is_row else in_a_column
    cell = cell_for(across, down)
    block = Rect.around(room.centre, across * cell, down * cell)
    tray = layout.centred(room, max(block.w + cell, room.h * 1.3), max(block.h + cell, kit.px(100)))
    split, lengths = (layout.columns, widths) if is_row else (layout.rows, heights)
    face: list[Shape] = [Box(tray, kit.radius, THEMES[stuck.table].lining, None, kit.px(1.5), kit.theme.edge)]
    for piece, place in zip(stuck.pieces, split(block, *map(layout.Share, lengths)), strict=True):
        x, y, _, _ = Rect.around(place.centre, piece.shape.width * cell, piece.shape.height * cell).snapped()
        gem = tile_picture(piece.gem, stuck.table)
        face += [Picture(Rect(x + c * cell, y + r * cell, cell, cell), 0, gem) for r, c in piece.shape.cells]
    return tuple(face)
