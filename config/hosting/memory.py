"""Giving back the memory that starting up borrowed, and collecting garbage less often."""

import ctypes
import gc

# Python's usual 700 has it search each page's objects several times while they are still in use.
OBJECTS_BETWEEN_COLLECTIONS = 10_000


def settle() -> None:
    """Migrating and loading the catalog leave some 10 MB free, which glibc keeps until asked."""
    gc.collect()
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
    # What is loaded by now lives to the end, so no request need wait while it is searched again.
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
