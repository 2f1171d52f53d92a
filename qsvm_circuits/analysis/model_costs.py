"""What a model or a circuit costs: its counts, and how often it has to be run."""

import copy
import math
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from qiskit.circuit import Instruction, QuantumCircuit

from qsvm_circuits.analysis.counting import tables
from qsvm_circuits.analysis.counting.counts import Counts
from qsvm_circuits.analysis.counting.gate_count import count
from qsvm_circuits.analysis.counting.placeholders import CountedQRAMLoader, on_loader
from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.estimators.classifier import QSVMClassifier
from qsvm_circuits.gates.loading.qram_loader import QRAMLoader
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.solvers.kernel_solver import KernelModel
from qsvm_circuits.solvers.overlap_circuits import OverlapCircuits
from qsvm_circuits.solvers.readout_model import ReadoutModel
from qsvm_circuits.solvers.solver import BinaryModel

STANDARD_ERROR = 0.1  # of f, whose targets are ±1
SYNTHESIS_ERROR = 1e-2  # shared by all the rotations of one circuit
MAX_LISTED_WORK_QUBITS = 50_000  # a wider QRAM is counted from its shape

_TRIAL_SHOTS = 10**15  # enough to see the rarest reading that carries weight
_GATE_FIGURES = ("one_qubit", "two_qubit", "toffolis", "cx")
_FIGURES = tuple(tables.COLUMNS)


@dataclass(frozen=True, kw_only=True, repr=False)
class Resources(Counts):
    """The ``Counts`` of one run of one circuit and, for a model, the runs that it takes.

    Printed, it is a table by block. A model's circuit is its ``classification_circuit``.

    Attributes:
        title: What was counted.
        circuits: The different circuits that it takes to train and to classify one row.
        shots: The shots of each: for a standard error of 0.1 in f at a row of median length or,
            with a measured kernel, of ``tol`` · |x||x′| in each dot product.
        success_probability: The chance that training succeeds; a lower bound with copies.
        from_sizes: Whether only the sizes were known, and no data.
        pairs: With several classes, the cost of each pair, by the names of its two classes.
    """

    title: str
    circuits: int = 1
    shots: int | None = None
    success_probability: float | None = None
    from_sizes: bool = False
    pairs: dict[tuple[str, str], Resources] = field(default_factory=dict)

    @property
    def runs(self) -> int:
        """All shots of all circuits."""
        return self.circuits * (self.shots or 1)

    @property
    def rotation_error(self) -> float:
        """The error to which the T estimate synthesises each rotation."""
        return SYNTHESIS_ERROR / max(self.rotations, 1)

    @property
    def t_gates(self) -> int:
        """An estimate of the T gates."""
        return self.t_gates_at(self.rotation_error)

    @property
    def estimated(self) -> frozenset[str]:
        """The names of the figures that are estimates; all others are exact."""
        if self.from_sizes:
            return frozenset([*_FIGURES, "shots", "success_probability"])
        bound = ["success_probability"] if self.copies and self.shots else []
        return _estimated(self) | {*bound, *(["shots"] if self.shots else [])}

    def as_dict(self) -> dict[str, Any]:
        """Return every figure as plain data, with ``"blocks"`` nested and ``"estimated"`` named."""
        runs = {name: getattr(self, name) for name in tables.RUN_COLUMNS}
        total = self._figures(self) | {"estimated": sorted(self.estimated)}
        pairs = [{"classes": list(names)} | cost.as_dict() for names, cost in self.pairs.items()]
        return {"title": self.title, **runs, **total, "pairs": pairs}

    def table(self, levels: int = 2) -> str:
        """Return the table, with the blocks opened so many levels down."""
        check_integer("levels", levels, 0)
        return tables.by_block(self.as_dict(), levels)

    def __repr__(self) -> str:
        return self.table()

    def _figures(self, counts: Counts) -> dict[str, Any]:
        t_gates = counts.t_gates_at(self.rotation_error)
        figures = {n: t_gates if n == "t_gates" else getattr(counts, n) for n in _FIGURES}
        blocks = [
            {"name": part.name, "label": part.label, "uses": part.uses} | self._figures(part.counts)
            for part in counts.parts
        ]
        estimated = _FIGURES if self.from_sizes else _estimated(counts)
        return figures | {"estimated": sorted(estimated), "blocks": blocks}


