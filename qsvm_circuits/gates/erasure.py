"""Erasing qubits by measuring them, which takes fewer Toffolis than undoing their gates."""

from collections.abc import Iterator
from contextlib import contextmanager

from qiskit.circuit import ClassicalRegister, Clbit, QuantumCircuit, Qubit

from qsvm_circuits.gates.block import Block, Wires, named_circuit
from qsvm_circuits.gates.lowering import STANDARD_GATES, flatten


class Erasure(Block):
    """Returns qubits to 0 that hold a known function of the others.

    Measured in the X basis, they leave only signs behind, which gates that depend on the outcomes
    remove. That is ``measured``, and it is what is counted. Every outcome ends in the same state.
    A Qiskit gate cannot hold a measurement, so ``definition`` reaches that state unitarily.
    """

    outcomes = 1  # the qubits that it measures

    def build_measured(self, circuit: QuantumCircuit, wires: Wires) -> None:
        """Append the measurements and corrections to the empty circuit."""
        raise NotImplementedError

    @property
    def measured(self) -> QuantumCircuit:
        """The block as a dynamic circuit, with a classical bit for each measured qubit."""
        circuit, wires = named_circuit(self.registers, self.name)
        circuit.add_register(ClassicalRegister(self.outcomes, "erased"))
        self.build_measured(circuit, wires)
        return circuit


def measure_away(circuit: QuantumCircuit, qubit: Qubit, outcome: Clbit) -> None:
    """Measure a qubit in the X basis and leave it at 0."""
    circuit.h(qubit)
    circuit.measure(qubit, outcome)
    with circuit.if_test((outcome, 1)):
        circuit.x(qubit)


class AndGate(Block):
    """|a⟩|b⟩|0⟩ → |a⟩|b⟩|ab⟩ in four T gates (Gidney, arXiv:1709.06648).

    Qubits: inputs (two), target.
    """

    def __init__(self) -> None:
        super().__init__("logical_and", "AND", inputs=2, target=1)

    def inverse(self, annotated: bool = False) -> EraseAndGate:
        return ERASE_AND

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.rccx(*wires.inputs, *wires.target)
        circuit.sdg(wires.target)


class EraseAndGate(Erasure):
    """|a⟩|b⟩|ab⟩ → |a⟩|b⟩|0⟩, by one measurement and no T gate. Qubits: inputs (two), target."""

    def __init__(self) -> None:
        super().__init__("erase_and", "erase AND", inputs=2, target=1)

    def inverse(self, annotated: bool = False) -> AndGate:
        return AND

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.s(wires.target)
        circuit.rccx(*wires.inputs, *wires.target)

    def build_measured(self, circuit: QuantumCircuit, wires: Wires) -> None:
        measure_away(circuit, *wires.target, *circuit.clbits)
        with circuit.if_test((*circuit.clbits, 1)):
            circuit.cz(*wires.inputs)


AND, ERASE_AND = AndGate(), EraseAndGate()  # shared, since each block is opened once


@contextmanager
def undone(circuit: QuantumCircuit, start: QuantumCircuit) -> Iterator[None]:
    """Append ``start`` on entry and its inverse on exit, which erases each of its ANDs."""
    circuit.compose(start, inplace=True, copy=False)
    yield
    circuit.compose(start.inverse(), inplace=True, copy=False)


def with_measurements(circuit: QuantumCircuit) -> QuantumCircuit:
    """Return the circuit in standard gates and ``if``s, with every erasure done by measurement.

    Loops are written out. The outcomes go to a last classical register, "erased".
    """
    keep = STANDARD_GATES | {ERASE_AND.name, "erase_lookup"}
    flat = flatten(circuit, keep=keep)
    erasures = [item.operation for item in flat.data if item.name in keep - STANDARD_GATES]
    if not erasures:
        return flat
    result = flat.copy_empty_like()
    result.add_register(bits := ClassicalRegister(1 + max(e.outcomes for e in erasures), "erased"))
    erase_and = ERASE_AND.measured

    def append(source: QuantumCircuit) -> None:
        for item in source.data:
            if item.name == ERASE_AND.name:
                result.compose(erase_and, item.qubits, bits[:1], inplace=True)
            elif isinstance(erasure := item.operation, Erasure):
                inside = flatten(erasure.measured, keep=keep | {"if_else"})
                outcomes = bits[1 : 1 + erasure.outcomes]  # its own ANDs take the first bit
                append(result.copy_empty_like().compose(inside, item.qubits, outcomes))
            else:
                result._append(item)

    append(flat)
    return result
