"""Data folders in which every file is valid, but holds values at the edges of their ranges."""

import json
import random
from contextlib import suppress

from arcade.catalog import Catalog
from arcade.userdata.registry import Registry
from tests.support.mangling import EDGES, changed, places

VALUES = [*EDGES, 99991231, 20260231, 10**9, "W" * 20, "\0", "{0} %s", "planet", None, True, False, [], {}]


def stretched(save, format, rng, share):
    """Changes about that share of the fields, each to a value that the format accepts."""
    state = save["state"]
    for path in list(places(state)):
        for value in rng.sample(VALUES, len(VALUES)) if rng.random() < share else ():
            with suppress(ValueError, LookupError, TypeError):  # An earlier change may have removed the field.
                other = changed(state, path, value)
                if value in ([], {}, None) and rng.random() < 0.8:  # These would soon leave nothing to change.
                    continue
                format.decode(json.dumps(other).encode(), save["version"])
                state = other
                break
    return save | {"state": state}


def stretch_files(folder, seed, share=0.25):
    """The settings and the list of players stay as they are, since they say how the rest is reached."""
    rng, registry = random.Random(seed), Registry(Catalog())
    for path in sorted(folder.rglob("*.json*")):
        if path.stem in registry and path.stem not in ("settings", "players"):
            saves = map(json.loads, path.read_bytes().splitlines())
            lines = [json.dumps(stretched(save, registry[path.stem].format, rng, share)) for save in saves]
            path.write_text("\n".join([*lines, ""]))
