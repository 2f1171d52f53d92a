"""Handing circuits to Aer and getting states back."""

import numpy as np
from qiskit.circuit import Instruction, QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines.aer_job import opened
from qsvm_circuits.engines.aer_job import run as run
from qsvm_circuits.engines.qram import fold_queries, query_gates
from qsvm_circuits.gates.block import Block
from qsvm_circuits.gates.loading.qram_loader import QRAMLoader
from qsvm_circuits.problem.features import FeatureRows, chunks
from qsvm_circuits.solvers.readout_circuits import ReadoutCircuits


def starting_from(state: Array) -> QuantumCircuit:
    """Return a circuit that starts in this state vector or density matrix.

    Aer's own wrappers would diagonalise the matrix to check it, and refuse a vector of the
    length below 1 that a folded loop leaves.
    """
    circuit = QuantumCircuit(len(state).bit_length() - 1)
    name = "set_statevector" if state.ndim == 1 else "set_density_matrix"
    start = Instruction(name, circuit.num_qubits, 0, [np.ascontiguousarray(state, dtype=complex)])
    circuit.append(start, circuit.qubits)
    return circuit


def evolve(circuit: QuantumCircuit, state: Array | None = None) -> Array:
    """Return the state vector after a circuit without resets, from |0⟩ or from ``state``."""
    job = QuantumCircuit(circuit.num_qubits) if state is None else starting_from(state)
    job.compose(opened(circuit, "statevector"), inplace=True, copy=False)
    phase, job.global_phase = job.global_phase, 0  # Aer would drop it after setting a state
    job.save_statevector()
    vector = run([job], "statevector", fusion_enable=False).get_statevector()
    return np.asarray(vector) * np.exp(1j * phase)


def prepared_state(block: Block) -> Array:
    """Return the state that a block's gates make of |0⟩, without its work qubits.

    The gates of any QRAM inside run as a matrix product state, and the rest as a state vector.
    """
    work = block.registers.get("work", 0)
    circuit = fold_queries(block.definition) if work else block.definition
    return evolve(circuit)[: 2 ** (block.num_qubits - work)]


def query_expectations(program: ReadoutCircuits, queries: FeatureRows, state: Array) -> Array:
    """Run each row's query from this state vector or density matrix; return p(0) − p(1)."""
    method = "statevector" if state.ndim == 1 else "density_matrix"
    values = []
    batches = list(chunks(len(queries), max(2**14, state.size)))
    for batch in progress(batches, "Classifying on Aer"):
        circuits = []
        for row in range(len(queries))[batch]:
            circuit = starting_from(state)
            circuit.compose(program.query_circuit(queries[row : row + 1]), inplace=True)
            circuit.save_probabilities([0])
            circuits.append(circuit)
        result = run(circuits, method, max_parallel_threads=1)
        values += [-np.diff(result.data(k)["probabilities"])[0] for k in range(len(circuits))]
    return np.array(values)


def copy_gates(program: ReadoutCircuits) -> int:
    """Roughly estimate the gates of one copy with its Trotter step."""
    loader = program.loader
    if isinstance(loader, QRAMLoader):
        gates = [loader.norms_gate(), *map(loader.factor_gate, range(len(loader.features.qubits)))]
        sizes = [cells for gate in gates for cells in gate.memory_sizes]
        return sum(2 * query_gates(cells, loader.bits) + 4 * loader.bits for cells in sizes) + 40
    angles = 3 + sum(2**width for width in loader.features.qubits)
    return 2 ** (loader.index_qubits + 1) * angles * (50 if loader.work_qubits else 1) + 40


def query_seconds(program: ReadoutCircuits, rows: int) -> float:
    """Roughly estimate the time of ``query_expectations``."""
    qubits = program.loader.feature_qubits
    return 0.02 + rows * (1e-3 + qubits * (6e-4 + 5e-8 * 2**qubits))


def success_slice(circuit: QuantumCircuit, program: ReadoutCircuits, **fixed: int) -> Array:
    """Return the basis state of each used index with the flags 1, ``fixed`` set and all else 0."""
    starts = {register.name: circuit.find_bit(register[0]).index for register in circuit.qregs}
    values = {"flag": 2 ** program.registers["flag"] - 1, **fixed}
    indices = np.arange(program.loader.row_offset + len(program.labels))
    return (indices << starts["index"]) + sum(v << starts[name] for name, v in values.items())
