"""Giving back the memory that starting up borrowed."""

import ctypes
import gc


def settle() -> None:
    """Migrating and loading the catalog leave some 10 MB free, which glibc keeps until asked."""
    gc.collect()
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
    # What is loaded by now lives to the end, so no request need wait while it is searched again.
    gc.freeze()
