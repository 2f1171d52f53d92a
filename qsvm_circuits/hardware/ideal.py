"""What a measured circuit would return without noise."""

from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import check_state_size
from qsvm_circuits.engines import aer
from qsvm_circuits.gates.lowering import flatten

_STATEVECTOR_QUBITS = 20


def ideal_probabilities(circuit: QuantumCircuit) -> Array:
    """Return the exact distribution on Aer; entry k is the outcome whose bit j is clbit j."""
    read = {item.clbits[0]: item.qubits[0] for item in circuit.data if item.name == "measure"}
    job = flatten(circuit.remove_final_measurements(inplace=False))
    job.save_probabilities([read[bit] for bit in circuit.clbits])
    if "reset" in job.count_ops():  # any other method would follow one random trajectory
        method, width = "density_matrix", job.num_qubits
        check_state_size("The ideal run", width, 16 * 4**width, "Use fewer rows or features.")
    else:
        method = "statevector" if job.num_qubits <= _STATEVECTOR_QUBITS else "matrix_product_state"
    return aer.run([job], method).data(0)["probabilities"]