def circuit_resources(circuit: QuantumCircuit | Instruction) -> Resources:
    """Return the cost of one run of any circuit or block."""
    return Resources(**vars(count(circuit)), title=circuit.name)


def resources(classifier: QSVMClassifier) -> Resources:
    """Return the cost of a planned or fitted model; of several classes, the dearest pair's."""
    if len(getattr(classifier, "classes_", ())) <= 2:
        return binary_resources(classifier.binary_model(), classifier.goal_.tol)
    pairs = {}
    for pair in progress(classifier.estimators_, "Counting"):
        first, second = map(str, pair.classes_)
        pairs[first, second] = binary_resources(pair.binary_model(), classifier.goal_.tol)
    (first, second), dearest = max(pairs.items(), key=lambda item: item[1].runs * item[1].gates)
    title = f"{dearest.title}: {first!r} against {second!r}, the dearest of {len(pairs):,} pairs"
    return replace(dearest, title=title, pairs=pairs)


def binary_resources(model: BinaryModel, tol: float) -> Resources:
    """Return the cost of one solver's model of two classes."""
    title = describe(model.solver.name, model.loading.name, *model.problem.rows.shape)
    return Resources(**vars(count(_circuit(model))), title=title, **runs(model, tol))


def describe(solver: str, loader: str, rows: int, features: int) -> str:
    """Return the title of a model's resources."""
    return f"solver {solver}, loader {loader}, {rows:,} rows × {features:,} features"


def runs(model: BinaryModel, tol: float) -> dict[str, Any]:
    """Return a model's circuits, shots and success probability."""
    if isinstance(model, KernelModel):
        return kernel_runs(model.measured_kernel.circuits, len(model.problem.labels), tol)
    if not hasattr(model, "report"):
        (model := copy.copy(model)).train(Execution("subspace"))
    trial = model.decide(_typical_row(model), Execution("subspace", _TRIAL_SHOTS, 0))
    shots = max(1, math.ceil(_TRIAL_SHOTS * (trial.standard_errors[0] / STANDARD_ERROR) ** 2))
    return {"shots": shots, "success_probability": model.report.success_probability}


def kernel_runs(program: OverlapCircuits, rows: int, tol: float) -> dict[str, Any]:
    """Return the runs of a measured kernel: each row and each pair, with one new row.

    One shot of a swap test gives the cosine of two orthogonal rows with a variance of 3.
    """
    circuits = len(program.calls) * (rows + 1) * (rows + 2) // 2
    shots = math.ceil(3 / (tol**2 * float(program.calls @ program.calls)))
    return {"circuits": circuits, "shots": shots, "success_probability": 1.0}


def _circuit(model: BinaryModel) -> QuantumCircuit:
    row = _typical_row(model)
    if isinstance(model, ReadoutModel):
        loader = model.circuits.loader
        if isinstance(loader, QRAMLoader) and loader.work_qubits > MAX_LISTED_WORK_QUBITS:
            counted = CountedQRAMLoader(loader.features, loader.bits, loader.row_offset)
            program = on_loader(model.circuits, counted, model.circuits.labels)
            return program.classification_circuit(model.kernel.features(row))
    return model.classification_circuit(row)


def _typical_row(model: BinaryModel) -> Any:
    norms = FeatureRows(model.problem.rows).norms
    return model.problem.rows[[np.argpartition(norms, len(norms) // 2)[len(norms) // 2]]]


def _estimated(counts: Counts) -> frozenset[str]:
    gates = _GATE_FIGURES if counts.gates_estimated else ()
    return frozenset(["t_gates", *gates, *(["depth"] if counts.depth_estimated else [])])
