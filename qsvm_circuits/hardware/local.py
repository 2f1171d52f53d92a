"""Running jobs that answer at once: on a noise model, or through a backend's own ``run``."""

from collections.abc import Iterator, Sequence

import numpy as np
from qiskit.providers import BackendV2
from qiskit.result import Result
from qiskit.transpiler import Target
from qiskit_aer import AerSimulator
from qiskit_aer.noise import NoiseModel
from qiskit_aer.noise.device import basic_device_gate_errors, basic_device_readout_errors

from qsvm_circuits.common.progress import progress
from qsvm_circuits.hardware.batches import Batch
from qsvm_circuits.hardware.native import NativeCircuit
from qsvm_circuits.hardware.readout_errors import Counts

DENSITY_MATRIX_QUBITS = 10
_MOST_AT_ONCE, _STATES_AT_ONCE = 50, 3200  # an Aer job has an overhead, and cannot be interrupted

Jobs = Iterator[tuple[Batch, str, list[Counts]]]  # each one's circuits, its id and their counts


def simulate(batches: Sequence[Batch], target: Target, rng: np.random.Generator) -> Jobs:
    """Yield jobs that ran on Aer under the device's gate and readout errors.

    Circuits too wide for a density matrix run shot by shot. There each gate's whole error is
    taken as depolarising, since relaxation makes a matrix product state hundreds of times slower.
    """
    qubits = [native.qubits for batch in batches for native in batch.natives]
    width = max(map(len, qubits))
    narrow = width <= DENSITY_MATRIX_QUBITS
    simulator = AerSimulator(
        method="density_matrix" if narrow else "matrix_product_state",
        noise_model=_noise_model(target, set().union(*qubits), relaxation=narrow),
        fusion_threshold=1,
    )
    # Wide circuits go alone: run shot by shot, those of one Aer job would share random numbers.
    step = min(_MOST_AT_ONCE, _STATES_AT_ONCE >> width) if narrow else 1
    parts = [
        Batch(batch.start + first, batch.shots, batch.natives[first : first + step])
        for batch in batches
        for first in range(0, len(batch.natives), step)
    ]
    return run_on(parts, simulator, rng)


def run_on(batches: Sequence[Batch], backend: BackendV2, rng: np.random.Generator) -> Jobs:
    """Yield the job of one call of ``backend.run`` for each batch, once it has finished."""
    for batch in progress(batches, f"Sampling on {backend.name}"):
        options = {"shots": batch.shots}
        if hasattr(backend.options, "seed_simulator"):
            options["seed_simulator"] = int(rng.integers(2**31))
        job = backend.run([native.circuit for native in batch.natives], **options)
        yield batch, job.job_id(), _counts(job.result(), batch.natives)


def _counts(result: Result, natives: Sequence[NativeCircuit]) -> list[Counts]:
    if not result.success:
        raise RuntimeError(f"{result.backend_name} failed: {result.status}")
    return [
        Counts(result.get_counts(position).int_outcomes(), native.readout_errors)
        for position, native in enumerate(natives)
    ]


def _noise_model(target: Target, used: set[int], *, relaxation: bool) -> NoiseModel:
    """Return Aer's model of the device for the qubits in use; all 156 would take seconds."""
    part = Target(num_qubits=target.num_qubits, qubit_properties=target.qubit_properties)
    for name, placements in target.items():
        if inside := {on: known for on, known in placements.items() if on and used.issuperset(on)}:
            part.add_instruction(target.operation_from_name(name), inside, name=name)
    model = NoiseModel(basis_gates=list(part.operation_names))
    for qubits, error in basic_device_readout_errors(target=part):
        model.add_readout_error(error, qubits)
    relaxation &= bool(target.qubit_properties)
    for name, qubits, error in basic_device_gate_errors(target=part, thermal_relaxation=relaxation):
        model.add_quantum_error(error, name, qubits)
    return model
