"""Quantum singular value transformation of the data matrix itself."""

import numpy as np
from qiskit.circuit import CircuitInstruction, QuantumCircuit
from qiskit.circuit.library import CRZGate, RZGate, UniformSuperpositionGate

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.block import Bindable, Block, Wires, append_with_work
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.gates.loading.rotation_loader import as_loader


class DataEncodingGate(Block):
    """Load the rows and unload their lengths: W |i⟩|0⟩ = |0⟩|φᵢ⟩/√tr K + (index not 0).

    So W's corner from feature 0 to index 0 is Aᵀ, where A = X/√tr K has the φᵢ as its rows.

    Qubits: control, index, feature, work.
    """

    def __init__(self, loader: Loader | Rows, *, controls: int = 0) -> None:
        self.loader = loader = as_loader(loader)
        super().__init__(
            "data_encoding",
            "encode Xᵀ",
            control=controls,
            index=loader.index_qubits,
            feature=loader.feature_qubits,
            work=loader.work_qubits,
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        controls, address = len(wires.control), wires.control + wires.index
        rows, norms = self.loader.rows_gate(controls), self.loader.norms_gate(controls)
        append_with_work(circuit, rows, address + wires.feature, wires.work)
        append_with_work(circuit, norms.inverse(), address, wires.work)


class RidgeStepGate(Block):
    """All that lies between two phases of ``RidgeGate``: unmark W's input, W, mark its output.

    A mark flips the qubit "real". The output is where the index is 0, and the input where the
    feature is 0. If ``centred``, the input leaves out the uniform state on the rows, so that the
    corner belongs to the rows less their mean.

    Qubits: real, index, feature, work (one more than the loader's).
    """

    def __init__(self, loader: Loader, *, centred: bool = False) -> None:
        if centred and loader.row_offset:
            raise ValueError("Rows that the gates centre must start at index 0.")
        self.encoding, self.centred = DataEncodingGate(loader), centred
        registers = self.encoding.registers | {"work": 1 + loader.work_qubits}
        del registers["control"]
        super().__init__("ridge_step", "ridge step", real=1, **registers)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.append(_mark(wires, wires.feature))
        if self.centred:
            circuit.append(_mark(wires, wires.feature + wires.index))
            rows = self.encoding.loader.features
            if np.ndim(rows.roots):
                circuit.append(AmplitudeGate(rows.roots, label="|u⟩"), wires.index)
            else:
                circuit.append(UniformSuperpositionGate(len(rows), len(wires.index)), wires.index)
        circuit.append(self.encoding, wires.index + wires.feature + wires.work[1:])
        circuit.append(_mark(wires, wires.index))


class RidgeGate(Block):
    """|0⟩|y⟩|0⟩ → |0⟩|0⟩ p(Aᵀ)|y⟩ + (real or index not 0), with p acting on A's singular values.

    W and W† alternate, each followed by e^(±iφ(2Π − I)), where Π marks where it has led. The qubit
    "real" takes both signs in superposition, which leaves the real part p of the sequence's odd
    polynomial (Gilyén, Su, Low and Wiebe, arXiv:1806.01838). With a ``RidgeFilter`` for p, the
    features then hold the LS-SVM's weights. If ``centred``, y must sum to zero.

    Without the phases the steps undo each other, so only they and the first W need the control.

    Qubits: control (none or one), real, index, feature, work (one more than the loader's).
    """

    phases = Bindable()

    def __init__(
        self,
        loader: Loader | Rows,
        phases: Array,
        *,
        centred: bool = False,
        controlled: bool = False,
    ) -> None:
        self.loader, self.centred, phases = as_loader(loader), centred, np.asarray(phases)
        if phases.ndim != 1 or len(phases) % 2 == 0:
            raise ValueError(f"Expected an odd number of phases, got shape {phases.shape}.")
        label = f"ridge filter, degree {len(phases):,}"
        super().__init__("ridge", label, control=int(controlled), **self.steps[1].registers)
        self.phases = phases

    @property
    def steps(self) -> tuple[Block, Block]:
        """What follows the first phase, the third and so on, and what follows the others."""
        step = RidgeStepGate(self.loader, centred=self.centred)
        return step.inverse(), step

    @property
    def repeated(self) -> tuple[Block, int]:
        """The step that makes up nearly all of it, and how often: its size, without building it."""
        return self.steps[1], len(self.phases)

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        turned, encoded = wires.control + wires.real, wires.index + wires.feature
        turn, mark = CRZGate if wires.control else RZGate, _mark(wires, wires.index)
        steps = [CircuitInstruction(step, wires.real + encoded + wires.work) for step in self.steps]
        first = DataEncodingGate(self.loader, controls=len(wires.control))
        circuit.h(wires.real)
        circuit.append(first, wires.control + encoded + wires.work[1:])
        circuit.append(mark)
        for position, phase in enumerate(self.phases.tolist()):
            if position:
                circuit._append(steps[1 - position % 2])
            circuit._append(CircuitInstruction(turn(2 * phase), turned))
        circuit.append(mark)
        circuit.h(wires.real)


def _mark(wires: Wires, tested: list) -> CircuitInstruction:
    return CircuitInstruction(ZeroFlipGate(len(tested)), tested + wires.real + wires.work[:1])
