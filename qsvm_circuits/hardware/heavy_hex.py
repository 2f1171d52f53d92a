"""The walk's circuits in gates between neighbours of a heavy-hex lattice, with no routing left.

The index lies on a line. From its middle qubit, the hub, hangs a tail that holds the features:

    i₀ ─ i₁ ─ i₂ ─ i₃ ─ i₄
              │
              f₁ ─ f₀

States of the index are prepared along the line. The target of a multiplexer is swapped onto the
hub, where it has three neighbours, and these supply seven of every eight CX.
"""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from qiskit.circuit import QuantumCircuit
from qiskit.circuit.library import UCGate, UnitaryGate
from qiskit.quantum_info import Operator

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.reader import UnknownBlockError
from qsvm_circuits.engines.subspace.engine import measurable
from qsvm_circuits.engines.subspace.walk_rules import Walked
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate
from qsvm_circuits.gates.basic.rotation_tree import tree_angles
from qsvm_circuits.gates.loading.rotation_loader import RowLoaderGate
from qsvm_circuits.hardware.line_states import line_state

# Qiskit routes fewer rows or more features as well, and more rows leave no signal.
_INDEX_QUBITS, _FEATURE_QUBITS = range(3, 7), range(1, 3)
_MOST_ROUNDS = 100

# Component k of a row becomes (I, iX, iY, iZ)[k] on the lower qubit of a singlet.
_QUATERNIONS = np.array(
    [[[1, 0], [0, 1]], [[0, 1j], [1j, 0]], [[0, 1], [-1, 0]], [[1j, 0], [0, -1j]]]
)
_SINGLET = np.array([[0, 1], [-1, 0]]) / math.sqrt(2)
_MAGIC_BASIS = UnitaryGate((_SINGLET @ _QUATERNIONS.mT).reshape(4, 4).T)


def on_heavy_hex(circuit: QuantumCircuit) -> QuantumCircuit | None:
    """Return a circuit with the same outcomes, if this is a small measured walk on dense rows."""
    if not circuit.data or circuit.data[0].name != "walk_start":
        return None
    try:
        found = measurable(circuit, ())  # which reads the blocks, and computes nothing
    except UnknownBlockError:
        return None
    assert isinstance(found, Walked)
    loader, (index, features, work) = found.start.loader, found.start.registers.values()
    if type(rows := loader.rows_gate()) is not RowLoaderGate or found.excluded is not None:
        return None
    if index not in _INDEX_QUBITS or features not in _FEATURE_QUBITS:
        return None
    if work or list(circuit.data[0].qubits) != circuit.qubits or not loader.features.trace:
        return None
    if found.rounds > _MOST_ROUNDS:
        return None

    walk = _Walk(circuit.copy_empty_like(), np.pad(rows.rows, ((1, 0), (0, 0))), index)
    walk.start(found.start.vector)
    walk.take_rounds(np.append(0, loader.features.norms), found.rounds)
    walk.read_out(found.mirror)
    wires = [walk.wire(circuit.find_bit(qubit).index) for qubit in found.measured]
    walk.circuit.measure(wires, circuit.clbits)
    return walk.circuit


class _Hub:
    """Writes gates on the line and its tail, and keeps track of which qubit is where."""

    def __init__(self, circuit: QuantumCircuit, index: int) -> None:
        self.circuit, self.hub = circuit, index // 2
        self.index, self.features = list(range(index)), list(range(index, circuit.num_qubits))
        self._tail = [self.hub, *self.features]  # wires, from the hub outwards
        self._held = [self.hub, *self.features[::-1]]  # the qubit on each; all begin as |0⟩

    def wire(self, qubit: int) -> int:
        """Return the wire that a qubit is on."""
        return self._tail[self._held.index(qubit)] if qubit in self._held else qubit

    def bring(self, *qubits: int) -> None:
        """Swap these qubits of the tail to its front, in this order."""
        for place, qubit in enumerate(qubits):
            for at in range(self._held.index(qubit), place, -1):
                self.circuit.swap(self._tail[at - 1], self._tail[at])
                self._held[at - 1 : at + 1] = qubit, self._held[at - 1]

    def multiplex(
        self,
        table: Array,
        selects: Sequence[int],
        target: int,
        gates_of: Callable[[Array], QuantumCircuit] = lambda t: MultiplexedRYGate(t).definition,
    ) -> None:
        """Apply ``table[s]`` to a qubit of the tail, where the select qubits spell s.

        ``gates_of`` gives a multiplexer on the selects and then the target, in which select 0
        controls the most CX. Here a select's part is played by the parity of the qubits between
        it and the hub, which a ladder of CX gathers while the hub is busy with others. That only
        permutes the table.
        """
        self.bring(target, *(qubit for qubit in self._held if qubit in selects))
        legs = [self._tail[1:], self.index[: self.hub][::-1], self.index[self.hub + 1 :]]
        bit_of = {self.wire(qubit): bit for bit, qubit in enumerate(selects)}
        paths = [leg[: k + 1] for leg in legs for k, wire in enumerate(leg) if wire in bit_of]
        paths.sort(key=len)
        addresses, parities = np.arange(len(table)), np.zeros(len(table), dtype=int)
        for position, path in enumerate(paths):
            mask = sum(1 << bit_of[wire] for wire in path)
            parities += (np.bitwise_count(addresses & mask) % 2).astype(int) << position
        gates = gates_of(table[np.argsort(parities)])
        for item in gates.data:
            if len(item.qubits) == 1:
                self.circuit._append(item.replace(qubits=[self.circuit.qubits[self.hub]]))
                continue
            path = paths[gates.find_bit(item.qubits[0]).index]
            ladder = list(pairwise([*path[::-1], self.hub]))
            for control, flipped in ladder + ladder[-2::-1] * (len(ladder) > 1):
                self.circuit.cx(control, flipped)


