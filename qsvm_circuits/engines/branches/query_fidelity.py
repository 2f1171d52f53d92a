"""How well a memory answers a query of all its addresses at once, under Pauli noise."""

import math
from dataclasses import dataclass

import numpy as np
from qiskit_aer.noise import NoiseModel

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.common.limits import check_state_size
from qsvm_circuits.common.progress import progress
from qsvm_circuits.engines.branches.pauli_faults import PauliFaults
from qsvm_circuits.engines.branches.permutations import (
    ENGINE,
    NO_FAULTS,
    ROUTER_SWAP,
    Branches,
    Faults,
    PermutationCircuit,
)
from qsvm_circuits.gates.block import Block

_BATCH_BYTES = 2**22  # trajectories run side by side until their bits outgrow the cache


@dataclass(frozen=True)
class QueryFidelity:
    """The fidelity of the address and the bus with Σₐ |a⟩|words[a]⟩ / √cells.

    Attributes:
        infidelity: One minus the fidelity, which keeps its digits however small it is.
        standard_error: Of both.
        trajectories: The runs with faults that were averaged.
        engine: What ran them.
    """

    infidelity: float
    standard_error: float
    trajectories: int
    engine: str = ENGINE

    @property
    def fidelity(self) -> float:
        """1 for a perfect query."""
        return 1 - self.infidelity


def query_fidelity(
    memory: Block,
    noise: float | NoiseModel = 0.0,
    *,
    idle: float = 0.0,
    open_swaps: bool = False,
    trajectories: int = 2000,
    branches: int | None = 256,
    seed: int | np.random.Generator | None = None,
) -> QueryFidelity:
    """Follow a memory's own gates, branch by branch, with all addresses in superposition.

    The bus starts at 0, any control is on, and the work qubits are discarded afterwards. Only
    runs with a fault are drawn, and weighted by their chance, so weak noise costs no more.

    Args:
        memory: A ``BucketBrigadeQRAM``, or any block with ``words`` and the registers address,
            bus and work whose gates only permute basis states.
        noise: The chance of a random Pauli fault after each gate of two or more qubits, a
            router's swap being one gate. Or an Aer noise model with Pauli errors, on
            "router_swap" or on the "cx" and "rccx" inside it, and on the other gates.
        idle: The chance of a random Pauli fault on each idle qubit in each layer of gates.
        open_swaps: Count a router's swap as its three gates, each with a chance of a fault.
        trajectories: The runs with faults to average.
        branches: The most branches that a run follows. The fidelity is a mean over pairs of
            branches, so a random sample of them gives it without bias. None follows them all.
        seed: Makes the result repeatable.
    """
    check_integer("trajectories", trajectories, 2)
    check_integer("branches", branches, 2, optional=True)
    if isinstance(noise, NoiseModel):
        open_swaps = ROUTER_SWAP.name not in noise.noise_instructions
    query, rng = Query(memory, branches, open_swaps), np.random.default_rng(seed)
    faults = PauliFaults(query.circuit, noise, idle)
    faultless = 1 - query.fidelities(1, NO_FAULTS, rng)[0]
    if not faults.chance:
        return QueryFidelity(float(faultless), 0.0, 0)

    batch = max(1, int(_BATCH_BYTES / (query.bytes + 32 * faults.expected)))
    losses = []
    for done in progress(range(0, trajectories, batch), "Following noisy queries"):
        count = min(batch, trajectories - done)
        losses += list(1 - query.fidelities(count, faults.draw(count, rng), rng))
    infidelity = (1 - faults.chance) * faultless + faults.chance * np.mean(losses)
    error = faults.chance * np.std(losses, ddof=1) / math.sqrt(trajectories)
    return QueryFidelity(float(np.clip(infidelity, 0, 1)), float(error), trajectories)


def spoiled_addresses(memory: Block) -> Array:
    """Mark the addresses that an edited memory reads wrongly, or out of step with most others."""
    query = Query(memory, None)
    branches = query.follow(1, NO_FAULTS, np.random.default_rng(0))
    (overlaps,), (labels,) = query.overlaps(branches)
    addresses = np.arange(query.branches) * query.cells // query.branches
    right = (overlaps != 0) & (branches.numbers(query.address)[0] == addresses)
    kinds = np.unique(8 * labels + overlaps, return_inverse=True)[1]
    intact = right & (kinds == np.bincount(kinds, right).argmax())
    return ~intact.reshape(query.cells, -1).all(axis=1)


