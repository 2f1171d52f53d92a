"""A diagram as text, set by Qiskit's text drawer."""

import re

from qiskit.circuit import ControlledGate, Gate, QuantumCircuit, QuantumRegister
from qiskit.circuit.library import SwapGate

from qsvm_circuits.analysis.diagram.symbols import Diagram, Symbol

_ACCENTED = re.compile(".[\u0300-\u036f]+")
_PRIVATE_USE = 0xE000


def diagram_text(diagram: Diagram, width: int) -> str:
    """Return the diagram in box-drawing characters, with one qubit for each wire."""
    accented: dict[str, str] = {}

    def narrow(text: str) -> str:
        # The drawer counts F̂ as two columns, so one spare character holds its place.
        return _ACCENTED.sub(
            lambda found: accented.setdefault(found[0], chr(_PRIVATE_USE + len(accented))), text
        )

    sketch = QuantumCircuit()
    for wire in diagram.wires:
        name = narrow(wire.label if wire.size == 1 else f"{wire.label} /{wire.size:,}")
        sketch.add_register(QuantumRegister(1, name))
    for symbol in diagram.symbols:
        _append(sketch, symbol, narrow(_label(symbol)))
    drawn = sketch.draw(
        "text",
        fold=width,
        idle_wires=True,
        reverse_bits=False,
        vertical_compression="medium",
        barrier_label_len=width,
    )
    drawn.encoding = "utf-8"
    text = "\n".join(line.rstrip() for line in drawn.lines())
    return text.translate({ord(spare): letter for letter, spare in accented.items()})


def _label(symbol: Symbol) -> str:
    if symbol.kind == "begin":
        return "["
    name, *notes = symbol.lines
    if symbol.kind == "gate" and notes:
        return f"{name}({notes[0]})"
    prefix = {"end": "] ", "measure": "M→"}.get(symbol.kind, "")
    return prefix + name + "".join(f" {n}" if n.startswith("×") else f", {n}" for n in notes)


def _append(sketch: QuantumCircuit, symbol: Symbol, label: str) -> None:
    targets = sorted(symbol.targets)
    if symbol.kind in ("begin", "end"):
        sketch.barrier(label=label)
    elif symbol.kind == "reset":
        sketch.reset(targets)
    else:
        gate = SwapGate() if symbol.kind == "swap" else Gate("box", len(targets), [], label=label)
        if controls := symbol.controls:
            state = sum(1 << k for k, mark in enumerate(controls.values()) if mark != "0")
            width = len(controls) + len(targets)
            gate = ControlledGate(
                "box", width, [], num_ctrl_qubits=len(controls), ctrl_state=state, base_gate=gate
            )
        sketch.append(gate, [*controls, *targets])
