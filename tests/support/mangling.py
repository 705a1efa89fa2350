"""Changing one field of a JSON value at a time."""

import copy

from hypothesis import settings
from hypothesis import strategies as st

EDGES = [
    0,
    1,
    -1,
    2,
    3,
    7,
    8,
    12,
    15,
    999,
    50_000,
    2**53 - 1,
    2**62,
    -(2**62),
    2**64,
    1e308,
    -0.0,
    0.5,
    "",
    "0",
    "1e4000",
    "1e-9",
    "NaN",
    "RRRRRRR.",
]

ODD = [None, True, -1, 0, 2**31, 99991231, 2**64, 0.5, "", "\0", "\ud800", "ı" * 20, "9" * 5000, "1e4000", [], {}]
"""These are values that a database or a protocol may be unable to hold."""

JSON = st.recursive(
    st.sampled_from(EDGES) | st.none() | st.booleans() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)


def at_least(examples):
    """A profile may ask for more."""
    return settings(max_examples=max(examples, settings().max_examples))


def places(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value[:4]) if isinstance(value, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from places(child, (*path, key))


def changed(value, path, new):
    result = holder = copy.deepcopy(value)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = new
    return result
