"""Taking a block wherever a circuit is wanted."""

from qiskit.circuit import (
    AnnotatedOperation,
    ControlModifier,
    InverseModifier,
    Operation,
    QuantumCircuit,
)

from qsvm_circuits.gates.block import named_circuit


def as_circuit(subject: QuantumCircuit | Operation) -> QuantumCircuit:
    """Return the circuit, or one that holds just the block, on the block's own registers.

    Qiskit's annotated controls, inverses and powers have no definition, so they become gates.
    """
    if isinstance(subject, Operation):
        registers = getattr(subject, "registers", {"q": subject.num_qubits})
        block, (subject, _) = subject, named_circuit(registers, subject.name)
        subject.append(block, subject.qubits)
    if not isinstance(subject, QuantumCircuit):
        raise ValueError(
            f"Expected a circuit or a block, got {type(subject).__name__}. Of a model, take "
            "training_circuit() or classification_circuit(x)."
        )
    if "annotated" not in subject.count_ops():
        return subject
    circuit = subject.copy_empty_like()
    for item in subject.data:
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
