"""The catalog's entries for the evolution, the inversions and the readout."""

import math
from typing import Any

from qiskit.circuit import QuantumCircuit

from qsvm_circuits import gates
from qsvm_circuits.analysis.circuit_parts import CircuitParts
from qsvm_circuits.analysis.entries.entry import Entry, first_row, uniform
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.block import Lazy, Wires, named_circuit
from qsvm_circuits.gates.inversion.qsvt_sequence import QSVTStepGate
from qsvm_circuits.gates.lowering import repeat
from qsvm_circuits.gates.primal_readout import UniformReferenceGate

_DME_STEPS = 3


def _one_against_zero(parts: CircuitParts, circuit: QuantumCircuit, wires: Wires) -> None:
    circuit.x(wires.a[0])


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


def _encoding(parts: CircuitParts) -> gates.BlockEncodingGate:
    return gates.BlockEncodingGate(parts.loader, parts.problem.C)


def _qsvt(parts: CircuitParts) -> Lazy:
    circuits = parts.model_of("qsvt").circuits
    return gates.QSVTGate(circuits.encoding, circuits.phases)


def _hhl(parts: CircuitParts) -> Any:
    return parts.model_of("hhl").circuits


def _compiled(parts: CircuitParts) -> Any:
    return parts.model_of("compiled", "rotations").circuits


def _primal(parts: CircuitParts) -> Any:
    return parts.model_of("primal").circuits


def _row_overlap(parts: CircuitParts) -> Lazy:
    model = parts.model_of("primal")
    circuit = model.circuits.estimation_circuit(model.primal.queries(parts.row), 0, 0.5)
    return circuit.data[0].operation.definition.data[0].operation


def _signed_terms(parts: CircuitParts) -> Lazy:
    model = parts.model_of("compiled", "rotations")
    return model.classification_circuit(parts.row).data[0].operation


def _walk(parts: CircuitParts) -> Any:
    return parts.model_of("walk").circuits


SOLVING = {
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
        first_row,
        ("index",),
    ),
    "ridge-phase": Entry("The regulariser's evolution exp(−iPt/C), at t = 1.", _ridge_phase),
    "uniform-rows": Entry(
        "Prepares the uniform state on the rows 1 … M.",
        lambda p: gates.UniformRowsGate(len(p.problem.labels)),
        uniform("control"),
    ),
    "star-graph": Entry(
        "The intercept's evolution exp(−iJt), at t = 1/√M.", _star_graph, observed=("index",)
    ),
    "trotter-step": Entry(
        "One Trotter step of exp(−iF̂Δt), at Δt = 1.",
        lambda p: gates.TrotterStep(gates.KernelCopyGate(p.loader), p.problem.C, 1.0),
        first_row,
        ("index",),
    ),
    "controlled-step": Entry(
        'The controlled Trotter step that "hhl" repeats, at its true, tiny angle.',
        lambda p: _hhl(p).step,
        uniform("control"),
        ("control", "index"),
    ),
    "phase-estimation": Entry(
        'Reads the eigenvalues of F onto a clock, as "hhl" does before it inverts them.',
        lambda p: gates.PhaseEstimation(_hhl(p).step, _hhl(p).clock.qubits, steps=_hhl(p).steps),
        first_row,
        ("clock",),
    ),
    "sine-clock": Entry(
        "Prepares the sine-shaped clock of phase estimation.",
        lambda p: gates.SineClockGate(_hhl(p).clock.qubits),
    ),
    "reciprocal": Entry(
        "Rotates the flag by 1/λ for each clock reading, small ones filtered out.",
        lambda p: gates.ReciprocalGate(_hhl(p).clock.qubits, _hhl(p).cutoff),
        uniform("clock"),
    ),
    "zero-flip": Entry(
        "Flips a qubit where the index register holds 0.",
        lambda p: ZeroFlipGate(p.loader.index_qubits),
        uniform("tested"),
    ),
    "kernel-reflection": Entry(
        "The reflection whose corner is K, with its share of the regulariser.",
        lambda p: _encoding(p).kernel,
        first_row,
    ),
    "star-reflection": Entry(
        "The reflection whose corner is J, with its share of the regulariser.",
        lambda p: gates.StarReflectionGate(len(p.problem.labels), 1 / (2 * p.problem.C)),
    ),
    "block-encoding": Entry(
        "The reflection whose corner is F, made of the row loader.", _encoding, first_row
    ),
    "qsvt-step": Entry(
        "All that lies between two phases of the QSVT sequence.",
        lambda p: QSVTStepGate(_encoding(p)),
        first_row,
    ),
    "qsvt": Entry("Applies a polynomial close to 1/x to the block-encoded F.", _qsvt, first_row),
    "data-encoding": Entry(
        "Loads the rows and unloads their lengths, which leaves Xᵀ in its corner.",
        lambda p: gates.DataEncodingGate(_primal(p).loader),
        uniform("index"),
        ("index", "feature"),
    ),
    "ridge": Entry(
        'Applies the ridge filter of "primal" to the singular values of X.',
        lambda p: _primal(p).ridge(),
        uniform("index"),
    ),
    "intercept": Entry(
        'Lays out the |w⟩ of "primal" like a row, with the intercept in front.',
        lambda p: _primal(p).intercept,
        uniform("readout"),
    ),
    "uniform-reference": Entry(
        'The state that "primal" compares |w⟩ with, to measure every weight at once.',
        lambda p: UniformReferenceGate(_primal(p).loader.feature_qubits),
        uniform("readout"),
    ),
    "row-overlap": Entry(
        'Trains "primal", and leaves the row\'s f as an amplitude for amplitude estimation.',
        _row_overlap,
        observed=("marked",),
    ),
    "walk-start": Entry(
        'Loads the labels and their rows beside a reference, to start a "walk".',
        lambda p: _walk(p).start,
    ),
    "walk-round": Entry(
        "Reflects about the rows' lengths and then about each row: two more Chebyshev degrees.",
        lambda p: _walk(p).round,
        first_row,
    ),
    "walk-readout": Entry(
        "Interferes a walk with its reference, which gives each weight its sign.",
        lambda p: _walk(p).readout,
        first_row,
    ),
    "signed-terms": Entry(
        'Loads the row\'s term of f for each eigenvalue, from which "compiled" classifies.',
        _signed_terms,
    ),
    "flat-clock": Entry(
        'Prepares the flat clock that "compiled" takes with fitted gains.',
        lambda p: gates.FlatClockGate(_compiled(p).window.num_qubits),
    ),
    "compiled-reciprocal": Entry(
        'Rotates the flag by the gain that "compiled" gives each clock reading.',
        lambda p: _compiled(p).rotation,
        uniform("clock"),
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
        uniform("readout"),
    ),
}
