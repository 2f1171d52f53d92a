"""Making and reading Aer's noise models."""

from functools import cache
from itertools import product
from numbers import Real

from qiskit.circuit import QuantumCircuit
from qiskit.transpiler import TranspilerError
from qiskit_aer import AerSimulator
from qiskit_aer.noise import NoiseModel, QuantumError, depolarizing_error

from qsvm_circuits.gates.lowering import STANDARD_GATES, translated

DEPOLARIZING = "depolarizing:"  # and a rate, as the name of a backend


@cache
def depolarizing(name: str) -> NoiseModel:
    """Return the noise of ``"depolarizing:RATE"``: ``depolarizing_error(RATE, 2)`` on each CX."""
    rate: str | float = name.removeprefix(DEPOLARIZING)
    try:
        check_chance("A depolarizing rate", rate := float(rate))
    except ValueError:
        check_chance("A depolarizing rate", rate)
    noise = NoiseModel()
    noise.add_all_qubit_quantum_error(depolarizing_error(rate, 2), "cx")
    return noise


def error_after(noise: NoiseModel, name: str, qubits: tuple[int, ...]) -> QuantumError | None:
    """Return the error of one gate. As in Aer, one for its qubits overrides one for all."""
    local = noise._local_quantum_errors.get(name, {})
    error = local.get(qubits, noise._default_quantum_errors.get(name))
    if error is None and local and len(qubits) > 1:
        raise ValueError(
            f"The noise model has errors on {name!r} for some qubits, but none for {qubits}, "
            "where this circuit has one. Add an error for all qubits or, to route circuits onto "
            "those pairs, give the AerSimulator a coupling_map."
        )
    return error


def noisy_basis(noise: NoiseModel) -> list[str]:
    """Return the gates that have errors, with as few others as make any circuit.

    A basis with more would let gates slip past their errors: cx past one on cz, say.
    """
    noisy = set(noise.noise_instructions) - {"measure", "reset"}
    on_one_qubit = noisy & NoiseModel._1qubit_instructions
    if noise._custom_noise_passes:
        raise ValueError(
            "The noise model has errors on delay, which only a device's schedule has. For a "
            "device's noise, give AerSimulator.from_backend(device) as the backend."
        )
    unmet = sorted(noisy - (STANDARD_GATES - {"delay", "barrier"}))
    unmet += ["id"] * (on_one_qubit == {"id"})  # alone it stands for idle time
    unmet += [f"a joint readout of {on}" for on in noise._local_readout_errors if len(on) > 1]
    if unmet:
        raise ValueError(
            f"The noise model has errors on {', '.join(unmet)}, which no lowered circuit has. "
            "Put errors on standard gates, resets and single measurements."
        )
    return _completed(frozenset(noisy), bool(on_one_qubit))


def in_noisy_gates(simulator: AerSimulator) -> AerSimulator:
    """Return the simulator with such a basis that no transpiled gate slips past its errors."""
    noise, target = simulator.options.noise_model, simulator.target
    entangling = {gate.name for gate in target.operations if gate.num_qubits == 2}
    noisy = STANDARD_GATES.intersection(noise.noise_instructions)
    if entangling <= noise._local_quantum_errors.keys() and noisy <= set(target):
        return simulator  # as with a model made from a device
    options = dict(simulator.options.items())
    return AerSimulator(
        **options | {"coupling_map": simulator.coupling_map, "basis_gates": noisy_basis(noise)}
    )


@cache
def _completed(noisy: frozenset[str], on_one_qubit: bool) -> list[str]:
    any_circuit = QuantumCircuit(2)
    any_circuit.u(1, 2, 3, 0)
    any_circuit.cx(0, 1)
    turns = ([], ["rz"], ["rz", "sx"]) if on_one_qubit else (["u"],)
    for added in product(turns, ([], ["cx"])):
        try:
            translated(any_circuit, basis := sorted(noisy.union(*added)))
            break
        except TranspilerError:
            pass
    return basis


def check_chance(name: str, chance: object) -> None:
    """Refuse what is no probability."""
    if isinstance(chance, bool) or not isinstance(chance, Real) or not 0 <= float(chance) <= 1:
        raise ValueError(f"{name} must be a chance from 0 to 1, got {chance!r}.")
