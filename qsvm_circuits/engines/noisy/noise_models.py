"""Making and reading Aer's noise models."""

from numbers import Real

from qiskit_aer.noise import NoiseModel, QuantumError, depolarizing_error


def depolarizing(rate: float) -> NoiseModel:
    """Return the noise in which each CX leaves its two qubits fully mixed with chance ``rate``.

    That is Aer's ``depolarizing_error(rate, 2)``. All other operations are perfect.
    """
    check_chance("rate", rate)
    noise = NoiseModel(basis_gates=["u", "cx"])
    noise.add_all_qubit_quantum_error(depolarizing_error(rate, 2), "cx")
    return noise


def error_after(noise: NoiseModel, name: str, qubits: tuple[int, ...]) -> QuantumError | None:
    """Return the error of one gate. As in Aer, one for its qubits overrides one for all."""
    local = noise._local_quantum_errors.get(name, {})
    return local.get(qubits, noise._default_quantum_errors.get(name))


def check_chance(name: str, chance: object) -> None:
    """Refuse what is no probability."""
    if isinstance(chance, bool) or not isinstance(chance, Real) or not 0 <= float(chance) <= 1:
        raise ValueError(f"{name} must be a chance from 0 to 1, got {chance!r}.")
