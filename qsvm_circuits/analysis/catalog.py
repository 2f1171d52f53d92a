"""Every named block and whole circuit, built from a planned model and a row."""

from typing import Any

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.analysis.as_circuit import as_circuit
from qsvm_circuits.analysis.circuit_parts import CircuitParts, column_names
from qsvm_circuits.analysis.entries.entry import Entry
from qsvm_circuits.analysis.entries.loading_entries import LOADING
from qsvm_circuits.analysis.entries.overlap_entries import OVERLAPS
from qsvm_circuits.analysis.entries.solver_entries import SOLVING
from qsvm_circuits.estimators.classifier import QSVMClassifier
from qsvm_circuits.gates.block import Wires, measure_into

CATALOG: dict[str, Entry] = {
    "training": Entry(
        "The whole circuit that the model's solver runs to train.",
        lambda p: p.model.training_circuit(),
        observed=("flag", "index"),
    ),
    "classification": Entry(
        "The whole measured circuit that classifies one row.",
        lambda p: p.model.classification_circuit(p.row),
    ),
    **LOADING,
    **OVERLAPS,
    **SOLVING,
}


def find_entry(name: str) -> Entry:
    """Return the entry of this name, or refuse and list the known ones."""
    if name not in CATALOG:
        raise ValueError(f"There is no circuit named {name!r}. Known: {', '.join(CATALOG)}.")
    return CATALOG[name]


def build_circuit(name: str, model: QSVMClassifier, row: Any = None) -> QuantumCircuit:
    """Return a named circuit for a planned or fitted two-class model.

    A block comes as a circuit that holds just that block, on the block's own registers. ``row``
    is a raw row, for the circuits that take one; by default it is the first training row.
    ``metadata["classes"]`` names the two classes; f is positive for the second.
    ``metadata["columns"]`` names the features, where the training data did.
    """
    circuit = as_circuit(find_entry(name).build(CircuitParts(model, row)))
    classes = [str(label) for label in getattr(model, "classes_", ())]
    circuit.metadata = circuit.metadata | {"classes": classes}
    if columns := column_names(model):
        circuit.metadata["columns"] = columns
    return circuit


def build_experiment(name: str, model: QSVMClassifier, row: Any = None) -> QuantumCircuit:
    """Return a named circuit ready to run: its input prepared and its result measured.

    Each measured register ``r`` is read into the classical register ``r_out``.
    """
    entry, parts = find_entry(name), CircuitParts(model, row)
    body = as_circuit(entry.build(parts))
    circuit = body.copy_empty_like()
    circuit.global_phase = 0
    entry.start(parts, circuit, Wires(**{r.name: list(r) for r in circuit.qregs}))
    circuit.compose(body, inplace=True, copy=False)
    if not circuit.num_clbits:
        observed = body.metadata.get("observed", entry.observed)
        shown = [r for r in circuit.qregs if r.name in observed]
        for register in shown or [r for r in circuit.qregs if r.name != "work"]:
            measure_into(circuit, **{f"{register.name}_out": list(register)})
    return circuit
