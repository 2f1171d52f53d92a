"""The scikit-learn classifier."""

import copy
import math
import os
import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from qiskit.circuit import QuantumCircuit
from qiskit.quantum_info import DensityMatrix
from scipy import sparse
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from qsvm_circuits import registry
from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.limits import check_data_size
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.estimators import pruning
from qsvm_circuits.estimators.class_pairs import Pair, vote
from qsvm_circuits.estimators.configuration import (
    check_classes,
    check_kernel,
    execution_of,
    solver_and_goal,
    training_set,
)
from qsvm_circuits.estimators.shot_noise import unresolved_error
from qsvm_circuits.gates.loading.loader import Loading
from qsvm_circuits.solvers.report import Decisions, Report
from qsvm_circuits.solvers.solver import BinaryModel, Solver

if TYPE_CHECKING:
    from qsvm_circuits.analysis.model_costs import Resources

_BATCH_ENTRIES = 2**23


class QSVMClassifier(ClassifierMixin, BaseEstimator):
    """The least-squares SVM, trained and evaluated by quantum circuits.

    Args:
        solver: ``"hhl"``, ``"kernel"``, ``"qsvt"``, ``"compiled"``, or an object such as
            ``HHL(clock_qubits=3, steps=4)``.
        C, kernel, degree, gamma, coef0: As in ``sklearn.svm.SVC``.
        fit_intercept: Whether f has the offset b.
        standardize: Scale the columns to unit variance, and centre them given an intercept.
            ``"auto"`` does so unless the kernel is your own.
        loader: ``"rotations"``, ``"qram"``, or an object such as ``QRAM(bits=12)``.
        tol: The relative 2-norm error allowed against the exact LS-SVM.
        target: What ``tol`` bounds: ``"decision"`` values, or the ``"coefficients"`` too.
        prune_to: Keep only so many training rows for each pair of classes.
        backend: ``"auto"``, ``"aer"``, ``"aer-literal"``, ``"aer-folded"``, ``"aer-batched"``,
            ``"subspace"``, a device's or fake device's name, or a ``BackendV2``.
        shots: Shots a circuit; ``None`` gives exact probabilities on a simulator.
        max_qpu_seconds: A real device is used only within this budget.
        random_state: Fixes the sampling.
        n_jobs: joblib's number of workers for the measured kernel.

    Attributes:
        classes_: The labels; with two, a positive decision value means ``classes_[1]``.
        intercept_: b for each pair of classes.
        dual_coef_: α in ``SVC``'s layout, with a column for each row of ``support_``.
        support_: The positions of the training rows that the model holds.
        report_: The engine, qubits, copies, error and classical help.
    """

    feature_names_in_: Array
    n_features_in_: int
    table_layout_: dict[str, Any]  # how the command line read the training file

    def __init__(
        self,
        solver: str | Solver = "hhl",
        *,
        C: float = 1.0,
        kernel: str | Callable[[Rows, Rows], Array] = "linear",
        degree: int = 3,
        gamma: str | float = "scale",
        coef0: float = 0.0,
        fit_intercept: bool = True,
        standardize: bool | str = "auto",
        loader: str | Loading = "rotations",
        tol: float = 1e-2,
        target: str = "decision",
        prune_to: int | None = None,
        backend: Any = "auto",
        shots: int | None = None,
        max_qpu_seconds: float | None = None,
        random_state: Any = None,
        n_jobs: int | None = None,
    ) -> None:
        self.solver = solver
        self.C = C
        self.kernel = kernel
        self.degree = degree
        self.gamma = gamma
        self.coef0 = coef0
        self.fit_intercept = fit_intercept
        self.standardize = standardize
        self.loader = loader
        self.tol = tol
        self.target = target
        self.prune_to = prune_to
        self.backend = backend
        self.shots = shots
        self.max_qpu_seconds = max_qpu_seconds
        self.random_state = random_state
        self.n_jobs = n_jobs

    def fit(self, X: Any, y: Any) -> Self:
        """Train on the rows X and their labels y. A fit that fails leaves the model as it was."""
        self.__dict__ = self._unfitted()._plan(X, y).train().__dict__
        return self

    def plan(self, X: Any, y: Any) -> Self:
        """Size the circuits without running them, so that they can be drawn and counted.

        A plan that fails leaves the model as it was.
        """
        self.__dict__ = self._unfitted()._plan(X, y).__dict__
        return self

    def _unfitted(self) -> Self:
        fresh = copy.copy(self)
        fresh.__dict__ = {key: value for key, value in vars(self).items() if not key.endswith("_")}
        return fresh

    def _plan(self, X: Any, y: Any) -> Self:
        solver, self.goal_ = solver_and_goal(self)
        execution_of(self)
        X, y = self._validate(X, y, reset=True)
        check_classification_targets(y)
        self.classes_, codes = np.unique(y, return_inverse=True)
        check_classes(self.classes_)
        self.scaling_, self.training_set_ = training_set(self, X, codes)
        check_kernel(solver, self.training_set_.kernel)
        pairs, models = [], []
        for classes, support in progress(self.training_set_.supports(len(self.classes_)), "Sizing"):
            pair, problem = self.training_set_.problem(classes, support)
            if self.prune_to is not None:
                kept = support[pruning.prune(problem, self.prune_to)]
                pair, problem = self.training_set_.problem(classes, kept)
            pairs.append(pair)
            models.append(solver.plan(problem, self.goal_))
        self.pairs_, self.models_ = pairs, models
        return self

    def train(self) -> Self:
        """Run the training circuits that ``plan`` sized."""
        check_is_fitted(self, "models_")
        run = execution_of(self)
        for pair, model in progress(self._each(), "Training"):
            model.train(run.for_pair(pair.classes, len(self.models_)))
        return self.gather()

    def decide(self, X: Any) -> Decisions:
        """Return f(x) with its standard errors and engine; a column a pair for several classes."""
        check_is_fitted(self)
        return self._decide(X, execution_of(self))

    def decision_function(self, X: Any) -> Array:
        """Return f(x) or, for several classes, ``SVC``'s score for each class.

        Raises:
            UnresolvedError: Shot noise would decide most of the signs.
        """
        return self._scores(self._resolved(X))

    def predict(self, X: Any) -> Array:
        """Return the label of each row, or raise as ``decision_function`` does."""
        return self.labels_of(self._resolved(X))

    def labels_of(self, values: Array) -> Array:
        """Return the labels that the values of ``decide`` or ``exact_decision`` stand for."""
        scores = self._scores(values)
        return self.classes_[(scores > 0).astype(int) if scores.ndim == 1 else scores.argmax(1)]

    def exact_decision(self, X: Any) -> Array:
        """Return the exact LS-SVM's values, solved classically, shaped as those of ``decide``."""
        check_is_fitted(self, "models_")
        each = self._each()
        values = np.vstack([
            np.column_stack([model.problem.decision(pair.view(rows)) for pair, model in each])
            for rows in self._batches(X)
        ])  # fmt: skip
        return values[:, 0] if len(each) == 1 else values

    @property
    def estimators_(self) -> list[Self]:
        """The two-class model of each pair of classes, in ``SVC``'s order. They take raw rows."""
        check_is_fitted(self, "models_")
        if len(self.models_) == 1:
            return [self]
        estimators = []
        for pair, model in self._each():
            single = copy.copy(self)
            single.classes_ = self.classes_[list(pair.classes)]
            single.pairs_, single.models_ = [pair], [model]
            estimators.append(single.gather() if hasattr(self, "report_") else single)
        return estimators

    def binary_model(self) -> BinaryModel:
        """Return the solver's own model, of a classifier with two classes."""
        check_is_fitted(self, "models_")
        if len(self.models_) > 1:
            raise ValueError(
                f"With {len(self.classes_)} classes each pair has its own circuits: "
                "ask one of estimators_."
            )
        return self.models_[0]

    def training_circuit(self) -> QuantumCircuit:
        """Return the unmeasured circuit: with "flag" all 1 and the others 0, "index" is (b, α)."""
        return self.binary_model().training_circuit()

    def classification_circuit(self, x: Any) -> QuantumCircuit:
        """Return the measured circuit that classifies the one row x."""
        return self.binary_model().classification_circuit(self.scaled_row(x))

    def scaled_row(self, x: Any) -> Rows:
        """Return one raw row as a two-class model's circuits see it, with shape (1, N)."""
        if np.ndim(x) == 1:
            x = x.to_frame().T if hasattr(x, "to_frame") else np.reshape(x, (1, -1))
        with warnings.catch_warnings():  # one row is usually typed without its column names
            warnings.filterwarnings("ignore", "X does not have valid feature names")
            rows = self._validate(x, reset=False)
        if rows.shape[0] != 1:
            raise ValueError(f"A circuit classifies one row, got {rows.shape[0]}.")
        return self.pairs_[0].view(self._scaled(rows))

    def trained_state(self) -> DensityMatrix:
        """Return the mixed state of "index", given that training succeeded. For small sizes."""
        state = self.binary_model().trained_state()
        padding = 2 ** (len(state) - 1).bit_length() - len(state)
        return DensityMatrix(np.pad(state / np.trace(state), (0, padding)))

    def trained_fidelity(self) -> float:
        """Return the fidelity of ``trained_state()`` with the exact (b, α)."""
        exact = self.binary_model().problem.solution
        state = self.trained_state().data[: len(exact), : len(exact)]
        return float((exact @ state @ exact).real / (exact @ exact))

    @property
    def kernel_matrix_(self) -> Array:
        """The kernel matrix that a two-class model measured, where its solver measures one."""
        check_is_fitted(self)
        if len(self.models_) > 1:
            raise AttributeError("Each pair of classes has its own matrix: ask one of estimators_.")
        if (matrix := getattr(self.models_[0], "kernel_matrix", None)) is None:
            raise AttributeError(
                'No matrix was measured: fit with solver="kernel" or Compiled(matrix="measured").'
            )
        return matrix

    def resources(self) -> Resources:
        """Count the qubits, gates, copies and shots, without unrolling."""
        return registry.downstream("resources")(self)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the model, its training rows included, for ``load_model``."""
        registry.downstream("save")(self, path)

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "report_")

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.input_tags.pairwise = self.kernel == "precomputed"
        return tags

    def _each(self) -> list[tuple[Pair, BinaryModel]]:
        return list(zip(self.pairs_, self.models_, strict=True))

    def _scores(self, values: Array) -> Array:
        return values if values.ndim == 1 else vote(values, len(self.classes_))

    def _decide(self, X: Any, run: Execution) -> Decisions:
        pairs, batches = len(self.models_), []
        for rows in self._batches(X):
            each = [m.decide(p.view(rows), run.for_pair(p.classes, pairs)) for p, m in self._each()]
            batches.append(each[0] if len(each) == 1 else Decisions.columns(each))
        return replace(
            batches[0],
            values=np.concatenate([batch.values for batch in batches]),
            standard_errors=np.concatenate([batch.standard_errors for batch in batches]),
        )

    def _resolved(self, X: Any) -> Array:
        decisions = self.decide(X)
        if 2 * decisions.unresolved > decisions.values.size:
            noiseless = self._decide(X, Execution("subspace")).values
            raise unresolved_error(decisions, self.shots, noiseless)
        return decisions.values

    def _batches(self, X: Any) -> Iterator[Rows]:
        """Yield the scaled rows: all at once, unless scaling fills many entries of sparse ones."""
        X, stays_sparse = self._validate(X, reset=False), sparse.issparse(self.training_set_.rows)
        filled = np.count_nonzero(self.scaling_.offset) if stays_sparse else X.shape[1]
        size = max(1, _BATCH_ENTRIES // filled) if sparse.issparse(X) and filled else X.shape[0]
        for start in range(0, X.shape[0], size):
            yield self._scaled(X[start : start + size])

    def _scaled(self, X: Rows) -> Rows:
        rows = self.scaling_(X)
        if sparse.issparse(rows) == sparse.issparse(self.training_set_.rows):
            return rows
        return rows.toarray() if sparse.issparse(rows) else sparse.csr_array(rows)

    def _validate(self, X: Any, *y: Any, reset: bool) -> Any:
        shape: tuple[int, ...] = getattr(X, "shape", ())
        if len(shape) == 2:
            check_data_size(shape[0], shape[1], X.nnz if sparse.issparse(X) else math.prod(shape))
        if sparse.issparse(X):  # entries stored twice would be counted twice in a variance
            X = sparse.csr_array(X, copy=True)
            X.sum_duplicates()
        return validate_data(self, X, *y, reset=reset, accept_sparse="csr", dtype=np.float64)

    def gather(self) -> Self:
        """Set the coefficients and the report from those of the trained ``models_``."""
        self.support_ = np.unique(np.concatenate([pair.support for pair in self.pairs_]))
        self.intercept_ = np.zeros(len(self.pairs_))
        self.dual_coef_ = np.zeros((len(self.classes_) - 1, len(self.support_)))
        for position, (pair, model) in enumerate(self._each()):
            b, alpha = model.problem.split(model.coefficients)
            if pair.centre is not None:
                b -= pair.centre @ (model.problem.rows.T @ alpha)
            self.intercept_[position] = b
            first, second = pair.classes if len(self.pairs_) > 1 else (0, 1)
            opponents = np.where(model.problem.labels > 0, first, second - 1)
            self.dual_coef_[opponents, np.searchsorted(self.support_, pair.support)] = alpha
        self.report_ = Report.worst([model.report for model in self.models_])
        if self.prune_to is not None:
            helped = (*self.report_.classical_help, pruning.CLASSICAL_HELP)
            self.report_ = replace(self.report_, classical_help=helped)
        return self
