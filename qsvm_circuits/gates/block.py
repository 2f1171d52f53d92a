"""What all building blocks share: named registers, and gates built on first use."""

from types import SimpleNamespace
from typing import Any

import numpy as np
from qiskit.circuit import (
    CircuitError,
    CircuitInstruction,
    ClassicalRegister,
    Gate,
    Instruction,
    ParameterExpression,
    QuantumCircuit,
    QuantumRegister,
)

from qsvm_circuits.common.limits import MAX_QUBITS, LimitError

Wires = SimpleNamespace  # a list of qubits for each register, by name
type Angle = float | ParameterExpression


def named_circuit(registers: dict[str, int], name: str) -> tuple[QuantumCircuit, Wires]:
    """Return an empty circuit on these registers, and its wires. Empty registers are left out."""
    if (qubits := sum(registers.values())) > MAX_QUBITS:
        raise LimitError(
            f"This circuit has {qubits:,} qubits; the limit for building one is {MAX_QUBITS:,}. "
            'Use fewer rows or features, or loader="rotations". Any size can be counted with '
            "qsvm resources --rows M --features N."
        )
    present = {key: QuantumRegister(size, key) for key, size in registers.items() if size}
    wires = SimpleNamespace(**{key: list(present.get(key, ())) for key in registers})
    return QuantumCircuit(*present.values(), name=name), wires


def append_wide(circuit: QuantumCircuit, block: Instruction, qubits: list) -> None:
    """Append a block without Qiskit's check of each qubit, which is slow for a QRAM's many."""
    circuit._append(CircuitInstruction(block, qubits))


def append_with_work(circuit: QuantumCircuit, block: Instruction, qubits: list, work: list) -> None:
    """Append a block on ``qubits``, followed by as many of the work qubits as it takes."""
    circuit.append(block, qubits + work[: block.num_qubits - len(qubits)])


def measure_into(circuit: QuantumCircuit, **read: list) -> None:
    """Measure each list of qubits into a new classical register of that name."""
    for name, qubits in read.items():
        circuit.add_register(bits := ClassicalRegister(len(qubits), name))
        circuit.measure(qubits, bits)


class Lazy(Instruction):
    """An operation on named registers whose constructor only checks and stores.

    Qubits follow the order of ``registers``, each register least significant first. A register
    named ``control`` switches the operation on when all its qubits are 1; one named ``work``
    must hold 0 and is returned to 0.

    Its gates follow from its attributes, which are all that a fast engine reads. So
    ``definition`` is a copy, and editing that copy changes nothing.
    """

    registers: dict[str, int]
    _built: tuple[list, QuantumCircuit] | None = None  # the gates, after the params they are for

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        """Append this operation's gates to the empty circuit."""
        raise NotImplementedError

    @property
    def redefined(self) -> bool:
        """Whether other gates were assigned to ``definition``, whatever the attributes say."""
        return self._definition is not None

    @property
    def definition(self) -> QuantumCircuit:
        """The operation's gates, built on first use."""
        if self.redefined:
            return self._definition
        if self._built is None or self._built[0] != self.params:  # Qiskit binds params in place
            self._define()
        assert self._built is not None
        return _shallow_copy(self._built[1])

    @definition.setter
    def definition(self, circuit: QuantumCircuit | None) -> None:
        self._definition = circuit

    def _define(self) -> None:
        circuit, wires = named_circuit(self.registers, self.name)
        self.build(circuit, wires)
        self._built = list(self.params), circuit

    def __setattr__(self, name: str, value: Any) -> None:
        if not name.startswith("_"):
            self._built = None
        super().__setattr__(name, value)


def _shallow_copy(circuit: QuantumCircuit) -> QuantumCircuit:
    # QuantumCircuit.copy would copy every block inside, and compose takes a lookup for each gate.
    data = circuit._data.copy(copy_instructions=False)
    return QuantumCircuit.from_circuit_data(data, name=circuit.name)


class Bindable:
    """The attribute of a block, one angle or an array of them, that may hold ``Parameter``s.

    Qiskit binds them in the block's ``params``, so from there they are read. Plain numbers stay
    out of ``params``, where a long table would be slow. Set it after the base constructor.
    """

    def __get__(self, block: Lazy, owner: type | None = None) -> Any:
        if block is None:
            return self
        given = block._angles
        if not block.params:
            return given
        return np.array(block.params) if isinstance(given, np.ndarray) else block.params[0]

    def __set__(self, block: Lazy, angles: Any) -> None:
        table = np.asarray(angles)
        if table.dtype.kind not in "iufO" or (
            table.dtype != object and not np.isfinite(table).all()
        ):
            raise ValueError(
                f"An angle must be a real, finite number or a Parameter, got {angles}."
            )
        block._angles = angles
        block.params = table.ravel().tolist() if table.dtype == object else []


class Block(Lazy, Gate):
    """A unitary block. ``label`` is its mathematical name in drawings."""

    def __init__(self, name: str, label: str, /, **registers: int) -> None:
        self.registers = registers
        Gate.__init__(self, name, sum(registers.values()), [], label=label)

    def inverse(self, annotated: bool = False) -> Block:
        return InverseBlock(self)


class InverseBlock(Block):
    """The inverse of a block, as lazy as the block and still recognisable by ``block``."""

    def __init__(self, block: Block) -> None:
        self._block = block
        super().__init__(f"{block.name}_dg", f"{block.label}†", **block.registers)
        self.params = block.params

    @property
    def block(self) -> Block:
        """The block that this one undoes, with whatever has been bound since."""
        if self._block.params != self.params:
            self._block = self._block.copy()
            self._block.params = self.params
        return self._block

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        forward = self.block.definition
        if forward.qubits != circuit.qubits:  # as when it was redefined
            forward = circuit.compose(forward, copy=False)
        circuit.global_phase = -forward.global_phase
        for item in reversed(forward._data):
            circuit._append(item.replace(operation=item.operation.inverse()))

    def inverse(self, annotated: bool = False) -> Block:
        return InverseBlock(self) if self.redefined else self.block


class Channel(Lazy):
    """A block that resets qubits or holds loops, and so is no ``Gate`` and has no inverse."""

    def __init__(self, name: str, label: str, /, **registers: int) -> None:
        self.registers = registers
        super().__init__(name, sum(registers.values()), 0, [], label=label)

    def inverse(self, annotated: bool = False) -> Instruction:
        raise CircuitError(f"{self.name} resets qubits or holds loops, so it has no inverse.")
