"""The state vectors that a feature map prepares, for many rows at once.

Gates are sorted into layers of two kinds, which take turns. A layer of one-qubit rotations is a
few small matrix products. A layer of CX and RZ gates only moves each amplitude and turns its
phase, however many gates it has. So a state is rewritten a few times, not once for each gate.
A staircase of gates would make a layer of each step, and is cut into blocks of a few qubits.

Every array here has the rows on its first axis, or one entry there if all rows share it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial, reduce

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.problem.features import qubits_for

type MapGate = tuple[str, int, int | str]  # like ("cx", control, target) or ("rx", qubit, formula)
type Angles = dict[int | str, Array]  # the value of each formula
type Pass = Callable[[slice, Array, Array], object]  # of these rows, from one array into another

ENTANGLERS = ("cx", "cz")
GENERATORS = {
    "rx": np.array([[0, 1], [1, 0]]),
    "ry": np.array([[0, -1j], [1j, 0]]),
    "rz": np.array([[1, 0], [0, -1]]),
}
_GROUP = 4  # neighbouring qubits whose rotations are applied as one matrix
_PART_ENTRIES = 2**19
_UNTOUCHED = np.eye(2)[None]
_QUARTER_TURNS: Angles = {"+": np.array([np.pi / 2]), "-": np.array([-np.pi / 2])}


def simulate(gates: tuple[MapGate, ...], angles: Angles, states: Array) -> None:
    """Fill ``states`` with the state of each row, qubit 0 least significant."""
    gates, angles = tuple(_without_cz(gates)), angles | _QUARTER_TURNS
    qubits, (first, *layers) = qubits_for(states.shape[1]), _layers(gates)
    start, width = partial(_start, _rotations(first, angles), qubits), min(_GROUP, qubits // 3)
    if width > 1 and len(layers) > qubits:
        blocks = _blocks([gate for layer in layers for gate in layer], width)
        if 2 * len(blocks) < len(layers):
            return _fill(states, [start, *_block_passes(blocks, angles, states)], [], angles)
    return _fill(states, [start], [[], *layers], angles)


def parities(gates: Iterable[MapGate], qubits: int) -> list[int]:
    """Return for each qubit the mask of those whose parity it holds after these gates' CXs."""
    masks = [1 << qubit for qubit in range(qubits)]
    for name, control, target in gates:
        if name == "cx":
            masks[int(target)] ^= masks[control]
    return masks


def _without_cz(gates: Iterable[MapGate]) -> Iterator[MapGate]:
    """Write each CZ with CX and RZ, so that any number of them fit in one layer."""
    for gate in gates:
        if gate[0] == "cz":
            a, b = gate[1], int(gate[2])
            yield from (("cx", a, b), ("rz", b, "-"), ("cx", a, b), ("rz", a, "+"), ("rz", b, "+"))
        else:
            yield gate


