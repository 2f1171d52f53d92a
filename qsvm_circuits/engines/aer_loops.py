"""The engine that turns each loop of Trotter steps into one operator, and runs the rest on Aer.

The subspace engine's rules vouch for the circuit's form, but none of their numbers is used: ρ, the
labels, the clock and the readout all come from Aer running those blocks' gates.
"""

from collections.abc import Iterator

import numpy as np
from qiskit.circuit import Instruction, QuantumCircuit
from qiskit.circuit.library import QFTGate
from scipy import linalg

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import check_state_size
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines import aer
from qsvm_circuits.engines.aer_states import ANGLE_SECONDS, INSTEAD, AerStates
from qsvm_circuits.engines.batch import Batch, with_instructions
from qsvm_circuits.engines.coherence import Basis, increment, power
from qsvm_circuits.engines.reader import UnknownBlockError
from qsvm_circuits.engines.simulator import Memo, Simulator
from qsvm_circuits.engines.subspace.engine import flagged, measurable, state_after
from qsvm_circuits.engines.subspace.estimation_rules import Estimated, Inverted
from qsvm_circuits.gates.basic.uniform_rows import border_gate
from qsvm_circuits.gates.block import append_wide, named_circuit
from qsvm_circuits.gates.evolution.trotter import TrotterStep
from qsvm_circuits.gates.inversion.phase_estimation import inverse_qft
from qsvm_circuits.gates.readout import ReferenceGate
from qsvm_circuits.problem.features import qubits_for

_trained = Memo[Array]()
_whole = AerStates(fold=True)


class AerLoops(Simulator):
    """Aer's ``statevector`` method on the part of the trained branch that stays coherent."""

    name = _whole.name

    def seconds(self, batch: Batch, enough: float = np.inf) -> float:
        ending = batch.first_ending
        if not ending.num_clbits:
            return self._training_seconds(ending, enough)
        batch = _split(batch)
        seconds = self._training_seconds(batch.start[0], enough) + 1e-3 * len(batch)
        if seconds > enough:
            return seconds
        reference = _alone(batch.start[1].data[0].operation)
        query = _alone(batch.first_ending.data[0].operation)
        each = _whole.seconds(Batch.of(query), enough) - _whole.seconds(Batch.of(QuantumCircuit(1)))
        return seconds + _whole.seconds(Batch.of(reference), enough) + len(batch) * each

    def amplitudes(self, circuit: QuantumCircuit, register: str) -> Array:
        self._training_seconds(circuit, np.inf)
        phase = 1 if flagged(circuit, register).readout else np.exp(1j * circuit.global_phase)
        return phase * _trained.get(circuit, lambda: _train(_inverted(circuit)))

    def probabilities(self, batch: Batch) -> Iterator[Array]:
        """The query leaves the index alone, so the reference is projected on the trained state."""
        self.seconds(batch)
        batch = _split(batch)
        start, reference, query = batch.start[0], batch.start[1].data[0], batch.first_ending.data[0]
        trained = _trained.get(start, lambda: _train(_inverted(start)))
        sizes = reference.operation.registers
        shape = [2 ** sizes[name] for name in ("feature", "index", "bias", "flag", "readout")]
        prepared = aer.prepared_state(reference.operation).reshape(shape)[..., -1, 0]
        branches = np.zeros((shape[0], 2, 2), dtype=complex)  # feature, bias, readout
        branches[:, :, 0] = np.einsum("fib,i->fb", prepared, trained.conj())
        length = float(np.linalg.norm(branches))
        branches /= length or 1  # branches of equal weight lose the fewest digits in p(0) − p(1)
        branches[0, 0, 1] = 1
        for chances in _whole.endings(batch, branches.ravel() / np.sqrt(2), query.qubits):
            yield (1 + length * np.outer(chances @ [1, -1], [1, -1])) / 2

    def _training_seconds(self, circuit: QuantumCircuit, enough: float) -> float:
        inverted = _inverted(circuit)
        if circuit in _trained:
            return 0.0
        copy, clock = inverted.estimated.step.kernel_copy, len(inverted.entangled)
        features = copy.loader.features
        if 2 * ANGLE_SECONDS * 2 ** len(inverted.qubits) * features.entries_a_row > enough:
            return np.inf  # without building so many angles
        rank = min(2 ** len(inverted.qubits), features.width + 3)
        qubits = len(inverted.readout) + 1 + clock + qubits_for(rank)
        check_state_size(self.name, qubits, 16 * 2**qubits, INSTEAD)
        loops = 2 * clock * (5e-3 + 2e-9 * 2**clock * rank**2 + 3e-9 * rank**3)
        return _whole.seconds(Batch.of(_alone(copy)), enough) + loops + 1e-8 * clock**2 * 2**qubits


