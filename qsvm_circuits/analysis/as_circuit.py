"""Taking a block wherever a circuit is wanted."""

from qiskit.circuit import (
    AnnotatedOperation,
    ControlModifier,
    InverseModifier,
    Operation,
    QuantumCircuit,
)

from qsvm_circuits.gates.block import named_circuit


def as_circuit(source: QuantumCircuit | Operation) -> QuantumCircuit:
    """Return the circuit, or one that holds just the block, on the block's own registers.

    Qiskit's annotated controls, inverses and powers have no definition, so they become gates.
    """
    if isinstance(source, Operation):
        registers = getattr(source, "registers", {"q": source.num_qubits})
        block, (source, _) = source, named_circuit(registers, source.name)
        source.append(block, source.qubits)
    if not isinstance(source, QuantumCircuit):
        raise ValueError(
            f"Expected a circuit or a block, got {type(source).__name__}. Of a model, take "
            "training_circuit() or classification_circuit(x)."
        )
    if "annotated" not in source.count_ops():
        return source
    circuit = source.copy_empty_like()
    for item in source.data:
        circuit._append(item.replace(operation=_applied(item.operation)))
    return circuit


def _applied(operation: Operation) -> Operation:
    if not isinstance(operation, AnnotatedOperation):
        return operation
    gate = _applied(operation.base_op)
    for modifier in operation.modifiers:
        if isinstance(modifier, ControlModifier):
            gate = gate.control(modifier.num_ctrl_qubits, None, modifier.ctrl_state, False)
        else:
            inverse = isinstance(modifier, InverseModifier)
            gate = gate.inverse() if inverse else gate.power(modifier.power)
    return gate
