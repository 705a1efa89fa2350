"""Turns each older save into the next version. These work on plain JSON, and never change once released."""

from typing import Any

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


def _round_from_version_1(mode: str, game: Json) -> Json:
    placed = len(game["moves"] or ())
    now = {
        "position": game["position"],
        "scores": [game["score"]],
        "trays": placed // 3 + 1,
        "placed": placed,
        "lines": 0,
        "run": game["streak"],
        "best_run": game["streak"],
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
