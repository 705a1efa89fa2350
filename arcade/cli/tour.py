"""Opens every scene and panel, as a player would, and notes the longest frame of each."""

import statistics
from dataclasses import replace
from typing import Any

from arcade.cli.frame_timer import FRAME, FrameTimer, describe, scratch_arcade
from arcade.cli.options import Options
from arcade.input.events import MOUSE, ControlMoved, Phase, Pointer
from arcade.stage.game import ESCAPE, BotScenario, Game
from arcade.ui.gui import HOLD_SECONDS
from arcade.ui.widgets import Press

FRAMES_AT_A_STOP = 30
"""This outlasts a transition, and the fade after which the next music is loaded."""
LAUNCHER_FRAMES = 120
LAUNCHER_MENUS = (
    *("players", "edit", ESCAPE, "add", ESCAPE, "send", ESCAPE, ESCAPE),
    *("leaderboards", ESCAPE),
    *(
        "settings",
        "leaderboard_url",
        ESCAPE,
        "picture",
        "input",
        "pad",
        "pad_setup",
        ESCAPE,
        "pad_test",
        ESCAPE,
        ESCAPE,
    ),
    *("quit", ESCAPE),
)
PAUSE_MENUS = ("settings", ESCAPE, "new_game", ESCAPE)


def measure_tour(options: Options) -> dict[str, Any]:
    with scratch_arcade(replace(options, game=None)) as app:
        return describe(app) | Tour(FrameTimer(app)).run()


class Tour:
    def __init__(self, timer: FrameTimer) -> None:
        self._timer, self._app = timer, timer.app
        self._stops: list[dict[str, Any]] = []
        self._missed: list[str] = []

    def run(self) -> dict[str, Any]:
        self._wait(FRAMES_AT_A_STOP)  # The first frame of all has a figure of its own.
        self._visit(*LAUNCHER_MENUS)
        for game in self._app.context.games.values():
            self._visit_game(game)
        longest = max(self._stops, key=lambda stop: stop["longest_frame_ms"])
        return {
            "longest_frame_ms": longest["longest_frame_ms"],
            "longest_frame_at": longest["stop"],
            "launcher_frame_ms": self._time_launcher(),
            "stops": self._stops,
            "missed": self._missed,
        }

    def _visit_game(self, game: Game[Any]) -> None:
        """The game is opened as a newcomer finds it, and then with the save of its benchmark."""
        self._visit(game.id)
        if scene := self._app.game:
            bot = game.bot(scene, BotScenario.BENCHMARK)
            for _ in range(FRAMES_AT_A_STOP):
                self._timer.run_frame(bot.act(FRAME))
            scene.release_input()
            if game.tour.fields:
                scene.overwrite(game.tour.fields)
                self._wait(FRAMES_AT_A_STOP)  # No press makes such a leap, so the next one must not pay for it.
        self._visit(ESCAPE, "home", game.id, *game.tour.presses, ESCAPE, "controls")
        if game.rebindable:
            self._visit("rebind", ESCAPE)
        self._visit(ESCAPE, *PAUSE_MENUS)
        if self._app.game and self._app.game.board:
            self._visit("leaderboard", ESCAPE)
        if game.records:
            self._visit("records", "charts", ESCAPE)
        self._visit("home")

    def _time_launcher(self) -> float:
        """Returns the mean frame with the costliest card in focus. Its frames differ, so a median would flatter it."""
        means = []
        for name in self._app.context.games:
            self._app.stack.top.gui.focus = name
            self._wait(FRAMES_AT_A_STOP)
            means.append(statistics.mean(self._wait(LAUNCHER_FRAMES)))
        return round(max(means) * 1000, 2)

    def _visit(self, *presses: str) -> None:
        was_missed = False
        for press in presses:
            if was_missed and press == ESCAPE:  # What was not opened is not closed.
                was_missed = False
                continue
            stop, first = f"{self._app.stack.top.name} > {press}", len(self._timer.frames)
            if was_missed := not self._press(press):
                self._missed.append(stop)
                continue
            loading = sum(self._timer.frames[first:])
            self._wait(FRAMES_AT_A_STOP)
            longest = max(self._timer.frames[first:])
            self._stops.append(
                {"stop": stop, "longest_frame_ms": round(longest * 1000, 1), "answered_ms": round(loading * 1000, 1)}
            )

    def _press(self, name: str) -> bool:
        """Returns whether it was there to be pressed."""
        if name == ESCAPE:
            self._timer.run_frame([ControlMoved("key:Escape", 1.0), ControlMoved("key:Escape", 0.0)])
            return True
        widget = next((each for each in self._app.stack.top.gui.widgets if each.id == name), None)
        if widget is None:
            return False
        click = [Pointer(MOUSE, phase, widget.rect.centre) for phase in (Phase.DOWN, Phase.UP)]
        if widget.press is Press.HELD:
            self._timer.run_frame([click.pop(0)])
            self._wait(round(HOLD_SECONDS / FRAME) + 1)
        self._timer.run_frame(click)
        return True

    def _wait(self, frames: int) -> list[float]:
        for _ in range(frames):
            self._timer.run_frame()
        return self._timer.frames[-frames:]
