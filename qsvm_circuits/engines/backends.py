"""Turning the ``backend`` option into a simulator's name or a device."""

from qsvm_circuits import registry
from qsvm_circuits.engines.execution import SIMULATORS, Device


def resolve_backend(
    backend: object, max_qpu_seconds: float | None, seed: int | None = None
) -> str | Device:
    """Return a simulator's name, or the device that the option names. Nothing is contacted."""
    if isinstance(backend, str) and backend in SIMULATORS:
        return backend
    return registry.downstream("device")(backend, max_qpu_seconds, seed)
