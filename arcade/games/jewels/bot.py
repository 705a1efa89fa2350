"""The bot plays Endless with a mouse. It clears what it can and keeps the free cells together."""

from arcade.core.easing import ease_in_out, lerp
from arcade.games.jewels.rules.commands import Mode, Place
from arcade.games.jewels.rules.fitting import Search
from arcade.games.jewels.rules.grid import SIDE, after_clearing, indices, raggedness
from arcade.games.jewels.rules.position import Position
from arcade.games.jewels.scene import JewelsScene
from arcade.input.events import MOUSE, InputEvent, Phase, Pointer
from arcade.stage.game import BotScenario

DRAG_SECONDS, REST_SECONDS = 0.6, 0.3
LOOKAHEAD_STEPS = 120
HALF_FULL = ["........", "........", "R......A", "RR...SSA", "TTT..SSA", "EETAA..S", "EERRAA.S", "TTTRSS.S"]
NEARLY_FULL = [("RRSSEEA." * 2)[row : row + SIDE] for row in range(SIDE)]
FEWEST_GEMS = {BotScenario.DEMO: 0, BotScenario.BENCHMARK: 26, BotScenario.WORST_CASE: 48}


def best_move(position: Position) -> Place:
    shapes = position.shapes
    options = []
    for slot, shape in shapes.items():
        for index in indices(position.spots(slot)):
            after = after_clearing(position.filled | shape.mask << index)
            options.append((raggedness(after) + after.bit_count() - 2 * len(shape.cells), slot, index, after))
    options.sort()
    for _, slot, index, after in options[:12]:
        if (
            Search(LOOKAHEAD_STEPS).solve(after, {other: shape for other, shape in shapes.items() if other != slot})
            is not None
        ):
            return Place(slot, *divmod(index, SIDE))
    return (Search().solve(position.filled, shapes) or [Place(options[0][1], *divmod(options[0][2], SIDE))])[0]


class JewelsBot:
    def __init__(self, scene: JewelsScene, scenario: BotScenario) -> None:
        self._scene, self._scenario = scene, scenario
        self._move: Place | None = None
        self._seconds = 0.0
        if scene.round.mode is not Mode.ENDLESS:
            scene.overwrite({"mode": Mode.ENDLESS.value})
        self._set_grid()

    def _set_grid(self) -> None:
        worst = self._scenario is BotScenario.WORST_CASE
        self._scene.overwrite({"board": NEARLY_FULL, "dock": [["T"], ["A"], ["E"]]} if worst else {"board": HALF_FULL})

    def act(self, dt: float) -> list[InputEvent]:
        self._seconds += dt
        game, layout = self._scene.round, self._scene.plan
        if self._move is None:
            sparse = game.position.filled.bit_count() < FEWEST_GEMS[self._scenario]
            if self._seconds < (3 if sparse else 1) * REST_SECONDS:
                return []
            if game.over or sparse:
                self._scene.restart()
                self._set_grid()
                return []
            self._move, self._seconds = best_move(game.position), 0.0
            return [Pointer(MOUSE, Phase.DOWN, layout.beds[self._move.slot].centre)]
        slot, row, column = self._move
        piece = game.position.tray[slot]
        assert piece
        start, end = (
            layout.beds[slot].centre,
            layout.pixel(row + piece.shape.height / 2, column + piece.shape.width / 2),
        )
        along = ease_in_out(self._seconds / DRAG_SECONDS)
        at = lerp(start[0], end[0], along), lerp(start[1], end[1], along)
        if self._seconds < DRAG_SECONDS + 0.12:
            return [Pointer(MOUSE, Phase.MOVE, at)]
        self._move, self._seconds = None, 0.0
        return [Pointer(MOUSE, Phase.UP, at)]
