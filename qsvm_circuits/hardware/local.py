"""Running jobs that answer at once: under a device's noise, or through a backend's own ``run``."""

import math
from functools import lru_cache

import numpy as np
from qiskit.circuit import Instruction, QuantumCircuit
from qiskit.providers import BackendV2
from qiskit_aer import AerSimulator
from qiskit_aer.noise import depolarizing_error, pauli_error

from qsvm_circuits.hardware.batches import PlannedJob
from qsvm_circuits.hardware.calibration import Calibration, Step, circuit_of, steps_of
from qsvm_circuits.hardware.density_matrix import DENSITY_MATRIX_QUBITS, NoisyDensityMatrix
from qsvm_circuits.hardware.native import NativeCircuit
from qsvm_circuits.hardware.readout_errors import Counts

type Finished = tuple[str, list[Counts]]  # a job's id, and its circuits' counts


def simulate(
    simulator: NoisyDensityMatrix, batch: PlannedJob, rng: np.random.Generator
) -> Finished:
    """Run a job under the device's gate errors, relaxation and readout errors."""

    def sample(native: NativeCircuit) -> dict[int, float]:
        if len(native.qubits) > DENSITY_MATRIX_QUBITS:
            return _shot_by_shot(native.circuit, simulator.calibration, batch.shots, rng)
        seen = rng.multinomial(batch.shots, simulator.probabilities(native.circuit))
        return {int(outcome): int(seen[outcome]) for outcome in np.flatnonzero(seen)}

    return "simulated", [native.counts(map(sample, native.sent)) for native in batch.natives]


def run_on(backend: BackendV2, batch: PlannedJob, rng: np.random.Generator) -> Finished:
    """Run a job by one call of ``backend.run``, and wait for it."""
    options = {"shots": batch.shots}
    if hasattr(backend.options, "seed_simulator"):
        options["seed_simulator"] = int(rng.integers(2**31))
    job = backend.run([each.circuit for native in batch.natives for each in native.sent], **options)
    if not (result := job.result()).success:
        raise RuntimeError(f"{result.backend_name} failed: {result.status}")
    seen = (result.get_counts(position).int_outcomes() for position in range(batch.circuits))
    return job.job_id(), [native.counts(seen) for native in batch.natives]


def _shot_by_shot(
    circuit: QuantumCircuit, calibration: Calibration, shots: int, rng: np.random.Generator
) -> dict[int, float]:
    """Sample a circuit too wide for a density matrix, with every fault a random Pauli operator.

    Relaxation itself would make a matrix product state hundreds of times slower.
    """
    steps = []
    for step, _, pauses in calibration.schedule(steps_of(circuit)):
        operation, qubits, clbits = step
        if clbits:
            steps.append(Step(_flip(calibration.misreads[qubits]), qubits))
        steps.append(step)
        faults: dict[tuple[int, ...], float] = {
            (qubit,): pause * calibration.idle_rates[qubit]
            for qubit, pause in zip(qubits, pauses, strict=True)
        }
        faults[qubits] = faults.get(qubits, 0) + calibration.faults[operation.name, qubits]
        steps += [Step(_fault(each, len(on)), on) for on, each in faults.items() if each]
    simulator = AerSimulator(method="matrix_product_state", seed_simulator=int(rng.integers(2**31)))
    return (
        simulator.run(circuit_of(steps, circuit), shots=shots).result().get_counts().int_outcomes()
    )


@lru_cache(maxsize=1024)
def _flip(chance: float) -> Instruction:
    return pauli_error([("X", chance), ("I", 1 - chance)]).to_instruction()


@lru_cache(maxsize=1024)
def _fault(faults: float, width: int) -> Instruction:
    return depolarizing_error(-math.expm1(-faults) / (1 - 4.0**-width), width).to_instruction()
