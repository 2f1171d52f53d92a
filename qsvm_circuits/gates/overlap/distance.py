"""The distance circuit: norm estimation, the two rows, and a swap test between them."""

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Rows
from qsvm_circuits.gates.block import Block, Wires, append_with_work
from qsvm_circuits.gates.loading.loader import Loading
from qsvm_circuits.gates.loading.rotation_loader import Rotations
from qsvm_circuits.gates.overlap.norm_estimation import NormEstimationGate
from qsvm_circuits.gates.overlap.pair_loader import PairLoaderGate
from qsvm_circuits.gates.overlap.swap_test import SwapTestGate
from qsvm_circuits.problem.features import lengths


class DistanceGate(Block):
    """Swap-test norm estimation's qubit against that of (|0⟩|x̂ᵢ⟩ + |1⟩|x̂ⱼ⟩)/√2.

    With θ = |x|t, s = sin θ and c = x̂ᵢ·x̂ⱼ, at any t:

        P(test 0 | flag 1) = 3/4 − c sᵢsⱼ / (2 (sᵢ² + sⱼ²))  →  1/2 + |xᵢ − xⱼ|² / 4Z  as t → 0
        P(test 1)          = (1 + c cos(θᵢ − θⱼ)) / 4

    The second form discards no shot. Both keep the sign of c.

    Qubits: first (i), second (j), test, norm, flag, branch, feature, work. Two single rows need
    no address registers, and with the rotation loader cost one Fredkin gate and 2ᶠ⁺¹ CX for f
    feature qubits.

    Args:
        first, second: xᵢ and xⱼ, or a table of rows for each address register.
        time: t; by default the longest row turns by 75°.
        loading: What supplies lengths and directions; by default the rotation loader.
        addressed: If false, tables stand for a batch of circuits, one for each pair.
    """

    def __init__(
        self,
        first: Rows,
        second: Rows,
        time: float | None = None,
        loading: Loading | None = None,
        *,
        addressed: bool = True,
    ) -> None:
        self.rows = PairLoaderGate(first, second, loading or Rotations(), addressed=addressed)
        down, across = map(lengths, self.rows.tables)
        self.norms = NormEstimationGate(down, across, time, loading, addressed=addressed)
        sizes = self.rows.registers
        super().__init__(
            "distance",
            "distance",
            first=sizes["first"],
            second=sizes["second"],
            test=1,
            norm=1,
            flag=1,
            branch=1,
            feature=sizes["feature"],
            work=max(sizes["work"], self.norms.registers["work"]),
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        addresses = wires.first + wires.second
        append_with_work(circuit, self.norms, addresses + wires.norm + wires.flag, wires.work)
        circuit.h(wires.branch)
        append_with_work(circuit, self.rows, addresses + wires.branch + wires.feature, wires.work)
        circuit.append(SwapTestGate(), wires.test + wires.norm + wires.branch)
