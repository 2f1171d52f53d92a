"""What the classifier and the regressor share: options, training, circuits and batches of rows."""

import copy
import math
import os
import warnings
from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np
from qiskit.circuit import QuantumCircuit
from qiskit.quantum_info import DensityMatrix
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted, validate_data

from qsvm_circuits import registry
from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.limits import check_data_size
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.estimators import configuration, pruning
from qsvm_circuits.estimators.advice import advising
from qsvm_circuits.estimators.class_pairs import Pair, Targets
from qsvm_circuits.estimators.configuration import execution_of
from qsvm_circuits.estimators.gate_noise import noisy_report, trained_state
from qsvm_circuits.estimators.shot_noise import unresolved_error
from qsvm_circuits.gates.loading.loader import Loading
from qsvm_circuits.problem.kernels import Linear
from qsvm_circuits.solvers.report import Decisions, Report
from qsvm_circuits.solvers.solver import NOISELESS_HELP, BinaryModel, Solver

if TYPE_CHECKING:
    from qsvm_circuits.analysis.model_costs import Resources

type _Inspection = Callable[[BinaryModel], None]
_BATCH_ENTRIES = 2**23


@dataclass(eq=False, repr=False)
class QSVMEstimator(BaseEstimator):
    """One least-squares problem, or one for each pair of classes. See ``QSVMClassifier``."""

    solver: str | Solver = "hhl"
    _: KW_ONLY
    C: float = 1.0
    kernel: Any = "linear"
    degree: int = 3
    gamma: str | float = "scale"
    coef0: float = 0.0
    fit_intercept: bool = True
    standardize: bool | str = "auto"
    loader: str | Loading = "rotations"
    tol: float = 1e-2
    target: str = "decision"
    prune_to: int | None = None
    backend: Any = "auto"
    shots: int | None = None
    max_qpu_seconds: float | None = None
    random_state: Any = None
    n_jobs: int | None = None

    _unresolved: ClassVar[str] = "zero, so their signs are unresolved"

    feature_names_in_: Array = field(init=False)
    n_features_in_: int = field(init=False)
    table_layout_: dict[str, Any] = field(init=False)  # how the command line read the training file

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Train on the rows X and their y. A fit that fails leaves the model as it was.

        A row of weight 2 counts as two such rows, and one of weight 0 is left out.
        """
        with advising(self, lambda other: other._planned(X, y, sample_weight)):
            self.__dict__ = self._planned(X, y, sample_weight).train().__dict__
        return self

    def plan(
        self, X: Any, y: Any, sample_weight: Any = None, *, each: _Inspection | None = None
    ) -> Self:
        """Size the circuits without running them, so that they can be drawn and counted.

        ``each`` is given the model of each pair of classes as soon as it is sized, and may raise.
        A plan that fails leaves the model as it was.
        """
        with advising(self, lambda other: other._planned(X, y, sample_weight)):
            self.__dict__ = self._planned(X, y, sample_weight, each).__dict__
        return self

    def train(self) -> Self:
        """Run the training circuits that ``plan`` sized."""
        check_is_fitted(self, "models_")
        execution = execution_of(self)
        for model in self.models_:  # so that no pair is paid for if a later one is refused
            model.solver = execution.settings_for(model)
        for pair, model in progress(self._each(), "Training"):
            model.train(own := execution.for_pair(pair.classes, len(self.models_)))
            if execution.noisy:
                model.report = noisy_report(model, own)
            elif NOISELESS_HELP[0] in model.report.classical_help:  # no noise has been met yet
                error = max(model.report.error, own.check_model(model))
                model.report = replace(model.report, error=error)
        return self.gather()

    def gather(self) -> Self:
        """Set the coefficients and the report from those of the trained ``models_``."""
        used = np.concatenate([pair.support for pair in self.pairs_])
        self.support_ = np.flatnonzero(np.bincount(used))  # np.unique hashes, 100 times slower
        self.intercept_ = np.zeros(len(self.pairs_))
        several = len(self.pairs_) > 1
        self.dual_coef_ = np.zeros(
            (self.pairs_[-1].classes[1] if several else 1, len(self.support_))
        )
        offset, scale = self._y_units
        for position, (pair, model) in enumerate(self._each()):
            b, alpha = model.problem.split(model.coefficients)
            if pair.centre is not None:
                b -= pair.centre @ model.feature_weights()
            self.intercept_[position] = offset + scale * b
            first, second = pair.classes if several else (0, 1)
            opponents = np.where(model.problem.labels > 0, first, second - 1)
            self.dual_coef_[opponents, np.searchsorted(self.support_, pair.support)] = scale * alpha
        self.report_ = Report.worst([model.report for model in self.models_])
        if self.prune_to is not None:
            helped = (*self.report_.classical_help, pruning.CLASSICAL_HELP)
            self.report_ = replace(self.report_, classical_help=helped)
        return self

    def decide(self, X: Any) -> Decisions:
        """Return f(x) with its standard errors and engine; a column a pair for several classes."""
        check_is_fitted(self)
        return self._in_y_units(self._decide(X, execution_of(self)))

    def exact_decision(self, X: Any) -> Array:
        """Return the exact LS-SVM's values, solved classically, shaped as those of ``decide``."""
        check_is_fitted(self, "models_")
        offset, scale = self._y_units
        return offset + scale * self._exact(X)

    @property
    def coef_(self) -> Array:
        """w of the linear kernel, a row for each pair of classes: f = w · (scaled x) + b."""
        check_is_fitted(self)
        if not isinstance(self.training_set_.kernel, Linear):
            raise AttributeError('coef_ exists only for kernel="linear".')
        return self._y_units[1] * np.array([model.feature_weights() for model in self.models_])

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

    def binary_model(self) -> BinaryModel:
        """Return the solver's own model, of a regressor or of a classifier with two classes."""
        check_is_fitted(self, "models_")
        if len(self.models_) > 1:
            raise ValueError(
                f"With {self.pairs_[-1].classes[1] + 1} classes each pair has its own circuits: "
                "ask one of estimators_."
            )
        return self.models_[0]

    def training_circuit(self) -> QuantumCircuit:
        """Return the unmeasured circuit: with "flag" all 1 and the others 0, "index" is (b, α).

        With ``"primal"``, "feature" is w instead. With weights or a rescaled border, entry i
        of (b, α) is divided by ``metadata["units"][i]``.
        """
        circuit, units = (model := self.binary_model()).training_circuit(), model.units
        if np.any(units != 1):
            circuit.metadata = circuit.metadata | {"units": np.asarray(units).tolist()}
        return circuit

    def training_circuits(self) -> list[QuantumCircuit]:
        """Return the measured walks of ``"walk"``, each with its ``metadata["weight"]`` in w."""
        if not hasattr(model := self.binary_model(), "training_circuits"):
            raise ValueError('Only solver="walk" sums several circuits; take training_circuit().')
        return model.training_circuits()

    def classification_circuit(self, x: Any) -> QuantumCircuit:
        """Return the measured circuit that gives f of the one row x."""
        circuit = self.binary_model().classification_circuit(self.scaled_row(x))
        (offset, scale), known = self._y_units, circuit.metadata
        if (offset, scale) != (0, 1) and "scale" in known:
            offset += scale * known.get("offset", 0)
            circuit.metadata = known | {"offset": offset, "scale": scale * known["scale"]}
        return circuit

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
        """Return the state of (b, α) or of w, given that training succeeded. For small sizes."""
        state = trained_state(self.binary_model(), execution_of(self))
        padding = 2 ** (len(state) - 1).bit_length() - len(state)
        return DensityMatrix(np.pad(state / np.trace(state), (0, padding)))

    def trained_fidelity(self) -> float:
        """Return the fidelity of ``trained_state()`` with the exact solution."""
        exact = self.binary_model().exact_state()
        state = self.trained_state().data[: len(exact), : len(exact)]
        return float((exact @ state @ exact).real / (exact @ exact))

    def resources(self) -> Resources:
        """Count the qubits, gates, copies and shots, without unrolling."""
        return registry.downstream("resources")(self)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the model, its training rows included, for ``load_model``."""
        registry.downstream("save")(self, path)

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """Return the options and, if ``deep``, the settings of a solver or loader object."""
        return super().get_params(deep) | (configuration.nested_settings(self) if deep else {})

    def set_params(self, **params: Any) -> Self:
        """Set options, and settings such as ``solver__clock_qubits`` or ``loader__bits``."""
        return super().set_params(**configuration.with_settings_applied(self, params))

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "report_")

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.input_tags.pairwise = self.kernel == "precomputed"
        return tags

    @property
    def _y_units(self) -> tuple[float, float]:
        """The offset and the scale that take the circuits' f to the user's."""
        return 0.0, 1.0

    def _targets(self, y: Array, weights: Array | None) -> Targets:
        """Learn what there is to know of y, and return what each row is trained to give."""
        raise NotImplementedError

    def _planned(self, X: Any, y: Any, sample_weight: Any, each: _Inspection | None = None) -> Self:
        """Return a copy with these options and no more than the plan for this data."""
        new = copy.copy(self)
        new.__dict__ = {key: value for key, value in vars(self).items() if not key.endswith("_")}
        solver, new.goal_ = configuration.solver_and_goal(new)
        execution_of(new)
        X, y = new._validate(X, y, reset=True)
        weights = configuration.checked_weights("sample_weight", sample_weight, len(y))
        targets = new._targets(y, weights)
        new.scaling_, training = configuration.training_set(new, X, targets, weights)
        configuration.check_kernel(solver, training.kernel)
        new.training_set_, new.pairs_, new.models_ = training, [], []
        for classes, support in progress(targets.supports(), "Sizing"):
            pair, problem = training.problem(classes, support)
            if new.prune_to is not None:
                kept = support[pruning.prune(problem, new.prune_to)]
                pair, problem = training.problem(classes, kept)
            new.pairs_.append(pair)
            new.models_.append(solver.plan(problem, new.goal_))
            if each:
                each(new.models_[-1])
        return new

    def _each(self) -> list[tuple[Pair, BinaryModel]]:
        return list(zip(self.pairs_, self.models_, strict=True))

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

    def _exact(self, X: Any) -> Array:
        each = self._each()
        values = np.vstack([
            np.column_stack([model.problem.decision(pair.view(rows)) for pair, model in each])
            for rows in self._batches(X)
        ])  # fmt: skip
        return values[:, 0] if len(each) == 1 else values

    def _resolved(self, X: Any) -> Array:
        check_is_fitted(self)
        decisions = self._decide(X, execution_of(self))
        if 2 * decisions.unresolved > decisions.values.size:
            noiseless = self._decide(X, Execution("subspace"))
            # Where training was sampled, even those values are mostly its noise.
            true = self._exact(X) if noiseless.standard_errors.any() else noiseless.values
            error = unresolved_error(decisions, self.shots, true, self._unresolved)
            error.decisions = self._in_y_units(decisions)
            raise error
        return self._in_y_units(decisions).values

    def _in_y_units(self, found: Decisions) -> Decisions:
        offset, scale = self._y_units
        return Decisions(offset + scale * found.values, scale * found.standard_errors, found.engine)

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
