"""Reading the weights' state |w⟩, which training leaves in the feature register with a flag at 1.

Training runs on branch 1 of a readout qubit. Branch 0 then gets a known state, and the two
interfere: a row gives its f, and the uniform state gives every component of w.
"""

import math

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.block import Block, Wires, append_with_work
from qsvm_circuits.gates.inversion.ridge import DataEncodingGate, RidgeGate
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.gates.readout import QueryGate
from qsvm_circuits.problem.features import FeatureRows


def append_training(circuit: QuantumCircuit, wires: Wires, labels: Block, ridge: RidgeGate) -> None:
    """Load the labels, filter them, and raise the flag where "feature" then holds |w⟩.

    Until it is raised, the flag is the filter's own work qubit.
    """
    control = wires.readout if ridge.registers["control"] else []
    append_with_work(circuit, labels, control + wires.index, wires.work)
    encoded = wires.real + wires.index + wires.feature + wires.flag
    append_with_work(circuit, ridge, control + encoded, wires.work)
    success = ZeroFlipGate(1 + len(wires.index), controls=len(control), work=False)
    circuit.append(success, control + wires.real + wires.index + wires.flag)


class InterceptGate(Block):
    """Where the readout qubit is 1, lay out |w⟩ as ``QueryGate`` lays out a row.

    That is |bias 1⟩|0⟩|w⟩. If the gates have ``centred`` the rows, f also needs −w·φ̄, their mean
    being φ̄. Then half of the state goes back through the encoding, and becomes the amplitude
    −w·φ̄ / ``length`` of |bias 0⟩|0⟩|0⟩, where ``length`` is the rows' root mean square.

    Qubits: readout, bias, index, feature, work.
    """

    def __init__(self, loader: Loader, *, centred: bool) -> None:
        self.loader, self.centred = loader, centred
        super().__init__(
            "intercept",
            "intercept −w·φ̄" if centred else "no intercept",
            readout=1,
            bias=1,
            **loader.registers(),
        )

    @property
    def length(self) -> float:
        """The length that the intercept must have in a query."""
        return self.centred * math.sqrt(
            self.loader.features.trace / self.loader.features.total_weight
        )

    def scales(self, queries: FeatureRows) -> Array:
        """Return w·(φ − φ̄) over the overlap with each query φ."""
        return math.sqrt(1 + self.centred) * np.hypot(self.length, queries.norms)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        if self.centred:
            circuit.cry(-math.pi / 2, wires.readout, wires.bias)
            back = DataEncodingGate(self.loader, controls=1).inverse()
            circuit.append(back, circuit.qubits[1:])
            ones = self.loader.features.uniform
            uniform = AmplitudeGate(
                ones, row_offset=self.loader.row_offset, controls=1, label="|u⟩"
            )
            circuit.append(uniform.inverse(), wires.bias + wires.index)
        circuit.cx(wires.readout, wires.bias)


class UniformReferenceGate(Block):
    """Where the readout qubit is 0, raise the flag and give every feature the same amplitude.

    Qubits: readout, flag, feature.
    """

    def __init__(self, feature_qubits: int) -> None:
        super().__init__(
            "uniform_reference", "reference |+…+⟩", readout=1, flag=1, feature=feature_qubits
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.x(wires.readout)
        circuit.cx(wires.readout, wires.flag)
        circuit.ch(wires.readout, wires.feature)
        circuit.x(wires.readout)


class RowOverlapGate(Block):
    """Train, and make the qubit "marked" 1 with the amplitude s + (1 − s) a, for a ``shift`` s.

    a is the overlap that a classification circuit reads as 1 − 2 P(1). Held as an amplitude, it
    turns twice as far with each Grover iteration as it would there, and the shift keeps its sign.

    Qubits: marked, readout, flag, real, index, feature, work (one more than the loader's).
    """

    def __init__(self, labels: Block, ridge: RidgeGate, query: FeatureRows, shift: float) -> None:
        if not (ridge.registers["control"] and 0 <= shift <= 1):
            raise ValueError(f"Expected a controlled filter and a shift in [0, 1], got {shift}.")
        self.labels, self.ridge, self.query, self.shift = labels, ridge, query, shift
        rest = {name: size for name, size in ridge.registers.items() if name != "control"}
        super().__init__("row_overlap", "⟨x|w⟩", marked=1, readout=1, flag=1, **rest)

    @property
    def intercept(self) -> InterceptGate:
        """What lays out |w⟩ like the query."""
        return InterceptGate(self.ridge.loader, centred=self.ridge.centred)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        tilt, intercept = 2 * math.acos(math.sqrt(self.shift)), self.intercept
        query, front = QueryGate(self.query, intercept.length), wires.readout + wires.real
        circuit.ry(tilt, wires.readout)
        append_training(circuit, wires, self.labels, self.ridge)
        append_with_work(circuit, intercept, front + wires.index + wires.feature, wires.work)
        circuit.append(query.inverse(), front + wires.feature)
        circuit.cx(wires.readout, wires.flag)
        circuit.ry(-tilt, wires.readout)
        tested = front + wires.flag + wires.index + wires.feature
        circuit.append(ZeroFlipGate(len(tested)), tested + wires.marked + wires.work[:1])
