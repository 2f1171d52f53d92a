"""What a circuit does and holds, by stock Qiskit alone.

Run on a folder, it loads each exported file there with the package made unimportable, and
pickles what it finds beside the file.
"""

import gc
import pickle
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from antlr4 import ParserATNSimulator, PredictionMode
from qiskit import QuantumCircuit, qasm2, qasm3, qpy
from qiskit.transpiler import generate_preset_pass_manager
from qiskit_aer import AerSimulator

MOST_QUBITS = {"statevector": 14, "density_matrix": 8}
MOST_REPETITIONS = 100
_LOWERING = generate_preset_pass_manager(
    0, basis_gates=["u", "cx", "reset", "for_loop"], qubits_initially_zero=False
)


def load(path):
    if path.suffix == ".qpy":
        with path.open("rb") as file:
            return qpy.load(file)[0]
    return (qasm2 if path.suffix == ".qasm2" else qasm3).load(path)


def lowered(circuit):
    return _LOWERING.run(circuit)


def outline(circuit, wires=None):
    """List each gate as (name, bits, angles) and each loop as (count, bits, its body's list).

    They are sorted by layer and then by bits, so that the order of disjoint gates is no matter.
    """
    bits = circuit.qubits + circuit.clbits
    place = dict(zip(bits, wires or range(len(bits)), strict=True))
    layers, found = defaultdict(int), {}
    for item in circuit.data:
        on = [place[bit] for bit in item.qubits + item.clbits]
        layer = 1 + max(layers[wire] for wire in on)
        layers.update(dict.fromkeys(on, layer))
        if item.name == "for_loop":
            found[layer, min(on)] = len(item.params[0]), sorted(on), outline(item.params[2], on)
        else:
            found[layer, min(on)] = item.name, on, item.params
    return [found[key] for key in sorted(found)]


def probabilities(circuit):
    """Return every outcome's chance from a generic start, or None if that is too much to run."""
    present = circuit.count_ops()
    loops = [len(item.params[0]) for item in circuit.data if item.name == "for_loop"]
    method = "density_matrix" if loops or "reset" in present else "statevector"
    if circuit.num_qubits > MOST_QUBITS[method] or sum(loops) > MOST_REPETITIONS:
        return None
    job = QuantumCircuit(circuit.num_qubits)
    for qubit, angles in enumerate(np.random.default_rng(0).uniform(0, 3, (job.num_qubits, 3))):
        job.u(*angles, qubit)
    job.compose(circuit.remove_final_measurements(inplace=False), inplace=True)
    job.save_probabilities()
    simulator = AerSimulator(method=method, zero_threshold=0.0, fusion_enable=False)
    return simulator.run(job, shots=1).result().data()["probabilities"]


def examine(circuit):
    circuit = lowered(circuit)
    chances = probabilities(circuit)
    return outline(circuit) if chances is None else None, chances


def skip_the_parsers_second_look():
    """Make the OpenQASM 3 parser several times quicker, and no more lenient.

    The grammar is ambiguous at every gate call. ANTLR confirms that at length each time, and then
    takes the first alternative, as its SLL mode does at once.
    """
    start = ParserATNSimulator.__init__

    def start_in_sll_mode(simulator, *arguments):
        start(simulator, *arguments)
        simulator.predictionMode = PredictionMode.SLL

    ParserATNSimulator.__init__ = start_in_sll_mode


if __name__ == "__main__":
    sys.modules["qsvm_circuits"] = None
    gc.disable()  # it would take much of the OpenQASM 3 parser's time
    skip_the_parsers_second_look()
    for path in sorted(Path(sys.argv[1]).iterdir()):
        Path(f"{path}.pickle").write_bytes(pickle.dumps(examine(load(path))))
