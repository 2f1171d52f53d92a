"""Progress bars for long work."""

import multiprocessing
import threading
from collections.abc import Iterable

from tqdm import tqdm


class Bar(tqdm):
    """tqdm without its lock between processes, a semaphore that Ctrl-C would leave behind."""


Bar.set_lock(threading.RLock())


def progress[Item](
    items: Iterable[Item], description: str, total: int | None = None
) -> Iterable[Item]:
    """Yield the items, with a bar on a terminal's standard error once a second has passed."""
    hidden = True if multiprocessing.parent_process() else None  # a worker would overwrite the bar
    return Bar(items, desc=description, total=total, delay=1.0, leave=False, disable=hidden)
