"""What the classifier asks of a solver."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.gates.loading.loader import Loader, Loading
from qsvm_circuits.problem.kernels import Kernel
from qsvm_circuits.problem.problem import Problem
from qsvm_circuits.solvers.report import Decisions, Report
from qsvm_circuits.solvers.runs import BlankData, Runs

NOISELESS_HELP = ("coefficients from a noiseless run: a device never reads α",)
_TRIAL_SHOTS = 10**12  # so many that their spread is the true one


class PrecisionError(ValueError):
    """``tol`` cannot be met. The message says why and what to change.

    Attributes:
        remedies: Changes of an estimator's options, each of which was found to work.
    """

    remedies: list[dict[str, object]]


@dataclass(frozen=True)
class Goal:
    """What the circuits must reach: error ``tol`` in ``target``, with rows loaded this way."""

    tol: float
    target: str
    loading: Loading


@dataclass(frozen=True)
class Solver(ABC):
    """A solver's settings, each a plain number, string or ``None`` for "choose it"."""

    name: ClassVar[str]
    loads_rows: ClassVar[bool] = True  # else it has no use for a loader

    @classmethod
    def takes(cls, kernel: Kernel) -> bool:
        """Say whether it can train with this kernel; by default, if that loads as states."""
        return kernel.has_states

    @abstractmethod
    def plan(self, problem: Problem, goal: Goal) -> BinaryModel:
        """Choose what is left open and return the untrained model. Nothing is sent anywhere.

        Given a model's own ``solver``, ``kernel`` and ``loading``, it must rebuild that model's
        circuits without any search: that is how a saved model is opened.
        """


class BinaryModel(ABC):
    """The circuits for one two-class problem and, once trained, what they gave.

    Rows arrive already scaled. Instances can be pickled and hold no device.
    """

    problem: Problem
    solver: Solver  # these three have every setting filled in
    kernel: Kernel
    loading: Loading
    loader: Loader | None = None  # of all the training rows, if one circuit loads them
    coefficients: Array  # once trained: (b, α), or α alone without an intercept
    report: Report  # once trained

    @abstractmethod
    def train(self, execution: Execution) -> None:
        """Set ``coefficients`` and ``report``."""

    @abstractmethod
    def decide(self, rows: Rows, execution: Execution) -> Decisions:
        """Return f for each row."""

    @abstractmethod
    def training_circuit(self) -> QuantumCircuit:
        """Return the circuit that training runs."""

    @abstractmethod
    def classification_circuit(self, row: Rows) -> QuantumCircuit:
        """Return the measured circuit that classifies one row, given with shape (1, N)."""

    @abstractmethod
    def runs(self, row: Rows, standard_error: float, blank: BlankData | None = None) -> list[Runs]:
        """Return all that runs to train and to give one row's f to this standard error.

        The circuit that classifies comes first. With ``blank``, the shots and settings stay those
        of this model, and the circuits are built on those rows.
        """

    def shots_for(self, row: Rows, standard_error: float) -> int:
        """Return the shots at which ``decide`` adds this standard error to one row."""
        trial, of_training = (
            self.decide(row, Execution("subspace", shots, 0)).standard_errors[0] ** 2
            for shots in (_TRIAL_SHOTS, None)
        )
        return max(1, math.ceil(_TRIAL_SHOTS * (trial - of_training) / standard_error**2))

    @property
    def units(self) -> Array | float:
        """What the trained index register's entries are multiplied by to give (b, α)."""
        return 1.0

    def feature_weights(self) -> Array:
        """Return w, for the linear kernel."""
        return self.problem.rows.T @ self.problem.split(self.coefficients)[1]

    def trained_state(self) -> Array:
        """Return the index register's density matrix, not normalised, where training succeeds."""
        return np.outer(self.coefficients / self.units, self.coefficients / self.units)

    def exact_state(self) -> Array:
        """Return the vector that ``trained_state`` should be proportional to."""
        return self.problem.solution / self.units

    def measured(self) -> dict[str, Array]:
        """Return what else training measured and a saved model must keep."""
        return {}

    def restore(self, coefficients: Array, report: Report, measured: dict[str, Array]) -> None:
        """Become the trained model that was saved with these."""
        self.coefficients, self.report = coefficients, report