def _fill(states: Array, passes: list[Pass], layers: list[list[MapGate]], angles: Angles) -> None:
    """Run the passes, of which the first needs no source, and then the layers."""
    qubits, size = qubits_for(states.shape[1]), max(1, _PART_ENTRIES // states.shape[1])
    # Fresh memory costs more than the arithmetic, so all passes share these.
    buffers = np.empty((4, min(size, len(states)), 2**qubits), dtype=complex)
    for position, layer in enumerate(layers):
        if position % 2:
            passes += _network_passes(layer, angles, qubits, buffers[2:])
        else:
            passes += _rotation_passes(_rotations(layer, angles))
    for start in range(0, len(states), size):
        part = slice(start, start + size)
        source, target = buffers[:2, : len(states[part])]
        for each in passes:
            each(part, source, states[part] if each is passes[-1] else target)
            source, target = target, source


def _blocks(gates: list[MapGate], width: int) -> list[tuple[set[int], list[MapGate]]]:
    """Cut the gates into blocks, each on so many qubits at most and as long as it can be."""
    links: list[tuple[set[int], list[MapGate]]] = []  # each CX, with the rotations that follow it
    latest: dict[int, list[MapGate]] = {}
    for gate in gates:
        name, qubit, last = gate
        if name == "cx":
            links.append(({qubit, int(last)}, []))
            latest[qubit] = latest[int(last)] = links[-1][1]
        latest[qubit].append(gate)
    blocks = []
    while links:
        held, blocked, taken, waiting = set[int](), set[int](), [], []
        for pair, own in links:
            if blocked.isdisjoint(pair) and len(held | pair) <= width:
                held |= pair
                taken += own
            else:
                blocked |= pair
                waiting.append((pair, own))
        blocks.append((held, taken))
        links = waiting
    return blocks


def _block_passes(blocks: list, angles: Angles, states: Array) -> Iterator[Pass]:
    """Apply each block's matrix, after moving its qubits to the lowest places if they lie apart."""

    def identity(size: int, part: slice, source: Array, target: Array) -> None:
        target[:] = np.eye(size).ravel()

    def apply(matrices: Array, place: int, part: slice, source: Array, target: Array) -> None:
        _multiply(matrices[part], place, source, target)

    order = list(range(qubits_for(states.shape[1])))
    for qubits, gates in blocks:
        held, size = sorted(qubits, key=order.index), 2 ** len(qubits)
        place = order.index(held[0])
        if order[place : place + len(held)] != held or 0 < place < _GROUP - 1:
            before, order, place = order, held + [q for q in order if q not in held], 0
            yield partial(_move, [1 << order.index(qubit) for qubit in before])
        own = tuple((g, held.index(a), held.index(b) if g == "cx" else b) for g, a, b in gates)
        columns = np.empty((len(states), size**2), dtype=complex)
        _fill(columns, [partial(identity, size)], _layers(own), angles)
        yield partial(apply, columns.reshape(-1, size, size).mT, place)
    if order != sorted(order):
        yield partial(_move, [1 << qubit for qubit in order])


@lru_cache(maxsize=64)
def _layers(gates: tuple[MapGate, ...]) -> list[list[MapGate]]:
    """Put each gate in the earliest layer that can take it: rotations in even ones, CX in odd."""
    layers, reached = defaultdict[int, list](list, {0: []}), defaultdict[int, int](int)
    for gate in gates:
        name, qubit, last = gate
        if name == "cx":
            reached[qubit] = reached[int(last)] = max(reached[qubit], reached[int(last)]) | 1
        elif name != "rz":
            reached[qubit] += reached[qubit] % 2
        layers[reached[qubit]].append(gate)
    return [layers[position] for position in range(len(layers))]


def _rotations(layer: list[MapGate], angles: Angles) -> dict[int, Array]:
    """Return the 2 × 2 matrix of each qubit that the layer turns."""
    matrices: dict[int, Array] = {}
    for name, qubit, formula in layer:
        half, before = angles[formula][:, None, None] / 2, matrices.get(qubit, _UNTOUCHED)
        turn = np.cos(half) * _UNTOUCHED - 1j * np.sin(half) * GENERATORS[name]
        matrices[qubit] = turn[:, :, :1] * before[:, :1] + turn[:, :, 1:] * before[:, 1:]
    return matrices


def _start(matrices: dict[int, Array], qubits: int, part: slice, _: Array, target: Array) -> None:
    """Write the product state that the first layer makes of |0⟩."""
    columns = [_of(part, matrices.get(qubit, _UNTOUCHED))[:, :, :1] for qubit in range(qubits)]
    low, high = _tensor(columns[: qubits // 2]), _tensor(columns[qubits // 2 :])
    np.multiply(high, low.mT, out=target.reshape(len(target), high.shape[1], -1))


def _rotation_passes(matrices: dict[int, Array]) -> Iterator[Pass]:
    def rotate(group: range, part: slice, source: Array, target: Array) -> None:
        matrix = _tensor([_of(part, matrices.get(qubit, _UNTOUCHED)) for qubit in group])
        _multiply(matrix, group.start, source, target)

    waiting = sorted(matrices)
    while waiting:
        start = waiting[0] if waiting[0] >= _GROUP else 0  # BLAS is slow on very short rows
        stop = 1 + max(qubit for qubit in waiting if qubit < start + _GROUP)
        yield partial(rotate, range(start, stop))
        waiting = [qubit for qubit in waiting if qubit >= stop]


def _multiply(matrix: Array, place: int, source: Array, target: Array) -> None:
    """Apply each row's matrix to the qubits from this place up."""
    shape = len(source), -1, matrix.shape[1], 2**place
    if place:
        np.matmul(matrix[:, None], source.reshape(shape), out=target.reshape(shape))
    else:
        np.matmul(source.reshape(shape[:3]), matrix.mT, out=target.reshape(shape[:3]))


def _network_passes(
    layer: list[MapGate], angles: Angles, qubits: int, buffers: Array
) -> Iterator[Pass]:
    masks, turns = parities([], qubits), defaultdict[int, Array](lambda: np.zeros(1))
    for name, qubit, last in layer:
        if name == "cx":
            masks[int(last)] ^= masks[qubit]
        else:
            turns[masks[qubit]] = turns[masks[qubit]] + angles[last]
    factors = {mask: np.exp(-0.5j * turn)[:, None] for mask, turn in turns.items()}

    def turn_phases(part: slice, source: Array, target: Array) -> None:
        terms = {mask: _of(part, factor) for mask, factor in factors.items()}
        diagonal = _diagonal(terms, *buffers[:, : len(source)])
        length = diagonal.shape[1]
        np.multiply(_split(source, length), diagonal[:, None], out=_split(target, length))

    if factors:
        yield turn_phases
    if masks != parities([], qubits):
        yield partial(_move, parities(reversed(layer), qubits))


def _move(masks: list[int], _: slice, source: Array, target: Array) -> None:
    """Give each basis state the amplitude of the one whose bits are these parities of its own."""
    origins = np.zeros(1, dtype=int)
    for qubit in range(len(masks)):
        flipped = sum((mask >> qubit & 1) << bit for bit, mask in enumerate(masks))
        origins = np.concatenate([origins, origins ^ flipped])
    source.take(origins, axis=1, out=target, mode="clip")  # "raise" would copy through a buffer


def _diagonal(terms: dict[int, Array], out: Array, scratch: Array) -> Array:
    """Return the product of the terms, each conjugated where its mask's parity is odd.

    It has an entry for each state of the qubits up to the highest in any mask, and lies in ``out``.
    """
    size = 1
    out[:, :1] = terms.get(0, 1)
    for top in sorted({1 << (mask.bit_length() - 1) for mask in terms if mask}):
        if size < top:  # qubits that no term ends on
            _split(out[:, size:top], size)[:] = out[:, None, :size]
        own = {mask - top: term for mask, term in terms.items() if top <= mask < 2 * top}
        factor = _diagonal(own, scratch[:, top:], scratch) if any(own) else own[0]
        low, high = (_split(out[:, start : start + top], factor.shape[1]) for start in (0, top))
        np.multiply(low, factor.conj()[:, None], out=high)
        low *= factor[:, None]
        size = 2 * top
    return out[:, :size]


def _split(values: Array, length: int) -> Array:
    return values.reshape(len(values), -1, length, copy=False)


def _tensor(matrices: list[Array]) -> Array:
    """Return the tensor product, the first matrix on the lowest qubit."""

    def pair(low: Array, high: Array) -> Array:
        product = high[:, :, None, :, None] * low[:, None, :, None, :]
        return product.reshape(len(product), high.shape[1] * low.shape[1], -1)

    return reduce(pair, matrices, np.ones((1, 1, 1), dtype=complex))


def _of(part: slice, values: Array) -> Array:
    return values if len(values) == 1 else values[part]
