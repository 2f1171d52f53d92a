"""Running jobs that answer at once: under a device's noise, or through a backend's own ``run``."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from uuid import uuid4

import numpy as np
from qiskit.circuit import Instruction, QuantumCircuit
from qiskit.providers import BackendV2
from qiskit.transpiler import Target
from qiskit_aer import AerSimulator
from qiskit_aer.noise import depolarizing_error, pauli_error

from qsvm_circuits.common.progress import progress
from qsvm_circuits.hardware.batches import Batch
from qsvm_circuits.hardware.calibration import Calibration, Step, circuit_of, steps_of
from qsvm_circuits.hardware.density_matrix import DENSITY_MATRIX_QUBITS, NoisyDensityMatrix
from qsvm_circuits.hardware.native import NativeCircuit
from qsvm_circuits.hardware.readout_errors import Counts

Jobs = Iterator[tuple[Batch, str, list[Counts]]]  # each one's circuits, its id and their counts


def simulate(batches: Sequence[Batch], target: Target, rng: np.random.Generator) -> Jobs:
    """Yield jobs that ran under the device's gate errors, relaxation and readout errors."""
    calibration = Calibration(target)
    simulator = NoisyDensityMatrix(calibration)
    for batch in progress(batches, "Simulating the device"):

        def sample(native: NativeCircuit, shots: int = batch.shots) -> dict[int, float]:
            if len(native.qubits) > DENSITY_MATRIX_QUBITS:
                return _shot_by_shot(native.circuit, calibration, shots, rng)
            seen = rng.multinomial(shots, simulator.probabilities(native.circuit))
            return {int(outcome): int(seen[outcome]) for outcome in np.flatnonzero(seen)}

        yield batch, str(uuid4()), [_counts(native, sample) for native in batch.natives]


def expected_counts(native: NativeCircuit, simulator: NoisyDensityMatrix, shots: int) -> Counts:
    """Return the counts that so many shots give on average."""
    return _counts(
        native, lambda each: dict(enumerate(shots * simulator.probabilities(each.circuit)))
    )


def run_on(batches: Sequence[Batch], backend: BackendV2, rng: np.random.Generator) -> Jobs:
    """Yield the job of one call of ``backend.run`` for each batch, once it has finished."""
    for batch in progress(batches, f"Sampling on {backend.name}"):
        options = {"shots": batch.shots}
        if hasattr(backend.options, "seed_simulator"):
            options["seed_simulator"] = int(rng.integers(2**31))
        circuits = [each.circuit for native in batch.natives for each in native.sent]
        job = backend.run(circuits, **options)
        if not (result := job.result()).success:
            raise RuntimeError(f"{result.backend_name} failed: {result.status}")
        seen = (result.get_counts(position).int_outcomes() for position in range(len(circuits)))
        yield batch, job.job_id(), _in_turn(batch.natives, seen)


def _in_turn(natives: Sequence[NativeCircuit], seen: Iterator[dict[int, float]]) -> list[Counts]:
    return [_counts(native, lambda _: next(seen)) for native in natives]


def _counts(native: NativeCircuit, seen: Callable[[NativeCircuit], dict[int, float]]) -> Counts:
    """Return the counts of a circuit and then of any amplified copy."""
    first = seen(native)
    copy = _counts(native.amplified, seen) if native.amplified else None
    return Counts(first, native.readout_errors, native.faults, copy)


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
