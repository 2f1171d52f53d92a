"""The engine that follows a circuit's amplitudes inside the subspace that they never leave."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.engines.batch import Batch, measured_last
from qsvm_circuits.engines.reader import UnknownBlockError
from qsvm_circuits.engines.simulator import Memo, Simulator
from qsvm_circuits.engines.subspace import (  # noqa: F401  (importing them fills the table)
    eigenbasis_rules,
    estimation_rules,
    overlap_rules,
    polynomial_rules,
    readout_rules,
    ridge_rules,
    walk_rules,
)
from qsvm_circuits.engines.subspace.rules import Flagged, Measurable, follow
from qsvm_circuits.problem.features import chunks

_states = Memo[Any]()


class Subspace(Simulator):
    """Applies each block by its rule, in NumPy. It never solves F."""

    name = "subspace"

    def seconds(self, batch: Batch, enough: float = np.inf) -> float:
        if batch.first_ending.num_clbits:
            measurable(batch.first_ending, batch.start)
        else:
            state_after(batch.first_ending)
        return 0.0

    def probabilities(self, batch: Batch) -> Iterator[Array]:
        return (state.chances() for state in _parts(batch, batch.row_entries + batch.outcomes))

    def means(self, batch: Batch, weights: Array) -> Array:
        means = []
        for state in _parts(batch, batch.row_entries):
            if (mean := state.shortcut(weights)) is None:
                return super().means(batch, weights)
            means.append(mean if batch.tables else mean[:1])
        return np.concatenate(means)

    def amplitudes(self, circuit: QuantumCircuit, register: str) -> Array:
        state = flagged(circuit, register)
        return state.amplitudes * (1 if state.readout else np.exp(1j * circuit.global_phase))


def state_after(*parts: QuantumCircuit) -> Any:
    """Return the state that these parts leave, which is kept for as long as they are."""
    if not parts:
        return None
    return _states.get(parts[-1], lambda: follow(parts[-1].data, state_after(*parts[:-1])))


def flagged(circuit: QuantumCircuit, register: str) -> Flagged:
    """Return the state of a circuit that leaves amplitudes on this register."""
    state, named = state_after(circuit), {each.name: tuple(each) for each in circuit.qregs}
    wanted = named.get("readout", ()), named.get(register), named.get("flag", ())
    if not isinstance(state, Flagged) or (state.readout, state.qubits, state.flags) != wanted:
        raise UnknownBlockError(circuit.data[-1].name if circuit.data else circuit.name)
    return state


def measurable(ending: QuantumCircuit, start: tuple[QuantumCircuit, ...]) -> Measurable:
    """Return the state that a measured circuit reads."""
    items, measured = measured_last(ending)
    state = follow(items, state_after(*start))
    if not isinstance(state, Measurable) or list(state.measured) != measured:
        raise UnknownBlockError("measure")
    return state


def _parts(batch: Batch, row_entries: int) -> Iterator[Measurable]:
    if not batch.tables:
        state = measurable(batch.first_ending, batch.start)  # any addresses hold 0
        yield replace(state, chances=lambda: state.chances()[:1])
        return
    first, *others = batch.tables
    for part in chunks(first.shape[0], row_entries):
        yield measurable(ending := batch.ending(first[part], *others), batch.start)
        ending.clear()  # a circuit refers to itself, so its rows would wait for the collector
