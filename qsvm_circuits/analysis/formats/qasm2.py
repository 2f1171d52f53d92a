"""OpenQASM 2 with every digit of every angle.

Qiskit's own writer turns angles below 10⁻¹² into 0, and uses gates that its reader by default
does not know.
"""

import re
from collections.abc import Iterator

from qiskit.circuit import QuantumCircuit
from qiskit.circuit.library import get_standard_gate_name_mapping

from qsvm_circuits.gates.lowering import flatten

_QELIB1 = "cx id x y z h s sdg t tdg rx ry rz cz cy ch ccx crz"
_RENAMED = {"u": "u3", "p": "u1", "cp": "cu1"}
_DEFINED = {
    "sx": "gate sx a { sdg a; h a; sdg a; }",
    "ecr": "gate ecr a, b { s a; sdg b; h b; sdg b; cx a, b; x a; }",
    "rzz": "gate rzz(angle) a, b { cx a, b; u1(angle) b; cx a, b; }",
    "delay": "gate delay(ticks) a { }",
    "rccx": "gate rccx a, b, c { h c; t c; cx b, c; tdg c; cx a, c; t c; cx b, c; tdg c; h c; }",
}
_KEPT = frozenset([*_QELIB1.split(), *_RENAMED, *_DEFINED, "reset", "measure", "barrier"])
_KEYWORDS = "qreg creg gate opaque if include barrier pi sin cos tan exp ln sqrt"
_RESERVED = frozenset([*get_standard_gate_name_mapping(), *_KEYWORDS.split()])


def qasm2_lines(circuit: QuantumCircuit) -> Iterator[str]:
    """Yield the statements after the version line, loops written out, up to a global phase."""
    flat = flatten(circuit, keep=_KEPT)
    present = flat.count_ops()
    if unknown := [*sorted(present.keys() - _KEPT), *(f"parameter {p}" for p in flat.parameters)]:
        raise ValueError(f"OpenQASM 2 has no {', '.join(unknown)}; use qasm3 or qpy.")
    yield 'include "qelib1.inc";'
    yield from (definition for name, definition in _DEFINED.items() if name in present)

    places = {}
    for kind, bits, registers in (
        ("qreg", flat.qubits, flat.qregs),
        ("creg", flat.clbits, flat.cregs),
    ):
        named = {register.name: list(register) for register in registers}
        tiled = [bit for register in registers for bit in register] == bits
        if not tiled or not all(re.fullmatch(r"[a-z][A-Za-z0-9_]*", name) for name in named):
            named = {f"{kind}_all": bits}
        for name, members in named.items():
            safe = f"{name}_" if name in _RESERVED else name
            yield f"{kind} {safe}[{len(members)}];"
            places.update({bit: f"{safe}[{k}]" for k, bit in enumerate(members)})

    for item in flat.data:
        angles = f"({', '.join(map(_real, item.params))})" if item.params else ""
        targets = ", ".join(places[qubit] for qubit in item.qubits)
        result = "".join(f" -> {places[clbit]}" for clbit in item.clbits)
        yield f"{_RENAMED.get(item.name, item.name)}{angles} {targets}{result};"


def _real(angle: float) -> str:
    text = repr(float(angle))
    return text if "." in text else text.replace("e", ".0e")  # the grammar needs the point
