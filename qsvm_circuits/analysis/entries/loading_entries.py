"""The catalog's entries for loaders and memories."""

import math

import numpy as np
from qiskit.circuit import QuantumCircuit

from qsvm_circuits import gates
from qsvm_circuits.analysis.circuit_parts import CircuitParts
from qsvm_circuits.analysis.entries.entry import Entry, mapped, uniform
from qsvm_circuits.common.arrays import Array
from qsvm_circuits.gates.block import Lazy, named_circuit
from qsvm_circuits.gates.loading.loader import ProductLoaderGate
from qsvm_circuits.gates.memory.routing import RouterTree, RoutingGate
from qsvm_circuits.problem.features import qubits_for


def _labels(parts: CircuitParts) -> Lazy:
    first = parts.problem.row_offset
    return gates.AmplitudeGate(
        parts.problem.labels, row_offset=first, label="|0, y⟩" if first else "|y⟩"
    )


def _label_angles(parts: CircuitParts) -> Array:
    """Return a quarter turn by each label's sign, with zeros up to a power of two."""
    labels = parts.problem.labels
    return np.pad(labels * math.pi / 2, (0, 2 ** qubits_for(len(labels)) - len(labels)))


def _routing(parts: CircuitParts) -> Lazy:
    tree = RouterTree(len(parts.problem.labels))
    return RoutingGate(tree, range(tree.bus + 1), "route_address")


def _lookup(parts: CircuitParts) -> QuantumCircuit:
    lookup = gates.LookupGate([3, 1, 4, 1, 5, 7, 2, 6], 3)
    circuit, _ = named_circuit(lookup.registers, "lookup")
    for step in (lookup, lookup.erasure()):
        circuit.append(step, circuit.qubits)
    return circuit


def _sparse_loader(parts: CircuitParts) -> Lazy:
    return gates.SparseLoaderGate(parts.problem.rows, row_offset=parts.problem.row_offset)


def _map_loader(parts: CircuitParts) -> Lazy:
    offset = parts.problem.row_offset
    return gates.MapLoaderGate(*mapped(parts, parts.problem.rows), row_offset=offset)


def _rows(description: str, loader: str | None = None) -> Entry:
    """Return the entry of a loader's rows; by default those of the model's own loader."""
    shown = ("index", "feature")
    return Entry(description, lambda p: p.loader_of(loader).rows_gate(), uniform("index"), shown)


def _norms(description: str, loader: str | None = None) -> Entry:
    return Entry(description, lambda p: p.loader_of(loader).norms_gate())


LOADING = {
    "labels": Entry("Prepares the right-hand side |0, y⟩.", _labels, observed=("state",)),
    "norms": _norms("Prepares |ν⟩, whose amplitudes are the rows' lengths."),
    "multiplexer": Entry(
        "Turns a qubit by the angle that a register selects: here ±π/2, by each row's label.",
        lambda p: gates.MultiplexedRYGate(_label_angles(p)),
        uniform("select"),
    ),
    "phase-table": Entry(
        "Gives each state of a register a phase: here ±π/2, by each row's label.",
        lambda p: gates.PhaseTableGate(_label_angles(p)),
        uniform("select"),
    ),
    "row-loader": _rows("Loads row i's direction, signs included: |i⟩|0⟩ → |i⟩|x̂ᵢ⟩."),
    "sparse-loader": Entry(
        "Loads the same directions with gates only for the non-zeros.",
        _sparse_loader,
        uniform("index"),
        ("index", "feature"),
    ),
    "product-loader": Entry(
        "Loads each direction twice, which gives the polynomial kernel of degree 2.",
        lambda p: ProductLoaderGate([p.loader.factor_gate(0)] * 2),
        uniform("index"),
        ("index", "feature"),
    ),
    "map-loader": Entry(
        "Loads |φ(xᵢ)⟩|φ*(xᵢ)⟩ by a feature map's own rotations; by default the ZZ map's.",
        _map_loader,
        uniform("index"),
        ("index", "feature"),
    ),
    "routing": Entry(
        "Sends the address, and then the bus, down a QRAM's tree of routers.",
        _routing,
        uniform("address"),
    ),
    "qram": Entry(
        "One query of a bucket-brigade QRAM that holds each row's label as a bit.",
        lambda p: gates.BucketBrigadeQRAM(p.problem.labels > 0, 1),
        uniform("address"),
    ),
    "qram-rotation": Entry(
        "The multiplexer's rotation, with a 3-bit angle that QRAM queries fetch and erase.",
        lambda p: gates.QRAMRotationGate(_label_angles(p), 3),
        uniform("select"),
    ),
    "qram-norms": _norms("Prepares |ν⟩ with angles from QRAMs.", "qram"),
    "qram-loader": _rows(
        "Loads the directions with angles that QRAM queries fetch and erase.", "qram"
    ),
    "lookup": Entry(
        "Looks up a 3-bit word in a table of 8, and erases it again by measurement.",
        _lookup,
        uniform("address"),
    ),
    "qrom-norms": _norms("Prepares |ν⟩ with angles from lookups.", "qrom"),
    "qrom-loader": _rows(
        "Loads the directions with looked-up angles, turned through a phase gradient.", "qrom"
    ),
}
