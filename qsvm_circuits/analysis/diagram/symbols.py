"""What a drawing shows, whatever its format: symbols on wires."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

import numpy as np
from qiskit.circuit import ControlledGate, Instruction, QuantumCircuit
from qiskit.circuit.tools import pi_check

from qsvm_circuits.analysis.diagram.levels import Loop, Node, Run, Step
from qsvm_circuits.analysis.figures import printable
from qsvm_circuits.analysis.names import shown_name
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate

_BORROWED = ("work", "bias")  # a block may take part of a wire for these without splitting it
_UNNAMED = ("", "state", "target")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_SUBSCRIPTS = str.maketrans("0123456789-", "₀₁₂₃₄₅₆₇₈₉₋")
_HOLDS = {"index": "|i⟩", "clock": "|λ⟩", "copy": "ρ", "feature": "|x̂⟩"}
# Registers besides "control" that a block only reads, by (block, register), with their marks.
_MARKS = {
    ("eigen_evolution", "clock"): "1",
    ("multiplexed_ry", "select"): "select",
    ("qram_rotation", "select"): "select",
    ("query", "readout"): "1",
    ("reference", "readout"): "0",
    ("zero_flip", "tested"): "0",
}
# The value under a block's name, whose sign tells a step from its undoing: symbol and attribute.
_VALUES = {
    "dme_step": ("θ", "angle"),
    "partial_swap": ("θ", "angle"),
    "ridge_phase": ("t/C", "angle"),
    "star_graph": ("t", "time"),
}
_PORTS = {("reference", "flag"): "set 1"}


@dataclass(frozen=True)
class Wire:
    """One line of a drawing, which stands for ``size`` adjacent qubits of one register."""

    register: str
    label: str
    size: int


@dataclass(frozen=True)
class Symbol:
    """A gate, a block, or one end of a loop.

    Attributes:
        kind: ``"block"``, ``"gate"``, ``"not"``, ``"swap"``, ``"reset"``, ``"measure"``, or a
            loop's ``"begin"`` and ``"end"``.
        lines: Its name, then any notes.
        targets: Its wires, each with the block's name for it where that differs.
        controls: Its control wires, each marked ``"1"``, ``"0"``, ``"select"`` (the value picks
            an angle) or ``"j"`` (the qubits take turns).
        repeated: Whether ``lines`` ends in a count of repetitions.
    """

    kind: str
    lines: tuple[str, ...]
    targets: dict[int, str] = field(default_factory=dict)
    controls: dict[int, str] = field(default_factory=dict)
    repeated: bool = False

    @property
    def span(self) -> range:
        """All wires from its highest to its lowest."""
        wires = [*self.targets, *self.controls]
        return range(min(wires), max(wires) + 1)


@dataclass(frozen=True)
class Diagram:
    """Symbols on wires, in the order of the circuit."""

    wires: list[Wire]
    symbols: list[Symbol]


@dataclass(frozen=True)
class _Draft:
    """A symbol whose qubits are not bundled yet: each group with its role or its mark."""

    symbol: Symbol
    targets: list[tuple[str, Array]]
    controls: list[tuple[str, Array]]
    each_wire: bool = False


def make_diagram(circuit: QuantumCircuit, nodes: list[Node]) -> Diagram:
    """Return the diagram of some level of a circuit."""
    drafts = list(_drafts(circuit, nodes))
    apart = [
        qubits
        for draft in drafts
        if draft.symbol.kind not in ("begin", "end")
        for role, qubits in draft.targets + draft.controls
        if role not in _BORROWED
    ]
    wires, wire_of = _bundle(circuit, apart)
    symbols = []
    for draft in drafts:
        controls = {w: mark for mark, qubits in draft.controls for w in _wires(wire_of, qubits)}
        targets: dict[int, str] = {}
        for role, qubits in draft.targets:
            for wire in _wires(wire_of, qubits):
                targets.setdefault(wire, "" if role in (*_UNNAMED, wires[wire].register) else role)
        if draft.each_wire:
            symbols += [replace(draft.symbol, targets={wire: ""}) for wire in targets]
        else:
            symbols.append(replace(draft.symbol, targets=targets, controls=controls))
    return Diagram(wires, symbols)


def _bundle(circuit: QuantumCircuit, apart: Iterable[Array]) -> tuple[list[Wire], Array]:
    """Return the wires, and each qubit's wire. No wire is partly in any group of ``apart``."""
    names = [*(register.name for register in circuit.qregs), "q"]
    owners = np.full(circuit.num_qubits, len(names) - 1)
    offsets = np.arange(circuit.num_qubits)
    place = {qubit: position for position, qubit in enumerate(circuit.qubits)}
    for number, register in enumerate(circuit.qregs):
        positions = [place[qubit] for qubit in register]
        owners[positions], offsets[positions] = number, range(len(positions))

    starts = np.ones(circuit.num_qubits + 1, dtype=bool)
    starts[1:-1] = (np.diff(owners) != 0) | (np.diff(offsets) != 1)
    for group in apart:
        starts[np.setxor1d(group, group + 1, assume_unique=True)] = True

    wires, sizes = [], np.bincount(owners)
    edges = np.flatnonzero(starts)
    for start, size in zip(edges[:-1].tolist(), np.diff(edges).tolist(), strict=True):
        name = _one_line(names[owners[start]])
        if size == sizes[owners[start]]:
            label = f"{name} {_HOLDS.get(name, '')}".rstrip()
        else:
            label = _subscripted(name, offsets[start], size)
        wires.append(Wire(name, label, size))
    return wires, np.cumsum(starts[:-1]) - 1


