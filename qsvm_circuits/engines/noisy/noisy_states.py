"""The engine that holds a circuit's density matrix under a noise model, with its loops folded."""

import math
from collections.abc import Hashable, Iterator

import numpy as np
from qiskit.circuit import QuantumCircuit
from qiskit.quantum_info import SparsePauliOp, pauli_basis
from qiskit_aer.noise import NoiseModel

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import MAX_STATE_BYTES, LimitError, check_state_size
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines.batch import Batch, joined, without_measurements
from qsvm_circuits.engines.folding import workload
from qsvm_circuits.engines.noisy.channels import Chain, Transfer, chained
from qsvm_circuits.engines.noisy.noise_models import noisy_basis
from qsvm_circuits.engines.noisy.noisy_gates import BITS, NoisyGates
from qsvm_circuits.engines.reader import UnknownBlockError
from qsvm_circuits.engines.simulator import Memo, Simulator
from qsvm_circuits.engines.subspace.engine import Subspace
from qsvm_circuits.gates.lowering import STANDARD_GATES, flatten, translated

MAX_SECONDS = 3_600
MAX_GATES = 10**12  # rounding is itself a gate error of about 10⁻¹⁶
_MOST_HELD = int(math.log(MAX_STATE_BYTES / 8, 4))  # qubits; one that has been reset takes no room
_ENGINE = "The noisy engine"
_INSTEAD = (
    'Use fewer rows or features, a higher tol and loader="rotations". For one QRAM query of any '
    "size, use query_fidelity."
)

_started = Memo[dict[Hashable, Transfer]]()


class NoisyStates(Simulator):
    """Lowers circuits to the noise model's gates, unoptimised, and applies its errors as Aer does.

    A loop becomes a power of its round's noisy channel, so billions of gates take no longer.
    """

    name = "noisy"

    def __init__(self, noise: NoiseModel) -> None:
        self._noise, self._basis = noise, noisy_basis(noise)

    def seconds(self, batch: Batch, enough: float = np.inf) -> float:
        return self._checked(batch, self._start(batch))

    def amplitudes(self, circuit: QuantumCircuit, register: str) -> Array:
        """Return the noiseless ones: no amplitudes stand for a noisy state."""
        return Subspace().amplitudes(circuit, register)

    def density_matrix(self, circuit: QuantumCircuit, register: str) -> Array:
        """Return a register's state, not normalised, where "flag" is all 1 and the rest is 0."""
        _check_before_reading(circuit)
        named = {each.name: [circuit.find_bit(q).index for q in each] for each in circuit.qregs}
        gates, kept = NoisyGates(self._noise), named[register][::-1]
        parts = self._read(gates, circuit)
        chosen = [wire for wire in gates.held if wire not in kept]
        whole = chained([*parts, *gates.release([*kept, *chosen])], [*kept, *chosen])
        _check_chain(whole)
        choices = [Transfer(BITS[int(wire in named["flag"])] / 2, (), (wire,)) for wire in chosen]
        means = Chain([*whole.parts, *choices]).multiplied("Running noisy gates").ordered(kept)
        return SparsePauliOp(pauli_basis(len(kept)), means.ravel() / 2 ** len(kept)).to_matrix()

    def probabilities(self, batch: Batch) -> Iterator[Array]:
        start, wanted = Transfer(np.ones(())), set(batch.places)
        known = _started.get(batch.start[-1], dict) if batch.start else {}
        if (key := (_errors(self._noise), _used(batch.first_ending))) in known:
            self._checked(batch, start := known[key])
        else:
            self._checked(batch, chain := self._start(batch))
            start = known[key] = chain.multiplied("Running noisy gates")
        for place in progress(range(math.prod(batch.shape)), "Running noisy circuits"):
            if place not in wanted:
                yield np.eye(1, 2**batch.first_ending.num_clbits)
                continue
            ending = self._ending(batch.ending_at(place), start)
            end = ending.multiplied("" if batch.tables else "Running noisy gates")
            chances = end.ordered(sorted(end.outputs))  # type: ignore[type-var]
            for _ in end.outputs:
                chances = np.tensordot(chances, BITS / 2, (0, 1))
            yield chances.reshape(1, -1).clip(0)

    def _start(self, batch: Batch) -> Chain:
        """Return the state that the endings find on their qubits."""
        _check_before_reading(*batch.start, batch.first_ending)
        if not batch.start:
            return Chain([])
        gates, used = NoisyGates(self._noise), _used(batch.first_ending)
        return chained([*self._read(gates, joined(*batch.start)), *gates.release(used)], used)

    def _ending(self, circuit: QuantumCircuit, start: Transfer | Chain) -> Chain:
        gates, bits = NoisyGates(self._noise, start.outputs), range(-circuit.num_clbits, 0)
        ending = chained([*self._read(gates, circuit), *gates.release(bits)], bits, start.outputs)
        return Chain([start, *ending.parts])

    def _read(self, gates: NoisyGates, circuit: QuantumCircuit) -> list[Transfer | Chain]:
        flat = flatten(circuit, unroll=False)
        if unknown := sorted(flat.count_ops().keys() - STANDARD_GATES - {"for_loop"}):
            raise UnknownBlockError(unknown[0])
        return gates.read(translated(flat, self._basis), range(circuit.num_qubits))

    def _checked(self, batch: Batch, start: Transfer | Chain) -> float:
        """Return the time that the batch may take, having refused one that is too large."""
        _check_chain(whole := self._ending(batch.first_ending, start))
        each = 5e-3 + 6e-9 * (whole.work - start.work)
        if (seconds := 6e-9 * start.work + len(batch) * each) > MAX_SECONDS:
            raise LimitError(
                f"{_ENGINE} would take about {seconds:.1e} s; the limit is {MAX_SECONDS:,} s. "
                f"{_INSTEAD}"
            )
        return seconds


def _check_before_reading(*circuits: QuantumCircuit) -> None:
    """Refuse circuits that are plainly too wide, since reading them might take long."""
    if (width := circuits[-1].num_qubits) > _MOST_HELD:
        whole = without_measurements(joined(*circuits))[0]
        if width > 2 * _MOST_HELD or not workload(whole, fold=False)["resets"]:
            _check_width(width)


def _check_chain(chain: Chain) -> None:
    _check_width(chain.widest)
    if chain.gates > MAX_GATES:
        raise LimitError(
            f"{_ENGINE} would fold {chain.gates:.1e} gates; past {MAX_GATES:.0e}, rounding "
            f"would pass for noise. {_INSTEAD}"
        )


def _check_width(qubits: int) -> None:
    check_state_size(_ENGINE, qubits, 8 * 4**qubits, _INSTEAD)


def _used(circuit: QuantumCircuit) -> frozenset[int]:
    return frozenset(circuit.find_bit(q).index for item in circuit.data for q in item.qubits)


def _errors(noise: NoiseModel) -> Hashable:
    """Return what tells one model's gate errors from another's, even after it was edited."""
    placed = [*noise._local_quantum_errors.items(), (None, noise._default_quantum_errors)]
    return tuple((name, key, error.id) for name, errors in placed for key, error in errors.items())
