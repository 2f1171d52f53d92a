"""States of circuits too wide for a state vector."""

import numpy as np

from qsvm_circuits.engines.aer_job import matrix_product_state


def evolve_wide(circuit, kept):
    """Run a circuit of any width from |0⟩ as a matrix product state, phase included.

    Returns the amplitudes of the lowest ``kept`` qubits where all the others are 0.
    """
    state = np.ones((1, 1))  # bond, basis state
    for qubit, matrices in reversed(list(enumerate(matrix_product_state(circuit)))):
        values = matrices[: 2 if qubit < kept else 1]
        state = np.einsum("vab,bs->asv", values, state).reshape(values.shape[1], -1)
    return state[0]
