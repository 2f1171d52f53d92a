"""Sampling native circuits on Aer, under the noise that a device's calibration describes."""

from collections.abc import Sequence

import numpy as np
from qiskit.result import Result
from qiskit.transpiler import Target
from qiskit_aer import AerSimulator
from qiskit_aer.noise import NoiseModel
from qiskit_aer.noise.device import basic_device_gate_errors, basic_device_readout_errors

from qsvm_circuits.engines.ibm.counts import Counts
from qsvm_circuits.engines.ibm.native import NativeCircuit
from qsvm_circuits.progress import progress

_DENSITY_MATRIX_QUBITS = 10
_SMALL_QUBITS, _SMALL_AT_ONCE = 6, 50


def simulate(
    natives: Sequence[NativeCircuit], target: Target, shots: int, rng: np.random.Generator
) -> list[Counts]:
    """Return each circuit's counts under gate errors, relaxation in gates and readout errors."""
    width = max(len(native.qubits) for native in natives)
    method = "density_matrix" if width <= _DENSITY_MATRIX_QUBITS else "matrix_product_state"
    used = frozenset[int]().union(*(native.qubits for native in natives))
    simulator = AerSimulator(method=method, noise_model=_noise_model(target, used))
    # Wide circuits go alone: run shot by shot, those of one Aer job would share random numbers.
    step = _SMALL_AT_ONCE if width <= _SMALL_QUBITS else 1
    counts = []
    for start in progress(range(0, len(natives), step), "Simulating noise"):
        chunk = natives[start : start + step]
        circuits = [native.circuit for native in chunk]
        job = simulator.run(circuits, shots=shots, seed_simulator=int(rng.integers(2**31)))
        counts += counts_of(job.result(), chunk)
    return counts


def counts_of(result: Result, natives: Sequence[NativeCircuit]) -> list[Counts]:
    """Return the counts in what ``BackendV2.run`` gave for these circuits."""
    if not result.success:
        raise RuntimeError(f"{result.backend_name} failed: {result.status}")
    return [
        Counts(result.get_counts(position).int_outcomes(), native.readout_errors)
        for position, native in enumerate(natives)
    ]


def _noise_model(target: Target, used: frozenset[int]) -> NoiseModel:
    """Return Aer's model of the device for the qubits in use; all 156 would take seconds."""
    part = Target(num_qubits=target.num_qubits, qubit_properties=target.qubit_properties)
    for name, placements in target.items():
        if inside := {on: known for on, known in placements.items() if on and used.issuperset(on)}:
            part.add_instruction(target.operation_from_name(name), inside, name=name)
    model = NoiseModel(basis_gates=list(part.operation_names))
    for qubits, error in basic_device_readout_errors(target=part):
        model.add_readout_error(error, qubits)
    relaxation = bool(target.qubit_properties)
    for name, qubits, error in basic_device_gate_errors(target=part, thermal_relaxation=relaxation):
        model.add_quantum_error(error, name, qubits)
    return model
