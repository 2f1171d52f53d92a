"""The whole circuits of the solver "primal": training, and the three ways to read its state."""

import math
from functools import cached_property

import numpy as np
from qiskit.circuit import QuantumCircuit, Qubit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.block import Block, Wires, measure_into, named_circuit
from qsvm_circuits.gates.inversion.qsvt_phases import scaled_phases
from qsvm_circuits.gates.inversion.ridge import RidgeGate
from qsvm_circuits.gates.overlap.amplitude_estimation import AmplitudeEstimationGate
from qsvm_circuits.gates.primal_readout import (
    InterceptGate,
    RowOverlapGate,
    UniformReferenceGate,
    append_training,
)
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.problem.ridge_filter import RidgeFilter
from qsvm_circuits.solvers.primal_problem import PrimalProblem
from qsvm_circuits.solvers.runs import BlankData, ones
from qsvm_circuits.solvers.signed_readout import SignedReadout

_HEIGHT = 0.99  # of the scaled polynomial; nearer to 1, its phases are slower to find
TRAINED_SHARE = 0.75  # of the shots that read w; the reference, being known, needs fewer


class PrimalCircuits(SignedReadout):
    """With "flag" 1 and the others 0, the amplitudes of "feature" times ``gain`` are w.

    With ``blank`` data, the same circuits are built on those rows, to be counted.
    """

    def __init__(
        self, primal: PrimalProblem, polynomial: RidgeFilter, blank: BlankData | None = None
    ) -> None:
        self.polynomial, self.offset = polynomial, primal.offset
        self.centred = primal.centred_by_gates
        self.loader = blank.loader() if blank else primal.loader
        self.labels, self._counted = blank.labels if blank else primal.labels, bool(blank)
        size = primal.problem.C * math.sqrt(primal.loader.features.trace)
        self.gain = size * float(np.linalg.norm(primal.labels)) * polynomial.peak / _HEIGHT
        self.intercept = InterceptGate(self.loader, centred=self.centred)

    @property
    def registers(self) -> dict[str, int]:
        return {"flag": 1, "real": 1, **self.loader.registers()}

    @property
    def intercept_length(self) -> float:
        return self.intercept.length

    def spare_qubit(self, wires: Wires) -> Qubit:
        return wires.real[0]

    def ridge(self, *, controlled: bool = False) -> RidgeGate:
        """Return the filter. Its phases depend on nothing but the degree and C · tr K."""
        height = _HEIGHT if self.polynomial.condition else 0  # rows all zero have no weights
        degree = self.polynomial.degree
        phases = ones(degree) if self._counted else scaled_phases(self.polynomial, height)
        return RidgeGate(self.loader, phases, centred=self.centred, controlled=controlled)

    def scales(self, queries: FeatureRows) -> Array:
        return self.gain * self.intercept.scales(queries)

    def training_circuit(self) -> QuantumCircuit:
        """Return the unmeasured circuit that prepares |w⟩."""
        circuit, wires = named_circuit(self.registers, "training")
        append_training(circuit, wires, self._labels(0), self.ridge())
        circuit.metadata = {"scale": self.gain, "observed": ["flag", "feature"]}
        return circuit

    def weights_circuit(self) -> QuantumCircuit:
        """Return the circuit that measures all of w, with the bits sign, flag and feature.

        wⱼ = metadata["scale"] · (P(sign 0, flag 1, j) − P(sign 1, flag 1, j)).
        """
        circuit, wires = named_circuit({"readout": 1, **self.registers}, "weights")
        circuit.ry(2 * math.asin(math.sqrt(TRAINED_SHARE)), wires.readout)
        append_training(circuit, wires, *self._controlled())
        read = wires.readout + wires.flag + wires.feature
        circuit.append(UniformReferenceGate(len(wires.feature)), read)
        circuit.h(wires.readout)
        measure_into(circuit, sign=wires.readout, success=wires.flag, component=wires.feature)
        contrast = 2 * math.sqrt(TRAINED_SHARE * (1 - TRAINED_SHARE) / 2 ** len(wires.feature))
        circuit.metadata = {"scale": self.gain / contrast}
        return circuit

    def estimation_circuit(
        self, queries: FeatureRows, iterations: int, shift: float
    ) -> QuantumCircuit:
        """Return one circuit of a ``GroverSchedule`` for the overlap (f(x) − offset) / scale."""
        overlap = RowOverlapGate(*self._estimated, queries, shift)
        gate = AmplitudeEstimationGate(overlap, "marked", iterations)
        circuit, wires = named_circuit(gate.registers, "estimation")
        circuit.append(gate, circuit.qubits, copy=False)
        measure_into(circuit, found=wires.marked)
        circuit.metadata = self._reading(queries) | {"iterations": iterations, "shift": shift}
        return circuit

    @cached_property
    def _estimated(self) -> tuple[Block, RidgeGate]:
        return self._controlled()  # shared, so that counting opens them once

    def _controlled(self) -> tuple[Block, RidgeGate]:
        return self._labels(1), self.ridge(controlled=True)

    def _labels(self, controls: int) -> Block:
        if self.centred:  # rounded labels would no longer sum to zero
            return AmplitudeGate(self.labels, controls=controls, label="|y − ȳ⟩")
        return self.loader.labels_gate(self.labels, controls)

    def _reading(self, queries: FeatureRows) -> dict[str, float]:
        return {"offset": self.offset} | super()._reading(queries)

    def _start(self) -> tuple[QuantumCircuit, QuantumCircuit]:
        (training, wires), (turn, _) = self._blank(), self._blank()
        training.h(wires.readout)
        append_training(training, wires, *self._controlled())
        encoded = wires.index + wires.feature + wires.work
        intercept = InterceptGate(self.loader, centred=self.centred)
        turn.append(intercept, wires.readout + wires.real + encoded)
        turn.x(wires.readout)
        turn.cx(wires.readout, wires.flag)
        return training, turn
