"""The catalog's table: how each named block and whole circuit is built from a ``CircuitParts``."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from qiskit.circuit import QuantumCircuit
from qiskit.circuit.library import zz_feature_map

from qsvm_circuits import gates
from qsvm_circuits.analysis.circuit_parts import CircuitParts
from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.block import Lazy, Wires, named_circuit
from qsvm_circuits.gates.inversion.qsvt_sequence import QSVTStepGate
from qsvm_circuits.gates.loading.loader import ProductLoaderGate
from qsvm_circuits.gates.lowering import repeat
from qsvm_circuits.gates.memory.routing import RouterTree, RoutingGate
from qsvm_circuits.problem.feature_map import FeatureMap
from qsvm_circuits.problem.features import dense, qubits_for

_DME_STEPS = 3


@dataclass(frozen=True)
class Entry:
    """One named circuit.

    Attributes:
        description: What it does, in one line.
        build: Makes the block, or the whole circuit.
        start: Appends the preparation of an input on which it does something worth seeing.
        observed: The registers that then show the result.
    """

    description: str
    build: Callable[[CircuitParts], Lazy | QuantumCircuit]
    start: Callable[[CircuitParts, QuantumCircuit, Wires], None] = lambda *_: None
    observed: tuple[str, ...] = ()


def _first_row(parts: CircuitParts, circuit: QuantumCircuit, wires: Wires) -> None:
    if parts.problem.row_offset:
        circuit.x(wires.index[0])


def _uniform(register: str) -> Callable[[CircuitParts, QuantumCircuit, Wires], None]:
    return lambda parts, circuit, wires: circuit.h(getattr(wires, register))


def _one_against_zero(parts: CircuitParts, circuit: QuantumCircuit, wires: Wires) -> None:
    circuit.x(wires.a[0])


def _labels(parts: CircuitParts) -> Lazy:
    first = parts.problem.row_offset
    return gates.AmplitudeGate(
        parts.problem.labels, row_offset=first, label="|0, y⟩" if first else "|y⟩"
    )


def _label_angles(parts: CircuitParts) -> Array:
    """Return a quarter turn by each label's sign, with zeros up to a power of two."""
    labels = parts.problem.labels
    return np.pad(labels * math.pi / 2, (0, 2 ** qubits_for(len(labels)) - len(labels)))


def _routing(parts: CircuitParts) -> Lazy:
    tree = RouterTree(len(parts.problem.labels))
    return RoutingGate(tree, range(tree.bus + 1), "route_address")


def _lookup(parts: CircuitParts) -> QuantumCircuit:
    lookup = gates.LookupGate([3, 1, 4, 1, 5, 7, 2, 6], 3)
    circuit, _ = named_circuit(lookup.registers, "lookup")
    for step in (lookup, lookup.erasure()):
        circuit.append(step, circuit.qubits)
    return circuit


def _dme(parts: CircuitParts) -> QuantumCircuit:
    step = gates.DMEStep(gates.KernelCopyGate(parts.loader), math.pi / 2 / _DME_STEPS)
    circuit, _ = named_circuit(step.registers, "dme")
    repeat(circuit, step, _DME_STEPS, circuit.qubits)
    return circuit


def _ridge_phase(parts: CircuitParts) -> Lazy:
    problem, width = parts.problem, parts.loader.index_qubits
    return gates.RidgePhaseGate(width, 1 / problem.C, intercept=bool(problem.row_offset))


def _star_graph(parts: CircuitParts) -> Lazy:
    rows = len(parts.problem.labels)
    return gates.StarGraphGate(rows, 1 / math.sqrt(rows))


def _sparse_loader(parts: CircuitParts) -> Lazy:
    return gates.SparseLoaderGate(parts.problem.rows, row_offset=parts.problem.row_offset)


def _distance(parts: CircuitParts) -> gates.DistanceGate:
    return gates.DistanceGate(parts.row, parts.problem.rows[-1:], loading=parts.model.loading)


def _mapped(parts: CircuitParts, rows: Rows) -> tuple[Any, Rows]:
    """Return the model's own feature map, or else the ZZ map of the first two columns."""
    if isinstance(kernel := parts.problem.kernel, FeatureMap):
        return kernel, rows
    return zz_feature_map(2, reps=1), dense(rows[:, [0, min(1, rows.shape[1] - 1)]])


def _map_loader(parts: CircuitParts) -> Lazy:
    offset = parts.problem.row_offset
    return gates.MapLoaderGate(*_mapped(parts, parts.problem.rows), row_offset=offset)


def _fidelity(parts: CircuitParts) -> Lazy:
    last = _mapped(parts, parts.problem.rows[-1:])[1]
    return gates.FidelityGate(*_mapped(parts, parts.row), last)


def _swap_test(parts: CircuitParts) -> Lazy:
    return gates.SwapTestGate(qubits_for(parts.row.shape[1]))


def _two_rows(parts: CircuitParts, circuit: QuantumCircuit, wires: Wires) -> None:
    for row, register in ((parts.row, wires.a), (parts.problem.rows[-1:], wires.b)):
        circuit.append(gates.AmplitudeGate(dense(row)[0], label="|x̂⟩"), register)


