"""The picture of a QRAM's routers, with the path to one cell lit."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from qiskit.circuit import CircuitInstruction
from qiskit.circuit.library import XGate

from qsvm_circuits.analysis.plots.panels import GREY, AxesLike, colour, ink, panels, unicode_labels
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.engines.branches.query_fidelity import spoiled_addresses
from qsvm_circuits.gates.block import Wires, named_circuit
from qsvm_circuits.gates.memory.bucket_brigade import BucketBrigadeQRAM

_MOST_CELLS = 32  # in a larger memory, the branches off the path are drawn closed


@dataclass
class _Node:
    """A router, a cell, or a closed branch, with the range of cells below it."""

    level: int
    cells: range
    x: float = 0.0
    children: list[_Node] = field(default_factory=list)


@unicode_labels()
def plot_router_tree(
    qram: BucketBrigadeQRAM,
    address: int = 0,
    *,
    fault: tuple[int, int] | None = None,
    ax: AxesLike = None,
) -> Figure:
    """Draw the tree as it stands during a query of ``address``.

    Each router on the path holds one address bit, the highest at the root, and sends the bus left
    for 0 and right for 1. The other routers hold 0 and are never reached.

    ``fault=(level, node)`` flips that router once it is set, counting from 0 at the root and at the
    left. The cells are marked whose addresses that spoils, in a query of them all.
    """
    if not isinstance(qram, BucketBrigadeQRAM):
        raise ValueError(f"Expected a BucketBrigadeQRAM, got {type(qram).__name__}.")
    tree = qram.tree
    check_integer("address", address, 0, tree.cells - 1)
    spoiled = np.zeros(tree.cells, dtype=bool) if fault is None else _spoiled(qram, *fault)
    leaves: list[_Node] = []

    def grow(level: int, first: int) -> _Node:
        size = 2 ** (tree.levels - level)
        node = _Node(level, range(first, min(first + size, tree.cells)))
        if size > 1 and (tree.cells <= _MOST_CELLS or address in node.cells):
            starts = [start for start in (first, first + size // 2) if start < tree.cells]
            node.children = [grow(level + 1, start) for start in starts]
            node.x = sum(child.x for child in node.children) / len(starts)
        else:
            node.x = len(leaves)
            leaves.append(node)
        return node

    root = grow(0, 0)
    words = [str(qram.words[leaf.cells[0]]) for leaf in leaves if leaf.level == tree.levels]
    letters = max(map(len, [*words, f"{tree.cells:,}" + "  " * (tree.cells > _MOST_CELLS)]))
    width = max(5.5, 1.2 + len(leaves) * (0.22 + 0.075 * letters))
    figure, (axes,) = panels(ax, (width, 1.7 + 0.55 * tree.levels))
    axes.set(xlim=(-0.7, len(leaves) - 0.3), ylim=(tree.levels + 1, -1))
    _branch(axes, root, qram, address, fault, spoiled)

    arrow = {"arrowstyle": "->", "color": colour(1), "lw": 2}
    axes.annotate("", (root.x, -0.25), (root.x, -0.95), arrowprops=arrow)
    axes.annotate("bus", (root.x, -0.7), (6, 0), textcoords="offset points", color=colour(1))
    bits = f"{address:0{tree.levels}b}"
    names = [f"bit {tree.levels - 1 - level} = {bit}" for level, bit in enumerate(bits)]
    axes.set_yticks([*range(tree.levels + 1), tree.levels + 0.55], [*names, "word", "cell"])
    axes.set_xticks([])
    axes.tick_params(length=0)
    axes.grid(False)
    axes.spines[:].set_visible(False)
    axes.set_title(
        f"Bucket-brigade QRAM of {tree.cells:,} cells\n"
        f"address {address:,} = {bits}₂ reads the word {qram.words[address]}"
        + (f"\nthe fault ✗ spoils {spoiled.sum():,} of the addresses" if fault else "")
    )
    return figure


def _spoiled(qram: BucketBrigadeQRAM, level: int, node: int) -> Array:
    check_integer("The fault's level", level, 0, qram.tree.levels - 1)
    check_integer("The fault's node", node, 0, qram.tree.nodes(level) - 1)
    faulty, gates = qram.copy(), qram.definition
    wires = named_circuit(qram.registers, qram.name)[1]
    router = qram.tree.qubit(Wires(address=wires.address, tree=wires.work), level, level, node)
    gates.data.insert(qram.word_bits + 1, CircuitInstruction(XGate(), [router]))
    faulty.definition = gates
    return spoiled_addresses(faulty)


def _branch(
    axes: Axes, node: _Node, qram: BucketBrigadeQRAM, address: int, fault: Any, spoiled: Array
) -> None:
    lit, levels = address in node.cells, qram.tree.levels
    for child in node.children:
        shade, thickness = (colour(1), 2.6) if address in child.cells else (GREY, 1.0)
        axes.plot([node.x, child.x], [node.level, child.level], color=shade, lw=thickness)
        _branch(axes, child, qram, address, fault, spoiled)

    if node.children:
        bit = address >> (levels - 1 - node.level) & 1
        shape, text, note = "circle", str(bit if lit else 0), ""
    elif node.level == levels:
        shape, text, note = "square", str(qram.words[node.cells[0]]), f"{node.cells[0]:,}"
    else:
        shape, text, note = "round", "⋯", f"{len(node.cells):,}\ncells"
    look: dict[str, Any] = {"boxstyle": f"{shape},pad=0.35", "fc": axes.get_facecolor()}
    look |= {"ec": colour(1), "lw": 2} if lit else {"ec": GREY, "lw": 1}
    place = node.level, node.cells[0] >> levels - node.level
    struck = fault is not None and place == tuple(fault)
    if struck or (note and spoiled[node.cells].any()):
        text = "✗" if struck else text
        look["fc"] = np.mean([to_rgba(colour(3)), look["fc"]], axis=0)
    write = partial(axes.text, node.x, ha="center", va="center")
    write(node.level, text, size="small", color=ink() if lit or note or struck else GREY, bbox=look)
    if note:
        write(node.level + 0.55, note, size="small")
