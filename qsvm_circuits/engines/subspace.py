"""The engine that follows the circuit's amplitudes inside the subspace that they never leave."""

from collections.abc import Iterator
from functools import singledispatch

import numpy as np
from qiskit.circuit import CircuitInstruction, Instruction

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.coherence import UnknownBlockError
from qsvm_circuits.engines.inversion import invert, read_inversion
from qsvm_circuits.engines.simulator import Simulator, Trained
from qsvm_circuits.engines.transformation import transform
from qsvm_circuits.gates.basic.amplitudes import AmplitudeGate
from qsvm_circuits.gates.basic.zero_flip import ZeroFlipGate
from qsvm_circuits.gates.inversion.phase_estimation import SineClockGate
from qsvm_circuits.gates.inversion.qsvt_sequence import QSVTGate
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.problem.system import Span
from qsvm_circuits.solvers.readout_circuits import ReadoutCircuits

Blocks = Iterator[CircuitInstruction]


class Subspace(Simulator):
    """Applies the training circuit's blocks in span{|0⟩, 1, y, range K}. It never solves F."""

    name = "subspace"

    def check(self, program: ReadoutCircuits) -> None:
        """It holds nothing larger than K, whose size the problem has checked."""

    def seconds(self, program: ReadoutCircuits, rows: int | None = None) -> float:
        return 0.0

    def train(self, program: ReadoutCircuits) -> Trained:
        span, vector, blocks = read_start(program)
        for item in blocks:
            vector = apply_block(item.operation, item, blocks, span, vector)
        return Trained(span.vector(vector))

    def expectations(
        self, program: ReadoutCircuits, trained: Trained, queries: FeatureRows
    ) -> Array:
        loader = program.loader
        b, alpha = np.split(trained.amplitudes.real, [loader.row_offset])
        overlaps = b.sum() + loader.features.overlaps(alpha, queries)
        lengths = program.reference.scales(queries)
        return np.divide(overlaps, lengths, out=np.zeros(len(queries)), where=lengths > 0)


def read_start(program: ReadoutCircuits) -> tuple[Span, Array, Blocks]:
    """Return the subspace, the loaded labels in it, and the training circuit's other blocks."""
    blocks = iter(program.training_circuit().data)
    labels = next(blocks).operation
    if not isinstance(labels, AmplitudeGate):
        raise UnknownBlockError(labels)
    span = Span(program.loader.features, labels.vector, labels.row_offset)
    return span, span.labels / np.linalg.norm(labels.vector), blocks


@singledispatch
def apply_block(
    block: Instruction, item: CircuitInstruction, rest: Blocks, span: Span, vector: Array
) -> Array:
    """Return the amplitudes after a block, and after any of the ``rest`` that belong to it."""
    raise UnknownBlockError(block)


@apply_block.register
def _(
    block: SineClockGate, item: CircuitInstruction, rest: Blocks, span: Span, vector: Array
) -> Array:
    return invert(read_inversion(item, rest), span, vector)


@apply_block.register
def _(block: QSVTGate, item: CircuitInstruction, rest: Blocks, span: Span, vector: Array) -> Array:
    flag = next(rest, item)
    at_zero = sum(block.registers[name] for name in ("real", "select", "feature"))
    if (
        not isinstance(flag.operation, ZeroFlipGate)
        or flag.operation.registers["tested"] != at_zero
    ):
        raise UnknownBlockError(flag.operation)
    return transform(block, span, vector)
