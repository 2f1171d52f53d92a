"""A planned model and one row, as the parts that catalogued circuits are made of."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from qsvm_circuits import registry
from qsvm_circuits.arrays import Rows
from qsvm_circuits.classifier import QSVMClassifier
from qsvm_circuits.configuration import check_kernel
from qsvm_circuits.gates.loader import Loader
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.solvers.loading import LoadedProblem, load


class Subject:
    """A two-class model, planned or fitted, and a raw row; by default the first training row.

    A block of another solver or loader than the model's is sized for the same data and ``tol``.
    """

    def __init__(self, classifier: QSVMClassifier, row: Any = None) -> None:
        self.model = classifier.binary_model()
        self.problem = self.model.problem
        self.row: Rows = self.problem.rows[:1] if row is None else classifier.scaled_row(row)
        self.goal = replace(classifier.goal_, loading=self.model.loading)

    @cached_property
    def loaded(self) -> LoadedProblem:
        """The problem as the model's own loader holds it."""
        return getattr(self.model, "loaded", None) or load(self.problem, self.goal)

    @property
    def loader(self) -> Loader:
        """The model's own loader."""
        return self.loaded.loader

    @property
    def query(self) -> FeatureRows:
        """The row in feature space."""
        return self.loaded.kernel.features(self.row)

    def loader_of(self, name: str) -> Any:
        """Return the loader of this kind: the model's own, if it is one."""
        if self.model.loading.name == name:
            return self.loader
        goal = replace(self.goal, loading=registry.find("loader", name)())
        return load(self.problem, goal).loader

    def model_of(self, name: str) -> Any:
        """Return this solver's model: the classifier's own, if it uses that solver."""
        if self.model.solver.name == name:
            return self.model
        solver = registry.find("solver", name)()
        check_kernel(solver, self.problem.kernel)
        return solver.plan(self.problem, self.goal)
