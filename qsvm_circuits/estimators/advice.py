"""What to change when a problem is refused. Each change is tried on the data before it is named."""

import copy
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from qsvm_circuits.common.limits import ConditionError
from qsvm_circuits.solvers.solver import PrecisionError

type Changes = dict[str, Any]

_NOTHING_HELPS = "No option that was tried helps. Rescale or remove the most extreme values."


@contextmanager
def advising(model: Any, planned: Callable[[Any], Any]) -> Iterator[None]:
    """End a refusal with changes that work: one that keeps the exact f, and one that does not.

    ``planned`` returns the plan that an estimator makes of the data.
    """

    def works(changes: Changes) -> bool:
        try:
            planned(copy.copy(model).set_params(backend="subspace", shots=None, **changes)).train()
        except ValueError:
            return False
        return True

    try:
        yield
    except (PrecisionError, ConditionError) as error:
        found = [next(filter(works, tried(model)), None) for tried in (_same_f, _other_f)]
        error.remedies = [changes for changes in found if changes]
        spelt = [" and ".join(map(_spelt, changes.items())) for changes in error.remedies]
        advice = f"It works with {', or with '.join(spelt)}." if spelt else _NOTHING_HELPS
        error.args = (f"{error} {advice}",)
        raise


def _same_f(model: Any) -> Iterator[Changes]:
    if model.loader != "rotations":
        yield {"loader": "rotations"}
    loader = {} if model.loader == "rotations" else {"loader": "rotations"}
    yield from ({"solver": name} | loader for name in ("primal", "kernel") if name != model.solver)
    if model.target != "decision":
        yield {"target": "decision"}


def _other_f(model: Any) -> Iterator[Changes]:
    scaled = {"standardize": True} if model.standardize is False else {}
    if scaled:
        yield scaled
    if model.kernel == "rbf" and model.gamma != "scale":
        yield {"gamma": "scale"} | scaled
    if model.tol < 0.01:
        yield {"tol": 0.01}
    if model.C != 1:
        yield {"C": 1} | scaled
    yield from ({"C": float(f"{model.C / 10**power:.1g}")} | scaled for power in (2, 4, 8, 16))


def _spelt(change: tuple[str, Any]) -> str:
    name, value = change
    return f'{name}="{value}"' if isinstance(value, str) else f"{name}={value}"
