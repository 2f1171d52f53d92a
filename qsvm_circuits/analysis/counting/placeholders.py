"""A solver's own circuits on stand-ins for data, and for QRAMs too wide to hold in a circuit."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache, singledispatch

import numpy as np

from qsvm_circuits.analysis.counting.counts import Counts, added
from qsvm_circuits.analysis.counting.formulas import (
    Counted,
    Tally,
    fetched_rotation,
    lone_rotation,
    qram_query,
)
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.loading.loader import Loader, Loading
from qsvm_circuits.gates.memory.bucket_brigade import routing_counts
from qsvm_circuits.gates.memory.routing import RouterTree
from qsvm_circuits.problem.features import FeatureRows
from qsvm_circuits.solvers.hhl import HHLCircuits
from qsvm_circuits.solvers.qsvt import QSVTCircuits
from qsvm_circuits.solvers.readout_circuits import ReadoutCircuits


def ones(*shape: int) -> Array:
    """Return an array of ones that takes no memory."""
    return np.broadcast_to(1.0, shape)


def blank_rows(rows: int, features: int) -> FeatureRows:
    """Return M rows of N ones that take no memory."""
    blank = FeatureRows(ones(rows, features))
    blank.norms, blank.trace = np.broadcast_to(features**0.5, rows), float(rows * features)
    return blank


@singledispatch
def on_loader(program: ReadoutCircuits, loader: Loader, labels: Array) -> ReadoutCircuits:
    """Return a program with the same clock or degree on other rows, fit only for counting."""
    raise TypeError(f"{type(program).__name__} cannot be counted from sizes.")


@on_loader.register
def _(program: HHLCircuits, loader: Loader, labels: Array) -> ReadoutCircuits:
    return HHLCircuits(loader, labels, program.step.C, program.clock, program.steps, program.cutoff)


@on_loader.register
def _(program: QSVTCircuits, loader: Loader, labels: Array) -> ReadoutCircuits:
    moved = QSVTCircuits(loader, labels, program.encoding.C, program.polynomial)
    moved.phases = ones(program.polynomial.degree)
    return moved


class CountedQRAMLoader(Loader):
    """The QRAM loader's counts, for words with half their bits set.

    Its gates list no work qubits, of which there are about as many as entries in the data; their
    tallies hold the true width.
    """

    def __init__(self, features: FeatureRows, bits: int, row_offset: int = 0) -> None:
        super().__init__(features, row_offset)
        self._bits, self._indices = bits, max(2, row_offset + len(features))

    @property
    def work_qubits(self) -> int:
        return 0

    def norms_gate(self, controls: int = 0) -> Counted:
        tree = RouterTree(self._indices)
        cells = [tree.nodes(level) for level in range(tree.levels)]
        return self._tree("qram_norms", "|ν⟩ from QRAM", cells, control=controls)

    def factor_gate(self, factor: int, controls: int = 0) -> Counted:
        width = self.features.qubits[factor]
        cells = [self._indices << level for level in range(width)]
        label = "load x̂ᵢ from QRAM"
        return self._tree("qram_row_loader", label, cells, control=controls, feature=width)

    def _tree(self, name: str, label: str, cells: list[int], **sizes: int) -> Counted:
        controls = sizes.pop("control")
        registers = {"control": controls, "index": self.index_qubits, **sizes}
        counts = added([(1, _layer(size, self._bits, controls)) for size in cells])
        qubits = sum(registers.values()) + self._bits + RouterTree(cells[-1]).qubits
        counts = replace(counts, qubits=qubits, gates_estimated=True, depth_estimated=True)
        return Counted(name, label, Tally(counts), **registers)


@lru_cache(maxsize=1024)
def _layer(cells: int, bits: int, controls: int) -> Counts:
    if cells == 1:
        return lone_rotation(controls)
    tree = RouterTree(cells)
    flips = bits * cells // 4
    query = qram_query(tree, bits, routing_counts(tree, bits) + Counter(z=flips, cz=flips))
    return fetched_rotation(replace(query, gates_estimated=True), bits, controls)


@dataclass(frozen=True)
class CountedQRAM(Loading):
    """Stands for ``QRAM(bits)``."""

    name = "qram"

    bits: int

    def loader(self, features: FeatureRows, row_offset: int = 0) -> Loader:
        return CountedQRAMLoader(features, self.bits, row_offset)
