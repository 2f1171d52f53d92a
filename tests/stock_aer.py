"""Running circuits on Aer as anyone would: in u and cx, with none of the package's engines."""

import numpy as np
from qiskit import QuantumCircuit
from qiskit_aer import AerSimulator

from qsvm_circuits import lower


def final_state(circuit):
    """Return the state before any final measurements, global phase included."""
    job = lower(circuit.remove_final_measurements(inplace=False))
    job.save_statevector()
    return np.asarray(AerSimulator(method="statevector").run(job).result().get_statevector())


def operator_of(gate):
    circuit = QuantumCircuit(gate.num_qubits)
    circuit.append(gate, circuit.qubits)
    job = lower(circuit)
    job.save_unitary()
    return np.asarray(AerSimulator(method="unitary").run(job).result().get_unitary())


def prepared_coefficients(circuit, count):
    """Return the first amplitudes of "index", with "flag" 1 and the others 0, times the scale."""
    start = {register.name: circuit.find_bit(register[0]).index for register in circuit.qregs}
    positions = (np.arange(count) << start["index"]) + (1 << start["flag"])
    units = np.asarray(circuit.metadata.get("units", 1))
    return circuit.metadata["scale"] * units * final_state(circuit)[positions]


def outcome_chances(circuit):
    """Return the distribution of a circuit that measures its lowest qubits, in order."""
    measured = [
        (circuit.find_bit(item.qubits[0]).index, circuit.find_bit(item.clbits[0]).index)
        for item in circuit.data
        if item.name == "measure"
    ]
    assert measured == [(bit, bit) for bit in range(circuit.num_clbits)]
    return (np.abs(final_state(circuit)) ** 2).reshape(-1, 2**circuit.num_clbits).sum(axis=0)
