"""Quantum singular value transformation of the data matrix itself."""

import numpy as np
from qiskit.circuit import QuantumCircuit
from qiskit.circuit.library import UniformSuperpositionGate

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.block import Block, Wires, append_with_work
from qsvm_circuits.gates.inversion.qsvt_sequence import PhaseSequence, mark
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.gates.loading.rotation_loader import as_loader


class DataEncodingGate(Block):
    """Load the rows and unload their lengths: W |i⟩|0⟩ = |0⟩|φᵢ⟩/√tr K + (index not 0).

    So W's corner from feature 0 to index 0 is Aᵀ, where A = X/√tr K has the φᵢ as its rows.

    Qubits: control, index, feature, work.
    """

    def __init__(self, loader: Loader | Rows, *, controls: int = 0) -> None:
        self.loader = loader = as_loader(loader)
        super().__init__("data_encoding", "encode Xᵀ", control=controls, **loader.registers())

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
        super().__init__("ridge_step", "ridge step", real=1, **loader.registers(spare=1))

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        circuit.append(mark(wires, wires.feature))
        if self.centred:
            circuit.append(mark(wires, wires.feature + wires.index))
            rows = self.encoding.loader.features
            if np.ndim(rows.roots):
                circuit.append(AmplitudeGate(rows.roots, label="|u⟩"), wires.index)
            else:
                circuit.append(UniformSuperpositionGate(len(rows), len(wires.index)), wires.index)
        circuit.append(self.encoding, wires.index + wires.feature + wires.work[1:])
        circuit.append(mark(wires, wires.index))


class RidgeGate(PhaseSequence):
    """|0⟩|y⟩|0⟩ → |0⟩|0⟩ p(Aᵀ)|y⟩ + (real or index not 0), with p acting on A's singular values.

    W and W† alternate, each followed by e^(±iφ(2Π − I)), where Π marks where it has led. The qubit
    "real" takes both signs, which leaves the real part p of the sequence's odd polynomial, as in
    ``QSVTGate``. With a ``RidgeFilter`` for p, the features then hold the LS-SVM's weights. If
    ``centred``, y must sum to zero.

    Qubits: control (none or one), real, index, feature, work (one more than the loader's).
    """

    def __init__(
        self,
        loader: Loader | Rows,
        phases: Array,
        *,
        centred: bool = False,
        controlled: bool = False,
    ) -> None:
        self.loader, self.centred = as_loader(loader), centred
        super().__init__("ridge", "ridge filter", phases, controlled)

    @property
    def steps(self) -> tuple[Block, Block]:
        step = RidgeStepGate(self.loader, centred=self.centred)
        return step.inverse(), step

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        first = DataEncodingGate(self.loader, controls=len(wires.control))
        circuit.h(wires.real)
        circuit.append(first, wires.control + wires.index + wires.feature + wires.work[1:])
        self.append_phases(circuit, wires, wires.index)
