"""Turning the ``backend`` option into a simulator's name or a device."""

from qsvm_circuits.engines.base import SIMULATORS, Device


def resolve_backend(backend: object, max_qpu_seconds: float | None) -> str | Device:
    """Return a simulator's name, or the device that the option names."""
    if isinstance(backend, Device) or (isinstance(backend, str) and backend in SIMULATORS):
        return backend
    raise ValueError(f"backend must be one of {', '.join(SIMULATORS)}, got {backend!r}.")
