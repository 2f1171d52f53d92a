"""Ax = b, as the LS-SVM whose rows are A's and whose labels are b.

Without an intercept, and as the ridge 1/C vanishes, its weights are x. Each xⱼ is then the
decision value of a unit vector, which the signed readout measures on its true scale.
"""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from qiskit.circuit import QuantumCircuit
from scipy import linalg

from qsvm_circuits import registry
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.checks import check_tol
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.gates.basic.amplitudes import as_amplitudes
from qsvm_circuits.gates.loading.loader import Loading
from qsvm_circuits.problem.features import dense
from qsvm_circuits.problem.kernels import Linear
from qsvm_circuits.problem.problem import Problem
from qsvm_circuits.problem.ridge_filter import InverseFilter
from qsvm_circuits.solvers.primal import MAX_DEGREE, Primal
from qsvm_circuits.solvers.primal_circuits import PrimalCircuits
from qsvm_circuits.solvers.report import Report
from qsvm_circuits.solvers.solver import BinaryModel, Goal, PrecisionError, Solver

MAX_SYSTEM_ENTRIES = 2**22

_RIDGE_SHARE = 0.3  # of tol: how much shorter the ridge may make x
_FILTER_SHARE = 0.5
_LARGEST = 1e60  # A's entries are squared twice on the way to a variance
_HELP = "A's singular values, to size the circuit, and the exact x, to report the error"


@dataclass(frozen=True)
class Solution:
    """What ``solve`` returns.

    Attributes:
        x: The solution, with its length and its signs or phases.
        standard_errors: The shot noise of each entry; zero for exact probabilities.
        circuit: It prepares the solution where "flag" is 1 and the other registers are 0. With
            "primal", the amplitudes of "feature" times ``metadata["scale"]`` are x. With "hhl" and
            "qsvt", those of "index" are an α with x = A†α. A complex vector lists each entry's
            real part and then its imaginary part.
        report: As a model's. Its ``error`` is that of x against NumPy's least-squares solution.
    """

    x: Array
    standard_errors: Array
    circuit: QuantumCircuit
    report: Report


def solve(
    A: Any,
    b: Any,
    solver: str | Solver = "primal",
    tol: float = 1e-2,
    *,
    loader: str | Loading = "rotations",
    backend: Any = "auto",
    shots: int | None = None,
    max_qpu_seconds: float | None = None,
    random_state: Any = None,
    n_jobs: int | None = None,
) -> Solution:
    """Solve Ax = b with a quantum circuit, to within the relative 2-norm error ``tol``.

    Args:
        A: A real or complex matrix of full rank. With more rows than columns, x is the
            least-squares solution; with fewer, the shortest one.
        b: An entry for each row of A.
        solver: As in ``QSVMClassifier``. All but ``"primal"`` square A's condition number.
        tol, loader, backend, shots, max_qpu_seconds, random_state, n_jobs: As in the classifier.
            Shot noise comes on top of ``tol``.

    Raises:
        PrecisionError: A is singular, or too ill-conditioned for ``tol``.
    """
    check_tol(tol)
    solver = solver if isinstance(solver, Solver) else registry.find("solver", solver)()
    loading = loader if isinstance(loader, Loading) else registry.find("loader", loader)()
    execution = Execution.of(backend, shots, random_state, n_jobs, max_qpu_seconds)
    A, b = _checked(A, b)
    if is_complex := np.iscomplexobj(A) or np.iscomplexobj(b):
        A = np.kron(A.real, np.eye(2)) + np.kron(A.imag, [[0, -1], [1, 0]])
        b = b.astype(complex).view(float)
    size = float(linalg.norm(b)) / math.sqrt(len(b))  # the solvers take labels of about ±1
    exact, singular_values = _exact(A, labels := b / (size or 1))

    model = _planned(solver, A, labels, singular_values, Goal(tol, "decision", loading))
    model.train(execution)
    found = model.decide(np.eye(len(exact)), execution)
    error = float(linalg.norm(found.values - exact) / linalg.norm(exact))
    left_open = solver == type(solver)() and loading == type(loading)()
    if left_open and not (found.standard_errors.any() or execution.noisy or error <= tol):
        raise _ill_conditioned(singular_values, tol, f"rounding leaves an error of {error:.1e}")

    circuit = model.training_circuit()
    if "scale" in circuit.metadata:
        circuit.metadata["scale"] *= size
    helped = *(text for text in model.report.classical_help if "exact solution" not in text), _HELP
    report = replace(model.report, engine=found.engine, error=error, classical_help=helped)
    x, errors = size * found.values, size * found.standard_errors
    if is_complex:
        x, errors = x.view(complex), np.abs(errors.view(complex))
    return Solution(x, errors, circuit, report)


