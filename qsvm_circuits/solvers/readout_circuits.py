"""Whole circuits: a solver's training, and the signed readout around it."""

from abc import ABC, abstractmethod

from qiskit.circuit import ClassicalRegister, QuantumCircuit, Qubit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.block import Wires, named_circuit
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.gates.readout import QueryGate, ReferenceGate
from qsvm_circuits.problem.features import FeatureRows


class ReadoutCircuits(ABC):
    """The circuits of a solver that turns |0, y⟩ into |b, α⟩ on the register "index".

    With the register "flag" all 1 and the others 0, the index amplitudes times ``gain`` are the
    coefficients. Where "flag" is all 1, "feature" must be 0.
    """

    def __init__(self, loader: Loader, labels: Array, gain: float) -> None:
        self.loader, self.labels, self.gain = loader, labels, gain

    @property
    @abstractmethod
    def registers(self) -> dict[str, int]:
        """The training circuit's registers, among them "flag", "index", "feature" and "work"."""

    @abstractmethod
    def append_inversion(self, circuit: QuantumCircuit, wires: Wires, control: list) -> None:
        """Append what follows the loading of |0, y⟩. Where ``control`` is 0, all stays 0."""

    @abstractmethod
    def spare_qubit(self, wires: Wires) -> Qubit:
        """Return a qubit that training leaves at 0, for the readout's bias."""

    @property
    def reference(self) -> ReferenceGate:
        """The readout's branch 0."""
        return ReferenceGate(self.loader, self.registers["flag"])

    @property
    def copies(self) -> int:
        """The copies of K / tr K that one run burns."""
        return 0

    @property
    def qubits(self) -> int:
        """The width of a classification circuit."""
        return 1 + sum(self.registers.values())

    def scales(self, queries: FeatureRows) -> Array:
        """Return f(x) / (1 − 2 P(1)) for each query."""
        return self.gain * self.reference.scales(queries)

    def training_circuit(self) -> QuantumCircuit:
        """Return the unmeasured circuit that prepares |b, α⟩."""
        circuit, wires = named_circuit(self.registers, "training")
        self._append_training(circuit, wires, [])
        circuit.metadata = {"scale": self.gain}
        return circuit

    def classification_circuit(self, query: FeatureRows) -> QuantumCircuit:
        """Return the circuit that measures one bit: f(x) = metadata["scale"] · (1 − 2 P(1))."""
        circuit, wires = self.branches()
        circuit.compose(self.query_circuit(query), self.query_qubits(wires), inplace=True)
        circuit.add_register(sign := ClassicalRegister(1, "sign"))
        circuit.measure(wires.readout, sign)
        circuit.metadata = {"scale": float(self.scales(query)[0])}
        return circuit

    def branches(self) -> tuple[QuantumCircuit, Wires]:
        """Return the start of every classification circuit: all that is the same for each row."""
        circuit, wires = named_circuit({"readout": 1, **self.registers}, "classification")
        circuit.h(wires.readout)
        self._append_training(circuit, wires, wires.readout)
        front = [*wires.readout, *wires.flag, self.spare_qubit(wires), *wires.index]
        circuit.append(self.reference, front + wires.feature + wires.work)
        return circuit, wires

    def query_qubits(self, wires: Wires) -> list[Qubit]:
        """Return the qubits that ``query_circuit`` acts on: readout, bias, feature."""
        return [*wires.readout, self.spare_qubit(wires), *wires.feature]

    def query_circuit(self, query: FeatureRows) -> QuantumCircuit:
        """Return the rest of a classification circuit, up to the measurement of qubit 0."""
        gate = QueryGate(query, self.reference.query_intercept_length)
        circuit = QuantumCircuit(gate.num_qubits)
        circuit.append(gate, circuit.qubits)
        circuit.h(0)
        return circuit

    def _append_training(self, circuit: QuantumCircuit, wires: Wires, control: list) -> None:
        first = self.loader.row_offset
        label = "|0, y⟩" if first else "|y⟩"
        labels = AmplitudeGate(self.labels, row_offset=first, controls=len(control), label=label)
        circuit.append(labels, control + wires.index)
        self.append_inversion(circuit, wires, control)
