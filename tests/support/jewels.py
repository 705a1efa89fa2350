"""Positions of Jewel Blocks, and ways to play it by each device."""

import itertools

from msgspec.structs import replace

from arcade.games.jewels.rules.commands import Mode, Place
from arcade.games.jewels.rules.grid import cells_of
from arcade.games.jewels.rules.position import Position
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.save import SavedPosition, load_position
from arcade.games.jewels.rules.search.strategies import greedy_move
from arcade.games.jewels.rules.shapes import Piece

EMPTY = ["." * 8] * 8
TODAY = 20261225
CHEQUERED = [".R.R.R.R", "R.R.R.R."] * 4


def over_cell(player, row, column):
    x, y, side, _ = player.widgets["board"]["rect"]
    return x + (column + 0.5) * side / 8, y + (row + 0.5) * side / 8


def game_at(picture, *tray, mode=Mode.ENDLESS, seed=1):
    game = Round.begin(mode, seed)
    pieces = [Piece.from_rows(rows.split()) if rows else None for rows in tray]
    game.now = replace(game.now, position=Position("".join(picture.split()), (*pieces, None, None)[:3]))
    return game


def random_move(game, rng):
    return rng.choice([Place(slot, *cell) for slot in range(3) for cell in cells_of(game.position.spots(slot))])


def position_of(player):
    game = player.game
    return load_position(SavedPosition(game["board"], game["dock"]))


def play_greedily(player, by="mouse"):
    slot, *corner = greedy_move(position_of(player))
    place(player, by, slot, corner)


def play_out(player):
    """Reach the end card quickly: by the solution where there is one, and otherwise greedily."""
    scene, solution = player.app.game, iter(player.game["solution"] or ())
    while not scene.round.over:
        scene._run(Place(*(next(solution, None) or greedy_move(scene.round.position))))
    player.step(4, fps=2)


def cell_size(player):
    return player.widgets["board"]["rect"][2] / 8


def drag_until(player, pointer, slot, wanted):
    """Aim at the place, then lower the pointer until the ghost is there. It keeps 5% from the screen's edge."""
    rows, columns = ([cell[axis] for cell in wanted] for axis in (0, 1))
    x, y = over_cell(player, (min(rows) + max(rows)) / 2, (min(columns) + max(columns)) / 2)
    pointer("down", player.centre(f"dock{slot}"))
    pointer("move", player.centre("board"))
    while y <= player.app.hardware.window.size[1] * 0.95:
        pointer("move", (x, y))
        player.step()
        if player.game["ghost"] == wanted:
            return x, y
        y += cell_size(player) / 8
    raise AssertionError(f"{wanted} is out of reach")


def place(player, by, slot, corner):
    position = position_of(player)
    wanted = [list(cell) for cell in cells_of(position.tray[slot].shape.at(corner))]
    if by in ("mouse", "touch"):
        pointer = player.mouse if by == "mouse" else player.finger
        pointer("up", drag_until(player, pointer, slot, wanted))
        player.step()
        return
    press = player.key if by == "key" else player.pad
    up, down, left, right, accept = (
        "Up Down Left Right Return" if by == "key" else "dpup dpdown dpleft dpright a"
    ).split()
    player.reach(f"dock{slot}", by)
    press(accept)
    (row, column), (goal_row, goal_column) = player.game["ghost"][0], wanted[0]
    for name, count in (
        (up, row - goal_row),
        (down, goal_row - row),
        (left, column - goal_column),
        (right, goal_column - column),
    ):
        for _ in range(count):
            press(name)
    assert player.game["ghost"] == wanted
    press(accept)


GRID = set(itertools.product(range(8), repeat=2))


def without_lines(cells):
    return cells - {cell for line in LINES if line <= cells for cell in line}


def crowded_board(rng):
    density = rng.uniform(0.45, 0.92)
    return without_lines({cell for cell in sorted(GRID) if rng.random() < density})


LINES = [{(n, m) for m in range(8)} for n in range(8)] + [{(m, n) for m in range(8)} for n in range(8)]