def _encoding(parts: CircuitParts) -> gates.BlockEncodingGate:
    return gates.BlockEncodingGate(parts.loader, parts.problem.C)


def _qsvt(parts: CircuitParts) -> Lazy:
    program = parts.model_of("qsvt").circuits
    return gates.QSVTGate(program.encoding, program.phases)


def _rows(description: str, loader: str | None = None) -> Entry:
    """Return the entry of a loader's rows; by default those of the model's own loader."""
    shown = ("index", "feature")
    return Entry(description, lambda p: p.loader_of(loader).rows_gate(), _uniform("index"), shown)


def _norms(description: str, loader: str | None = None) -> Entry:
    return Entry(description, lambda p: p.loader_of(loader).norms_gate())


def _hhl(parts: CircuitParts) -> Any:
    return parts.model_of("hhl").circuits


def _compiled(parts: CircuitParts) -> Any:
    return parts.model_of("compiled", "rotations").circuits


def _walk(parts: CircuitParts) -> Any:
    return parts.model_of("walk").circuits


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
    "labels": Entry("Prepares the right-hand side |0, y⟩.", _labels, observed=("state",)),
    "norms": _norms("Prepares |ν⟩, whose amplitudes are the rows' lengths."),
    "multiplexer": Entry(
        "Turns a qubit by the angle that a register selects: here ±π/2, by each row's label.",
        lambda p: gates.MultiplexedRYGate(_label_angles(p)),
        _uniform("select"),
    ),
    "phase-table": Entry(
        "Gives each state of a register a phase: here ±π/2, by each row's label.",
        lambda p: gates.PhaseTableGate(_label_angles(p)),
        _uniform("select"),
    ),
    "row-loader": _rows("Loads row i's direction, signs included: |i⟩|0⟩ → |i⟩|x̂ᵢ⟩."),
    "sparse-loader": Entry(
        "Loads the same directions with gates only for the non-zeros.",
        _sparse_loader,
        _uniform("index"),
        ("index", "feature"),
    ),
    "product-loader": Entry(
        "Loads each direction twice, which gives the polynomial kernel of degree 2.",
        lambda p: ProductLoaderGate([p.loader.factor_gate(0)] * 2),
        _uniform("index"),
        ("index", "feature"),
    ),
    "map-loader": Entry(
        "Loads |φ(xᵢ)⟩|φ*(xᵢ)⟩ by a feature map's own rotations; by default the ZZ map's.",
        _map_loader,
        _uniform("index"),
        ("index", "feature"),
    ),
    "routing": Entry(
        "Sends the address, and then the bus, down a QRAM's tree of routers.",
        _routing,
        _uniform("address"),
    ),
    "qram": Entry(
        "One query of a bucket-brigade QRAM that holds each row's label as a bit.",
        lambda p: gates.BucketBrigadeQRAM(p.problem.labels > 0, 1),
        _uniform("address"),
    ),
    "qram-rotation": Entry(
        "The multiplexer's rotation, with a 3-bit angle that QRAM queries fetch and erase.",
        lambda p: gates.QRAMRotationGate(_label_angles(p), 3),
        _uniform("select"),
    ),
    "qram-norms": _norms("Prepares |ν⟩ with angles from QRAMs.", "qram"),
    "qram-loader": _rows(
        "Loads the directions with angles that QRAM queries fetch and erase.", "qram"
    ),
    "norm-evolution": Entry(
        "The evolution under σx that turns a flag by either row's length.",
        lambda p: gates.NormEvolutionGate(_distance(p).norms.rotation),
        _uniform("norm"),
    ),
    "lookup": Entry(
        "Looks up a 3-bit word in a table of 8, and erases it again by measurement.",
        _lookup,
        _uniform("address"),
    ),
    "qrom-norms": _norms("Prepares |ν⟩ with angles from lookups.", "qrom"),
    "qrom-loader": _rows(
        "Loads the directions with looked-up angles, turned through a phase gradient.", "qrom"
    ),
    "norm-estimation": Entry(
        "Turns a flag by the lengths of the row and of the last training row.",
        lambda p: _distance(p).norms,
    ),
    "pair-loader": Entry(
        "Loads the row or the last training row, as a branch qubit decides.",
        lambda p: _distance(p).rows,
        _uniform("branch"),
    ),
    "swap-test": Entry(
        "Reads 0 with probability (1 + |⟨a|b⟩|²)/2.", _swap_test, _two_rows, ("test",)
    ),
    "fidelity": Entry(
        "Measures a feature map's kernel between the row and the last training row.",
        _fidelity,
        observed=("test",),
    ),
    "distance": Entry(
        "Measures the signed distance from the row to the last training row.",
        _distance,
        observed=("test", "flag"),
    ),
    "grover": Entry(
        "The Grover iteration of the distance circuit.",
        lambda p: gates.GroverGate(_distance(p), "test"),
        observed=("test",),
    ),
    "amplitude-estimation": Entry(
        "The distance circuit and one Grover iteration, which triples its angle.",
        lambda p: gates.AmplitudeEstimationGate(_distance(p), "test", 1),
        observed=("test",),
    ),
    "kernel-copy": Entry(
        "Prepares |χ⟩, whose index register holds ρ = K / tr K.",
        lambda p: gates.KernelCopyGate(p.loader),
        observed=("index", "feature"),
    ),
    "partial-swap": Entry(
        "exp(−iθ SWAP) of two index registers, at θ = π/6.",
        lambda p: gates.PartialSwapGate(p.loader.index_qubits, math.pi / 6),
        _one_against_zero,
        ("a", "b"),
    ),
    "dme": Entry(
        f"Density-matrix exponentiation: exp(−iρπ/2) from {_DME_STEPS} copies of ρ.",
        _dme,
        _first_row,
        ("index",),
    ),
    "ridge-phase": Entry("The regulariser's evolution exp(−iPt/C), at t = 1.", _ridge_phase),
    "uniform-rows": Entry(
        "Prepares the uniform state on the rows 1 … M.",
        lambda p: gates.UniformRowsGate(len(p.problem.labels)),
        _uniform("control"),
    ),
    "star-graph": Entry(
        "The intercept's evolution exp(−iJt), at t = 1/√M.", _star_graph, observed=("index",)
    ),
    "trotter-step": Entry(
        "One Trotter step of exp(−iF̂Δt), at Δt = 1.",
        lambda p: gates.TrotterStep(gates.KernelCopyGate(p.loader), p.problem.C, 1.0),
        _first_row,
        ("index",),
    ),
    "controlled-step": Entry(
        'The controlled Trotter step that "hhl" repeats, at its true, tiny angle.',
        lambda p: _hhl(p).step,
        _uniform("control"),
        ("control", "index"),
    ),
    "phase-estimation": Entry(
        'Reads the eigenvalues of F onto a clock, as "hhl" does before it inverts them.',
        lambda p: gates.PhaseEstimation(_hhl(p).step, _hhl(p).clock.qubits, steps=_hhl(p).steps),
        _first_row,
        ("clock",),
    ),
    "sine-clock": Entry(
        "Prepares the sine-shaped clock of phase estimation.",
        lambda p: gates.SineClockGate(_hhl(p).clock.qubits),
    ),
    "reciprocal": Entry(
        "Rotates the flag by 1/λ for each clock reading, small ones filtered out.",
        lambda p: gates.ReciprocalGate(_hhl(p).clock.qubits, _hhl(p).cutoff),
        _uniform("clock"),
    ),
    "zero-flip": Entry(
        "Flips a qubit where the index register holds 0.",
        lambda p: ZeroFlipGate(p.loader.index_qubits),
        _uniform("tested"),
    ),
    "kernel-reflection": Entry(
        "The reflection whose corner is K, with its share of the regulariser.",
        lambda p: _encoding(p).kernel,
        _first_row,
    ),
    "star-reflection": Entry(
        "The reflection whose corner is J, with its share of the regulariser.",
        lambda p: gates.StarReflectionGate(len(p.problem.labels), 1 / (2 * p.problem.C)),
    ),
    "block-encoding": Entry(
        "The reflection whose corner is F, made of the row loader.", _encoding, _first_row
    ),
    "qsvt-step": Entry(
        "All that lies between two phases of the QSVT sequence.",
        lambda p: QSVTStepGate(_encoding(p)),
        _first_row,
    ),
    "qsvt": Entry("Applies a polynomial close to 1/x to the block-encoded F.", _qsvt, _first_row),
    "walk-start": Entry(
        'Loads the labels and their rows beside a reference, to start a "walk".',
        lambda p: _walk(p).start,
    ),
    "walk-round": Entry(
        "Reflects about the rows' lengths and then about each row: two more Chebyshev degrees.",
        lambda p: _walk(p).round,
        _first_row,
    ),
    "walk-readout": Entry(
        "Interferes a walk with its reference, which gives each weight its sign.",
        lambda p: _walk(p).readout,
        _first_row,
    ),
    "flat-clock": Entry(
        'Prepares the flat clock that "compiled" takes with fitted gains.',
        lambda p: gates.FlatClockGate(_compiled(p).window.num_qubits),
    ),
    "compiled-reciprocal": Entry(
        'Rotates the flag by the gain that "compiled" gives each clock reading.',
        lambda p: _compiled(p).rotation,
        _uniform("clock"),
    ),
    "eigen-evolution": Entry(
        'The controlled exp(−iFt) of "compiled", in the eigenbasis found classically.',
        lambda p: _compiled(p).evolutions[0],
    ),
    "eigenbasis": Entry(
        'The change from F\'s eigenbasis back to the rows, which ends "compiled".',
        lambda p: _compiled(p).basis,
    ),
    "reference": Entry(
        "The state that the readout compares the trained one with.",
        lambda p: gates.ReferenceGate(p.loader),
    ),
    "query": Entry(
        "Loads the row to classify on the readout's trained branch.",
        lambda p: gates.QueryGate(p.query, gates.ReferenceGate(p.loader).query_intercept_length),
        _uniform("readout"),
    ),
}
