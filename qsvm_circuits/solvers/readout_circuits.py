"""Whole circuits: a solver's training, and the signed readout around it."""

from abc import abstractmethod
from functools import cached_property

from qiskit.circuit import QuantumCircuit
from scipy import linalg

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.block import Wires, append_wide, append_with_work, named_circuit
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.gates.readout import ReferenceGate
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.problem.system import System
from qsvm_circuits.solvers.signed_readout import SignedReadout


class ReadoutCircuits(SignedReadout):
    """The circuits of a solver that turns |0, y⟩ into |b, α⟩ on the register "index".

    With the register "flag" all 1 and the others 0, the index amplitudes times ``gain`` solve
    the ``system``. Where "flag" is all 1, "feature" must be 0.
    """

    def __init__(self, loader: Loader, labels: Array, system: System, inverse: float) -> None:
        """``inverse`` is the 1/λ that a flag's amplitude of 1 stands for."""
        self.loader, self.labels, self.system = loader, labels, system
        self.gain = inverse * float(linalg.norm(system.labels))

    @abstractmethod
    def append_inversion(self, circuit: QuantumCircuit, wires: Wires, control: list) -> None:
        """Append what follows the loading of |0, y⟩. Where ``control`` is 0, all stays 0."""

    @abstractmethod
    def on_rows(self, loader: Loader, labels: Array) -> ReadoutCircuits:
        """Return the circuits with the same clock or polynomial on other rows, to be counted."""

    @cached_property
    def reference(self) -> ReferenceGate:
        """The readout's branch 0."""
        return ReferenceGate(self.loader, self.registers["flag"], self.system.border_weight)

    @property
    def copies(self) -> int:
        """The copies of K / tr K that one run burns."""
        return 0

    @property
    def intercept_length(self) -> float:
        return self.reference.query_intercept_length

    def scales(self, queries: FeatureRows) -> Array:
        return self.gain * self.reference.scales(queries)

    def training_circuit(self) -> QuantumCircuit:
        """Return the unmeasured circuit that prepares |b, α⟩."""
        circuit, wires = named_circuit(self.registers, "training")
        self._append_training(circuit, wires, [])
        circuit.metadata = {"scale": self.gain}
        return circuit

    def _start(self) -> tuple[QuantumCircuit, QuantumCircuit]:
        training, wires = self._blank()
        reference, _ = self._blank()
        training.h(wires.readout)
        self._append_training(training, wires, wires.readout)
        front = [*wires.readout, *wires.flag, self.spare_qubit(wires), *wires.index]
        append_wide(reference, self.reference, front + wires.feature + wires.work)
        return training, reference

    def _append_training(self, circuit: QuantumCircuit, wires: Wires, control: list) -> None:
        labels = self.loader.labels_gate(self.labels, len(control))
        append_with_work(circuit, labels, control + wires.index, wires.work)
        self.append_inversion(circuit, wires, control)
