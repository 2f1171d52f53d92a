"""Reading a lowered circuit as channels: each gate, reset and measurement with its error."""

from collections.abc import Hashable, Iterable
from functools import cache, lru_cache, reduce

import numpy as np
from qiskit.circuit import CircuitInstruction, QuantumCircuit
from qiskit.quantum_info import PTM, pauli_basis
from qiskit_aer.noise import NoiseModel

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import MAX_UNROLLED_GATES, LimitError
from qsvm_circuits.engines.noisy.channels import Chain, Transfer, chained
from qsvm_circuits.engines.noisy.noise_models import error_after
from qsvm_circuits.engines.reader import UnknownBlockError
from qsvm_circuits.engines.simulator import Memo

_FOLDED_QUBITS = 4  # that a folded loop carries from round to round
_IDLE = np.eye(4)
BITS = np.array([[1.0, 0, 0, 1], [1, 0, 0, -1]])  # the means of I, X, Y and Z in |0⟩ and in |1⟩
_ZERO = BITS[:1].T

_errors = Memo[Array]()


class NoisyGates:
    """Turns instructions into channels. A qubit's wire is its number, and bit k's is −1 − k.

    All that happens to a wire between two wider gates waits as one matrix. For a wire that is
    new or has been reset, that is a column: its state, which needs no axis until it is used.
    """

    def __init__(self, noise: NoiseModel, held: Iterable[Hashable] = ()) -> None:
        self._noise = noise
        self._waiting: dict[Hashable, Array] = dict.fromkeys(held, _IDLE)

    def read(self, circuit: QuantumCircuit, wires: Iterable[int]) -> list[Transfer | Chain]:
        """Return the channels of a circuit whose qubits are these wires."""
        place, parts = dict(zip(circuit.qubits, wires, strict=True)), list[Transfer | Chain]()
        for item in circuit.data:
            on = tuple([place[qubit] for qubit in item.qubits])
            if item.name == "for_loop":
                parts += self._loop(item.params[2], on, len(item.params[0]))
            elif item.name == "reset":
                self._waiting[on[0]] = self._error(item, on) @ _ZERO
            elif item.name == "measure":
                bit = -1 - circuit.find_bit(item.clbits[0]).index
                parts += [*self.release(on), Transfer(self._measurement(item, on), (bit, *on), on)]
                self._waiting[bit] = _IDLE
            elif item.name != "barrier" and on:
                if not item.is_standard_gate():
                    raise UnknownBlockError(item.name)
                gate = self._error(item, on) @ _transfer_matrix(item.matrix.tobytes(), len(on))
                if len(on) == 1:
                    self._waiting[on[0]] = gate @ self._waiting.get(on[0], _ZERO)
                else:
                    parts.append(self._after_waiting(gate, on[::-1]))
        return parts

    @property
    def held(self) -> list[Hashable]:
        """The wires that have an axis. Each of the others is in a state of its own."""
        return [wire for wire, waiting in self._waiting.items() if waiting.shape[1] > 1]

    def release(self, wires: Iterable[Hashable]) -> list[Transfer]:
        """Return what waits on these wires, each of which has an axis afterwards."""
        return [self._after_waiting(_IDLE, (wire,)) for wire in wires]

    def _after_waiting(self, matrix: Array, wires: tuple[Hashable, ...]) -> Transfer:
        before = [self._waiting.get(wire, _ZERO) for wire in wires]
        self._waiting.update(dict.fromkeys(wires, _IDLE))
        inputs = [wire for wire, each in zip(wires, before, strict=True) if each.shape[1] > 1]
        return Transfer.of(matrix @ reduce(_kron, before), wires, inputs)

    def _loop(
        self, body: QuantumCircuit, on: tuple[int, ...], count: int
    ) -> list[Transfer | Chain]:
        """Fold a loop into a power of its round's channel, on the qubits that it does not reset.

        The first round is apart, since it may find the other qubits in another state.
        """
        if body.num_clbits:
            raise UnknownBlockError("for_loop")
        last = {q: item.name for item in body.data for q in item.qubits if item.name != "barrier"}
        carried = [
            w for w, q in zip(on, body.qubits, strict=True) if last.get(q, "reset") != "reset"
        ]
        if not count:
            return []
        before = self.release(carried)
        first = self.read(body, on) + self.release(carried)
        if count == 1:
            return [*before, *first]
        later = self.read(body, on) + self.release(carried)
        if len(carried) <= _FOLDED_QUBITS:
            return [*before, chained(first, carried), chained(later, carried, carried, count - 1)]
        if count * len(later) > MAX_UNROLLED_GATES:
            raise LimitError(
                f"Under noise, a loop of {count:,} rounds can be folded only if it carries up to "
                f"{_FOLDED_QUBITS} qubits, and this one carries {len(carried)}. Use fewer rows."
            )
        return [*before, *first, *later * (count - 1)]

    def _error(self, item: CircuitInstruction, on: tuple[int, ...]) -> Array:
        if (error := error_after(self._noise, item.name, on)) is None:
            return np.eye(4 ** len(on))
        return _errors.get(error, lambda: _trace_keeping(PTM(error.to_quantumchannel()).data.real))

    def _measurement(self, item: CircuitInstruction, on: tuple[int, ...]) -> Array:
        """Return the tensor from the qubit to the bit and the qubit, as Aer's errors spoil it."""
        misread = self._noise._local_readout_errors.get(on, self._noise._default_readout_error)
        written = BITS if misread is None else misread.probabilities @ BITS
        return np.einsum("vb,vq,vi->bqi", written, BITS, BITS / 2 @ self._error(item, on))


@lru_cache(maxsize=2**14)
def _transfer_matrix(unitary: bytes, qubits: int) -> Array:
    gate, paulis = np.frombuffer(unitary, complex).reshape(2**qubits, -1), _paulis(qubits)
    return _trace_keeping((paulis.conj() @ _kron(gate, gate.conj()) @ paulis.T).real / 2**qubits)


def _trace_keeping(matrix: Array) -> Array:
    """Take the rounding out of the first row, where billions of rounds would make it grow."""
    return np.vstack([np.eye(1, len(matrix)), matrix[1:]])


@cache
def _paulis(qubits: int) -> Array:
    return pauli_basis(qubits).to_matrix(array=True).reshape(4**qubits, -1)


def _kron(left: Array, right: Array) -> Array:
    """``np.kron``, which takes ten times as long at this size."""
    return (left[:, None, :, None] * right[:, None]).reshape(len(left) * len(right), -1)