class _Walk(_Hub):
    """The walk's blocks, each equal to its definition up to a global phase."""

    def __init__(self, circuit: QuantumCircuit, rows: Array, index: int) -> None:
        super().__init__(circuit, index)
        self._rows = np.zeros((2**index, 2 ** len(self.features)))
        self._rows[: len(rows), : rows.shape[1]] = rows
        self._rows[~self._rows.any(axis=1), 0] = 1
        self._levels = tree_angles(self._rows)
        self._magic = False  # whether the features are held in _MAGIC_BASIS

    def start(self, vector: Array) -> None:
        self.circuit.compose(line_state(vector, len(self.index)), self.index, inplace=True)
        for depth, angles in enumerate(self._levels, start=1):
            target, *above = self.features[-depth:]
            self.multiplex(angles.ravel(), above + self.index, target)

    def take_rounds(self, lengths: Array, rounds: int) -> None:
        whole, known = self.circuit, {}
        for _ in range(rounds):  # a round's gates depend only on where it finds the qubits
            if (before := (*self._held, self._magic)) not in known:
                self.circuit = whole.copy_empty_like()
                self._reflect_index(lengths)
                self._reflect_features()
                known[before] = self.circuit, tuple(self._held), self._magic
            gates, held, self._magic = known[before]
            self._held = list(held)
            whole.compose(gates, inplace=True)
        self.circuit = whole

    def _reflect_index(self, vector: Array) -> None:
        state = line_state(vector, len(self.index))
        self.bring(self.hub)
        self.circuit.compose(state.inverse(), self.index, inplace=True)
        full_turn = 2 * math.pi * np.eye(len(self._rows))[0]  # of any qubit, is the phase −1
        self.multiplex(full_turn, self.index, self._held[1])
        self.bring(self.hub)
        self.circuit.compose(state, self.index, inplace=True)

    def _reflect_features(self) -> None:
        if len(self.features) == 1:  # RY(θ) Z RY(−θ) = RY(2θ) Z
            self.circuit.z(self.wire(self.features[0]))
            self.multiplex(2 * self._levels[0].ravel(), self.index, self.features[0])
        else:
            self._reflect_quaternions()

    def read_out(self, mirror: Array) -> None:
        self._reflect_index(mirror)
        self._use_magic_basis(False)
        self.circuit.h([0, *map(self.wire, self.features)])

    def _reflect_quaternions(self) -> None:
        """Reflect about rows of four entries with 4 · 2ⁿ CX, where the tree takes 6 · 2ⁿ.

        In the magic basis a unit row is a matrix q of SU(2) on one half of a singlet, and the
        reflection about the singlet is a swap. So this is q†, a swap, and q.
        """
        self._use_magic_basis(True)
        rows = self._rows / np.linalg.norm(self._rows, axis=1, keepdims=True)
        matrices = np.tensordot(rows, _QUATERNIONS, 1)
        self.multiplex(matrices, self.index, self.features[0], lambda t: _unitaries(t).inverse())
        low, high = map(self._held.index, self.features)
        self._held[low], self._held[high] = self._held[high], self._held[low]
        self.multiplex(matrices, self.index, self.features[0], _unitaries)

    def _use_magic_basis(self, wanted: bool) -> None:
        if wanted != self._magic:
            self.bring(self.hub)
            change = _MAGIC_BASIS if wanted else _MAGIC_BASIS.inverse()
            self.circuit.append(change, [self.wire(qubit) for qubit in self.features])
            self._magic = wanted


def _unitaries(matrices: Array) -> QuantumCircuit:
    """Return a multiplexer of one-qubit unitaries, up to a phase for each value of the selects."""
    rough = UCGate(list(matrices), up_to_diagonal=True, mux_simp=False).definition
    size, width = len(matrices), rough.num_qubits
    blocks = np.einsum("iaib->iab", Operator(rough).data.reshape(size, 2, size, 2))
    missing = (matrices @ blocks.conj().mT).diagonal(axis1=1, axis2=2)
    circuit = QuantumCircuit(width).compose(rough, [width - 1, *range(width - 1)])
    circuit.rx(math.pi / 2, width - 1)  # turns the RY that follow into RZ
    turns = np.angle(missing[:, 1] / missing[:, 0])
    circuit.compose(MultiplexedRYGate(-turns).definition, inplace=True)
    circuit.rx(-math.pi / 2, width - 1)
    return circuit
