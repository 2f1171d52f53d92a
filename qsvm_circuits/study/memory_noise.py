"""A QRAM's infidelity against its size, beside that of a plain multiplexer."""

from collections.abc import Sequence

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines.branches.query_fidelity import query_fidelity
from qsvm_circuits.engines.noisy.channels import chained
from qsvm_circuits.engines.noisy.noise_models import DEPOLARIZING, depolarizing
from qsvm_circuits.engines.noisy.noisy_gates import NoisyGates
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.lowering import lower
from qsvm_circuits.gates.memory.bucket_brigade import BucketBrigadeQRAM

CELLS = tuple(2**levels for levels in range(3, 11))
FAULT_CHANCE = 1e-6
_MULTIPLEXED_CELLS = 512  # it runs as a density matrix


def memory_infidelities(sizes: Sequence[int], seed: int) -> dict[str, dict[int, float]]:
    """Query random bits at all addresses, with a Pauli fault after any gate at ``FAULT_CHANCE``."""
    rng = np.random.default_rng(seed)
    whole, opened, plain = {}, {}, {}
    for cells in progress([int(cells) for cells in sizes], "Memories"):
        memory = BucketBrigadeQRAM(rng.integers(2, size=cells), 1)
        whole[cells], opened[cells] = (
            query_fidelity(
                memory, FAULT_CHANCE, open_swaps=each, trajectories=5000, seed=rng
            ).infidelity
            for each in (False, True)
        )
        if cells <= _MULTIPLEXED_CELLS and cells.bit_count() == 1:
            plain[cells] = 1 - _multiplexer_fidelity(memory.words)
    return {"QRAM": whole, "QRAM, swaps opened": opened, "multiplexer": plain}


def _multiplexer_fidelity(bits: Array) -> float:
    """Return tr(ρσ) for the states with and without noise, after turning a qubit by π for a 1."""
    gate = MultiplexedRYGate(np.pi * bits)
    circuit, wires = QuantumCircuit(gate.num_qubits), range(gate.num_qubits)
    circuit.h(wires[:-1])
    circuit.append(gate, wires)
    states = []
    for rate in (0, FAULT_CHANCE * 16 / 15):  # one of the 16 Paulis is no fault
        gates = NoisyGates(depolarizing(f"{DEPOLARIZING}{rate}"))
        parts = [*gates.read(lower(circuit), wires), *gates.release(wires)]
        states.append(chained(parts, wires).multiplied().ordered(wires))
    return float(np.vdot(*states)) / 2**gate.num_qubits
