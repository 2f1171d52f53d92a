"""What tables and drawings call an operation."""

from qiskit.circuit import Instruction

from qsvm_circuits.gates.lowering import STANDARD_GATES

_NAMES = {
    "qft": "QFT",
    "qft_dg": "QFT†",
    "reset": "|0⟩",
    "sdg": "S†",
    "sx": "√X",
    "sxdg": "√X†",
    "tdg": "T†",
}


def shown_name(operation: Instruction) -> str:
    """Return a block's mathematical name, or a standard gate's usual one."""
    name = operation.name
    if name in STANDARD_GATES:
        return _NAMES.get(name, name.upper())
    return getattr(operation, "label", None) or _NAMES.get(name, name)