def _checked(A: Any, b: Any) -> tuple[Array, Array]:
    if len(shape := np.shape(A)) == 2 and max(shape) * shape[1] > MAX_SYSTEM_ENTRIES:
        raise LimitError(
            f"A is {shape[0]:,} × {shape[1]:,}; the limit is {math.isqrt(MAX_SYSTEM_ENTRIES):,} "
            f"columns and {MAX_SYSTEM_ENTRIES:,} entries."
        )
    A, b = as_amplitudes("A", dense(A), 2), np.asarray(dense(b))
    b = as_amplitudes("b", b[:, 0] if b.shape[1:] == (1,) else b, 1)
    if len(b) != len(A):
        raise ValueError(f"A has {len(A):,} rows, but b has {len(b):,} entries.")
    if A.any() and not 1 / _LARGEST < (largest := np.abs(A).max()) < _LARGEST:
        raise ValueError(f"A's largest entry is {largest:.1e}. Divide A and b by it.")
    return A, b


def _exact(A: Array, b: Array) -> tuple[Array, Array]:
    """Return the reference for the error, and A's singular values."""
    x, _, rank, singular_values = np.linalg.lstsq(A, b)
    if rank < len(singular_values):
        raise PrecisionError(
            f"A is singular: its singular values range from {singular_values[-1]:.1e} to "
            f"{singular_values[0]:.1e}. Leave out the rows or columns that depend on the others."
        )
    if linalg.norm(A @ x) <= 1e-12 * linalg.norm(b):
        raise ValueError("b is zero or orthogonal to A's columns, so x = 0, which is no state.")
    return x, singular_values


def _planned(solver: Solver, A: Array, b: Array, singular_values: Array, goal: Goal) -> BinaryModel:
    C = singular_values[-1] ** -2
    if isinstance(solver, Primal):  # its filter can be 1/σ itself, at a far lower degree
        problem = Problem(A, b, Linear(), C=C, fit_intercept=False)
        needed = InverseFilter.within(C * problem.features.trace, _FILTER_SHARE * goal.tol).degree
        if needed > MAX_DEGREE:
            reason = f"it takes a polynomial of degree {needed:.1e}; the limit is {MAX_DEGREE:,}"
            raise _ill_conditioned(singular_values, goal.tol, reason)
        degree = needed if solver.degree is None else solver.degree
        model = replace(solver, degree=degree).plan(problem, goal)
        model.circuits = PrimalCircuits(model.primal, InverseFilter(degree, model.primal.condition))
        return model
    if len(b) == 1:  # a solver would aim far below tol, as one row says so little about new ones
        A, b = np.pad(A, ((0, 1), (0, 0))), np.pad(b, (0, 1))
    C, units = C / (_RIDGE_SHARE * goal.tol), np.eye(A.shape[1])  # f on the units is x
    problem = Problem(A, b, Linear(), C=C, fit_intercept=False, others=[units])
    try:
        return solver.plan(problem, replace(goal, tol=(1 - _RIDGE_SHARE) * goal.tol))
    except (LimitError, PrecisionError) as error:
        raise PrecisionError(
            f'A is too large or too ill-conditioned for solver="{solver.name}", which squares its '
            f'condition number of {singular_values[0] / singular_values[-1]:.1e}. Use "primal".'
        ) from error


def _ill_conditioned(singular_values: Array, tol: float, reason: str) -> PrecisionError:
    return PrecisionError(
        f"A is too ill-conditioned for tol={tol:g}: with a condition number of "
        f"{singular_values[0] / singular_values[-1]:.1e}, {reason}. If its rows or columns differ "
        "much in size, scale them."
    )
