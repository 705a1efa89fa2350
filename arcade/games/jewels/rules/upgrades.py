"""Turns each older save into the next version. These work on plain JSON, and never change once released."""

from contextlib import suppress
from typing import Any

from arcade.games.jewels.rules.commands import Mode
from arcade.games.jewels.rules.replay import replay_moves

Json = dict[str, Any]


def from_version_1(save: Json) -> Json:
    """Version 1 had Endless, and perhaps the open-ended Daily of one date, each with its best score."""
    kept = {"endless": save["endless"]}
    if "daily" in save and save["daily"] is not None:
        kept["daily"] = save["daily"]
    records = {"endless": "endless", "daily": "open-ended daily"}
    return {
        "mode": "endless",
        "games": [_round_from_version_1(mode, game) for mode, game in kept.items()],
        "waiting_dailies": [],
        "bests": {records[mode]: game["best"] for mode, game in kept.items()},
        "days": [],
        "stars": [],
        "rival": 0,
        "table": "mahogany",
        "tray_on_left": False,
        "has_moved": any(game["best"] for game in kept.values()),
    }


def _tally_of_version_1(mode: str, game: Json) -> tuple[int, int]:
    """Version 1 counted neither lines nor the best run, so they come from playing its moves again."""
    lines = run = best_run = 0
    with suppress(
        ValueError, TypeError
    ):  # Moves that make no game are found by the save's own checks, or harm nothing.
        for _, cleared in replay_moves(Mode(mode), game["seed"], game["rules"], game["moves"] or ()):
            lines, run = lines + cleared, run + 1 if cleared else 0
            best_run = max(best_run, run)
    return lines, best_run


def _round_from_version_1(mode: str, game: Json) -> Json:
    placed = len(game["moves"] or ())
    lines, best_run = _tally_of_version_1(mode, game)
    now = {
        "position": game["position"],
        "scores": [game["score"]],
        "trays": placed // 3 + 1,
        "placed": placed,
        "lines": lines,
        "run": game["streak"],
        "best_run": max(best_run, game["streak"]),
        "multiplier": 1,
        "pips": 0,
        "collected": [0, 0, 0, 0, 0],
    }
    return {
        "mode": mode,
        "rules": game["rules"],
        "seed": game["seed"],
        "dealer": game["dealer"],
        "now": now,
        "earlier": [] if game["as_dealt"] == game["position"] else [now | {"position": game["as_dealt"]}],
        "moves": game["moves"],
        "stakes": "ranked",
        "to_beat": game["to_beat"],
    }
