"""What a collected run gives: the device's results beside the ideal ones."""

from dataclasses import dataclass

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.estimators.classifier import QSVMClassifier
from qsvm_circuits.estimators.estimator import QSVMEstimator
from qsvm_circuits.solvers.report import Decisions


@dataclass(frozen=True)
class ModelResult:
    """A model trained on a device, and its decisions on the new rows, if there were any.

    Attributes:
        run, engine: The run's name and its device.
        model: The trained model. Like a loaded one, it spends nothing until told otherwise.
        ideal_model: The same circuits, trained without noise.
        decisions: f(x) from the device, with standard errors.
        ideal: f(x) from the same circuits without noise.
        exact: f(x) of the exact LS-SVM.
        true_labels: The new rows' labels or true values, if they were given.
    """

    run: str
    engine: str
    model: QSVMEstimator
    ideal_model: QSVMEstimator
    decisions: Decisions | None = None
    ideal: Array | None = None
    exact: Array | None = None
    true_labels: Array | None = None

    @property
    def labels(self) -> Array:
        """The label that the device gave each new row; for a regressor, its prediction."""
        if self.decisions is None:
            raise AttributeError(f"Run {self.run} was submitted without rows to classify.")
        values = self.decisions.values
        return self.model.labels_of(values) if isinstance(self.model, QSVMClassifier) else values


@dataclass(frozen=True)
class CircuitResult:
    """One named circuit's distribution; entry k is the outcome whose bit j is classical bit j.

    Attributes:
        run, engine: The run's name and its device.
        circuit: The circuit's name.
        registers: The measured registers and their bits, lowest first.
        probabilities: From the device, readout errors mitigated.
        ideal: Without noise.
        shots: As taken.
    """

    run: str
    engine: str
    circuit: str
    registers: dict[str, int]
    probabilities: Array
    ideal: Array
    shots: int

    @property
    def fidelity(self) -> float:
        """The classical fidelity (Σ √(p q))² of the two distributions."""
        return float(np.sqrt(self.probabilities * self.ideal.clip(0)).sum() ** 2)
