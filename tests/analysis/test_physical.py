import json

import pytest
from qiskit import QuantumCircuit

from qsvm_circuits.analysis import circuit_resources
from qsvm_circuits.gates.lowering import repeat


def reference_case(n):
    """100 qubits, and n each of T gates, Toffolis, rotations and measurements."""
    body, circuit = QuantumCircuit(3), QuantumCircuit(100)
    body.t(0)
    body.ccx(0, 1, 2)
    body.rz(0.1, 0)
    body.reset(1)  # a measurement, as far as a code is concerned
    repeat(circuit, body.to_instruction(), n, circuit.qubits[:3])
    return circuit_resources(circuit)


# Recorded from Microsoft's estimator (qdk 1.35) with qubit_gate_ns_e3 and a budget of 0.01.
@pytest.mark.parametrize(
    ("n", "qubits", "seconds"), [(10**6, 669_340, 218), (10**12, 1_735_140, 4.88e8)]
)
def test_it_agrees_with_microsofts_estimator(n, qubits, seconds):
    cost = reference_case(n).physical(error_rate=1e-3, budget=0.01)
    assert cost.seconds == pytest.approx(seconds, rel=0.05)
    assert cost.qubits == pytest.approx(qubits, rel=0.25)


@pytest.mark.parametrize("error_rate", [1e-9, 1e-4, 1e-3, 9.9e-3])
@pytest.mark.parametrize("n", [1, 10**6, 2**100])
def test_the_budget_is_kept_and_the_factories_keep_up_at_any_size(n, error_rate):
    cost = reference_case(n).physical(error_rate, budget=0.03)
    assert cost.logical["Toffolis"] == n

    def tile_error(distance):
        return 0.03 * (error_rate / 0.01) ** ((distance + 1) / 2)

    exposed = cost.tiles * cost.cycles
    assert exposed * tile_error(cost.code_distance) <= 0.01
    assert cost.code_distance == 3 or exposed * tile_error(cost.code_distance - 2) > 0.01
    state_error = error_rate
    for distance in cost.factory.distances:
        state_error = 35 * state_error**3 + 7.1 * tile_error(distance)
    assert cost.t_states * state_error <= 0.01
    assert cost.factories * cost.seconds >= cost.t_states * cost.factory.seconds * (1 - 1e-12)
    assert cost.seconds >= cost.cycles * cost.code_distance * 400e-9 * (1 - 1e-12)


def test_slower_gates_take_longer_on_as_many_qubits():
    logical = reference_case(10**6)
    quick, slow = logical.physical(), logical.physical(gate_seconds=5e-5, measurement_seconds=1e-4)
    assert (slow.qubits, slow.seconds) == (quick.qubits, pytest.approx(1000 * quick.seconds))


def test_clifford_gates_need_no_factory():
    circuit = QuantumCircuit(2)
    circuit.h(0)
    circuit.cx(0, 1)
    cost = circuit_resources(circuit).physical()
    assert (cost.factories, cost.qubits) == (0, cost.tiles * 2 * cost.code_distance**2)


def test_every_assumption_is_printed_and_the_figures_are_marked():
    cost = reference_case(10**6).physical(2e-4, gate_seconds=7e-8, budget=0.02)
    text = str(cost)
    assert all(line in text for line in json.loads(json.dumps(cost.as_dict()))["assumptions"])
    assert all(given in text for given in ("0.0002", "70 ns", "100 ns", "0.02"))
    assert f"~{cost.qubits:,}" in text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"error_rate": 0.01}, "threshold of 0.01"),
        ({"error_rate": 0.5}, "threshold of 0.01"),
        ({"error_rate": 0}, "error_rate must be a positive"),
        ({"gate_seconds": float("nan")}, "gate_seconds"),
        *(({"budget": bad}, "between 0 and 1") for bad in (0, 1, -0.1, float("nan"), None, "1%")),
        ({"budget": 1e-300}, "too small"),
    ],
)
def test_bad_input_is_named(options, message):
    with pytest.raises(ValueError, match=message):
        reference_case(10).physical(**options)
