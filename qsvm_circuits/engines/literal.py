"""The engine that runs every gate and every reset on Aer."""

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.arrays import Array
from qsvm_circuits.engines import aer
from qsvm_circuits.engines.simulator import Simulator, Trained
from qsvm_circuits.gates.program import Program
from qsvm_circuits.limits import MAX_UNROLLED_GATES, LimitError, check_state_size
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.progress import progress

_INSTEAD = 'backend="aer" or "subspace" runs the same circuit with its loops folded.'


class AerLiteral(Simulator):
    """Aer's ``density_matrix`` method on the classification circuit, loops written out."""

    name = "aer-literal"

    def check(self, program: Program) -> None:
        check_state_size(self.name, program.qubits, 16 * 4**program.qubits, _INSTEAD)
        if (gates := _gates(program)) > MAX_UNROLLED_GATES:
            raise LimitError(
                f"{self.name} would run about {gates:.1e} gates; the limit is "
                f"{MAX_UNROLLED_GATES:,}. {_INSTEAD}"
            )

    def seconds(self, program: Program, rows: int | None = None) -> float:
        if rows is not None:
            return aer.query_seconds(program, rows)
        return _gates(program) * (3e-5 + 1e-9 * 4**program.qubits)

    def train(self, program: Program) -> Trained:
        circuit, wires = program.branches()
        *training, reference = circuit.data
        state = None
        for item in progress(training, "Training on Aer"):
            state = _evolve(circuit, item, state)
        assert state is not None
        # Branch 0 is still all 0, so its coherence with branch 1 is the trained state.
        amplitudes = 2 * state[aer.success_slice(circuit, program, readout=1), 0]
        return Trained(amplitudes, _evolve(circuit, reference, state, program.query_qubits(wires)))

    def expectations(self, program: Program, trained: Trained, queries: FeatureRows) -> Array:
        state = trained.query_state
        if state is None:
            state = self.train(program).query_state
        assert state is not None
        return aer.query_expectations(program, queries, state)


def _evolve(
    circuit: QuantumCircuit, item: object, state: Array | None, keep: list | None = None
) -> Array:
    stage = circuit.copy_empty_like()
    if state is not None:
        stage.compose(aer.starting_from(state), inplace=True, copy=False)
    stage.append(item)
    stage.save_density_matrix(keep)
    return np.asarray(aer.run([stage], "density_matrix").data(0)["density_matrix"])


def _gates(program: Program) -> int:
    return (program.copies + 2) * aer.copy_gates(program)
