"""The model of any solver that prepares |b, α⟩ and classifies with the signed readout."""

from functools import cached_property

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.engines.execution import Execution
from qsvm_circuits.gates.loading.loader import Loader
from qsvm_circuits.solvers.loading import LoadedProblem
from qsvm_circuits.solvers.readout_circuits import ReadoutCircuits
from qsvm_circuits.solvers.report import Decisions, Report
from qsvm_circuits.solvers.runs import BlankData, Runs
from qsvm_circuits.solvers.solver import NOISELESS_HELP, BinaryModel, Goal, Solver


class ReadoutModel(BinaryModel):
    """A ``ReadoutCircuits`` with the problem that it solves."""

    loader: Loader

    def __init__(
        self,
        solver: Solver,
        loaded: LoadedProblem,
        goal: Goal,
        circuits: ReadoutCircuits,
        classical_help: tuple[str, ...],
        **costs: int,
    ) -> None:
        self.solver, self.loaded, self.goal, self.circuits = solver, loaded, goal, circuits
        self.problem, self.kernel, self.loading = loaded.problem, loaded.kernel, loaded.loading
        self.loader, self._classical_help, self._costs = loaded.loader, classical_help, costs

    @property
    def noiseless(self) -> Array:
        """The subspace engine's amplitudes, by which a solver checks the settings that it chose."""
        return Execution("subspace").amplitudes(self.circuits.start[0])[0]

    @cached_property
    def noiseless_error(self) -> float:
        """The error of those amplitudes."""
        return self.error(self.noiseless)

    def error(self, amplitudes: Array) -> float:
        """Return the error of trained amplitudes against the exact LS-SVM."""
        return self.loaded.error(self.circuits.gain * self.units * amplitudes, self.goal.target)

    @property
    def units(self) -> Array:
        return self.loaded.system.units

    def feature_weights(self) -> Array:
        return self.loader.features.sum(self.problem.split(self.coefficients / self.units)[1])

    def train(self, execution: Execution) -> None:
        amplitudes, engine = execution.amplitudes(self.circuits.start[0])
        amplitudes = amplitudes[: len(self.problem.right_side)]
        self.coefficients = self.circuits.gain * self.units * amplitudes.real
        self.report = Report(
            solver=self.solver.name,
            engine=engine,
            loader=self.loading.name,
            qubits=self.circuits.qubits,
            error=self.noiseless_error if engine == "subspace" else self.error(amplitudes),
            classical_help=self._classical_help + NOISELESS_HELP * execution.on_device,
            success_probability=float(np.linalg.norm(amplitudes) ** 2),
            settings=vars(self.solver) | vars(self.loading),
            **self._costs,
        )

    def decide(self, rows: Rows, execution: Execution) -> Decisions:
        execution.check_model(self)
        scales = self.circuits.scales_of(rows, self.kernel.features)
        overlaps, engine = self.circuits.overlaps(rows, self.kernel.features, execution)
        values, errors = scales * overlaps
        return Decisions(values, errors, engine)

    def training_circuit(self) -> QuantumCircuit:
        return self.circuits.training_circuit()

    def classification_circuit(self, row: Rows) -> QuantumCircuit:
        return self.circuits.classification_circuit(self.kernel.features(row))

    def runs(self, row: Rows, standard_error: float, blank: BlankData | None = None) -> list[Runs]:
        if blank:
            moved = self.circuits.on_rows(blank.loader(blank.row_offset), blank.labels)
            circuit = moved.classification_circuit(blank.query)
        else:
            circuit = self.classification_circuit(row)
        success = float(np.linalg.norm(self.noiseless) ** 2)
        return [Runs(circuit, self.shots_for(row, standard_error), 1, success)]
