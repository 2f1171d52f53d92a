"""The solver without copies: an odd polynomial close to 1/x, applied to the block-encoded F."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from qiskit.circuit import QuantumCircuit, Qubit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.checks import check_integer, check_positive
from qsvm_circuits.common.limits import ConditionError
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.block import Wires, append_wide
from qsvm_circuits.gates.inversion.block_encoding import BlockEncodingGate
from qsvm_circuits.gates.inversion.qsvt_phases import scaled_phases
from qsvm_circuits.gates.inversion.qsvt_sequence import QSVTGate
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.problem.problem import Problem
from qsvm_circuits.problem.reciprocal import ReciprocalPolynomial
from qsvm_circuits.problem.system import System
from qsvm_circuits.solvers.clock import SpectralError
from qsvm_circuits.solvers.loading import LoadedProblem, load
from qsvm_circuits.solvers.readout_circuits import ReadoutCircuits
from qsvm_circuits.solvers.readout_model import ReadoutModel
from qsvm_circuits.solvers.solver import Goal, PrecisionError, Solver

MAX_DEGREE = 999_999

_HEIGHT = 0.9  # of the scaled polynomial; nearer to 1, its phases are slower to find
# Degrees 4 % apart, so that pairs of classes often share their phases.
_DEGREES = np.unique(np.geomspace(1, MAX_DEGREE, 353).round().astype(int) | 1).tolist()
_RIPPLE_RATIO = 0.9
_RIPPLE_STEPS = np.array([0, 2, 4, 7, 11, 16, 24, 36, 54, 80])  # below the error aimed at
_MAX_KAPPA = 1e12
_CLASSICAL_HELP = (
    "rotation angles, row lengths, tr K and the QSVT phases, to build the gates",
    "F's spectrum and exact solution, to choose the degree and report the error",
)


class QSVTCircuits(ReadoutCircuits):
    """Apply the polynomial to F / norm, and raise the flag where that has succeeded."""

    def __init__(
        self, loader: Loader, labels: Array, system: System, polynomial: ReciprocalPolynomial
    ) -> None:
        self.polynomial = polynomial
        self.encoding = BlockEncodingGate(loader, system.C, border=system.border)
        super().__init__(loader, labels, system, polynomial.peak / (_HEIGHT * self.encoding.norm))

    @cached_property
    def phases(self) -> Array:
        """One phase for each use of the encoding."""
        return scaled_phases(self.polynomial, _HEIGHT)

    @property
    def registers(self) -> dict[str, int]:
        # Until it is raised, the flag is the encoding's own work qubit.
        sizes = self.encoding.registers
        encoded = {name: sizes[name] for name in ("select", "index", "feature")}
        return {"flag": 1, "real": 1, **encoded, "work": self.loader.work_qubits}

    def spare_qubit(self, wires: Wires) -> Qubit:
        return wires.real[0]

    def on_rows(self, loader: Loader, labels: Array) -> QSVTCircuits:
        return QSVTCircuits(loader, labels, self.system, self.polynomial)

    def append_inversion(self, circuit: QuantumCircuit, wires: Wires, control: list) -> None:
        sequence = QSVTGate(self.encoding, self.phases, controlled=bool(control))
        encoded = wires.select + wires.index + wires.feature + wires.flag + wires.work
        append_wide(circuit, sequence, control + wires.real + encoded)
        tested = wires.real + wires.select + wires.feature
        success = ZeroFlipGate(len(tested), controls=len(control), work=False)
        circuit.append(success, control + tested + wires.flag)


@dataclass(frozen=True)
class QSVT(Solver):
    """Inversion by quantum singular value transformation, which needs no copies and no resets.

    What is left out is chosen to meet ``tol`` with a low degree. What is given is obeyed, even if
    ``tol`` is then missed; ``report_.error`` shows by how much.

    Args:
        degree: The polynomial's odd degree: how often the circuit uses the block encoding of F.
        kappa: The polynomial is close to 1/x for 1/kappa ≤ |x| ≤ 1, where x stands for the
            eigenvalues of F over the encoding's norm. Smaller ones are filtered out smoothly.
    """

    name = "qsvt"

    degree: int | None = None
    kappa: float | None = None

    def plan(self, problem: Problem, goal: Goal) -> ReadoutModel:
        check_integer("QSVT's degree", self.degree, 1, MAX_DEGREE, optional=True)
        check_positive("kappa", self.kappa, optional=True)
        if self.degree is not None and self.degree % 2 == 0:
            raise ValueError(f"QSVT's degree must be odd, as 1/x is, got {self.degree}.")
        if self.kappa is not None and not 1 < self.kappa <= _MAX_KAPPA:
            raise ValueError(f"kappa must be above 1 and at most {_MAX_KAPPA:g}, got {self.kappa}.")
        loaded = load(problem, goal)
        if self.degree is not None and self.kappa is not None:
            return _model(loaded, goal, ReciprocalPolynomial(int(self.degree), float(self.kappa)))

        model = _model(loaded, goal, self._choose(loaded, goal, problem.aim(goal.tol)))
        if self == QSVT() and not loaded.allows(model.noiseless_error, goal):
            raise PrecisionError(
                f"tol={goal.tol:g} is out of reach: rounding in the circuit's phases and angles "
                f"leaves an error of {model.noiseless_error:.1e}."
            )
        return model

    def _choose(self, loaded: LoadedProblem, goal: Goal, aim: float) -> ReciprocalPolynomial:
        """Return the polynomial of the lowest degree that should meet the aim."""
        error_of = SpectralError.of(loaded, goal.target)
        norm = BlockEncodingGate(loaded.loader, loaded.system.C, border=loaded.system.border).norm
        x = error_of.eigenvalues / norm

        def best(degree: int) -> tuple[float, ReciprocalPolynomial]:
            options = self._options(degree, aim)
            # The envelope must do too: an eigenvalue on a zero of the ripple would be mere luck.
            misses = np.array([options.residual(x), options.envelope(x)])
            errors = error_of((1 - misses) / error_of.eigenvalues).max(axis=0)
            return errors.min(), ReciprocalPolynomial(degree, options.kappa.item(errors.argmin()))

        if self.degree is not None:
            return best(int(self.degree))[1]
        if (least := best(MAX_DEGREE)[0]) > aim:
            raise ConditionError(
                f"tol={goal.tol:g} needs a QSVT degree above the limit of {MAX_DEGREE:,}, which "
                f"would leave an error of {least:.1e}: F is encoded with the norm {norm:.1e}, and "
                f"its smallest eigenvalue has the size {np.abs(x).min() * norm:.1e}."
            )
        return best(_DEGREES[bisect_left(_DEGREES, True, key=lambda d: best(d)[0] <= aim)])[1]

    def _options(self, degree: int, aim: float) -> ReciprocalPolynomial:
        if self.kappa is not None:
            return ReciprocalPolynomial(degree, np.array([[self.kappa]], dtype=float))
        # Powers of one number, so that pairs of classes agree even where their aims differ.
        first = math.ceil(math.log(aim, _RIPPLE_RATIO))
        powers = first + _RIPPLE_STEPS
        if self.degree is not None:  # it may be too low for the aim
            powers = np.concatenate([np.arange(1, first, 8), powers])
        return ReciprocalPolynomial.with_ripple(degree, _RIPPLE_RATIO ** powers[:, None])


def _model(loaded: LoadedProblem, goal: Goal, polynomial: ReciprocalPolynomial) -> ReadoutModel:
    circuits = QSVTCircuits(loaded.loader, loaded.system.labels, loaded.system, polynomial)
    settings = QSVT(polynomial.degree, polynomial.kappa)
    return ReadoutModel(settings, loaded, goal, circuits, _CLASSICAL_HELP)
