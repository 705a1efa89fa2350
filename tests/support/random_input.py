"""Seeded random input from every device."""

import itertools

RARE_KEYS = ["Backspace", "F", "H", "K", "L", "M", "R", "U", "Z", "4", "PageUp", "PageDown", "Left Shift"]
TEXTS = ["ı", "İ", " ", "{0}%s", "东🎲", "W" * 30]


def random_line(rng, player):
    width, height = player.app.hardware.window.size
    place = {"x": rng.uniform(-20, width + 20), "y": rng.uniform(-20, height + 20)}
    if rng.random() < 0.5 and (widgets := player.app.widgets()):
        x, y = rng.choice(widgets).rect.centre
        place = {"x": x, "y": y}
    keys = [
        "W",
        "A",
        "S",
        "D",
        "Q",
        "E",
        "C",
        "J",
        "I",
        "1",
        "2",
        "3",
        "Space",
        "Return",
        "Tab",
        "Up",
        "Down",
        "Left",
        "Right",
    ]
    buttons = ["a", "b", "x", "y", "dpup", "dpdown", "dpleft", "dpright", "leftshoulder", "rightshoulder"]
    down = rng.random() < 0.5
    lines = [
        (30, "step", {"seconds": rng.choice([0, 0, 0.1]), "fps": rng.choice([20, 60, 144])}),
        (20, "key", {"key": rng.choice(keys), "down": down}),
        (1, "key", {"key": "Escape", "down": down}),
        (10, "pad", {"button": rng.choice(buttons), "down": down}),
        (
            4,
            "pad",
            {"axis": rng.choice(["leftx", "lefty", "rightx", "righttrigger"]), "value": rng.uniform(-1, 1)},
        ),
        (12, "mouse", {**place, "button": rng.choice([1, 1, 3]), "down": down}),
        (3, "mouse", {"dx": rng.uniform(-200, 200), "dy": rng.uniform(-200, 200)}),
        (20, "finger", {"id": rng.randrange(3), "phase": rng.choice(["down", "move", "up"]), **place}),
        (1, "key", {"key": rng.choice(RARE_KEYS), "down": down}),
        (1, "text", {"text": rng.choice(TEXTS)}),
        (1, "mouse", {**place, "wheel": rng.choice([-3, -1, 1, 3])}),
        (1, "pad", {"id": 1, "button": rng.choice(buttons), "down": down}),
        (1, "pad", {"raw": rng.choice(["b0", "b1", "b2", "b9", "a0", "a1", "h0.1"]), "value": int(down)}),
        (0.5, "focus", {"on": down}),
        (0.5, "pad", {"connected": down}),
        (0.3, "clock", {"shift": rng.uniform(-1e5, 1e5)}),
        (
            0.1,
            "resize",
            dict(zip(("width", "height"), rng.choice([(320, 240), (240, 400), (500, 500)]), strict=True)),
        ),
    ]
    return rng.choices([line[1:] for line in lines], cum_weights=list(itertools.accumulate(line[0] for line in lines)))[
        0
    ]
