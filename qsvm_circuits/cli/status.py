"""A sign of life during work that has no steps to count."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

lazy from qsvm_circuits.common.progress import Bar

_TICK_SECONDS = 1.0


@contextmanager
def working(description: str) -> Iterator[None]:
    """Show the time so far on a terminal's standard error. Print nothing else meanwhile."""
    done = threading.Event()
    shape = {"bar_format": "{desc} ... {elapsed}", "miniters": 0, "leave": False, "disable": None}
    with Bar(desc=description, delay=_TICK_SECONDS, **shape) as line:

        def tick() -> None:
            while not done.wait(_TICK_SECONDS):
                line.update()

        ticker = threading.Thread(target=tick, daemon=True)
        ticker.start()
        try:
            yield
        finally:
            done.set()
            ticker.join()
