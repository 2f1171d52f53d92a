"""The catalog's entries for swap tests and what they are made of."""

from qiskit.circuit import QuantumCircuit

from qsvm_circuits import gates
from qsvm_circuits.analysis.circuit_parts import CircuitParts
from qsvm_circuits.analysis.entries.entry import Entry, mapped, uniform
from qsvm_circuits.gates.block import Lazy, Wires
from qsvm_circuits.problem.features import dense, qubits_for


def _distance(parts: CircuitParts) -> gates.DistanceGate:
    return gates.DistanceGate(parts.row, parts.problem.rows[-1:], loading=parts.model.loading)


def _fidelity(parts: CircuitParts) -> Lazy:
    last = mapped(parts, parts.problem.rows[-1:])[1]
    return gates.FidelityGate(*mapped(parts, parts.row), last)


def _swap_test(parts: CircuitParts) -> Lazy:
    return gates.SwapTestGate(qubits_for(parts.row.shape[1]))


def _two_rows(parts: CircuitParts, circuit: QuantumCircuit, wires: Wires) -> None:
    for row, register in ((parts.row, wires.a), (parts.problem.rows[-1:], wires.b)):
        circuit.append(gates.AmplitudeGate(dense(row)[0], label="|x̂⟩"), register)


OVERLAPS = {
    "norm-evolution": Entry(
        "The evolution under σx that turns a flag by either row's length.",
        lambda p: gates.NormEvolutionGate(_distance(p).norms.rotation),
        uniform("norm"),
    ),
    "norm-estimation": Entry(
        "Turns a flag by the lengths of the row and of the last training row.",
        lambda p: _distance(p).norms,
    ),
    "pair-loader": Entry(
        "Loads the row or the last training row, as a branch qubit decides.",
        lambda p: _distance(p).rows,
        uniform("branch"),
    ),
    "swap-test": Entry(
        "Reads 0 with probability (1 + |⟨a|b⟩|²)/2.", _swap_test, _two_rows, ("test",)
    ),
    "fidelity": Entry(
        "Measures a feature map's kernel between the row and the last training row.",
        _fidelity,
        observed=("test",),
    ),
    "distance": Entry(
        "Measures the signed distance from the row to the last training row.",
        _distance,
        observed=("test", "flag"),
    ),
    "grover": Entry(
        "The Grover iteration of the distance circuit.",
        lambda p: gates.GroverGate(_distance(p), "test"),
        observed=("test",),
    ),
    "amplitude-estimation": Entry(
        "The distance circuit and one Grover iteration, which triples its angle.",
        lambda p: gates.AmplitudeEstimationGate(_distance(p), "test", 1),
        observed=("test",),
    ),
}
