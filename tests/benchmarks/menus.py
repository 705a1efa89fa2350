"""`python -m tests.benchmarks.menus` gives the CPU time of a frame in which a list scrolls, for ten rows and more."""

import statistics
import tempfile
import time
from pathlib import Path

import tests.conftest  # noqa: F401 - it holds Mesa to a Raspberry Pi's level.
from arcade.app.hardware import Hardware
from arcade.screens.window_menu import WindowMenu
from arcade.ui.style import Badge
from arcade.ui.theme import ARCADE_THEME
from tests.support.players import InProcess

FRAMES, ROUNDS = 120, 5


class Shop(WindowMenu):
    name = "shop"
    count = 0

    def build(self, kit):
        frame, room = self.window(kit, "Shop", 560, kit.px(400))

        def item(index, rect):
            return kit.card(f"item{index}", rect, "coin", f"Item {index}", index, note="Note", badge=Badge("25"))

        return [*frame, kit.scroll_list("list", room, self.count, kit.px(66), item)]


def milliseconds_a_frame(player, count):
    app = player.app
    shop = Shop(app.context.services, app.frame, ARCADE_THEME)
    shop.count = count
    app.stack.change(1, app.frame, shop, dissolve=False)
    x, y = player.centre("list")
    player.finger("down", (x, y))
    app.draw()
    start = time.process_time()
    for frame in range(FRAMES):
        player.finger("move", (x, y - 20 - 2 * frame))
        player.step()
        app.draw()
        app.hardware.gpu.finish()
    spent = time.process_time() - start
    player.finger("up", (x, y))
    return 1000 * spent / FRAMES


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        hardware = Hardware(headless=True, scripted=True, muted=True)
        player = InProcess(hardware, Path(folder), None, (1280, 800), InProcess.NOON)
        counts = (10, 1000, 100_000)
        rounds = [[milliseconds_a_frame(player, count) for count in counts] for _ in range(ROUNDS)]
        for count, times in zip(counts, zip(*rounds, strict=True), strict=True):
            print(f"{count:>7} rows: {statistics.median(times):.1f} ms")
        player.quit()