def _wires(wire_of: Array, qubits: Array) -> list[int]:
    return np.unique(wire_of[qubits]).tolist()


def _drafts(circuit: QuantumCircuit, nodes: list[Node]) -> Iterator[_Draft]:
    for key, group in groupby(nodes, _layer_key):
        alike = list(group)
        if isinstance(key, tuple):
            yield from _layer(circuit, [node for node in alike if isinstance(node, Step)])
        elif isinstance(node := alike[0], Step):
            yield _step(node)
        else:
            yield from _repetition(circuit, node)


def _layer_key(node: Node) -> tuple | Node:
    if isinstance(node, Step) and node.is_basic and len(node.qubits) == 1:
        return node.operation.name, str(node.operation.params)
    return node


def _layer(circuit: QuantumCircuit, steps: list[Step]) -> Iterator[_Draft]:
    """Draft equal one-qubit gates in a row, so that a register under all of them stays whole."""
    qubits = np.unique([step.qubits for step in steps])
    if steps[0].clbits:
        yield from _measurements(circuit, steps)
    elif len(qubits) == len(steps):
        yield replace(_step(steps[0]), targets=[("", qubits)], each_wire=True)
    else:
        yield from map(_step, steps)


def _measurements(circuit: QuantumCircuit, steps: list[Step]) -> Iterator[_Draft]:
    def place(step: Step) -> tuple:
        found = circuit.find_bit(step.clbits[0])
        return found.registers[0] if found.registers else (None, found.index)

    for register, group in groupby(steps, lambda step: place(step)[0]):
        alike = list(group)
        name = "c" if register is None else _one_line(register.name)
        qubits = np.unique([step.qubits for step in alike])
        if register is not None and len(register) == len(alike) == len(qubits):
            yield _Draft(Symbol("measure", (name,)), [("", qubits)], [], each_wire=True)
            continue
        for step in alike:
            symbol = Symbol("measure", (_subscripted(name, place(step)[1]),))
            yield _Draft(symbol, [("", step.qubits)], [])


