"""Whole circuits that measure a row's length, or the overlap of two rows."""

from dataclasses import dataclass

import numpy as np
from qiskit.circuit import QuantumCircuit
from scipy import sparse

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.gates.block import Block, append_wide, measure_into, named_circuit
from qsvm_circuits.gates.loading.loader import Loading
from qsvm_circuits.gates.overlap.amplitude_estimation import MAX_ROUNDS, AmplitudeEstimationGate
from qsvm_circuits.gates.overlap.distance import DistanceGate
from qsvm_circuits.gates.overlap.fidelity import FidelityGate
from qsvm_circuits.gates.overlap.norm_estimation import LARGEST_ANGLE, NormEstimationGate
from qsvm_circuits.problem.feature_map import FeatureMap
from qsvm_circuits.problem.features import lengths

_LONGEST = 1e75  # the variance of a dot product goes as the fourth power


def exponents(rows: Rows) -> Array:
    """Return the power of two that brings each row's length to between 37.5° and 75°.

    Circuits see a row as a floating-point number's mantissa, at t = 1, so that short and long
    rows are measured to the same relative precision. A zero row's power is 0.
    """
    norms = lengths(rows)
    if not norms.max() <= _LONGEST:
        raise ValueError(
            f"A row has length {norms.max():.1e}; the limit is {_LONGEST:.0e}. Scale the data."
        )
    return np.ldexp(np.sign(norms), np.frexp(norms / LARGEST_ANGLE)[1])


def mantissas(rows: Rows) -> Rows:
    """Return the rows divided by their ``exponents``."""
    powers = exponents(rows)
    factors = np.divide(1, powers, out=np.zeros(len(powers)), where=powers > 0)
    return sparse.diags_array(factors) @ rows if sparse.issparse(rows) else factors[:, None] * rows


@dataclass(frozen=True)
class OverlapCircuits:
    """The norm and distance circuits of a measured kernel.

    Where ``second`` is ``None``, a row is paired with itself in norm estimation alone, and the
    flag reads 1 with probability sin²θ. Otherwise the distance circuit runs, and its test qubit
    is the one that counts.

    Attributes:
        loading: What loads the rows.
        amplitude_estimation: Its rounds beyond plain sampling, with 1, 2, 4, … iterations.
        feature_map: If there is one, a pair's circuit is the swap test of its two states, and
            there are no lengths to measure.
    """

    loading: Loading
    amplitude_estimation: int = 0
    feature_map: FeatureMap | None = None

    def __post_init__(self) -> None:
        check_integer("amplitude_estimation", self.amplitude_estimation, 0, MAX_ROUNDS)

    @property
    def iterations(self) -> list[int]:
        """The Grover iterations of each circuit that one estimate takes."""
        return [0, *(2**doubling for doubling in range(self.amplitude_estimation))]

    @property
    def calls(self) -> Array:
        """How often each of those circuits loads its rows."""
        return 2 * np.array(self.iterations) + 1

    def circuit(
        self,
        first: Rows,
        second: Rows | None = None,
        iterations: int = 0,
        *,
        addressed: bool = False,
    ) -> QuantumCircuit:
        """Return the measured circuit of one row or one pair. Its one bit is the qubit that counts.

        ``metadata["exponents"]`` holds the powers of two that were taken out of the rows. Tables
        of rows stand for a batch or, if ``addressed``, lie at the addresses of the registers
        "first" and "second".
        """
        block: Block
        marked, loading = "flag" if second is None else "test", self.loading
        if second is None:
            norms = lengths(mantissas(first))
            block = NormEstimationGate(norms, norms, 1.0, loading, addressed=addressed)
        elif self.feature_map:
            block = FidelityGate(self.feature_map, first, second)
        else:
            down, across = mantissas(first), mantissas(second)
            block = DistanceGate(down, across, 1.0, loading, addressed=addressed)
        if iterations:
            block = AmplitudeEstimationGate(block, marked, iterations)
        circuit, wires = named_circuit(block.registers, block.name)
        append_wide(circuit, block, circuit.qubits)
        measure_into(circuit, outcome=vars(wires)[marked])
        if not self.feature_map:
            rows = (first,) if second is None else (first, second)
            circuit.metadata = {"exponents": [float(exponents(row[:1])[0]) for row in rows]}
        return circuit
