"""What a server does by itself while it runs."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import psycopg

from config.hosting import CannotStart, first_line


@contextmanager
def every(seconds: float, task: Callable[[], None]) -> Iterator[None]:
    """Now, and then again and again. A failure is said once, and the task is tried again."""
    done = threading.Event()

    def repeat() -> None:
        said = ""
        while not done.is_set():
            try:
                task()
                said = ""
            except (CannotStart, OSError, psycopg.Error) as error:
                cause = first_line(error)
                if cause != said and not done.is_set():
                    print(cause, file=sys.stderr, flush=True)
                said = cause
            done.wait(seconds)

    thread = threading.Thread(target=repeat, daemon=True)
    try:
        thread.start()  # Ctrl-C can land here, and the task must not outlive its database.
        yield
    finally:
        done.set()
        if thread.is_alive():
            thread.join()