def _inverted(circuit: QuantumCircuit) -> Inverted:
    if not isinstance(state := state_after(circuit), Inverted):
        raise UnknownBlockError(circuit.data[-1].name if circuit.data else circuit.name)
    return state


def _split(batch: Batch) -> Batch:
    """Return the batch with the training and the reference as the two parts of its start."""
    measurable(batch.first_ending, batch.start)
    if len(batch.start) == 2 and len(batch.start[1].data) == 1:
        return batch
    items = [item for item in batch[0].data if item.name != "barrier"]
    cut = next((k for k, item in enumerate(items) if type(item.operation) is ReferenceGate), None)
    if batch.tables or cut is None:
        raise UnknownBlockError(items[0].name)
    *start, ending = (
        with_instructions(batch[0], part) for part in (items[:cut], [items[cut]], items[cut + 1 :])
    )
    return Batch(lambda: ending, start=tuple(start))


def _alone(block: Instruction) -> QuantumCircuit:
    circuit, _ = named_circuit(block.registers, block.name)
    append_wide(circuit, block, circuit.qubits)
    return circuit


def _train(inverted: Inverted) -> Array:
    """Return the flagged amplitudes. The state has a row for each direction, a column a reading."""
    estimated, controls = inverted.estimated, len(inverted.readout)
    labels = _switched_on(estimated.clocked.loaded.gate, controls)[0]
    frame, basis = _basis_from_gates(estimated.step, labels.real)
    state = np.outer(labels @ frame, _switched_on(estimated.window, controls))
    clock = len(inverted.entangled)
    _apply_loops(state, estimated, estimated.step, basis)
    state = _switched_on(QFTGate(clock), 0, state)
    state = _switched_on(inverted.rotation, controls, state, flags=1)
    state = _switched_on(inverse_qft(clock), 0, state)
    _apply_loops(state, estimated, estimated.step.mirrored(), basis)
    return frame @ _switched_on(estimated.window.inverse(), controls, state)[:, 0]


def _switched_on(
    block: Instruction, controls: int, state: Array | None = None, flags: int = 0
) -> Array:
    """Run a block on each row of a state, its controls at 1. Keep the part with its flags at 1."""
    columns = 2 ** (block.num_qubits - controls - flags)
    state = np.eye(1, columns) if state is None else state
    whole = np.zeros((2 ** (len(state) - 1).bit_length(), 2**flags, columns, 2**controls), complex)
    whole[: len(state), 0, :, -1] = state
    circuit = QuantumCircuit(whole.size.bit_length() - 1)
    circuit.append(block, circuit.qubits[: block.num_qubits])
    return aer.evolve(circuit, whole.ravel()).reshape(whole.shape)[: len(state), -1, :, -1].copy()


def _apply_loops(state: Array, estimated: Estimated, step: TrotterStep, basis: Basis) -> None:
    """Apply every clock qubit's loop in place. Powers of one step commute, so any order will do."""
    loop = power(increment(step, basis), estimated.steps)
    for bit in progress(range(len(estimated.clocked.clock)), "Training on Aer"):
        controlled = state.reshape(len(state), -1, 2, 2**bit)[:, :, 1]
        controlled += np.tensordot(loop, controlled, 1)
        loop = power(loop, 2)


def _basis_from_gates(step: TrotterStep, labels: Array) -> tuple[Array, Basis]:
    """Return orthonormal columns that the steps never leave, and the ingredients in them."""
    loader, size = step.kernel_copy.loader, len(labels)
    copy = aer.prepared_state(step.kernel_copy).reshape(-1, size)  # feature, index
    copy = np.linalg.qr(np.vstack([copy.real, copy.imag]), mode="r")  # the same ρ in fewer rows
    origin, border = np.zeros((2, size))
    if loader.row_offset:
        origin[0] = 1
        border = _switched_on(border_gate(len(loader.features), step.border), 1)[0, :size].real
    frame = linalg.orth(np.vstack([copy, origin, border, labels]).T, rcond=1e-14)
    return frame, Basis((copy @ frame).T @ (copy @ frame), origin @ frame, border @ frame)
