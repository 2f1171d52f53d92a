"""A planned model and one row, as the parts that catalogued circuits are made of."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from qsvm_circuits import registry
from qsvm_circuits.common.arrays import Rows
from qsvm_circuits.estimators.classifier import QSVMClassifier
from qsvm_circuits.estimators.configuration import check_kernel
from qsvm_circuits.files.tables.table_layout import Layout
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.solvers.loading import LoadedProblem, load
from qsvm_circuits.solvers.solver import Goal


class CircuitParts:
    """A two-class model, planned or fitted, and a raw row; by default the first training row.

    A block of another solver or loader than the model's is sized for the same data and ``tol``.
    """

    def __init__(self, classifier: QSVMClassifier, row: Any = None) -> None:
        self.model = classifier.binary_model()
        self.problem = self.model.problem
        self.row: Rows = self.problem.rows[:1] if row is None else classifier.scaled_row(row)
        self._goal = classifier.goal_

    @cached_property
    def loaded(self) -> LoadedProblem:
        """The problem as the model's own loader holds it."""
        return getattr(self.model, "loaded", None) or self._load(None)

    @property
    def loader(self) -> Loader:
        """The model's own loader."""
        return self.loaded.loader

    @property
    def query(self) -> FeatureRows:
        """The row in feature space."""
        return self.loaded.kernel.features(self.row)

    def goal(self, loader: str | None = None) -> Goal:
        """Return the model's goal with this kind of loader: its own, if it is one."""
        own = loader in (None, self.model.loading.name)
        loading = self.model.loading if own else registry.find("loader", loader)()
        return replace(self._goal, loading=loading)

    def loader_of(self, name: str | None) -> Any:
        """Return the loader of this kind: the model's own, if it is one or none is named."""
        return self.loader if name in (None, self.model.loading.name) else self._load(name).loader

    def model_of(self, solver: str, loader: str | None = None) -> Any:
        """Return the model with this solver and loader: the classifier's own, if it has them."""
        if self.model.solver.name == solver and loader in (None, self.model.loading.name):
            return self.model
        settings = self.model.solver
        if settings.name != solver:
            settings = registry.find("solver", solver)()
        check_kernel(settings, self.problem.kernel)
        return settings.plan(self.problem, self.goal(loader))

    def _load(self, loader: str | None) -> LoadedProblem:
        if not (kernel := self.problem.kernel).has_states:
            raise ValueError(f"This circuit loads the rows, and a {kernel.name} kernel has none.")
        return load(self.problem, self.goal(loader))


def column_names(model: QSVMClassifier) -> list[str]:
    """Return each feature's name from the model's data frame or file; none if it gave none."""
    names = [str(name) for name in getattr(model, "feature_names_in_", [])]
    if not names:
        for column in Layout.of(model).columns:
            categories = [f"{column.name} = {category}" for category in column.categories or []]
            names += categories or [column.name]
    return names if any(names) else []
