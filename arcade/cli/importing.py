"""Keeps the garbage collector away from the objects that imports make."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def importing_for_good() -> Iterator[None]:
    """Modules live as long as the process. Searching them would delay the first frame, and stall later ones."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
