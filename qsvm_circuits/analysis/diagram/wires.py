"""Bundling qubits into as few wires as the gates allow."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits.analysis.figures import printable
from qsvm_circuits.common.arrays import Array

_SUBSCRIPTS = str.maketrans("0123456789-", "₀₁₂₃₄₅₆₇₈₉₋")
_HOLDS = {"index": "|i⟩", "clock": "|λ⟩", "copy": "ρ", "feature": "|x̂⟩"}


@dataclass(frozen=True)
class Wire:
    """One line of a drawing, which stands for ``size`` adjacent qubits of one register."""

    register: str
    label: str
    size: int


def bundle(circuit: QuantumCircuit, apart: Iterable[Array]) -> tuple[list[Wire], Array]:
    """Return the wires, and each qubit's wire. No wire is partly in any group of ``apart``."""
    names = [*(register.name for register in circuit.qregs), "q"]
    owners = np.full(circuit.num_qubits, len(names) - 1)
    offsets = np.arange(circuit.num_qubits)
    place = {qubit: position for position, qubit in enumerate(circuit.qubits)}
    for number, register in enumerate(circuit.qregs):
        positions = [place[qubit] for qubit in register]
        owners[positions], offsets[positions] = number, range(len(positions))

    starts = np.ones(circuit.num_qubits + 1, dtype=bool)
    starts[1:-1] = (np.diff(owners) != 0) | (np.diff(offsets) != 1)
    for group in apart:
        starts[np.setxor1d(group, group + 1, assume_unique=True)] = True

    wires, sizes = [], np.bincount(owners)
    edges = np.flatnonzero(starts)
    for start, size in zip(edges[:-1].tolist(), np.diff(edges).tolist(), strict=True):
        name = one_line(names[owners[start]])
        if size == sizes[owners[start]]:
            label = f"{name} {_HOLDS.get(name, '')}".rstrip()
        else:
            label = subscripted(name, offsets[start], size)
        wires.append(Wire(name, label, size))
    return wires, np.cumsum(starts[:-1]) - 1


def subscripted(name: str, first: int, size: int = 1) -> str:
    """Return the name of some adjacent bits of a register, such as index₂ or work₁₋₆."""
    span = f"{first}" if size == 1 else f"{first}-{first + size - 1}"
    return name + span.translate(_SUBSCRIPTS)


def one_line(text: str) -> str:
    """Return a name as it fits on a wire or in a box."""
    return printable(text.replace("\n", " "))
