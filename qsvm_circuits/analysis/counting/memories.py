"""The parts of QRAMs, lookups and their loaders: from their words, or from their shape alone.

Only the CZ and Z gates depend on the words. By shape, half of all bits are taken to be set.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from typing import Any

import numpy as np

from qsvm_circuits.analysis.counting.parts_list import PartsList, multiplexer
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.block import Block
from qsvm_circuits.gates.erasure import AND, ERASE_AND
from qsvm_circuits.gates.loading.loader import Loader, Loading
from qsvm_circuits.gates.loading.qram_loader import QRAM, QRAMNormsGate, QRAMRowLoaderGate
from qsvm_circuits.gates.loading.qrom_loader import QROM, QROMNormsGate, QROMRowLoaderGate
from qsvm_circuits.gates.loading.rounded_loader import RoundedLoader, RoundedTreeGate
from qsvm_circuits.gates.memory.bucket_brigade import BucketBrigadeQRAM, routing_counts
from qsvm_circuits.gates.memory.lookup import EraseLookupGate, LookupGate, erasing_layout
from qsvm_circuits.gates.memory.lookup_rotation import (
    GradientRotationGate,
    PhaseGradientGate,
    lookup_rotation_work,
)
from qsvm_circuits.gates.memory.routing import RouterTree
from qsvm_circuits.gates.memory.select_swap import SelectSwap
from qsvm_circuits.problem.features import FeatureRows, qubits_for

_gradient_rotation, _phase_gradient = cache(GradientRotationGate), cache(PhaseGradientGate)


def _query(cells: int, bits: int, gates: Counter[str] | None = None) -> PartsList:
    """Each bus qubit takes about 6n − 4 layers down and up n levels, the address 2n − 2 more."""
    tree, flips = RouterTree(cells), bits * cells // 4
    return PartsList(
        "qram",
        "QRAM",
        {"address": tree.levels, "bus": bits, "work": tree.qubits},
        gates=gates or routing_counts(tree, bits) + Counter(z=flips, cz=flips),
        depth=bits * (6 * tree.levels - 4) + 2 * tree.levels - 2,
        estimated=gates is None,
    )


def _query_of(memory: BucketBrigadeQRAM) -> PartsList:
    return _query(memory.tree.cells, memory.word_bits, memory.gate_counts())


def _qram_layer(cells: int, bits: int, controls: int, gate: Any = None) -> PartsList:
    query = _query_of(gate.memory) if gate else _query(cells, bits)
    blocks = [(2, query), (query.registers["bus"], multiplexer(controls + 1, 0))]
    registers = {"control": controls, "target": 1, **query.registers, "bus": bits}
    return PartsList("qram_rotation", "RY(θₛ) from QRAM", registers, blocks=blocks)


def _lookup(layout: SelectSwap, words: Array | None = None, *, erase: bool = False) -> PartsList:
    """Every AND is erased again and comes with two CX. Most gates wait for the one before."""
    bits, flips = layout.width, layout.cells * layout.width // 2
    registers = {"address": layout.controls + qubits_for(layout.cells), "work": bits + layout.work}
    gates = Counter(cz=flips if words is None else int(np.bitwise_count(words).sum()))
    gates.update(h=bits, measure=bits, x=bits + 2) if erase else gates.update(h=2 * bits)
    layout = erasing_layout(layout) if erase else layout
    gates.update(cx=2 * layout.toffolis, x=2 - 2 * layout.controls)
    return PartsList(
        "erase_lookup" if erase else "lookup",
        "erase lookup" if erase else "lookup",
        registers,
        gates=+gates,
        blocks=[(layout.toffolis, AND), (layout.toffolis, ERASE_AND)] if layout.toffolis else [],
        depth=gates["cz"] + 2 * layout.swaps + 7 * layout.groups,
        estimated=words is None,
    )


def _qrom_layer(cells: int, bits: int, controls: int, gate: Any = None) -> PartsList:
    layout, words = SelectSwap.options(cells, bits, controls)[0], gate and gate.lookup.words
    measured = erasing_layout(layout).toffolis < layout.toffolis
    steps = _lookup(layout, words), _gradient_rotation(bits), _lookup(layout, words, erase=measured)
    work = bits + lookup_rotation_work(cells, bits, controls)
    registers = {"control": controls, "select": qubits_for(cells), "target": 1, "work": work}
    blocks = [(1, step) for step in steps]
    return PartsList("lookup_rotation", "RY(θₛ) by lookup", registers, blocks=blocks)


_LAYERS: dict[type, Callable[..., PartsList]] = {
    QRAMRowLoaderGate: _qram_layer,
    QRAMNormsGate: _qram_layer,
    QROMRowLoaderGate: _qrom_layer,
    QROMNormsGate: _qrom_layer,
}


def _tree(gate: RoundedTreeGate, layers: Iterable[Block] | None) -> PartsList:
    """Without its layers, the tree is counted by shape and lists no work qubits."""
    controls, layer_of = gate.registers["control"], _LAYERS[type(gate)]
    blocks: list[tuple[int, Block]] = []
    for cells, layer in zip_longest(gate.memory_sizes, layers or ()):
        parts = layer_of(cells, gate.bits, controls, layer) if cells > 1 else None
        blocks.append((1, parts or multiplexer(controls, 0)))
    if layer_of is _qrom_layer:
        gradient = _phase_gradient(gate.bits)
        blocks = [(1, gradient), *blocks, (1, gradient.inverse())]
    unlisted = 0 if layers else gate.registers["work"]
    registers = gate.registers | {"work": gate.registers["work"] - unlisted}
    return PartsList(gate.name, gate.label, registers, blocks=blocks, unlisted=unlisted)


FORMULAS: dict[type, Callable[[Any], PartsList]] = {
    BucketBrigadeQRAM: _query_of,
    LookupGate: lambda gate: _lookup(gate.layout, gate.words),
    EraseLookupGate: lambda gate: _lookup(gate.lookup.layout, gate.lookup.words, erase=True),
    **dict.fromkeys(_LAYERS, lambda gate: _tree(gate, gate.layers())),
}


def by_shape(loading: Loading) -> Loading:
    """Return settings whose memories are counted by shape; other loaders are left as they are."""
    return _ShapeLoading(loading) if type(loading) in (QRAM, QROM) else loading


@dataclass(frozen=True)
class _ShapeLoading(Loading):
    loading: Any

    def loader(self, features: FeatureRows, row_offset: int = 0) -> Loader:
        return _ShapeLoader(self.loading.loader(features, row_offset))


class _ShapeLoader(Loader):
    work_qubits = 0

    def __init__(self, loader: RoundedLoader) -> None:
        super().__init__(loader.stored, loader.row_offset)
        self._loader = loader
        self._gates: dict[Any, Block] = {}

    def norms_gate(self, controls: int = 0) -> Block:
        return self._shape(self._loader.norms_gate(controls))

    def factor_gate(self, factor: int, controls: int = 0) -> Block:
        return self._shape(self._loader.factor_gate(factor, controls))

    def labels_gate(self, labels: Array, controls: int = 0) -> Block:
        return self._shape(self._loader.labels_gate(labels, controls))

    def _shape(self, gate: Any) -> Block:
        if type(gate) not in _LAYERS:
            return gate
        key = gate.label, *gate.registers.values()  # one object for each, so it is counted once
        if key not in self._gates:
            self._gates[key] = _tree(gate, None)
        return self._gates[key]
