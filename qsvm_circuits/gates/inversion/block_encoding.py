"""F as the corner of a unitary, made of the row loader and reflections.

F = (K + cI) + (J + (P − |0⟩⟨0|)/2C) with c = 1/2C. Each bracket is a multiple of the corner of
one reflection, and a qubit in superposition adds the two. Without an intercept, c = 1/C and there
is no second bracket.
"""

import math

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.gates.basic.uniform_rows import border_gate
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.block import Block, Wires, append_with_work
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.gates.loading.rotation_loader import as_loader
from qsvm_circuits.problem.features import qubits_for
from qsvm_circuits.problem.system import border_length


class KernelReflectionGate(Block):
    """The reflection whose corner, term and feature at 0, is (K + shift · I)/(tr K + shift).

    With U the row loader, the corner of U†|ν⟩⟨ν|U is K / tr K. Outside |ν⟩, the term qubit is
    turned so that only the amplitude sin(angle) stays at 0. The loader needs no control, since
    it cancels where nothing happens in between.

    Qubits: control, term, index, feature, work (one more than the loader's).
    """

    def __init__(self, loader: Loader | Rows, shift: float, *, controls: int = 0) -> None:
        loader = as_loader(loader)
        self.loader, self.weight = loader, loader.features.trace + shift
        self.angle = math.asin(shift / self.weight)
        super().__init__(
            "kernel_reflection", "encode K", control=controls, term=1, **loader.registers(spare=1)
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        rows, norms = self.loader.rows_gate(), self.loader.norms_gate()
        spare, *work = wires.work
        append_with_work(circuit, rows, wires.index + wires.feature, work)
        append_with_work(circuit, norms.inverse(), wires.index, work)
        circuit.ry(self.angle, wires.term)
        _flip(circuit, wires.control, wires.term)
        flip_back = ZeroFlipGate(len(wires.index), controls=len(wires.control))
        circuit.append(flip_back, [*wires.control, *wires.index, *wires.term, spare])
        circuit.ry(-self.angle, wires.term)
        append_with_work(circuit, norms, wires.index, work)
        append_with_work(circuit, rows.inverse(), wires.index + wires.feature, work)


class StarReflectionGate(Block):
    """The reflection whose corner, term at 0, is (J + shift · (P − |0⟩⟨0|))/√(|g|² + shift²).

    J's edges g are the ``border``. The term qubit tells the rows from index 0 while the state g/|g|
    is brought to 0. There, X on it exchanges the two, which is J/|g|, and Z gives them opposite
    signs.

    Qubits: control, term, index, work (one).
    """

    def __init__(
        self, rows: int, shift: float, *, border: Array | float = 1.0, controls: int = 0
    ) -> None:
        self.edges, length = border_gate(rows, border), border_length(rows, border)
        self.weight, self.angle = math.hypot(length, shift), math.atan2(shift, length)
        width = qubits_for(rows + 1)
        super().__init__(
            "star_reflection", "encode J", control=controls, term=1, index=width, work=1
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        gather = circuit.copy_empty_like()
        gather.x(wires.term)
        gather.append(ZeroFlipGate(len(wires.index)), wires.index + wires.term + wires.work)
        append_with_work(gather, self.edges.inverse(), wires.term + wires.index, wires.work)
        gather.ry(-self.angle, wires.term)
        circuit.compose(gather, inplace=True, copy=False)
        _flip(circuit, wires.control, wires.term)
        circuit.compose(gather.inverse(), inplace=True, copy=False)


class BlockEncodingGate(Block):
    """The reflection W whose corner, select and feature at 0, is F / ``norm``.

    ``norm`` is tr K + 1/2C + √(|``border``|² + 1/4C²), or tr K + 1/C where the loader's rows start
    at index 0, which means no intercept. W loads the rows once and unloads them once.

    Qubits: control, select (two, or one without an intercept), index, feature, work (one more
    than the loader's).
    """

    def __init__(
        self, loader: Loader | Rows, C: float, *, border: Array | float = 1.0, controls: int = 0
    ) -> None:
        if not C > 0:
            raise ValueError(f"C must be positive, got {C}.")
        loader = as_loader(loader)
        self.loader, self.C, self.border = loader, C, border
        shift, inner = 1 / (C * (1 + loader.row_offset)), controls + loader.row_offset
        self.kernel = KernelReflectionGate(loader, shift, controls=inner)
        self.star, self.norm, self.angle = None, self.kernel.weight, 0.0
        if loader.row_offset:
            self.star = StarReflectionGate(
                len(loader.features), shift, border=border, controls=inner
            )
            self.norm += self.star.weight
            self.angle = 2 * math.atan(math.sqrt(self.star.weight / self.kernel.weight))
        super().__init__(
            "block_encoding",
            "encode F",
            control=controls,
            select=1 + loader.row_offset,
            **loader.registers(spare=1),
        )

    def inverse(self, annotated: bool = False) -> BlockEncodingGate:
        return self

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        if self.star is None:
            circuit.append(self.kernel, circuit.qubits)
            return
        which = wires.select[0]  # the last control of both reflections
        circuit.ry(self.angle, which)
        circuit.append(self.star, wires.control + wires.select + wires.index + wires.work[:1])
        circuit.x(which)
        circuit.append(self.kernel, circuit.qubits)
        circuit.x(which)
        circuit.ry(-self.angle, which)


def _flip(circuit: QuantumCircuit, control: list, target: list) -> None:
    if control:
        circuit.mcx(control, target)
    else:
        circuit.x(target)
