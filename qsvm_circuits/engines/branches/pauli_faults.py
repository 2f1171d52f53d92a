"""Where Pauli faults may strike a circuit, and drawing them at random."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from qiskit.quantum_info import Chi
from qiskit_aer.noise import NoiseModel

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.branches.permutations import (
    ENGINE,
    Faults,
    Gates,
    PermutationCircuit,
)
from qsvm_circuits.engines.noisy.noise_models import check_chance, error_after

_ROUNDING = 1e-14


class _Sites(NamedTuple):
    """Gates with one error. Digit j of an entry of ``chances``, in base 4, is qubit j's Pauli."""

    gates: Gates
    chances: Array


class PauliFaults:
    """Independent Pauli faults after a circuit's gates, and on its idle qubits in each layer.

    Args:
        noise: The chance of a fault after each gate of two or more qubits, every Pauli but the
            identity being as likely as any other. Or a noise model of Pauli errors.
        idle: The chance of an X, Y or Z on a qubit in each layer that has no gate on it.

    Attributes:
        chance: That a run has a fault at all.
    """

    def __init__(self, circuit: PermutationCircuit, noise: float | NoiseModel, idle: float) -> None:
        check_chance("idle", idle)
        self._circuit = circuit
        self._sites = list(_sites(circuit.gates, noise))
        # A site fails if a Poisson process with this rate fires there at least once.
        rates = [len(gates.qubits) * _rate(chances[1:].sum()) for gates, chances in self._sites]
        self._rates = np.array([*rates, circuit.depth * circuit.width * _rate(idle)])
        self.expected = float(self._rates.sum())
        self.chance = -math.expm1(-self.expected)
        self._busy = np.zeros((circuit.depth, circuit.width if idle else 0), dtype=bool)
        for layer, _, qubits in circuit.gates if idle else ():
            self._busy[layer, qubits] = True

    def draw(self, trajectories: int, rng: np.random.Generator) -> Faults:
        """Draw the faults of runs that have some, since all the others are alike."""
        first = -np.log1p(-self.chance * rng.random(trajectories))
        runs = np.repeat(np.arange(trajectories), 1 + rng.poisson(self.expected - first))
        shares = rng.multinomial(len(runs), self._rates / self.expected)
        *by_gates, idling = np.split(rng.permutation(runs), np.cumsum(shares)[:-1])

        def hits(runs: Array, places: int) -> tuple[Array, Array]:
            return np.divmod(
                np.unique(runs * places + rng.integers(places, size=len(runs))), places
            )

        found = [np.zeros((4, 0), dtype=int)]
        for kind in np.flatnonzero(shares[:-1]):
            (layer, _, qubits), chances = self._sites[kind]
            run, gate = hits(by_gates[kind], len(qubits))
            paulis = 1 + rng.choice(len(chances) - 1, len(run), p=chances[1:] / chances[1:].sum())
            for k, qubit in enumerate(qubits[gate].T):
                found.append(np.array([np.full(len(run), layer), qubit, run, paulis >> 2 * k & 3]))
        if idling.size:
            run, place = hits(idling, self._busy.size)
            paulis = rng.integers(1, 4, len(run)) * ~self._busy.ravel()[place]
            found.append(np.array([*np.divmod(place, self._circuit.width), run, paulis]))
        faults = np.concatenate(found, axis=1)
        return Faults(*faults[:, faults[-1] > 0])


def _rate(chance: float) -> float:
    return -math.log1p(-min(chance, 1 - _ROUNDING))


def _sites(circuit: list[Gates], noise: float | NoiseModel) -> Iterator[_Sites]:
    if not isinstance(noise, NoiseModel):
        check_chance("noise", noise)
        for gates in circuit:
            if (paulis := 4 ** gates.qubits.shape[1]) > 4:
                yield _Sites(gates, np.append(1 - noise, np.full(paulis - 1, noise / (paulis - 1))))
        return

    _check_nothing_dropped(circuit, noise)
    known: dict[int, Array] = {}
    for gates in circuit:
        errors = [error_after(noise, gates.name, tuple(row)) for row in gates.qubits.tolist()]
        for key, error in {id(error): error for error in errors if error is not None}.items():
            if key not in known:
                known[key] = _pauli_chances(Chi(error.to_quantumchannel()).data, gates.name)
            qubits = gates.qubits[[other is error for other in errors]]
            yield _Sites(gates._replace(qubits=qubits), known[key])


def _pauli_chances(chi: Array, name: str) -> Array:
    chi = chi / np.trace(chi)
    if np.abs(chi - np.diag(np.diag(chi))).max() > _ROUNDING:
        raise ValueError(
            f'The "{ENGINE}" engine takes only Pauli errors, and the error on {name!r} is none. '
            "Use depolarizing_error or pauli_error, or Aer for a small memory."
        )
    return np.diag(chi).real.clip(0)


def _check_nothing_dropped(circuit: list[Gates], noise: NoiseModel) -> None:
    """Refuse errors that would strike only if the gates were opened, or at a measurement."""
    present = {gates.name for gates in circuit} | {"z", "cz"}  # some words need no sign flips
    if missing := sorted(set(noise.noise_instructions) - present):
        raise ValueError(
            f'The noise model has errors on {", ".join(missing)}, which the "{ENGINE}" engine '
            f"would never meet: it runs {', '.join(sorted(present))} as they are. Put the errors "
            "on those gates; for idle qubits, give idle=..."
        )
    wide = {gates.name for gates in circuit if gates.qubits.shape[1] > 1}
    if "cx" in noise.noise_instructions and (
        opened := sorted(wide - set(noise.noise_instructions))
    ):
        raise ValueError(
            f"With this noise model Aer would open {', '.join(opened)} into noisy cx gates, which "
            f'the "{ENGINE}" engine cannot. Give those gates errors of their own.'
        )
