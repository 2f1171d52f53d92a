"""Opening blocks down to standard gates without losing a tiny angle."""

import math
from collections.abc import Callable, Collection, Sequence

from qiskit.circuit import (
    ForLoopOp,
    Instruction,
    QuantumCircuit,
    QuantumRegister,
    Qubit,
    SessionEquivalenceLibrary,
)
from qiskit.circuit.library import get_standard_gate_name_mapping
from qiskit.converters import circuit_to_dag, dag_to_circuit
from qiskit.transpiler.passes import BasisTranslator

from qsvm_circuits.common.checks import check_integer
from qsvm_circuits.common.limits import MAX_LOOP_COUNT, MAX_UNROLLED_GATES, LimitError
from qsvm_circuits.gates.block import append_wide

STANDARD_GATES = frozenset(
    name for name, gate in get_standard_gate_name_mapping().items() if gate.num_qubits <= 3
) | {"barrier"}
_FEW_GATES = 6  # are appended one by one in less time than ``compose`` takes to start


def repeat(circuit: QuantumCircuit, block: Instruction, count: int, qubits: list) -> None:
    """Append ``count`` repetitions of a block."""
    append_wide(circuit, _loop(_body(block, qubits), count), qubits)


def append_powers(
    circuit: QuantumCircuit, step: Instruction, counts: dict[Qubit, int], evolved: list
) -> None:
    """Let each qubit in turn control so many repetitions of a step, whose control comes first."""
    body = _body(step, [next(iter(counts)), *evolved])  # shared, as a QRAM's is slow to make
    for control, count in counts.items():
        append_wide(circuit, _loop(body, count), [control, *evolved])


def _body(block: Instruction, qubits: list) -> QuantumCircuit:
    body = QuantumCircuit(QuantumRegister(name="loop", bits=qubits), name=block.name)
    append_wide(body, block, qubits)
    return body


def _loop(body: QuantumCircuit, count: int) -> ForLoopOp:
    """Return one loop, or one inside another if it cannot count so far."""
    if count > MAX_LOOP_COUNT:
        outer = math.gcd(count, MAX_LOOP_COUNT)  # clock qubit j's count is a multiple of 2ʲ
        check_integer("count", outer if outer > 1 else count, 2, MAX_LOOP_COUNT)
        body, count = _body(_loop(body, count // outer), body.qubits), outer
    return ForLoopOp(range(count), None, body)


def flatten(
    circuit: QuantumCircuit,
    *,
    keep: Collection[str] = STANDARD_GATES,
    unroll: bool = True,
    native: Callable[[Instruction], QuantumCircuit | None] = lambda operation: None,
) -> QuantumCircuit:
    """Return the circuit with every operation not named in ``keep`` opened, phases included.

    Loops are written out, or with ``unroll=False`` stay loops around flattened bodies.
    ``native`` may give an equal circuit for an operation, in place of its definition.

    Raises:
        LimitError: The result would have more gates than can be held.
    """
    # Each block is opened once; holding it keeps its id from being reused.
    opened: dict[int, tuple[Instruction, _Stamp]] = {}

    def visit(source: QuantumCircuit) -> QuantumCircuit:
        if all(name in keep for name in source.count_ops()):
            return source
        flat = source.copy_empty_like()
        for item in source.data:
            if item.name in keep:
                flat._append(item)
                continue
            operation, count = item.operation, 1
            if id(operation) in opened:
                stamp = opened[id(operation)][1]
            elif isinstance(operation, ForLoopOp):
                body, count = visit(operation.blocks[0]), len(operation.params[0])
                if not unroll:
                    flat._append(item.replace(operation=operation.replace_blocks([body])))
                    continue
                stamp = _Stamp(body)
            elif (inside := native(operation) or operation.definition) is None:
                flat._append(item)
                continue
            else:
                opened[id(operation)] = operation, (stamp := _Stamp(visit(inside)))
            _check_size(len(flat.data) + count * stamp.gates)
            for _ in range(count):
                stamp.append_to(flat, item.qubits, item.clbits)
        return flat

    if (flat := visit(circuit)) is circuit:  # a deep copy would copy every multiplexer's matrices
        flat = circuit.copy_empty_like()
        for item in circuit.data:
            flat._append(item)
    return flat


def lower(circuit: QuantumCircuit, *, unroll: bool = True) -> QuantumCircuit:
    """Return the circuit in ``u``, ``cx``, ``reset`` and ``measure``, with nothing optimised.

    Qiskit's default optimisation deletes the angles near 10⁻⁸ that a DME step repeats billions
    of times.
    """
    return translated(flatten(circuit, unroll=unroll), ["u", "cx"])


def translated(flat: QuantumCircuit, basis: list[str]) -> QuantumCircuit:
    """Return standard gates in the gates of ``basis``, as ``transpile`` does at level 0."""
    translator = BasisTranslator(SessionEquivalenceLibrary, [*basis, "reset", "for_loop"])
    return dag_to_circuit(translator.run(circuit_to_dag(flat)), copy_operations=False)


class _Stamp:
    """A circuit that is appended to others, perhaps many times, its blocks not copied."""

    def __init__(self, body: QuantumCircuit) -> None:
        self.body, self.gates = body, len(body.data)
        few = self.gates <= _FEW_GATES and not (body.num_clbits or body.global_phase)
        self._items = few and [
            (item, [body.find_bit(qubit).index for qubit in item.qubits]) for item in body.data
        ]

    def append_to(self, circuit: QuantumCircuit, qubits: Sequence, clbits: Sequence) -> None:
        """Append the body on these bits."""
        if not self._items:
            circuit.compose(self.body, qubits, clbits, inplace=True, copy=False)
            return
        for item, places in self._items:
            circuit._append(item.replace(qubits=[qubits[place] for place in places]))


def _check_size(gates: int) -> None:
    if gates > MAX_UNROLLED_GATES:
        raise LimitError(
            f"Written out, this circuit has at least {gates:,} gates; the limit is "
            f"{MAX_UNROLLED_GATES:,}. Keep its loops folded, or use fewer steps or rows."
        )
