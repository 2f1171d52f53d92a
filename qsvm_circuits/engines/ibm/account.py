"""Finding devices by name, with the account that Qiskit Runtime itself has saved."""

from functools import cache
from typing import Any

from qiskit.providers import BackendV2
from qiskit.providers.exceptions import QiskitBackendNotFoundError

LEAST_BUSY = "least_busy"
FAKE_PREFIX = "fake_"
DEVICE_PREFIX = "ibm_"


def runtime() -> Any:
    """Return the ``qiskit_ibm_runtime`` package, or say how to install it."""
    try:
        import qiskit_ibm_runtime
    except ImportError:
        raise ValueError(
            'IBM\'s devices and their fakes need Qiskit Runtime: pip install "qsvm-circuits[ibm]".'
        ) from None
    return qiskit_ibm_runtime


@cache
def service() -> Any:
    """Log in to IBM Quantum. Runtime's own messages are dropped: they can quote the account."""
    client = runtime()
    try:
        return client.QiskitRuntimeService()
    except (client.exceptions.IBMAccountError, ValueError):
        raise ValueError(
            "No IBM Quantum account is saved, or IBM could not confirm it. Save one with "
            "QiskitRuntimeService.save_account(token=..., instance=...), or set QISKIT_IBM_TOKEN "
            'and QISKIT_IBM_INSTANCE. The backend "fake_kingston" needs no account.'
        ) from None
    except Exception as error:
        raise ConnectionError(
            f"Could not log in to IBM Quantum ({type(error).__name__}). "
            "Check the connection and the saved account, then try again."
        ) from None


def find_backend(name: str) -> BackendV2:
    """Return the fake or real device of this name. Only a real one contacts IBM."""
    if name.startswith(FAKE_PREFIX):
        return _fake_backend(name)
    account = service()
    try:
        return account.least_busy() if name == LEAST_BUSY else account.backend(name)
    except QiskitBackendNotFoundError:
        names = ", ".join(backend.name for backend in account.backends()) or "none"
        raise ValueError(
            f"This account has no working device for backend={name!r}. Its devices are: {names}."
        ) from None


@cache
def _fake_backend(name: str) -> BackendV2:
    runtime()
    from qiskit_ibm_runtime import fake_provider

    # By class, since Runtime's own look-up first loads every one of them.
    fakes = {
        fake.backend_name: fake
        for fake in vars(fake_provider).values()
        if hasattr(fake, "backend_name")
    }
    if name not in fakes:
        raise ValueError(
            f"There is no backend {name!r}. The fakes are: {', '.join(sorted(fakes))}."
        )
    return fakes[name]()
