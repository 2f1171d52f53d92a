"""The model of any solver that prepares |b, α⟩ and classifies with the signed readout."""

import zlib
from functools import cached_property

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.engines.choice import aer_seconds, simulator_for
from qsvm_circuits.engines.execution import Device, Execution
from qsvm_circuits.engines.simulator import Trained
from qsvm_circuits.engines.subspace import Subspace
from qsvm_circuits.problem.features import FeatureRows, chunks
from qsvm_circuits.solvers.loading import LoadedProblem
from qsvm_circuits.solvers.readout_circuits import ReadoutCircuits
from qsvm_circuits.solvers.report import Decisions, Report
from qsvm_circuits.solvers.solver import BinaryModel, Goal, Solver


class ReadoutModel(BinaryModel):
    """A ``ReadoutCircuits`` with the problem that it solves."""

    def __init__(
        self,
        solver: Solver,
        loaded: LoadedProblem,
        goal: Goal,
        program: ReadoutCircuits,
        classical_help: tuple[str, ...],
        **costs: int,
    ) -> None:
        self.solver, self.loaded, self.goal, self.circuits = solver, loaded, goal, program
        self.problem, self.kernel, self.loading = loaded.problem, loaded.kernel, loaded.loading
        self._classical_help, self._costs = classical_help, costs

    @cached_property
    def noiseless(self) -> Trained:
        """The subspace engine's run, by which a solver checks the settings that it chose."""
        return Subspace().train(self.circuits)

    def error(self, trained: Trained) -> float:
        """Return the error of a run against the exact LS-SVM."""
        return self.loaded.error(self.circuits.gain * trained.amplitudes, self.goal.target)

    def aer_seconds(self) -> float:
        return aer_seconds(self.circuits)

    def train(self, run: Execution) -> None:
        helped = self._classical_help
        if isinstance(run.backend, Device):
            engine, self._trained = run.backend.name, self.noiseless
            helped += ("coefficients and error from a noiseless run: a device never reads α",)
        else:
            simulator = simulator_for(run.backend, self.circuits)
            engine = simulator.name
            quick = isinstance(simulator, Subspace)
            self._trained = self.noiseless if quick else simulator.train(self.circuits)
        self.coefficients = self.circuits.gain * self._trained.amplitudes.real
        self.report = Report(
            solver=self.solver.name,
            engine=engine,
            loader=self.loading.name,
            qubits=self.circuits.qubits,
            error=self.error(self._trained),
            classical_help=helped,
            success_probability=float(np.linalg.norm(self._trained.amplitudes) ** 2),
            settings=vars(self.solver) | vars(self.loading),
            **self._costs,
        )

    def restore(self, coefficients: Array, report: Report, measured: dict[str, Array]) -> None:
        super().restore(coefficients, report, measured)
        self._trained = Trained(coefficients / self.circuits.gain)  # the readout sees no more

    def decide(self, rows: Rows, run: Execution) -> Decisions:
        if isinstance(run.backend, Device):
            return self._decide_on_device(rows, run.backend, run.shots)
        name = run.backend
        if name == "auto":
            quick = aer_seconds(self.circuits, rows.shape[0]) <= run.quick_seconds
            name = "aer" if quick and self.report.engine.startswith("aer") else Subspace.name
        engine = simulator_for(name, self.circuits)
        exact, scales = np.empty((2, rows.shape[0]))
        for part in chunks(rows.shape[0], self._query_size):
            queries = self.kernel.features(rows[part])
            scales[part] = self.circuits.scales(queries)
            if not np.isfinite(scales[part]).all():
                row = part.start + np.argmin(np.isfinite(scales[part]))
                raise ValueError(f"Row {row} holds values too large to square.")
            exact[part] = engine.expectations(self.circuits, self._trained, queries)
        if run.shots is None:
            return Decisions(scales * exact, np.zeros(len(exact)), engine.name)
        # Keyed by the rows, so that rows classified one by one do not share their noise.
        key = zlib.crc32(np.stack([scales, exact]).astype(np.float32).tobytes())
        ones = run.generator(key).binomial(run.shots, np.clip((1 - exact) / 2, 0, 1))
        return _from_shots(ones / run.shots, run.shots, scales, engine.name)

    def training_circuit(self) -> QuantumCircuit:
        return self.circuits.training_circuit()

    def classification_circuit(self, row: Rows) -> QuantumCircuit:
        return self.circuits.classification_circuit(self.kernel.features(row))

    @property
    def _query_size(self) -> int:
        features: FeatureRows = self.circuits.loader.features
        return sum(factor.size for factor in features.factors) // len(features)

    def _decide_on_device(self, rows: Rows, device: Device, shots: int | None) -> Decisions:
        device.check_model(self, shots)
        circuits = [self.classification_circuit(rows[k : k + 1]) for k in range(rows.shape[0])]
        outcomes = device.sample(circuits, shots)
        return _from_shots(
            np.array([outcome.probabilities[1] for outcome in outcomes]),
            np.array([outcome.shots for outcome in outcomes]),
            np.array([circuit.metadata["scale"] for circuit in circuits]),
            device.name,
        )


def _from_shots(ones: Array, shots: Array | int, scales: Array, engine: str) -> Decisions:
    # Half a shot on either side keeps a few unanimous shots from claiming no error at all.
    chance = (np.clip(ones, 0, 1) * shots + 0.5) / (shots + 1)
    errors = 2 * scales * np.sqrt(chance * (1 - chance) / shots)
    return Decisions(scales * (1 - 2 * ones), errors, engine)
