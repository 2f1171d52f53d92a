"""joblib's worker processes, made to end with the command when Ctrl-C ends it on the spot."""

import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

lazy from joblib import parallel_config

_POLL_SECONDS = 0.2
# joblib's tracker removes what a killed process leaves, and warns that it had to.
_QUIET_TRACKER = "ignore:resource_tracker"


@contextmanager
def obedient_workers() -> Iterator[None]:
    """Start any workers so that they neither print a traceback nor outlive this process."""
    filters = os.environ.get("PYTHONWARNINGS", "")
    if _QUIET_TRACKER not in filters:
        os.environ["PYTHONWARNINGS"] = f"{filters},{_QUIET_TRACKER}".lstrip(",")
    with parallel_config("loky", initializer=_follow):
        yield


def _follow() -> None:
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(_POLL_SECONDS)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()
