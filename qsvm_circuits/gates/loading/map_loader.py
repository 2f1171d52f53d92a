"""Loading rows by a feature map's own rotations, multiplexed over the index."""

import math

import numpy as np
from qiskit import transpile
from qiskit.circuit import CONTROL_FLOW_OP_NAMES, ParameterVector, QuantumCircuit
from qiskit.transpiler import TranspilerError

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.gates.basic.multiplexer import MultiplexedRYGate, append_rotation
from qsvm_circuits.gates.block import Block, Wires
from qsvm_circuits.gates.loading.loader import as_table, check_real
from qsvm_circuits.problem.feature_map import FeatureMap
from qsvm_circuits.problem.features import qubits_for
from qsvm_circuits.problem.map_states import ENTANGLERS, GENERATORS, MapGate, parities

_ROW = "_row"  # Qiskit cannot assign a name that the circuit has, and most maps have an x


def read_map(circuit: QuantumCircuit | FeatureMap) -> FeatureMap:
    """Return a parameterised circuit as a kernel. Column j goes to ``circuit.parameters[j]``."""
    if isinstance(circuit, FeatureMap):
        return circuit
    if not isinstance(circuit, QuantumCircuit):
        raise TypeError(f"A feature map is a QuantumCircuit, got {type(circuit).__name__}.")
    if not circuit.num_parameters:
        raise ValueError("The feature map has no parameters, so it cannot depend on a row.")
    named = circuit.assign_parameters(ParameterVector(_ROW, circuit.num_parameters))
    basis = [*ENTANGLERS, *GENERATORS, *CONTROL_FLOW_OP_NAMES]
    try:
        lowered = transpile(named, basis_gates=basis, optimization_level=1)
    except TranspilerError as error:
        raise ValueError(
            f"The feature map has no gates until its parameters are assigned: {error.message}. "
            'Write it with rotations, or give a kernel function to solver="kernel".'
        ) from error
    gates: list[MapGate] = []
    for item in lowered.data:
        qubits = [lowered.find_bit(qubit).index for qubit in item.qubits]
        if item.name in ENTANGLERS:
            gates.append((item.name, qubits[0], qubits[1]))
        elif item.name in GENERATORS:
            gates.append((item.name, qubits[0], str(item.params[0]).replace(_ROW, "x")))
        elif item.name not in ("barrier", "delay"):
            raise ValueError(
                f"A feature map must hold only gates, but this one has a {item.name!r}. "
                "Remove its measurements and resets, and write out any loop."
            )
    return FeatureMap(circuit.num_qubits, circuit.num_parameters, tuple(gates))


def map_and_rows(circuit: QuantumCircuit | FeatureMap, rows: Rows) -> tuple[FeatureMap, Rows]:
    """Return the map, and the rows as a table that fits it."""
    feature_map, table = read_map(circuit), as_table(rows)
    check_real(table)
    feature_map.check_columns(table)
    return feature_map, table


class MapStateGate(Block):
    """|row_offset + i⟩|0⟩ → |row_offset + i⟩|φ(rows[i])⟩ or its conjugate, up to a phase.

    Each rotation that depends on the row becomes one multiplexer over the index; the map's other
    gates are applied once for all rows. Without an index it is the map itself, for one row.

    Qubits: control, present (none or one), index, feature. Where a control is 0, |0⟩ stays |0⟩.
    With ``present``, a qubit that is 1 where the index has a row, it also stays so at the others.
    """

    def __init__(
        self,
        feature_map: FeatureMap,
        rows: Rows,
        *,
        index: int = 0,
        row_offset: int = 0,
        controls: int = 0,
        present: bool = False,
        conjugate: bool = False,
    ) -> None:
        self.feature_map, self.rows = feature_map, rows
        self.row_offset, self.conjugate = row_offset, conjugate
        super().__init__(
            "map_state",
            "φ*(x)" if conjugate else "φ(x)",
            control=controls,
            present=int(present),
            index=index,
            feature=feature_map.qubits,
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        gates, feature = self.feature_map.gates, wires.feature
        permutes = parities(gates, len(feature)) != parities([], len(feature))
        if wires.control and (permutes or any(name == "cz" for name, _, _ in gates)):
            for name, control, target in reversed(gates):  # so that CX and CZ need no control
                if name in ENTANGLERS:
                    getattr(circuit, name)(feature[control], feature[target])
        angles = self.feature_map.angles(self.rows)
        for name, qubit, last in gates:
            if name in ENTANGLERS:
                getattr(circuit, name)(feature[qubit], feature[last])
                continue
            turns = -angles[last] if self.conjugate and name != "ry" else angles[last]
            if len(turns) == 1:
                control, select = wires.present or wires.control, []
            else:
                control, select = wires.control, wires.index
                turns = _by_index(turns, self.row_offset, select)
            append_rotation(circuit, name, turns, control, [*select, feature[qubit]])


class MapLoaderGate(Block):
    """|row_offset + i⟩|0⟩ → |row_offset + i⟩|φ(xᵢ)⟩|φ*(xᵢ)⟩, written in the Pauli basis.

    Overlaps of these states are the kernel |⟨φ|φ′⟩|², and the Pauli basis, three CX a qubit away,
    makes their amplitudes real. No state is computed to build it. An index without a row leaves
    |0⟩. With m index qubits, each rotation that depends on the row costs 2ᵐ⁺¹ CX.

    Qubits: control, index (none if a single row is not ``indexed``), feature (twice the map's),
    work (one, if some index has no row).
    """

    def __init__(
        self,
        feature_map: QuantumCircuit | FeatureMap,
        rows: Rows,
        *,
        row_offset: int = 0,
        controls: int = 0,
        indexed: bool = True,
    ) -> None:
        self.feature_map, self.rows = map_and_rows(feature_map, rows)
        self.row_offset, count = row_offset, self.rows.shape[0]
        index = qubits_for(row_offset + count) if indexed else 0
        super().__init__(
            "map_loader",
            "load φ(xᵢ) φ*(xᵢ)",
            control=controls,
            index=index,
            feature=2 * self.feature_map.qubits,
            work=int(count < 2**index),
        )

    def build(self, circuit: QuantumCircuit, wires: Wires) -> None:
        controls, width = len(wires.control), self.feature_map.qubits
        first, second = wires.feature[:width], wires.feature[width:]
        if controls:  # undoes the gates below that have no control, and does nothing to |0⟩
            circuit.csdg(first, second)
            circuit.z(first)
            circuit.cx(first, second)
        has_row = _by_index(np.full(self.rows.shape[0], math.pi), self.row_offset, wires.index)
        mark = MultiplexedRYGate(has_row, controls=controls)
        if wires.work:
            circuit.append(mark, wires.control + wires.index + wires.work)
        for half in (first, second):
            state = MapStateGate(
                self.feature_map,
                self.rows,
                index=len(wires.index),
                row_offset=self.row_offset,
                controls=controls,
                present=bool(wires.work),
                conjugate=half is second,
            )
            circuit.append(state, wires.control + wires.work + wires.index + half)
        circuit.cx(first, second)
        for qubit in first:  # with the Z, a Hadamard
            append_rotation(circuit, "ry", [-math.pi / 2], wires.work or wires.control, [qubit])
        circuit.z(first)
        circuit.cs(first, second)
        if wires.work:
            circuit.append(mark.inverse(), wires.control + wires.index + wires.work)


def _by_index(values: Array, row_offset: int, index: list) -> Array:
    return np.pad(values, (row_offset, 2 ** len(index) - row_offset - len(values)))
