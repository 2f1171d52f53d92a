"""Rewriting a circuit so that nothing in it needs this package, and no exporter loses anything."""

import re
from collections import Counter
from collections.abc import Hashable

from qiskit import qasm3
from qiskit.circuit import (
    ForLoopOp,
    Gate,
    IfElseOp,
    Instruction,
    ParameterExpression,
    QuantumCircuit,
)
from qiskit.circuit.library import get_standard_gate_name_mapping

from qsvm_circuits.analysis.counting.counter import identity
from qsvm_circuits.gates.lowering import STANDARD_GATES

# Other standard gates are opened: the exporter would define them without their global phase.
_KEPT = STANDARD_GATES & {
    *(gate.name for gate in qasm3.STDGATES_INC_GATES),
    *("u", "rccx", "rzz", "reset", "measure", "barrier", "delay"),
}


def portable(circuit: QuantumCircuit) -> QuantumCircuit:
    """Return the same circuit in standard gates, for-loops and plain gates with unique names.

    Unitary blocks keep their names and nesting, and equal ones share a definition; blocks that
    reset or hold a ``Parameter`` are opened in place. All global phases are gathered in the
    outermost circuit, since a gate's definition cannot carry its own.
    """
    result = _Rewriter().circuit(circuit)
    if isinstance(phase := result.global_phase, ParameterExpression):  # only gates keep its names
        result.global_phase = 0
        result.p(2 * phase, 0)
        result.rz(-2 * phase, 0)
    return result


class _Rewriter:
    def __init__(self) -> None:
        self._known: dict[Hashable, tuple[Instruction, QuantumCircuit]] = {}
        self._gates: dict[Hashable, Gate] = {}
        self._names = Counter(get_standard_gate_name_mapping().keys())

    def circuit(self, source: QuantumCircuit) -> QuantumCircuit:
        result = source.copy_empty_like()
        for item in source.data:
            if item.name in _KEPT:
                result._append(item)
            elif isinstance(operation := item.operation, ForLoopOp):
                body = self.circuit(operation.blocks[0])
                result.global_phase += len(operation.params[0]) * body.global_phase
                body.global_phase = 0
                result._append(item.replace(operation=operation.replace_blocks([body])))
            elif isinstance(operation, IfElseOp):
                branches = [self.circuit(branch) for branch in operation.blocks]
                result._append(item.replace(operation=operation.replace_blocks(branches)))
            else:
                result.compose(
                    self._block(operation), item.qubits, item.clbits, inplace=True, copy=False
                )
        return result

    def _block(self, block: Instruction) -> QuantumCircuit:
        key = identity(block)
        if key not in self._known:  # holding the block keeps its id from being reused
            inside = self.circuit(block.definition)
            named = isinstance(block, Gate) and block.name not in STANDARD_GATES
            named = named and not inside.num_parameters
            self._known[key] = block, self._wrapped(block, inside) if named else inside
        return self._known[key][1]

    def _wrapped(self, block: Gate, inside: QuantumCircuit) -> QuantumCircuit:
        call = QuantumCircuit(block.num_qubits, global_phase=inside.global_phase)
        inside.global_phase = 0
        # Qiskit's own equality would take two tiny angles for the same.
        place = {qubit: k for k, qubit in enumerate(inside.qubits)}
        gates = tuple((i.name, *map(place.get, i.qubits), *i.params) for i in inside.data)
        content = block.name, block.label, block.num_qubits, gates
        if (gate := self._gates.get(content)) is None:
            gate = Gate(self._new_name(block.name), block.num_qubits, [], block.label)
            gate.definition, self._gates[content] = inside, gate
        call.append(gate, call.qubits, copy=False)
        return call

    def _new_name(self, name: str) -> str:
        stem = re.sub(r"\W", "_", name, flags=re.ASCII)
        self._names[stem] += 1
        if self._names[stem] == 1:
            return stem
        return self._new_name(f"{stem}_{self._names[stem]}")
