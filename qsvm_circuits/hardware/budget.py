"""``max_qpu_seconds``: nothing is sent to a real device that it does not cover."""

import math
import multiprocessing
import threading

from qsvm_circuits.common.checks import check_positive
from qsvm_circuits.hardware.batches import Cost
from qsvm_circuits.hardware.record import Record

_reserved: dict[str, float] = {}  # by each run of this process's fit and predict
_lock = threading.Lock()


class BudgetError(ValueError):
    """The run could cost more than ``max_qpu_seconds``. Nothing of it was sent."""


def check_budget(budget: float | None, needed: float, used: float = 0.0) -> None:
    """Refuse to reserve ``needed`` more QPU seconds than the budget has left."""
    if budget is None:
        raise BudgetError(
            "A real device is used only within a budget: set max_qpu_seconds (--max-qpu-seconds). "
            "`qsvm submit --dry-run` and qsvm_circuits.estimate show the cost and send nothing."
        )
    check_positive("max_qpu_seconds", budget)
    if used + needed > budget:
        earlier = f", on top of the {used:,.0f} that earlier jobs reserved" if used else ""
        raise BudgetError(
            f"This needs a budget of {needed:,.0f} QPU seconds or more{earlier}, but "
            f"max_qpu_seconds is {budget:g}. It was not sent. Use fewer shots, or fewer rows to "
            "train on or classify (--rows, --test-size), or raise max_qpu_seconds "
            "(--max-qpu-seconds)."
        )


def check_shared_budget(budget: float | None) -> None:
    """Refuse ``fit`` and ``predict``, before anything is contacted, where no total can be kept."""
    check_budget(budget, 0)
    if multiprocessing.current_process().name != "MainProcess":
        raise BudgetError(
            "A real device is not used from a worker process, since each worker would spend "
            "max_qpu_seconds anew. Run the search with n_jobs=None."
        )


def reserve(record: Record, cost: Cost) -> None:
    """Count what a run has sent and still needs against its budget, or refuse.

    A submitted run has a budget of its own. Those of ``fit`` and ``predict`` share the process's:
    a search clones the model with its budget, so a total kept on the model would multiply it.
    """
    _check_allowance(cost.allowance, cost.qpu_seconds)
    sent, needed = record.reserved_seconds, cost.reserved_seconds
    with _lock:
        shared = _reserved if record.task is None else {}
        others = sum(seconds for run, seconds in shared.items() if run != record.name)
        check_budget(record.max_qpu_seconds, needed, others + sent)
        shared[record.name] = sent + needed


def _check_allowance(allowance: dict[str, float], seconds: float) -> None:
    """Refuse a run that the instance's plan would stop half way, or hold in the queue.

    IBM gives no rate for resource units, so there only an empty allowance is refused.
    """
    left = allowance.get("seconds", math.inf)
    if left < seconds or 0 in allowance.values():
        has = f"{left:,.0f} left" if 0 < left < seconds else "used up its allowance"
        raise BudgetError(
            f"This takes about {seconds:,.0f} QPU seconds, and your IBM instance has {has}. It "
            "was not sent. Use fewer shots or rows, or wait until the allowance is renewed."
        )
