"""Every screen, at every listed size and in both languages: nothing overlaps, is cut off or is too small."""

import itertools

import pytest

from arcade.ui import focus, typeset
from arcade.ui.shapes import Text
from arcade.ui.widgets import Press
from tests.support.screens import players_screens, screens

SIZES = [
    (320, 240),
    (240, 320),
    (640, 480),
    (720, 720),
    (800, 480),
    (480, 800),
    (1280, 800),
    (800, 1280),
    (1920, 1080),
    (3840, 2160),
]
FLOATING = {
    "card",
    "panel",
    "planet",
    "board",
    "comet",
    "eruption",
    "invitation",
    "banner",
    "news",
    "away",
    "achievement",
    "notice",
    "tooltip",
    "idle_warning",
}
"""Grounds for other widgets, and things that pass over them."""


def faults(player, face, size):
    widgets, roomy = player.app.widgets(), min(size) >= 480
    for widget in widgets:
        x, y, w, h = widget.rect.snapped()
        if x < 0 or y < 0 or x + w > size[0] or y + h > size[1]:
            yield f"{widget.id} is cut off"
        if roomy and widget.press is not Press.NEVER and not widget.cut_off and min(w, h) < 44:
            yield f"{widget.id} is only {w}x{h}"
        for text in (shape for shape in widget.base + widget.face if isinstance(shape, Text) and shape.text):
            if (fitted := typeset.fit(face, text).size) < (12 if roomy else 7):
                yield f"{text.text!r} is only {fitted} px"
    covered = "card" in {widget.id for widget in widgets}
    solid = [
        w
        for w in widgets
        if w.id not in FLOATING and not w.items and not (covered and w.id.startswith(("dock", "score", "best")))
    ]
    for one, other in itertools.combinations(solid, 2):
        a, b = one.rect.inset(1), other.rect.inset(1)
        if a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom:
            yield f"{one.id} overlaps {other.id}"


def out_of_reach(player):
    """The widgets to which no presses of the d-pad lead. A pad may have no shoulders to go round with."""
    gui = player.app.stack.top.gui
    focusable = [widget for widget in gui.widgets if widget.focusable]
    reached = [widget for widget in focusable if widget.id == gui.focus] or focusable[:1]
    for widget in reached:
        for way in [(0, -1), (0, 1), *([] if widget.adjuster else [(-1, 0), (1, 0)])]:
            if (goal := focus.neighbour(widget, focusable, *way)) and goal not in reached:
                reached.append(goal)
    return [widget.id for widget in focusable if widget not in reached]


@pytest.mark.parametrize("lang", [pytest.param("en", marks=pytest.mark.outside), "tr"])
@pytest.mark.parametrize("tour", [screens, players_screens])
def test_every_screen_fits_every_size(play, hardware, tmp_path, lang, tour):
    found = set()
    for player, name in tour(play, tmp_path, lang):
        is_menu = player.app.game is not player.app.stack.top
        for size in [*SIZES, *([(240, 240)] if is_menu else []), (640, 400)]:
            player.do("resize", width=size[0], height=size[1])
            found |= {f"{name}, {size}: {fault}" for fault in faults(player, hardware.typeface, size)}
            if min(size) == 480:
                found |= {f"{name}, {size}: the d-pad cannot reach {id}" for id in out_of_reach(player)}
    assert not found, "\n".join(sorted(found))


def test_the_upright_puzzle_is_divided_15_60_25(play):
    widgets = play("jewels", (480, 800)).widgets
    (_, score_y, _, score_h), (_, board_y, _, board_h) = widgets["score"]["rect"], widgets["board"]["rect"]
    assert score_y + score_h <= 120 <= board_y < board_y + board_h <= 600
    assert [widgets[f"dock{slot}"]["rect"] for slot in range(3)] == [[x, 600, 160, 200] for x in (0, 160, 320)]
