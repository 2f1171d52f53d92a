"""What all building blocks share: named registers, and gates built on first use."""

from types import SimpleNamespace

from qiskit.circuit import Gate, Instruction, QuantumCircuit, QuantumRegister

from qsvm_circuits.common.limits import MAX_QUBITS, LimitError

Wires = SimpleNamespace  # a list of qubits for each register, by name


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


class Lazy(Instruction):
    """An operation on named registers whose constructor only checks and stores.

    Qubits follow the order of ``registers``, each register least significant first. A register
    named ``control`` switches the operation on when all its qubits are 1; one named ``work``
    must hold 0 and is returned to 0.
    """

    registers: dict[str, int]

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        """Append this operation's gates to the empty circuit."""
        raise NotImplementedError

    def _define(self) -> None:
        circuit, wires = named_circuit(self.registers, self.name)
        self.build(circuit, wires)
        self.definition = circuit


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
        self.block = block
        super().__init__(f"{block.name}_dg", f"{block.label}†", **block.registers)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.compose(self.block.definition.inverse(), inplace=True, copy=False)

    def inverse(self, annotated: bool = False) -> Block:
        return self.block


class Channel(Lazy):
    """A block that resets qubits, and so has no inverse."""

    def __init__(self, name: str, label: str, /, **registers: int) -> None:
        self.registers = registers
        super().__init__(name, sum(registers.values()), 0, [], label=label)
