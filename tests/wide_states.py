"""States of circuits too wide for a state vector."""

import numpy as np

from qsvm_circuits.engines.aer import MPS, opened, run


def matrix_product_state(circuit):
    """Run a circuit of any width from |0⟩, and return a pair of matrices for each qubit.

    A basis state's amplitude, phase included, is the product of the matrices that its bits pick.
    """
    job = opened(circuit, MPS)
    phase, job.global_phase = job.global_phase, 0
    job.save_matrix_product_state()
    gammas, lambdas = run([job], MPS).data(0)[MPS]
    bonds = [*lambdas, np.exp(1j * phase)]
    return [np.array(gamma) * bond for gamma, bond in zip(gammas, bonds, strict=True)]


def evolve_wide(circuit, kept):
    """Run a circuit of any width from |0⟩ as a matrix product state, phase included.

    Returns the amplitudes of the lowest ``kept`` qubits where all the others are 0.
    """
    state = np.ones((1, 1))  # bond, basis state
    for qubit, matrices in reversed(list(enumerate(matrix_product_state(circuit)))):
        values = matrices[: 2 if qubit < kept else 1]
        state = np.einsum("vab,bs->asv", values, state).reshape(values.shape[1], -1)
    return state[0]
