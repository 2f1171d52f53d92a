"""Progress bars for long work."""

import multiprocessing
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")


def progress[Item](
    items: Iterable[Item], description: str, total: int | None = None
) -> Iterable[Item]:
    """Yield the items, with a bar on a terminal's standard error once a second has passed."""
    hidden = True if multiprocessing.parent_process() else None  # a worker would overwrite the bar
    return tqdm(items, desc=description, total=total, delay=1.0, leave=False, disable=hidden)