class Query:
    """A memory's gates, and the branches that go in: each address with each value of the bus.

    A bus qubit that starts with a Hadamard doubles the branches.
    """

    def __init__(self, memory: Block, most_branches: int | None, open_swaps: bool = False) -> None:
        registers = getattr(memory, "registers", {})
        if not hasattr(memory, "words") or not {"address", "bus"} <= registers.keys():
            raise ValueError(
                f"Expected a memory such as BucketBrigadeQRAM, got {type(memory).__name__}."
            )
        ends = np.cumsum([registers.get("control", 0), registers["address"], registers["bus"]])
        self._control, self.address, self._bus, work = np.split(np.arange(memory.num_qubits), ends)
        self._traced = np.concatenate([self._control, work])
        self._on = getattr(memory, "ctrl_state", -1) >> self._control & 1
        self.cells = len(memory.words)
        self._check_size(memory.num_qubits, most_branches or self.cells)

        self.circuit = PermutationCircuit(memory.definition, open_swaps=open_swaps)
        self._closed = np.isin(self._bus, self.circuit.closed)
        if not np.isin([*self.circuit.opened, *self.circuit.closed], self._bus).all():
            raise ValueError(f"Only the bus of {memory.name!r} may have Hadamards.")
        total = self.cells << len(self.circuit.opened)
        self.branches = min(total, most_branches or total)
        self._sampled = self.branches < total
        self._check_size(memory.num_qubits, self.branches)
        words = np.pad(memory.words, (0, 2 ** len(self.address) - self.cells)).astype(object)
        self._words = np.array([words >> bit & 1 for bit in range(len(self._bus))], dtype=np.uint8)

    def follow(self, trajectories: int, faults: Faults, rng: np.random.Generator) -> Branches:
        """Run the gates on all branches, in the order of their addresses, or on a sample."""
        opened, shape = self.circuit.opened, (trajectories, self.branches)
        if self._sampled:
            addresses = rng.integers(self.cells, size=shape)
            values = rng.integers(2, size=(len(opened), *shape), dtype=np.uint8)
        else:
            addresses, buses = np.divmod(np.arange(self.branches), 2 ** len(opened))
            values = np.array([buses >> bit & 1 for bit in range(len(opened))])
        rows = [*self._on, *(addresses >> bit & 1 for bit in range(len(self.address))), *values]
        bits = np.empty((len(rows), *shape), dtype=np.uint8)
        for k, row in enumerate(rows):
            bits[k] = row
        qubits = np.concatenate([self._control, self.address, opened])
        return self.circuit.follow(qubits, bits, faults)

    def overlaps(self, branches: Branches) -> tuple[Array, Array]:
        """Return each branch's phase relative to the right answer, or 0 if it is no part of that.

        Also return labels, which are equal for the branches that can still interfere.
        """
        addresses, bus = branches.numbers(self.address), branches.bits(self._bus)
        words = self._words[:, addresses]
        right = (addresses < self.cells) & (bus == words)[~self._closed].all(axis=0)
        minus = np.bitwise_xor.reduce((bus & words)[self._closed])  # a word's signs in the X basis
        return branches.phases * (right * (1 - 2.0 * minus)), branches.alike(self._traced)

    def fidelities(self, trajectories: int, faults: Faults, rng: np.random.Generator) -> Array:
        """Return each trajectory's fidelity."""
        overlaps, labels = self.overlaps(self.follow(trajectories, faults, rng))
        real, imaginary = (
            np.bincount(labels.ravel(), part.ravel())[labels]
            for part in (overlaps.real, overlaps.imag)
        )
        pairs = (overlaps.real * real + overlaps.imag * imaginary).sum(axis=1)
        if self._sampled:  # a branch paired with itself would bias a sample
            pairs -= np.count_nonzero(overlaps, axis=1)
        norms = 2.0 ** (len(self.circuit.opened) - len(self.circuit.closed))
        return norms * pairs / (self.branches * (self.branches - self._sampled))

    def _check_size(self, qubits: int, branches: int) -> None:
        self.bytes = (qubits // 8 + 16) * max(branches, 64)
        instead = "Follow a sample of the branches, such as branches=256."
        check_state_size(f'The "{ENGINE}" engine', qubits, self.bytes, instead)
