"""Turning the ``backend`` option into a simulator's name or a device."""

from dataclasses import replace

from qiskit.providers import BackendV2

from qsvm_circuits.engines.base import SIMULATORS, Device
from qsvm_circuits.engines.ibm.account import DEVICE_PREFIX, FAKE_PREFIX, LEAST_BUSY
from qsvm_circuits.engines.ibm.device import IBMDevice


def resolve_backend(
    backend: object, max_qpu_seconds: float | None, seed: int | None = None
) -> str | Device:
    """Return a simulator's name, or the device that the option names. Nothing is contacted."""
    if isinstance(backend, BackendV2) or _names_a_device(backend):
        backend = IBMDevice(backend)
    if isinstance(backend, IBMDevice):
        return replace(backend, max_qpu_seconds=max_qpu_seconds, seed=seed)
    if isinstance(backend, Device) or (isinstance(backend, str) and backend in SIMULATORS):
        return backend
    raise ValueError(
        f"backend must be one of {', '.join(SIMULATORS)}, {LEAST_BUSY}, a name such as "
        f"ibm_kingston or fake_kingston, or a BackendV2, got {backend!r}."
    )


def _names_a_device(backend: object) -> bool:
    return isinstance(backend, str) and (
        backend == LEAST_BUSY or backend.startswith((DEVICE_PREFIX, FAKE_PREFIX))
    )