def _repetition(circuit: QuantumCircuit, node: Loop | Run) -> Iterator[_Draft]:
    if isinstance(node, Run):
        draft = _repeated(_step(node.step), *node.notes)
        yield replace(draft, controls=[("j", node.controls)])
        return
    inside, times = list(_drafts(circuit, node.body)), f"× {node.count:,}"
    if len(inside) == 1 and inside[0].symbol.kind == "block":
        yield _repeated(inside[0], times)
    elif inside:
        groups = [qubits for draft in inside for _, qubits in draft.targets + draft.controls]
        targets = [("", np.concatenate(groups))]
        yield _Draft(Symbol("begin", ()), targets, [])
        yield from inside
        yield _Draft(Symbol("end", (times,)), targets, [])


def _repeated(draft: _Draft, *notes: str) -> _Draft:
    symbol = replace(draft.symbol, lines=draft.symbol.lines + notes, repeated=True)
    return replace(draft, symbol=symbol)


def _step(step: Step) -> _Draft:
    operation, qubits = step.operation, step.qubits
    if hasattr(operation, "registers"):
        return _block(operation, qubits)
    marks = ""
    if isinstance(operation, ControlledGate):
        marks = f"{operation.ctrl_state:0{operation.num_ctrl_qubits}b}"[::-1]
        angles, operation = operation.params, operation.base_gate
    else:
        angles = getattr(operation, "params", [])  # a Clifford has none
        marks = "11" if operation.name == "rccx" else ""
    controls = [(mark, qubits[k : k + 1]) for k, mark in enumerate(marks)]
    name, targets = operation.name, qubits[len(marks) :]
    if not Step(operation, targets).is_basic:
        symbol = Symbol("block", (_one_line(shown_name(operation)),))
        return _Draft(symbol, [("", targets)], controls)
    kind = "not" if name == "x" and marks else name if name in ("swap", "reset") else "gate"
    notes = (", ".join(map(_angle, angles)),) if angles else ()
    symbol = Symbol(kind, (shown_name(operation), *notes))
    return _Draft(symbol, [("", qubit) for qubit in targets[:, None]], controls)


def _block(block: Instruction, qubits: Array) -> _Draft:
    targets: list[tuple[str, Array]] = []
    controls: list[tuple[str, Array]] = []
    groups = np.split(qubits, np.cumsum(list(block.registers.values()))[:-1])
    for role, group in zip(block.registers, groups, strict=True):
        key = (block.name.removesuffix("_dg"), role)
        mark = "1" if role == "control" else _MARKS.get(key)
        if len(group):
            (controls if mark else targets).append((mark or _PORTS.get(key, role), group))
    if isinstance(block, ZeroFlipGate):  # the usual symbol, which leaves out the work qubit
        return _Draft(Symbol("not", ("X",)), targets[:1], controls)
    if isinstance(block, MultiplexedRYGate) and len(block.angles) == 1:
        return _Draft(Symbol("gate", ("RY", _angle(block.angles[0]))), targets, controls)
    label = re.sub(r"\^(\d+)", lambda power: power[1].translate(_RAISED), _one_line(block.label))
    lines = re.split(r", (?=[a-z]{3})", label)  # words after a comma are a note
    if block.name in _VALUES:
        name, attribute = _VALUES[block.name]
        lines.append(f"{name} = {_angle(getattr(block, attribute))}")
    return _Draft(Symbol("block", tuple(lines)), targets, controls)


def _angle(value: object) -> str:
    # Qiskit's default tolerance would print a DME step's angle as 0.
    return pi_check(value, eps=1e-14, ndigits=3).replace("-", "−")


def _subscripted(name: str, first: int, size: int = 1) -> str:
    """Return the name of some adjacent bits of a register, such as index₂ or work₁₋₆."""
    span = f"{first}" if size == 1 else f"{first}-{first + size - 1}"
    return name + span.translate(_SUBSCRIPTS)


def _one_line(text: str) -> str:
    """Return a name as it fits on a wire or in a box."""
    return printable(text.replace("\n", " "))
