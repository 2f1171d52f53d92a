"""What a model or a circuit costs: its counts, and how often it has to be run."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from qiskit.circuit import Instruction, QuantumCircuit

from qsvm_circuits.analysis.counting import tables
from qsvm_circuits.analysis.counting.counter import GateCounter, count
from qsvm_circuits.analysis.counting.counts import Counts, added
from qsvm_circuits.analysis.counting.memories import by_shape
from qsvm_circuits.analysis.physical import PhysicalCost, SurfaceCode, physical_cost
from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.common.progress import progress
from qsvm_circuits.estimators.classifier import QSVMClassifier
from qsvm_circuits.gates.loading.rounded_loader import RoundedLoader
from qsvm_circuits.problem.features import lengths
from qsvm_circuits.solvers.runs import STANDARD_ERROR, BlankData
from qsvm_circuits.solvers.solver import BinaryModel

SYNTHESIS_ERROR = 1e-2  # shared by all the rotations of one circuit
MAX_LISTED_ENTRIES = 2**16  # the memory of a larger table is counted from its shape

_GATE_FIGURES = ("one_qubit", "two_qubit", "toffolis", "cx")
_SHOT_FIGURES = ("shots", "total_cx", "total_toffolis")
_FIGURES = tuple(tables.COLUMNS)


@dataclass(frozen=True, kw_only=True, repr=False)
class Resources(Counts):
    """The ``Counts`` of one run of one circuit and, for a model, the runs that it takes.

    Printed, it is a table by block. A model's circuit is the one that classifies a row.

    Attributes:
        title: What was counted.
        total: The counts of all shots of all circuits, amplitude estimation included.
        circuits: The different circuits that it takes to train and to classify one row.
        shots: Their mean shots: for a standard error of 0.1 in f at a row of median length or,
            with a measured kernel, of ``tol`` · |x||x′| in each dot product.
        success_probability: The chance that training succeeds; a lower bound with copies.
        from_sizes: Whether only the sizes were known, and no data.
        pairs: With several classes, the cost of each pair, by the names of its two classes.
    """

    title: str
    total: Counts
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
    def total_cx(self) -> int:
        """The CX gates of all shots: what one row costs to ±0.1, training included."""
        return self.total.cx

    @property
    def total_toffolis(self) -> int:
        """The Toffolis of all shots. Rotations, which ``physical`` also pays for, are not in it."""
        return self.total.toffolis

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
            return frozenset([*_FIGURES, *_SHOT_FIGURES, "success_probability"])
        bound = ["success_probability"] if self.copies and self.shots else []
        return _estimated(self) | {*bound, *(_SHOT_FIGURES if self.shots else ())}

    def physical(
        self,
        error_rate: float = 1e-3,
        *,
        gate_seconds: float = 50e-9,
        measurement_seconds: float = 100e-9,
        budget: float = 0.01,
    ) -> PhysicalCost:
        """Estimate the physical qubits and the time of all shots on a surface code.

        Args:
            error_rate: The chance that a physical operation fails; below the threshold of 0.01.
            gate_seconds: The time of a physical two-qubit gate.
            measurement_seconds: The time of a physical measurement.
            budget: The chance allowed for any fault in any shot, between 0 and 1.
        """
        code = SurfaceCode(error_rate, gate_seconds, measurement_seconds)
        return physical_cost(self.total, code, budget, self.title)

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
    counts = count(circuit)
    return Resources(**vars(counts), title=circuit.name, total=counts)


def resources(classifier: QSVMClassifier) -> Resources:
    """Return the cost of a planned or fitted model; of several classes, the dearest pair's."""
    if len(getattr(classifier, "classes_", ())) <= 2:
        return binary_resources(classifier.binary_model())
    pairs = {}
    for pair in progress(classifier.estimators_, "Counting"):
        first, second = map(str, pair.classes_)
        pairs[first, second] = binary_resources(pair.binary_model())
    (first, second), dearest = max(pairs.items(), key=lambda item: item[1].total.gates)
    title = f"{dearest.title}: {first!r} against {second!r}, the dearest of {len(pairs):,} pairs"
    return replace(dearest, title=title, pairs=pairs)


def binary_resources(model: BinaryModel, blank: BlankData | None = None) -> Resources:
    """Return the cost of one solver's model of two classes, on its own rows or on blank ones."""
    rows = model.problem.rows
    shape = (len(blank.features), blank.features.width) if blank else rows.shape
    runs = model.runs(_typical_row(rows), STANDARD_ERROR, blank or _too_wide(model))
    counter = GateCounter()
    first = count(runs[0].circuit, counter)
    each = [first, *(counter.of_circuit(run.circuit).counts for run in runs[1:])]
    shots = [run.circuits * run.shots for run in runs]
    circuits = sum(run.circuits for run in runs)
    return Resources(
        **vars(first),
        title=f"solver {model.solver.name}, loader {model.loading.name}, "
        f"{shape[0]:,} rows × {shape[1]:,} features",
        total=added(list(zip(shots, each, strict=True))),
        circuits=circuits,
        shots=-(-sum(shots) // circuits),
        success_probability=runs[0].success_probability,
    )


def _too_wide(model: BinaryModel) -> BlankData | None:
    """Return the model's rows as a shape, if their memory has too many qubits to list."""
    loader, loading = model.loader, by_shape(model.loading)
    if loading is model.loading or not isinstance(loader, RoundedLoader):
        return None
    if len(loader.stored) << max(loader.stored.qubits) <= MAX_LISTED_ENTRIES:
        return None
    return BlankData(loader.stored, loading, model.problem.row_offset)


def _typical_row(rows: Any) -> Any:
    norms = lengths(rows)
    return rows[[np.argpartition(norms, len(norms) // 2)[len(norms) // 2]]]


def _estimated(counts: Counts) -> frozenset[str]:
    gates = _GATE_FIGURES if counts.gates_estimated else ()
    return frozenset(["t_gates", *gates, *(["depth"] if counts.depth_estimated else [])])
