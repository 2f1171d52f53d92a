"""The Gram matrices of the peers that have no build for this Python, and so run in another.

It is handed the gates with their angles worked out, and writes its seconds and its matrix.
"""

import json
import sys
import time

import numpy as np
import pennylane as qml
import qulacs
from scipy.linalg import blas


def on_qulacs(qubits, rows, gates):
    circuit, angles = qulacs.ParametricQuantumCircuit(qubits), []
    fixed = {"h": "H", "cx": "CNOT", "cz": "CZ", "sx": "sqrtX", "sxdg": "sqrtXdag"}
    for name, wires, turns in gates:
        if turns:
            getattr(circuit, f"add_parametric_{'RY' if name == 'ry' else 'RZ'}_gate")(*wires, 0)
            angles += turns
        else:
            getattr(circuit, f"add_{fixed[name]}_gate")(*wires)
    state, states = qulacs.QuantumState(qubits), np.empty((rows, 2**qubits), dtype=complex)
    for row in range(rows):
        for number, turns in enumerate(angles):
            circuit.set_parameter(number, -turns[row])
        state.set_zero_state()
        circuit.update_quantum_state(state)
        states[row] = state.get_vector()
    return states


def on_pennylane(device, qubits, gates):
    """One tape with a batch of angles, in which each CX, phase, CX is PennyLane's own IsingZZ."""
    kinds = {"h": qml.Hadamard, "cx": qml.CNOT, "p": qml.PhaseShift, "sx": qml.SX}
    kinds |= {
        "ry": qml.RY,
        "rz": qml.RZ,
        "cz": qml.CZ,
        "sxdg": lambda wires: qml.RX(-np.pi / 2, wires),
    }
    operations = []
    for name, wires, turns in gates:
        operations.append(kinds[name](*np.array(turns), wires=wires))
        if [each.name for each in operations[-3:]] == ["CNOT", "PhaseShift", "CNOT"]:
            operations[-3:] = [qml.IsingZZ(*operations[-2].data, wires=wires)]
    return qml.execute([qml.tape.QuantumScript(operations, [qml.state()])], device, None)[0]


peer, qubits, rows, gates = json.load(sys.stdin)
device = None if peer == "qulacs" else qml.device(peer, wires=qubits)
if device:
    on_pennylane(device, qubits, gates[:1])  # the first call is not timed
start = time.process_time()
states = on_pennylane(device, qubits, gates) if device else on_qulacs(qubits, rows, gates)
upper = np.abs(blas.zherk(1.0, np.asarray(states).T, trans=2)) ** 2
json.dump([time.process_time() - start, (upper + np.triu(upper, 1).T).tolist()], sys.stdout)
