"""The engine that turns each loop into one operator and runs everything else on Aer."""

import numpy as np
from qiskit.circuit import ForLoopOp, QuantumCircuit
from qiskit.circuit.library import UnitaryGate
from scipy.linalg import block_diag

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import check_state_size
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines import aer, qram
from qsvm_circuits.engines.coherence import Basis, increment, loop_step, power
from qsvm_circuits.engines.simulator import Simulator, Trained
from qsvm_circuits.gates.basic.uniform_rows import UniformRowsGate
from qsvm_circuits.gates.block import named_circuit
from qsvm_circuits.gates.evolution.trotter import TrotterStep
from qsvm_circuits.gates.loading.kernel_copy import KernelCopyGate
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.solvers.readout_circuits import ReadoutCircuits

_INSTEAD = 'backend="subspace" runs the same circuit.'
_ONLY_IN_LOOPS = ("copy", "feature", "work")


class AerFolded(Simulator):
    """Aer's ``statevector`` method on the trained branch, with ρ taken from the copy's gates."""

    name = "aer-folded"

    def check(self, program: ReadoutCircuits) -> None:
        loader = program.loader
        qram.check_readable(loader)
        readout = 3 + loader.index_qubits + loader.feature_qubits + qram.unfolded_work(loader)
        for qubits in (sum(_folded_registers(program).values()), readout):
            check_state_size(self.name, qubits, 16 * 2**qubits, _INSTEAD)
        check_state_size(self.name, loader.index_qubits, 128 * 4**loader.index_qubits, _INSTEAD)

    def seconds(self, program: ReadoutCircuits, rows: int | None = None) -> float:
        loader = program.loader
        loading = qram.reading_seconds(loader) or aer.copy_gates(program) * 3e-6
        loading += 1e-7 * loader.feature_qubits * 2 ** (loader.index_qubits + loader.feature_qubits)
        if rows is not None:
            return loading + aer.query_seconds(program, rows)
        size, state = 2**loader.index_qubits, 2 ** sum(_folded_registers(program).values())
        loop = 5e-3 + state * (1e-7 + 1.2e-9 * size) + 1e-9 * size**3
        return loading + 2 * program.registers["clock"] * loop

    def train(self, program: ReadoutCircuits) -> Trained:
        circuit = program.training_circuit()
        empty, _ = named_circuit(_folded_registers(program), "folded")
        powers: _Powers | None = None
        state = None
        for item in progress(circuit.data, "Training on Aer"):
            stage = empty.copy_empty_like()
            if isinstance(item.operation, ForLoopOp):
                step, count = loop_step(item.operation)
                if powers is None or powers.step is not step:
                    powers = _Powers(step, powers)
                identity = powers.basis.identity
                folded = identity + powers(count)
                control, *index = item.qubits[: 1 + step.registers["index"]]
                # Not quite unitary: the rest of the weight has lost its coherence.
                operator = UnitaryGate(block_diag(identity, folded), check_input=False)
                stage.append(operator, [*index, control])
            else:
                stage.append(item)
            state = aer.evolve(stage, state)
        assert state is not None
        return Trained(state[aer.success_slice(empty, program)])

    def expectations(
        self, program: ReadoutCircuits, trained: Trained, queries: FeatureRows
    ) -> Array:
        return read_out_on_aer(program, trained, queries)


class _Powers:
    """The increments of one step's powers. A clock qubit's is the square of the one before."""

    def __init__(self, step: TrotterStep, earlier: _Powers | None) -> None:
        self.step = step
        if earlier and earlier.step.kernel_copy is step.kernel_copy:
            self.basis: Basis = earlier.basis
        else:
            self.basis = _basis_from_gates(step.kernel_copy)
        self._known: dict[int, Array] = {}

    def __call__(self, count: int) -> Array:
        if count not in self._known:
            self._known[count] = (
                power(increment(self.step, self.basis), count)
                if count % 2
                else power(self(count // 2), 2)
            )
        return self._known[count]


def read_out_on_aer(program: ReadoutCircuits, trained: Trained, queries: FeatureRows) -> Array:
    """Run the readout's gates on the trained amplitudes and return each query's 1 − 2 P(1).

    The query does not touch the index register, so the reference is projected on the trained
    state first and each row runs on the readout, bias and feature qubits alone.
    """
    gate = program.reference
    shape = [2 ** gate.registers[name] for name in ("feature", "index", "bias", "flag", "readout")]
    reference = aer.prepared_state(gate).reshape(shape)[:, : len(trained.amplitudes), :, -1, 0]
    branches = np.zeros((shape[0], 2, 2), dtype=complex)  # feature, bias, readout
    branches[:, :, 0] = np.einsum("fib,i->fb", reference, trained.amplitudes.conj())
    length = np.linalg.norm(branches)
    if length == 0:
        return np.zeros(len(queries))
    branches /= length  # branches of equal weight lose the fewest digits in p(0) − p(1)
    branches[0, 0, 1] = 1
    return length * aer.query_expectations(program, queries, branches.ravel() / np.sqrt(2))


def _folded_registers(program: ReadoutCircuits) -> dict[str, int]:
    return {name: size for name, size in program.registers.items() if name not in _ONLY_IN_LOOPS}


def _basis_from_gates(copy: KernelCopyGate) -> Basis:
    size = 2**copy.loader.index_qubits
    state = aer.prepared_state(copy).reshape(-1, size)  # feature, index
    origin, uniform = np.zeros(size), np.zeros(size)
    if copy.loader.row_offset:
        origin[0] = 1
        gate = UniformRowsGate(len(copy.loader.features))
        circuit = QuantumCircuit(gate.num_qubits)
        circuit.x(0)
        circuit.append(gate, circuit.qubits)
        uniform = aer.evolve(circuit)[1 : 2 * size : 2].real
    return Basis((state.T @ state.conj()).real, origin, uniform)
