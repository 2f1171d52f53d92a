"""Running the circuits of the solver "primal", and turning their outcomes into w or f."""

import math
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.engines.batch import Batch
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.engines.subspace.engine import Subspace, state_after
from qsvm_circuits.gates.overlap.amplitude_estimation import MAX_ROUNDS
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.problem.grover_schedule import FEWEST_SHOTS, GroverSchedule
from qsvm_circuits.problem.ridge_filter import RidgeFilter
from qsvm_circuits.solvers.primal_circuits import TRAINED_SHARE, PrimalCircuits
from qsvm_circuits.solvers.primal_problem import PrimalProblem
from qsvm_circuits.solvers.report import Decisions
from qsvm_circuits.solvers.runs import STANDARD_ERROR, BlankData, Runs
from qsvm_circuits.solvers.solver import NOISELESS_HELP, Goal
from qsvm_circuits.solvers.weights import Weights, WeightsModel, why_not_weights

_TO_BUILD = "rotation angles, row lengths, tr K and the QSVT phases, to build the gates"


class PrimalModel(WeightsModel):
    """It holds ``weights`` if training measured them. Otherwise each row runs a circuit."""

    solver: Any

    def __init__(self, solver: Any, primal: PrimalProblem, goal: Goal, *, sized: bool) -> None:
        super().__init__(solver, primal, goal, sized=sized)
        self.circuits = PrimalCircuits(primal, RidgeFilter(solver.degree, primal.condition))

    @cached_property
    def schedule(self) -> GroverSchedule | None:
        """The circuits of amplitude estimation, if that is asked for."""
        if not (rounds := self.solver.amplitude_estimation):
            return None
        if rounds != "auto":
            return GroverSchedule(2 ** (rounds - 1))
        scale = np.median(self.circuits.scales(self.loader.features))
        return GroverSchedule.reaching(STANDARD_ERROR / (scale or 1), 2 ** (MAX_ROUNDS - 1))

    def train(self, execution: Execution) -> None:
        bound = self.circuits.polynomial.error
        self.check_filter(bound, self._noiseless_coefficients)  # before anything is paid for
        whole = self._reads_weights(execution.on_device or execution.shots is not None)
        engine = self._measure_weights(execution) if whole else self._read_amplitudes(execution)
        self.write_report(
            bound,
            _TO_BUILD,
            further_help=NOISELESS_HELP * (execution.on_device and not whole),
            engine=engine,
            qubits=self.circuits.qubits,
            success_probability=self._success(self.expansion),
            settings={"readout": "weights" if whole else "row"},
        )

    def decide(self, rows: Rows, execution: Execution) -> Decisions:
        if self.weights is not None:
            return super().decide(rows, execution)
        execution.check_model(self)
        circuits, queries = self.circuits, self.primal.queries
        scales = circuits.scales_of(rows, queries)
        if self.schedule and (execution.on_device or execution.shots is not None):
            engine, overlaps, errors = self._estimate(rows, self.schedule, execution)
        else:
            (overlaps, errors), engine = circuits.overlaps(rows, queries, execution)
        return Decisions(circuits.offset + scales * overlaps, scales * errors, engine)

    def training_circuit(self) -> QuantumCircuit:
        return self.circuits.training_circuit()

    def classification_circuit(self, row: Rows) -> QuantumCircuit:
        return self.circuits.classification_circuit(self.primal.queries(row))

    def runs(self, row: Rows, standard_error: float, blank: BlankData | None = None) -> list[Runs]:
        circuits, query = self.circuits, self.primal.queries(row)
        scale, alpha = float(circuits.scales(query)[0]), self._noiseless_alpha()
        counted = PrimalCircuits(self.primal, circuits.polynomial, blank) if blank else circuits
        shown, success = blank.query if blank else query, self._success(alpha)
        if self.weights is not None or self.solver.readout == "weights":
            variance = self._shot_variance(query, alpha)
            found = [(counted.weights_circuit(), variance / standard_error**2)]
        elif schedule := self.schedule:
            shots = schedule.shots(standard_error / (scale or 1)) * schedule.repeats
            each = zip(schedule.iterations.tolist(), schedule.shifts, shots, strict=True)
            found = [(counted.estimation_circuit(shown, k, shift), n) for k, shift, n in each]
        else:
            found = [(counted.classification_circuit(shown), (scale / standard_error) ** 2)]
        return [Runs(circuit, max(1, math.ceil(n)), 1, success) for circuit, n in found]

    def _reads_weights(self, sampled: bool) -> bool:
        if self.solver.readout is not None:
            return self.solver.readout == "weights"
        return sampled and not (self.schedule or why_not_weights(self.loader.features))

    def _measure_weights(self, execution: Execution) -> str:
        execution.check_model(self)
        circuit, features = self.circuits.weights_circuit(), self.loader.features
        outcomes = execution.outcomes(circuit)
        # An outcome's bits are the sign, the flag and the component, from the lowest.
        signs = np.kron(np.eye(2 ** sum(features.qubits)), [[0], [0], [1], [-1]])
        means, errors = outcomes.mean(signs[:, features.register_positions])
        scale = circuit.metadata["scale"]
        self.set_weights(Weights(scale * means, (scale * errors) ** 2))
        return outcomes.engine

    def _read_amplitudes(self, execution: Execution) -> str:
        """Set the coefficients from the state that every classification circuit starts with."""
        training, self.weights = self.circuits.start[0], None
        execution = execution.settled(Batch.of(training))
        if execution.on_device or execution.engine == Subspace.name:
            self.coefficients = self._noiseless_coefficients()
        else:
            amplitudes = execution.amplitudes(training, "feature")[0]
            w = amplitudes[self.loader.features.register_positions].real
            self.coefficients = self.primal.coefficients(self.circuits.gain * w)
        return execution.engine

    def _noiseless_coefficients(self) -> Array:
        return self.primal.with_intercept(self._noiseless_alpha())

    def _noiseless_alpha(self) -> Array:
        # No register could hold a kernel's |w⟩, so the subspace engine keeps it as Σ αᵢ |φᵢ⟩.
        return self.circuits.gain * state_after(self.circuits.start[0]).expansion

    def _estimate(
        self, rows: Rows, schedule: GroverSchedule, execution: Execution
    ) -> tuple[str, Array, Array]:
        def ending(iterations: int, shift: float, some: Rows) -> QuantumCircuit:
            return self.circuits.estimation_circuit(self.primal.queries(some), iterations, shift)

        entries, shots = self.loader.features.entries_a_row, execution.shots or FEWEST_SHOTS
        rounds = enumerate(zip(schedule.iterations.tolist(), schedule.shifts, strict=True))
        batches = [
            Batch(partial(ending, *each), (rows,), row_entries=entries, position=(number,))
            for number, each in rounds
        ]
        execution = execution.settled(batches[0], len(batches))
        frequencies = [
            replace(execution, shots=shots * repeats).means(batch, np.array([0, 1]))[0]
            for batch, repeats in zip(batches, schedule.repeats.tolist(), strict=True)
        ]
        return execution.engine, *schedule.estimate(np.clip(frequencies, 0, 1).T, shots)

    def _success(self, alpha: Array) -> float:
        square = alpha @ self.loader.features.multiply(alpha)
        return float(np.clip(square / (self.circuits.gain**2 or 1), 0, 1))

    def _shot_variance(self, query: FeatureRows, alpha: Array) -> float:
        """Return the variance of f after one shot of the weights circuit, or a little more."""
        features, share = self.loader.features, TRAINED_SHARE
        w = features.sum(alpha)
        each = self.circuits.gain**2 / share + 2 ** sum(features.qubits) * w**2 / (1 - share)
        return float(Weights(w, each / 4).variances(query, self.primal.mean)[0])
