"""The engine that runs every gate and every reset on Aer."""

from weakref import WeakKeyDictionary

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import MAX_UNROLLED_GATES, LimitError, check_state_size
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines import aer, pure
from qsvm_circuits.engines.simulator import Simulator, Trained
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.solvers.readout_circuits import ReadoutCircuits

_INSTEAD = 'backend="subspace" runs the same circuit.'
_INSTEAD_OF_LOOPS = 'backend="aer" or "subspace" runs the same circuit with its loops folded.'

# What reaches the query, kept as long as the program, so that predicting need not train again.
_query_states: WeakKeyDictionary[ReadoutCircuits, Array] = WeakKeyDictionary()


class AerLiteral(Simulator):
    """Aer on the classification circuit, loops written out.

    A program that burns copies resets qubits and needs the ``density_matrix`` method; any other
    runs on ``statevector``.
    """

    name = "aer-literal"

    def __init__(self, name: str = name) -> None:
        self.name = name  # an engine that leaves its work to this one refuses under its own name

    def check(self, program: ReadoutCircuits) -> None:
        instead = _INSTEAD_OF_LOOPS if program.copies else _INSTEAD
        check_state_size(self.name, program.qubits, 16 * _entries(program), instead)
        if (gates := _cost(program).instructions) > MAX_UNROLLED_GATES:
            raise LimitError(
                f"{self.name} would run about {gates:.1e} gates; the limit is "
                f"{MAX_UNROLLED_GATES:,}. {instead}"
            )

    def seconds(self, program: ReadoutCircuits, rows: int | None = None) -> float:
        if rows is None:
            return _cost(program).seconds
        training = 0.0 if program in _query_states else _cost(program).seconds
        return training + aer.query_seconds(program, rows) + rows * min(_row_seconds(program))

    def train(self, program: ReadoutCircuits) -> Trained:
        run = _run_mixed if program.copies else _run_pure
        amplitudes, _query_states[program] = run(program)
        return Trained(amplitudes)

    def expectations(
        self, program: ReadoutCircuits, trained: Trained, queries: FeatureRows
    ) -> Array:
        if program not in _query_states:
            self.train(program)
        return aer.query_expectations(program, queries, _query_states[program])


def _run_pure(program: ReadoutCircuits) -> tuple[Array, Array]:
    """Return the trained amplitudes, and the state that reaches the query, its qubits lowest."""
    circuit, wires = program.branches()
    reference = circuit.copy_empty_like()
    reference.append(circuit.data.pop())
    state = pure.evolve(circuit)
    amplitudes = np.sqrt(2) * state[aer.success_slice(circuit, program, readout=1)]
    queried = [circuit.find_bit(qubit).index for qubit in program.query_qubits(wires)]
    state = pure.lowest_first(pure.evolve(reference, state), queried)
    reduced, whole = _row_seconds(program)
    return amplitudes, state.T @ state.conj() if reduced < whole else state.ravel()


def _run_mixed(program: ReadoutCircuits) -> tuple[Array, Array]:
    """Return the trained amplitudes, and the density matrix of the query's qubits."""
    circuit, wires = program.branches()
    *training, reference = circuit.data
    state = None
    for item in progress(training, "Training on Aer"):
        state = _evolve(circuit, item, state)
    assert state is not None
    # Branch 0 is still all 0, so its coherence with branch 1 is the trained state.
    amplitudes = 2 * state[aer.success_slice(circuit, program, readout=1), 0]
    return amplitudes, _evolve(circuit, reference, state, program.query_qubits(wires))


def _evolve(
    circuit: QuantumCircuit, item: object, state: Array | None, keep: list | None = None
) -> Array:
    stage = circuit.copy_empty_like()
    if state is not None:
        stage.compose(aer.starting_from(state), inplace=True, copy=False)
    stage.append(item)
    stage.save_density_matrix(keep)
    # By default Aer fuses each CX, a mere permutation, into a dense 16 × 16 map.
    result = aer.run([stage], "density_matrix", fusion_max_qubit=1)
    return np.asarray(result.data(0)["density_matrix"])


def _entries(program: ReadoutCircuits) -> int:
    return (4 if program.copies else 2) ** program.qubits


def _cost(program: ReadoutCircuits) -> pure.Cost:
    if not program.copies:
        return pure.cost(program.branches()[0])
    gates = (program.copies + 2) * aer.copy_gates(program)
    return pure.Cost(gates, gates * (3e-5 + 1e-9 * _entries(program)))


def _row_seconds(program: ReadoutCircuits) -> tuple[float, float]:
    """Estimate one query's time on its own qubits' density matrix, and on the whole state."""
    widths = program.loader.features.qubits
    gates = 8 * sum(2**width for width in widths)
    reduced = 2e-9 * gates * 4 ** (2 + sum(widths))
    return reduced, np.inf if program.copies else 7e-9 * (8 + sum(widths)) * _entries(program)
