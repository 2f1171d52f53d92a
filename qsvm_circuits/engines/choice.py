"""Choosing among the exact engines."""

import math

from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.engines.execution import QUICK_SECONDS
from qsvm_circuits.engines.folded import AerFolded
from qsvm_circuits.engines.folded_queries import AerFoldedQueries
from qsvm_circuits.engines.literal import AerLiteral
from qsvm_circuits.engines.simulator import Simulator
from qsvm_circuits.engines.subspace import Subspace
from qsvm_circuits.gates.loading.qram_loader import QRAMLoader
from qsvm_circuits.solvers.readout_circuits import ReadoutCircuits

_ENGINES = {engine.name: engine for engine in (AerLiteral(), AerFolded(), Subspace())}


def simulator_for(name: str, program: ReadoutCircuits) -> Simulator:
    """Return the engine of this name, having checked that it can hold the program.

    ``"aer"`` runs literally when that is quick or there is nothing to fold: no loop and no QRAM.
    """
    foldable = program.copies or isinstance(program.loader, QRAMLoader)
    if name == "aer":
        literal = not foldable or _seconds(_ENGINES[AerLiteral.name], program) <= QUICK_SECONDS
        name = AerLiteral.name if literal else AerFolded.name
    elif name == AerFolded.name and not foldable:
        raise ValueError(
            f'This circuit has no loops and no QRAM, so backend="{name}" has nothing to fold. '
            'Use backend="aer" or "subspace".'
        )
    engine = AerFoldedQueries() if name == AerFolded.name and not program.copies else _ENGINES[name]
    engine.check(program)
    return engine


def aer_seconds(program: ReadoutCircuits, rows: int | None = None) -> float:
    """Estimate the time of ``"aer"`` for training, or else for reading out so many rows."""
    try:
        return simulator_for("aer", program).seconds(program, rows)
    except LimitError:
        return math.inf


def _seconds(engine: Simulator, program: ReadoutCircuits) -> float:
    try:
        engine.check(program)
    except LimitError:
        return math.inf
    return engine.seconds(program)
