"""Ctrl-C: at once by default on the command line, and as an exception where there is tidying to do.

Python looks at signals only between bytecodes, so it would wait for a whole Aer run or LAPACK
call. The command line therefore lets the operating system end the process.
"""

import signal
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any


def immediate_interrupts() -> AbstractContextManager[None]:
    """Let Ctrl-C end the process on the spot, running no ``finally`` block."""
    return _replacing(signal.default_int_handler, signal.SIG_DFL)


def raised_interrupts() -> AbstractContextManager[None]:
    """Let Ctrl-C raise ``KeyboardInterrupt`` again. Keep long native calls out of this."""
    return _replacing(signal.SIG_DFL, signal.default_int_handler)


@contextmanager
def _replacing(old: Any, new: Any) -> Iterator[None]:
    """Swap the handler, unless the host program has its own or ignores the signal."""
    on_main_thread = threading.current_thread() is threading.main_thread()
    if not on_main_thread or signal.getsignal(signal.SIGINT) is not old:
        yield
        return
    signal.signal(signal.SIGINT, new)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, old)
