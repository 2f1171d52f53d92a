"""Which exact engine a ``backend`` name stands for, given the circuits."""

import math

from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.engines.aer_loops import AerLoops
from qsvm_circuits.engines.aer_pairs import AerPairs
from qsvm_circuits.engines.aer_states import JOB_SECONDS, AerStates
from qsvm_circuits.engines.batch import Batch
from qsvm_circuits.engines.reader import UnknownBlockError
from qsvm_circuits.engines.simulator import Simulator
from qsvm_circuits.engines.subspace.engine import Subspace

_SUBSPACE, _LITERAL = Subspace(), AerStates(fold=False)
_AER: list[Simulator] = [AerPairs(), AerLoops(), AerStates(fold=True), _LITERAL]

# The first engine of a list that can take the circuits runs them.
ENGINES: dict[str, list[Simulator]] = {
    "auto": [_SUBSPACE, *_AER],
    "aer": _AER,
    "aer-literal": [_LITERAL],
    "aer-folded": _AER[:-1],
    "aer-batched": _AER[:1],
    "subspace": [_SUBSPACE],
}


def choose(name: str, batch: Batch, quick_seconds: float) -> Simulator:
    """Return the engine for these circuits. ``"auto"`` prefers Aer where that is quick."""
    if name == "auto" and quick_seconds > JOB_SECONDS:
        try:
            engine, seconds = _first_able(_AER, batch, quick_seconds)
            if seconds <= quick_seconds:
                return engine
        except LimitError, UnknownBlockError:
            pass
    return _first_able(ENGINES[name], batch, math.inf)[0]


def _first_able(engines: list[Simulator], batch: Batch, enough: float) -> tuple[Simulator, float]:
    refusals: list[UnknownBlockError] = []
    for engine in engines:
        try:
            return engine, engine.seconds(batch, enough)
        except UnknownBlockError as error:
            refusals.append(error)
        except LimitError as error:  # the later engines fold less, so they would need more
            if engines[0] is _SUBSPACE:
                reason = str(error).partition("backend=")[0].rstrip()
                raise LimitError(
                    f"The subspace engine does not know the block {refusals[0].name!r} in this "
                    f"place, and {reason}"
                ) from error
            raise
    # A reset is refused only for lying in loops that an earlier engine could not fold.
    raise next((error for error in refusals[::-1] if error.name != "reset"), refusals[0])
