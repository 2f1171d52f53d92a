"""How the errors of density-matrix exponentiation and of Trotter's product fall with the steps."""

from dataclasses import dataclass
from functools import reduce

import numpy as np
from scipy import linalg

from qsvm_circuits.analysis.circuit_parts import CircuitParts
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.checks import check_positive
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.engines.coherence import increment, power, then
from qsvm_circuits.engines.subspace.step_modes import span_basis
from qsvm_circuits.estimators.classifier import QSVMClassifier
from qsvm_circuits.gates.evolution.trotter import TrotterStep
from qsvm_circuits.gates.loading.kernel_copy import KernelCopyGate

MAX_DIMENSION = 600
_STEPS = 4 ** np.arange(8)


@dataclass(frozen=True)
class StepErrors:
    """Operator-norm errors in what the steps do to the coherence that the readout sees.

    Attributes:
        steps: The steps, one copy each, into which the time is cut.
        dme: DME steps alone, against exp(−iKt / tr F).
        splitting: Trotter's product with an exact K factor, against exp(−iF̂t).
        whole: The circuit's Trotter steps, against exp(−iF̂t).
    """

    steps: Array
    dme: Array
    splitting: Array
    whole: Array


def evolution_errors(model: QSVMClassifier, time: float = np.pi) -> StepErrors:
    """Return the errors of exp(−iF̂ · time) for a planned or fitted two-class model."""
    check_positive("time", time)
    loaded = CircuitParts(model).loaded
    system, copy = loaded.system, KernelCopyGate(loaded.loader)
    if (size := len(system.span.kernel)) > MAX_DIMENSION:
        raise LimitError(
            f"The state moves in {size:,} dimensions; the limit for this comparison is "
            f"{MAX_DIMENSION}. Use fewer rows."
        )
    evolution = linalg.expm(-1j * time * system.matrix / system.trace)
    kernel_evolution = np.diag(np.exp(-1j * time * system.span.kernel / system.trace))
    errors = []
    for steps in _STEPS.tolist():
        step = TrotterStep(copy, system.C, time / steps, border=system.border, controlled=True)
        basis = span_basis(system.span, step)
        dme, *others = (increment(factor, basis) for factor in step.factors)
        exact = np.diag(np.expm1(-1j * time / steps * system.span.kernel / system.trace))
        pairs = [
            (dme, kernel_evolution),
            (reduce(then, others, exact), evolution),
            (increment(step, basis), evolution),
        ]
        errors.append([linalg.norm(basis.identity + power(e, steps) - u, 2) for e, u in pairs])
    return StepErrors(_STEPS, *np.transpose(errors))
