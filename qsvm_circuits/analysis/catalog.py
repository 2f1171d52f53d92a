"""Every named block and whole circuit, built from a planned model and a row."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from qiskit.circuit import ClassicalRegister, Instruction, QuantumCircuit

from qsvm_circuits.analysis.subject import Subject
from qsvm_circuits.classifier import QSVMClassifier
from qsvm_circuits.gates.amplitude_estimation import AmplitudeEstimationGate
from qsvm_circuits.gates.amplitudes import AmplitudeGate
from qsvm_circuits.gates.block import Lazy, Wires, named_circuit
from qsvm_circuits.gates.block_encoding import BlockEncodingGate
from qsvm_circuits.gates.distance import DistanceGate
from qsvm_circuits.gates.dme import DMEStep
from qsvm_circuits.gates.inversion import ReciprocalGate, SineClockGate
from qsvm_circuits.gates.kernel_copy import KernelCopyGate
from qsvm_circuits.gates.lowering import repeat
from qsvm_circuits.gates.partial_swap import PartialSwapGate
from qsvm_circuits.gates.qram import BucketBrigadeQRAM
from qsvm_circuits.gates.qsvt import QSVTGate, QSVTStepGate
from qsvm_circuits.gates.readout import QueryGate, ReferenceGate
from qsvm_circuits.gates.ridge_phase import RidgePhaseGate
from qsvm_circuits.gates.sparse_loader import SparseLoaderGate
from qsvm_circuits.gates.star_graph import StarGraphGate
from qsvm_circuits.gates.swap_test import SwapTestGate
from qsvm_circuits.gates.trotter import TrotterStep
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
    build: Callable[[Subject], Instruction | QuantumCircuit]
    start: Callable[[Subject, QuantumCircuit, Wires], None] = lambda *_: None
    observed: tuple[str, ...] = ()


def _first_row(subject: Subject, circuit: QuantumCircuit, wires: Wires) -> None:
    if subject.problem.first_index:
        circuit.x(wires.index[0])


def _uniform(register: str) -> Callable[[Subject, QuantumCircuit, Wires], None]:
    return lambda subject, circuit, wires: circuit.h(getattr(wires, register))


def _one_against_zero(subject: Subject, circuit: QuantumCircuit, wires: Wires) -> None:
    circuit.x(wires.a[0])


def _labels(subject: Subject) -> Lazy:
    first = subject.problem.first_index
    return AmplitudeGate(
        subject.problem.labels, first_index=first, label="|0, y⟩" if first else "|y⟩"
    )


def _dme(subject: Subject) -> QuantumCircuit:
    step = DMEStep(KernelCopyGate(subject.loader), math.pi / 2 / _DME_STEPS)
    circuit, _ = named_circuit(step.registers, "dme")
    repeat(circuit, step, _DME_STEPS, circuit.qubits)
    return circuit


def _ridge_phase(subject: Subject) -> Lazy:
    problem, width = subject.problem, subject.loader.index_qubits
    return RidgePhaseGate(width, 1 / problem.C, intercept=bool(problem.first_index))


def _star_graph(subject: Subject) -> Lazy:
    rows = len(subject.problem.labels)
    return StarGraphGate(rows, 1 / math.sqrt(rows))


def _sparse_loader(subject: Subject) -> Lazy:
    return SparseLoaderGate(subject.problem.rows, first_index=subject.problem.first_index)


def _distance(subject: Subject) -> DistanceGate:
    return DistanceGate(subject.row, subject.problem.rows[-1:], loading=subject.model.loading)


def _swap_test(subject: Subject) -> Lazy:
    return SwapTestGate(qubits_for(subject.row.shape[1]))


def _two_rows(subject: Subject, circuit: QuantumCircuit, wires: Wires) -> None:
    for row, register in ((subject.row, wires.a), (subject.problem.rows[-1:], wires.b)):
        circuit.append(AmplitudeGate(dense(row)[0], label="|x̂⟩"), register)


def _encoding(subject: Subject) -> BlockEncodingGate:
    return BlockEncodingGate(subject.loader, subject.problem.C)


def _qsvt(subject: Subject) -> Lazy:
    program = subject.model_of("qsvt").program
    return QSVTGate(program.encoding, program.phases)


def _hhl(subject: Subject) -> Any:
    return subject.model_of("hhl").program


def _readout(subject: Subject) -> Any:
    return ReferenceGate(subject.loader)


CATALOG: dict[str, Entry] = {
    "training": Entry(
        "The whole circuit that the model's solver runs to train.",
        lambda s: s.model.training_circuit(),
        observed=("flag", "index"),
    ),
    "classification": Entry(
        "The whole measured circuit that classifies one row.",
        lambda s: s.model.classification_circuit(s.row),
    ),
    "labels": Entry("Prepares the right-hand side |0, y⟩.", _labels, observed=("state",)),
    "norms": Entry(
        "Prepares |ν⟩, whose amplitudes are the rows' lengths.", lambda s: s.loader.norms_gate()
    ),
    "row-loader": Entry(
        "Loads row i's direction, signs included: |i⟩|0⟩ → |i⟩|x̂ᵢ⟩.",
        lambda s: s.loader.rows_gate(),
        _uniform("index"),
        ("index", "feature"),
    ),
    "sparse-loader": Entry(
        "Loads the same directions with gates only for the non-zeros.",
        _sparse_loader,
        _uniform("index"),
        ("index", "feature"),
    ),
    "qram": Entry(
        "One query of a bucket-brigade QRAM that holds each row's label as a bit.",
        lambda s: BucketBrigadeQRAM(s.problem.labels > 0, 1),
        _uniform("address"),
    ),
    "qram-loader": Entry(
        "Loads the directions with angles that QRAM queries fetch and erase.",
        lambda s: s.loader_of("qram").rows_gate(),
        _uniform("index"),
        ("index", "feature"),
    ),
    "norm-estimation": Entry(
        "Turns a flag by the lengths of the row and of the last training row.",
        lambda s: _distance(s).norms,
    ),
    "swap-test": Entry(
        "Reads 0 with probability (1 + |⟨a|b⟩|²)/2.", _swap_test, _two_rows, ("test",)
    ),
    "distance": Entry(
        "Measures the signed distance from the row to the last training row.",
        _distance,
        observed=("test", "flag"),
    ),
    "amplitude-estimation": Entry(
        "The distance circuit and one Grover iteration, which triples its angle.",
        lambda s: AmplitudeEstimationGate(_distance(s), "test", 1),
        observed=("test",),
    ),
    "kernel-copy": Entry(
        "Prepares |χ⟩, whose index register holds ρ = K / tr K.",
        lambda s: KernelCopyGate(s.loader),
        observed=("index", "feature"),
    ),
    "partial-swap": Entry(
        "exp(−iθ SWAP) of two index registers, at θ = π/6.",
        lambda s: PartialSwapGate(s.loader.index_qubits, math.pi / 6),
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
    "star-graph": Entry(
        "The intercept's evolution exp(−iJt), at t = 1/√M.", _star_graph, observed=("index",)
    ),
    "trotter-step": Entry(
        "One Trotter step of exp(−iF̂Δt), at Δt = 1.",
        lambda s: TrotterStep(KernelCopyGate(s.loader), s.problem.C, 1.0),
        _first_row,
        ("index",),
    ),
    "controlled-step": Entry(
        'The controlled Trotter step that "hhl" repeats, at its true, tiny angle.',
        lambda s: _hhl(s).step,
        _uniform("control"),
        ("control", "index"),
    ),
    "sine-clock": Entry(
        "Prepares the sine-shaped clock of phase estimation.",
        lambda s: SineClockGate(_hhl(s).clock.qubits),
    ),
    "reciprocal": Entry(
        "Rotates the flag by 1/λ for each clock reading, small ones filtered out.",
        lambda s: ReciprocalGate(_hhl(s).clock.qubits, _hhl(s).cutoff),
        _uniform("clock"),
    ),
    "block-encoding": Entry(
        "The reflection whose corner is F, made of the row loader.", _encoding, _first_row
    ),
    "qsvt-step": Entry(
        "All that lies between two phases of the QSVT sequence.",
        lambda s: QSVTStepGate(_encoding(s)),
        _first_row,
    ),
    "qsvt": Entry("Applies a polynomial close to 1/x to the block-encoded F.", _qsvt, _first_row),
    "eigen-evolution": Entry(
        'The controlled exp(−iFt) of "compiled", in the eigenbasis found classically.',
        lambda s: s.model_of("compiled").program.evolutions[0],
    ),
    "eigenbasis": Entry(
        'The change from F\'s eigenbasis back to the rows, which ends "compiled".',
        lambda s: s.model_of("compiled").program.basis,
    ),
    "reference": Entry("The state that the readout compares the trained one with.", _readout),
    "query": Entry(
        "Loads the row to classify on the readout's trained branch.",
        lambda s: QueryGate(s.query, _readout(s).query_intercept_length),
        _uniform("readout"),
    ),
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
    """
    circuit = _circuit(find_entry(name), Subject(model, row))
    circuit.metadata = circuit.metadata | {"classes": [str(label) for label in model.classes_]}
    return circuit


def build_experiment(name: str, model: QSVMClassifier, row: Any = None) -> QuantumCircuit:
    """Return a named circuit ready to run: its input prepared and its result measured.

    Each measured register ``r`` is read into the classical register ``r_out``.
    """
    entry, subject = find_entry(name), Subject(model, row)
    body = _circuit(entry, subject)
    circuit = body.copy_empty_like()
    circuit.global_phase = 0
    entry.start(subject, circuit, Wires(**{r.name: list(r) for r in circuit.qregs}))
    circuit.compose(body, inplace=True, copy=False)
    if not circuit.num_clbits:
        shown = [r for r in circuit.qregs if r.name in entry.observed]
        for register in shown or [r for r in circuit.qregs if r.name != "work"]:
            circuit.add_register(bits := ClassicalRegister(len(register), f"{register.name}_out"))
            circuit.measure(register, bits)
    return circuit


def _circuit(entry: Entry, subject: Subject) -> QuantumCircuit:
    built = entry.build(subject)
    if isinstance(built, QuantumCircuit):
        return built
    circuit, _ = named_circuit(built.registers, built.name)
    circuit.append(built, circuit.qubits)
    return circuit
