"""Every named block and whole circuit, built from a planned model and a row."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from qiskit.circuit import ClassicalRegister, Instruction, QuantumCircuit

from qsvm_circuits.analysis.subject import Subject
from qsvm_circuits.classifier import QSVMClassifier
from qsvm_circuits.gates.amplitudes import AmplitudeGate
from qsvm_circuits.gates.block import Lazy, Wires, named_circuit
from qsvm_circuits.gates.dme import DMEStep
from qsvm_circuits.gates.inversion import ReciprocalGate, SineClockGate
from qsvm_circuits.gates.kernel_copy import KernelCopyGate
from qsvm_circuits.gates.lowering import repeat
from qsvm_circuits.gates.partial_swap import PartialSwapGate
from qsvm_circuits.gates.readout import QueryGate, ReferenceGate
from qsvm_circuits.gates.ridge_phase import RidgePhaseGate
from qsvm_circuits.gates.star_graph import StarGraphGate
from qsvm_circuits.gates.trotter import TrotterStep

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
    """
    return _circuit(find_entry(name), Subject(model, row))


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
