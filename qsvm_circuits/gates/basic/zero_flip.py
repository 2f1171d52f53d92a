"""Flipping a qubit where a register holds 0, with a single work qubit."""

from qiskit.circuit import QuantumCircuit
from qiskit.synthesis import synth_mcx_1_clean_kg24, synth_mcx_noaux_hp24

from qsvm_circuits.gates.block import Block, Wires


class ZeroFlipGate(Block):
    """|r⟩|t⟩ → |r⟩|t ⊕ [r = 0]⟩: on a target in |−⟩, the reflection I − 2|0⟩⟨0|.

    Qubits: control, tested, target, work (one or none). With k ≥ 2 control and tested qubits and
    the work qubit, it costs 6(k − 1) CX (Khattar and Gidney, arXiv:2407.17966).
    """

    def __init__(self, width: int, *, controls: int = 0, work: bool = True) -> None:
        if width < 1:
            raise ValueError(f"width must be at least 1, got {width}.")
        super().__init__(
            "zero_flip", "X if 0", control=controls, tested=width, target=1, work=int(work)
        )

    def inverse(self, annotated: bool = False) -> ZeroFlipGate:
        return self

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        synthesis = synth_mcx_1_clean_kg24 if wires.work else synth_mcx_noaux_hp24
        flip = synthesis(len(wires.control + wires.tested))
        circuit.x(wires.tested)
        circuit.compose(flip, circuit.qubits[: flip.num_qubits], inplace=True)
        circuit.x(wires.tested)
