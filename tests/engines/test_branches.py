import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.circuit.library import UnitaryGate
from qiskit.quantum_info import Operator
from qiskit_aer import AerSimulator
from qiskit_aer.noise import (
    NoiseModel,
    ReadoutError,
    amplitude_damping_error,
    depolarizing_error,
    pauli_error,
)

from qsvm_circuits import LimitError, UnknownBlockError, query_fidelity
from qsvm_circuits.gates import BucketBrigadeQRAM
from qsvm_circuits.gates.lowering import STANDARD_GATES, flatten


def random_memory(cells, word_bits=1):
    return BucketBrigadeQRAM(np.random.default_rng(0).integers(2**word_bits, size=cells), word_bits)


def any_pauli(chance, qubits):
    return depolarizing_error(chance / (1 - 4.0**-qubits), qubits)


def noise_model(**errors):
    noise = NoiseModel()
    for name, error in errors.items():
        noise.add_all_qubit_quantum_error(error, name)
    return noise


def fidelity_on_aer(memory, noise, idle=0.0, whole_swaps=False):
    """Return the fidelity and a bound on its standard error; a narrow query is run exactly."""
    levels, kept = memory.tree.levels, memory.tree.levels + memory.word_bits
    addresses = np.arange(memory.tree.cells)
    circuit = QuantumCircuit(memory.num_qubits)
    circuit.set_statevector(
        (np.arange(2**memory.num_qubits) < len(addresses)) / len(addresses) ** 0.5
    )
    gates = flatten(
        memory.definition, keep=STANDARD_GATES | {"router_swap"} if whole_swaps else STANDARD_GATES
    )
    reached = dict.fromkeys(gates.qubits, 0)

    def wait(qubit, until):
        for _ in range(reached[qubit], until if idle else 0):
            circuit.append(any_pauli(idle, 1), [gates.find_bit(qubit).index])
        reached[qubit] = until + 1

    for item in gates.data:
        gate, layer = item.operation, max(reached[qubit] for qubit in item.qubits)
        for qubit in item.qubits:
            wait(qubit, layer)
        if gate.name in ("router_swap", "rccx"):  # Aer finds their errors by the label
            gate = UnitaryGate(Operator(gate), label=gate.name)
        circuit.append(gate, [gates.find_bit(qubit).index for qubit in item.qubits])
    for qubit in gates.qubits:
        wait(qubit, gates.depth())
    circuit.save_density_matrix(range(kept))
    method, shots = ("density_matrix", 1) if memory.num_qubits < 9 else ("statevector", 2000)
    aer = AerSimulator(method=method, noise_model=noise, basis_gates=["unitary"], seed_simulator=0)
    state = np.asarray(aer.run(circuit, shots=shots).result().data()["density_matrix"])
    right = addresses + (memory.words.astype(int) << levels)
    return state[np.ix_(right, right)].sum().real / len(addresses), (shots > 1) * 0.5 / shots**0.5


@pytest.mark.parametrize(
    ("cells", "word_bits", "idle"), [(2, 2, 0), (3, 1, 0.01), (4, 3, 0.003), (8, 1, 0)]
)
def test_the_fidelity_is_aers_under_the_same_noise(cells, word_bits, idle):
    memory = random_memory(cells, word_bits)
    noise = noise_model(router_swap=any_pauli(0.03, 3), cz=any_pauli(0.03, 2))
    expected, error = fidelity_on_aer(memory, noise, idle, whole_swaps=True)
    for branches in (None, 3):
        found = query_fidelity(
            memory, 0.03, idle=idle, trajectories=8000, branches=branches, seed=0
        )
        assert found.fidelity == pytest.approx(
            expected, abs=4 * np.hypot(found.standard_error, error)
        )
        assert found.standard_error < 0.02 * found.infidelity


def test_a_noise_model_is_read_as_aer_reads_it():
    memory = random_memory(4, 2)
    noise = noise_model(
        cx=pauli_error([("XZ", 0.02), ("IY", 0.01), ("II", 0.97)]),
        rccx=pauli_error([("ZIX", 0.03), ("III", 0.97)]),
        cz=any_pauli(0.02, 2),
        h=pauli_error([("Z", 0.05), ("I", 0.95)]),
    )
    noise.add_quantum_error(pauli_error([("X", 0.1), ("I", 0.9)]), "h", [2], warnings=False)
    found = query_fidelity(memory, noise, trajectories=20_000, seed=0)
    expected, _ = fidelity_on_aer(memory, noise)
    assert found.fidelity == pytest.approx(expected, abs=4 * found.standard_error)
    assert found.engine == "branches"


def test_the_infidelity_grows_far_slower_than_the_memory():
    small, large = (
        query_fidelity(random_memory(cells), 1e-9, seed=0).infidelity / 1e-9 for cells in (32, 256)
    )
    assert 150 < large <= min(260, 5 * small)


def test_a_controlled_query_confines_faults_too():
    memory = random_memory(256)
    plain, controlled = (query_fidelity(m, 1e-9, seed=0) for m in (memory, memory.control()))
    assert query_fidelity(memory.control(2, ctrl_state=1)).infidelity < 1e-12
    assert plain.infidelity < controlled.infidelity < 1.3 * plain.infidelity


def test_edited_gates_are_followed_or_refused():
    memory = random_memory(8)
    gates = memory.definition
    gates.cz(0, 1)
    memory.definition = gates
    assert query_fidelity(memory).fidelity == pytest.approx(0.25)
    for name in ("t", "reset"):
        memory.definition = gates.copy()
        getattr(memory.definition, name)(0)
        with pytest.raises(UnknownBlockError, match=repr(name)):
            query_fidelity(memory)


def misread():
    noise = NoiseModel()
    noise.add_all_qubit_readout_error(ReadoutError([[0.9, 0.1], [0, 1]]))
    return noise


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"noise": noise_model(h=amplitude_damping_error(0.1))}, "only Pauli errors.*'h'"),
        ({"noise": noise_model(sx=any_pauli(0.1, 1))}, "errors on sx"),
        ({"noise": noise_model(cx=any_pauli(0.1, 2))}, "open cz, rccx"),
        ({"noise": misread()}, "errors on measure"),
        ({"noise": 1.5}, "noise must be a chance"),
        ({"idle": -1}, "idle must be a chance"),
        ({"trajectories": 1}, "trajectories must be"),
    ],
)
def test_noise_that_cannot_be_followed_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        query_fidelity(random_memory(8), **options)


def test_too_many_branches_are_refused_before_a_gate_is_built():
    with pytest.raises(LimitError, match="branches=256"):
        query_fidelity(random_memory(2**17), 1e-3, branches=None)
