"""Works round a race in llvmpipe that corrupts the heap.

llvmpipe has a fence for each stretch of drawing, and frees it once it reads as signalled. It reads that without the
fence's lock, so a drawing thread that was interrupted while signalling goes on to unlock freed memory. A query or a
sync object keeps a fence alive, and these are kept for many frames, by when every thread has moved on.
"""

from collections.abc import Callable
from ctypes import CFUNCTYPE, c_int, c_uint, c_void_p

KEPT = 1024
"""The fences of this many draws are kept, and of as many copies."""

_PRIMITIVES_WRITTEN = 0x8C88  # This kind of query costs the rasteriser nothing, and ES has it too.
_COMMANDS_COMPLETE = 0x9117


class Fences:
    """Must be told of everything that is drawn. For any other driver, this class does nothing."""

    def keep_after_draw(self) -> None:
        """A clear counts as a draw."""

    def keep_after_copy(self) -> None:
        """A copy that scales or converts is drawn by itself, where no query can reach it."""


class LlvmpipeFences(Fences):
    def __init__(self, loader: Callable[[str], int]) -> None:
        self._queries, self._syncs = (c_uint * KEPT)(), (c_void_p * KEPT)()
        self._oldest_query = self._oldest_sync = 0
        CFUNCTYPE(None, c_int, c_void_p)(loader("glGenQueries"))(KEPT, self._queries)
        self._begin_query = CFUNCTYPE(None, c_int, c_uint)(loader("glBeginQuery"))
        self._end_query = CFUNCTYPE(None, c_int)(loader("glEndQuery"))
        self._fence_sync = CFUNCTYPE(c_void_p, c_int, c_int)(loader("glFenceSync"))
        self._delete_sync = CFUNCTYPE(None, c_void_p)(loader("glDeleteSync"))

    def keep_after_draw(self) -> None:
        self._begin_query(_PRIMITIVES_WRITTEN, self._queries[self._oldest_query])
        self._end_query(_PRIMITIVES_WRITTEN)
        self._oldest_query = (self._oldest_query + 1) % KEPT

    def keep_after_copy(self) -> None:
        self._delete_sync(self._syncs[self._oldest_sync])  # GL ignores a slot that is still empty.
        self._syncs[self._oldest_sync] = self._fence_sync(_COMMANDS_COMPLETE, 0)
        self._oldest_sync = (self._oldest_sync + 1) % KEPT
