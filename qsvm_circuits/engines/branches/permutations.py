"""Following many basis states at once through gates that only permute them and add phases.

A state is held as bits: one row for each qubit, and in it one bit for each branch of the
superposition, 64 to a word. A layer of gates is then a few operations on whole rows.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, reduce
from typing import NamedTuple

import numpy as np
from qiskit.circuit import Gate, QuantumCircuit
from qiskit.circuit.library import C3XGate, C4XGate, MCXGate, get_standard_gate_name_mapping
from qiskit.quantum_info import Operator
from scipy import sparse

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.reader import UnknownBlockError, kind_of
from qsvm_circuits.gates.lowering import STANDARD_GATES, flatten
from qsvm_circuits.gates.memory.routing import RouterSwapGate

ENGINE = "branches"
ROUTER_SWAP = RouterSwapGate()
_NO_STANDARD_GATES = (RouterSwapGate, C3XGate, C4XGate, MCXGate)
_CACHED_WORDS = 2**14  # of each qubit's rows in one operation
_ALL_ONES = np.uint64(2**64 - 1)


class Gates(NamedTuple):
    """Gates of one kind that act side by side; ``qubits`` has a row for each."""

    layer: int
    name: str
    qubits: Array


class Faults(NamedTuple):
    """Pauli faults, each on one qubit of one trajectory after a layer: 1, 2, 3 are X, Y, Z."""

    layer: Array
    qubit: Array
    trajectory: Array
    pauli: Array


NO_FAULTS = Faults(*np.zeros((4, 0), dtype=int))


@dataclass(frozen=True)
class Branches:
    """The branches of each trajectory after the gates, but before any closing Hadamards.

    Attributes:
        rows: Packed bits, by qubit, trajectory and word.
        phases: By trajectory and branch.
    """

    rows: Array
    phases: Array

    def bits(self, qubits: Array | range) -> Array:
        """Return the values of these qubits, by qubit, trajectory and branch."""
        return _unpacked(self.rows[qubits])[..., : self.phases.shape[1]]

    def numbers(self, qubits: Array | range) -> Array:
        """Return the number that these qubits spell, by trajectory and branch."""
        return np.einsum("q,qtb->tb", 1 << np.arange(len(qubits)), self.bits(qubits))

    def alike(self, qubits: Array | range) -> Array:
        """Label the branches: equal labels mean one trajectory, and these qubits equal.

        Each qubit adds a random 64-bit key, so unequal values meet with chance 2⁻⁶⁴.
        """
        _, trajectories, words = self.rows.shape
        qubit, run = np.nonzero(np.bitwise_or.reduce(self.rows, axis=-1)[qubits])
        rows = self.rows[np.asarray(qubits)[qubit], run]
        rows ^= (rows[:, :1] & np.uint64(1)) * _ALL_ONES  # what all branches share is left out
        row, word = np.nonzero(rows)
        keys = np.random.default_rng(0).bit_generator.random_raw(len(rows) + trajectories)
        places = run[row] * words + word, np.arange(len(row))
        adder = sparse.coo_array((keys[row], places), shape=(trajectories * words, len(row)))
        sums = (adder.tocsr() @ _unpacked(rows[row, word, None])).reshape(trajectories, -1)
        sums = sums[:, : self.phases.shape[1]] + keys[len(rows) :, None]
        return np.unique(sums, return_inverse=True)[1]


class PermutationCircuit:
    """A circuit in layers, each gate as early as it can be.

    A qubit's first gate and its last may be a Hadamard. All others must take basis states to
    basis states, times a power of i. A router's swap is one gate, unless ``open_swaps``.

    Attributes:
        gates: Every gate, the Hadamards included, in the order of the layers.
        opened: The qubits whose first gate is a Hadamard.
        closed: The qubits whose last gate is another Hadamard.
    """

    def __init__(self, circuit: QuantumCircuit, *, open_swaps: bool = False) -> None:
        self.width = circuit.num_qubits
        place = {qubit: k for k, qubit in enumerate(circuit.qubits)}
        reached = [0] * self.width
        groups: dict[tuple[int, str, int], list[list[int]]] = defaultdict(list)
        whole = STANDARD_GATES | {"mcx"} | (set() if open_swaps else {ROUTER_SWAP.name})
        flat = flatten(circuit, keep=whole)
        self._phase = np.exp(1j * float(flat.global_phase))
        for item in flat.data:
            if (name := item.name) == "barrier":
                continue
            if not item.is_standard_gate() and kind_of(item.operation) not in _NO_STANDARD_GATES:
                raise UnknownBlockError(name)
            wires = [place[qubit] for qubit in item.qubits]
            layer = max([reached[qubit] for qubit in wires], default=0)
            groups[layer, name, len(wires)].append(wires)
            for qubit in wires:
                reached[qubit] = layer + 1
        self.gates = [Gates(*key[:2], np.array(groups[key], dtype=int)) for key in sorted(groups)]
        self.depth = max(reached, default=0)

        self._closing = np.full(self.width, self.depth)  # the layer of each closing Hadamard
        self.opened = np.zeros(0, dtype=int)
        for layer, name, qubits in self.gates:
            if name != "h":
                _action(name, qubits.shape[1])
            elif layer == 0:
                self.opened = qubits[:, 0]
            elif (np.array(reached)[qubits] == layer + 1).all():
                self._closing[qubits] = layer
            else:
                raise UnknownBlockError(name)
        self.closed = np.flatnonzero(self._closing < self.depth)

    def follow(self, qubits: Array, bits: Array, faults: Faults = NO_FAULTS) -> Branches:
        """Run the gates between the Hadamards.

        Args:
            qubits: Those that may start at 1. The others start at 0.
            bits: Their values, by qubit, trajectory and branch.
            faults: What strikes on the way.
        """
        _, trajectories, branches = bits.shape
        rows = np.zeros((self.width, trajectories, -(-branches // 64)), dtype=np.uint64)
        rows.view(np.uint8)[qubits, :, : -(-branches // 8)] = np.packbits(
            bits, -1, bitorder="little"
        )
        slots = 1 << (min(self.width, _CACHED_WORDS // rows[0].size) // 2).bit_length()
        phase = _QuarterTurns(slots, rows.shape[1:])

        # A fault after a closing Hadamard is one before it, with X and Z exchanged.
        paulis = np.where(faults.layer < self._closing[faults.qubit], 0, 4 - 2 * faults.pauli)
        paulis += faults.pauli
        order = np.argsort(faults.layer, kind="stable")
        struck = np.split(order, np.searchsorted(faults.layer[order], range(1, self.depth)))
        waiting = self.gates[::-1]
        for layer, hits in enumerate(struck):
            while waiting and waiting[-1].layer == layer:
                _, name, places = waiting.pop()
                for first in range(0, len(places) if name != "h" else 0, slots):
                    _apply(
                        _action(name, places.shape[1]), places[first : first + slots], rows, phase
                    )
            if hits.size:
                signs, flips = hits[paulis[hits] >= 2], hits[paulis[hits] <= 2]
                runs = faults.trajectory[signs]
                np.bitwise_xor.at(phase.high, runs, rows[faults.qubit[signs], runs])
                rows[faults.qubit[flips], faults.trajectory[flips]] ^= _ALL_ONES
        return Branches(rows, self._phase * phase.factors()[:, :branches])


class _QuarterTurns:
    """A count modulo 4 for each branch. The low bit has slots, so that gates add at once."""

    def __init__(self, slots: int, shape: tuple[int, ...]) -> None:
        self._low = np.zeros((slots, *shape), dtype=np.uint64)
        self.high = np.zeros(shape, dtype=np.uint64)

    def add(self, turns: int, where: Array) -> None:
        if turns & 1:
            low = self._low[: len(where)]
            self.high ^= np.bitwise_xor.reduce(low & where)
            low ^= where
        if turns & 2:
            self.high ^= np.bitwise_xor.reduce(where)

    def factors(self) -> Array:
        while len(self._low) > 1:
            self._low, upper = np.split(self._low, 2)
            self.add(1, upper)
        return np.array([1, 1j, -1, -1j])[_unpacked(self._low[0]) + 2 * _unpacked(self.high)]


class _Effect(NamedTuple):
    """Where a function of a gate's bits is 1, flip its qubits ``flips`` and multiply by iᵗᵘʳⁿˢ.

    The function is a sum modulo 2 of ``products``, each of which lists its factors.
    """

    products: tuple[tuple[int, ...], ...]
    flips: list[int]
    turns: int


def _apply(effects: list[_Effect], qubits: Array, rows: Array, phase: _QuarterTurns) -> None:
    values = [rows.take(column, axis=0) for column in qubits.T]
    products = {
        factors: reduce(np.bitwise_and, [values[k] for k in factors] or [values[0] | _ALL_ONES])
        for factors in {factors for effect in effects for factors in effect.products}
    }
    for effect in effects:
        where = reduce(np.bitwise_xor, [products[factors] for factors in effect.products])
        phase.add(effect.turns, where)
        for k in effect.flips:
            rows[qubits[:, k]] = values[k] ^ where


@cache
def _action(name: str, width: int) -> list[_Effect]:
    """Read a gate's matrix as polynomials in its input bits."""
    if name == "mcx":
        return [_Effect((tuple(range(width - 1)),), [width - 1], 0)]
    gate = (get_standard_gate_name_mapping() | {ROUTER_SWAP.name: ROUTER_SWAP}).get(name)
    if not isinstance(gate, Gate) or gate.params:
        raise UnknownBlockError(name)
    matrix, states = Operator(gate).data, np.arange(2**width)
    images = np.abs(matrix).argmax(axis=0)
    turns = np.rint(np.angle(matrix[images, states]) * 2 / np.pi).astype(int) % 4
    if not np.allclose(matrix[images, states], 1j**turns):
        raise UnknownBlockError(name)

    def ones(number: int) -> tuple[int, ...]:
        return tuple(bit for bit in range(width) if number >> bit & 1)

    table = turns << width | images ^ states  # each bit of an entry is one function
    for bit in range(width):  # from values to coefficients
        upper = states[states >> bit & 1 == 1]
        table[upper] ^= table[upper - 2**bit]
    shared: dict[tuple, int] = defaultdict(int)
    for bit in range(width + 2):
        shared[tuple(map(ones, states[table >> bit & 1 == 1]))] |= 1 << bit
    return [_Effect(key, list(ones(bits)), bits >> width) for key, bits in shared.items() if key]


def _unpacked(words: Array) -> Array:
    return np.unpackbits(words.view(np.uint8), axis=-1, bitorder="little")
