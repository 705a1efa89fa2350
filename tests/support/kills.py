"""Kills the real process at random moments of play, and checks what the next start finds."""

import random
import threading
import time
from contextlib import suppress

from arcade.games.jewels.bot import best_move
from arcade.games.jewels.rules.save import SavedPosition, load_position
from tests.support import places
from tests.support.players import Subprocess
from tests.support.servers import reserved_port

STEP = 0.25
PACE = 0.05
"""Real seconds for each step. Play runs five times faster than life, which leaves the writer less time, not more."""


def play_blocks(player, game, rng):
    if not game["started"]:
        yield "key", {"key": "Return"}
    player.do("mouse", dx=rng.uniform(-300, 300), dy=(game["pitch"] + 45) * 5)
    yield "key", {"key": rng.choice("EEQ")}


def play_jewels(player, game, rng):
    if game["over"]:
        yield "key", {"key": "Return"}
        return
    position = load_position(SavedPosition(game["board"], game["dock"]))
    slot, row, column = best_move(position)
    (x, y, side, _), shape = player.widgets["board"]["rect"], position.tray[slot].shape
    player.mouse("down", player.centre(f"dock{slot}"))
    player.mouse("up", (x + (column + shape.width / 2) * side / 8, y + (row + shape.height / 2) * side / 8))


def play_planet(player, game, rng):
    yield "key", {"key": "Space"}
    if rng.random() < 0.15:
        for phase in ("down", "up"):
            player.mouse(phase, player.centre("upgrade_tap"))


# For each game: how it is played, and the fields that a power cut may set back by at most so many seconds.
GAMES = {
    "blocks": (play_blocks, {("edits", "placed"): 5}),
    "jewels": (play_jewels, {("mode", "board", "dock", "score", "best", "replay"): 1}),
    "planet": (play_planet, {("gravity", "earned"): 30, ("tap_level",): 1}),
}


CAN_BUY = [{"gravity": "2000", "tap_level": 0}]
"""Prices outgrow the taps, so the planet is set back to where it can buy."""
MODES = [{"mode": "journey", "level": 42}, *({"mode": mode} for mode in ("daily", "streak", "duel", "classic"))]
RUNS = {
    "blocks": ("blocks", {}),
    "jewels": ("jewels", {}),
    "planet": ("planet", {"starts": CAN_BUY}),
    "modes": ("jewels", {"starts": MODES, "flags": ["--player", places.SECOND_PLAYER]}),
    "kiosk": ("planet", {"flags": ["--kiosk"]}),
}


def kill_run(folder, run, kills, **options):
    """The runs with flags begin with every kind of file, and with a server that is down, so that the outbox grows."""
    game, more = RUNS[run]
    with reserved_port() as port:
        if "flags" in more:
            places.fill(folder, f"http://127.0.0.1:{port}")
        behind = kill_repeatedly(folder, game, kills, **more, **options)
    assert not list(folder.rglob("*damaged*"))
    return behind


def check(found, history, limits):
    """`history` is the game after each step. The last step may or may not have run."""
    for names, seconds in limits.items():
        recent = history[-1 - round(seconds / STEP) :]
        states = [[game[name] for name in names] for game in recent if game]
        ahead = history[-1] is None and all(
            [game[name] for name in names] != [found[name] for name in names] for game in history if game
        )
        assert [found[name] for name in names] in states or (ahead and is_later(found, history)), (
            f"more than {seconds} s of {names} was lost"
        )


def is_later(found, history):
    """Whether an unseen state is the one that the unanswered step made, rather than an old or a fresh one."""
    last = next(game for game in reversed(history) if game)
    return all(
        int(found[name]) >= int(last[name]) for name in ("placed", "best", "earned", "tap_level") if name in last
    )


def usual_lifetime(rng):
    """In real seconds. One in twenty is long enough to pass even the planet's limit."""
    return rng.uniform(0, 1.0) if rng.random() < 0.95 else rng.uniform(2, 9)


def kill_repeatedly(folder, name, kills, lifetime=usual_lifetime, seed=0, flags=(), starts=()):
    """Returns how many of the kills came with something still unsaved. Every eighth life sets the next of `starts`."""
    (act, limits), rng, history, behind = GAMES[name], random.Random(seed), None, 0
    for life in range(kills + 1):
        with Subprocess(folder, "--headless", "--mute", "--game", name, "--size", "240x240", *flags) as player:
            state = player.state()
            assert "notice" not in state["widgets"], state["widgets"]["notice"]["text"]
            if history:
                check(state["game"], history, limits)
                last = next(game for game in reversed(history) if game)
                behind += any(state["game"][field] != last[field] for names in limits for field in names)
            if life == kills:
                return behind
            if starts and life % 8 == 0:
                player.set(**starts[life // 8 % len(starts)])
                for _ in range(5):
                    player.step(STEP)
                    time.sleep(PACE)
            player.step()
            history = [player.game]
            axe = threading.Timer(lifetime(rng), player.process.kill)
            axe.start()
            with suppress(BrokenPipeError, ValueError):  # A dead process answers nothing, which is not JSON.
                while True:
                    for do, fields in act(player, history[-1], rng) or ():
                        for down in (True, False):
                            player.do(do, **fields, down=down)
                    history.append(None)
                    player.step(STEP)
                    history[-1] = player.game
                    time.sleep(PACE)
            axe.join()
    raise AssertionError("unreachable")
