"""Reaching IBM with the account that Qiskit Runtime itself has saved, without showing it."""

import logging
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from qiskit.exceptions import QiskitError
from qiskit.providers import BackendV2

from qsvm_circuits.hardware.batches import rep_delay

LEAST_BUSY = "least_busy"
FAKE_PREFIX = "fake_"
DEVICE_PREFIX = "ibm_"
SIMULATED = " (simulated)"

_TRY_AGAIN = "Check the connection and the saved account, then try again."
_CREDENTIAL = re.compile(r"(crn(:|%3A)|Bearer |apikey[ =])[^\s'\"]+")
_FREE_PRICING = ("free", "trial")


def runtime() -> Any:
    """Return the ``qiskit_ibm_runtime`` package, or say how to install it."""
    try:
        import qiskit_ibm_runtime
    except ImportError:
        raise ValueError(
            'IBM\'s devices and their fakes need Qiskit Runtime, the extra "ibm". In a clone of '
            'this project, run: pip install ".[ibm]"'
        ) from None
    return qiskit_ibm_runtime


@cache
def service() -> Any:
    """Log in to IBM Quantum. Runtime's own messages are dropped: they can quote the account."""
    client = runtime()
    try:
        with _discreetly():
            return client.QiskitRuntimeService()
    except client.exceptions.IBMAccountError, ValueError:
        raise ValueError(
            "No IBM Quantum account is saved, or IBM could not be reached to confirm it. Save one "
            "with QiskitRuntimeService.save_account(token=..., instance=...), or set "
            'QISKIT_IBM_TOKEN and QISKIT_IBM_INSTANCE. "fake_kingston" needs no account.'
        ) from None
    except Exception as error:
        raise ConnectionError(
            f"Could not log in to IBM Quantum ({type(error).__name__}). {_TRY_AGAIN}"
        ) from None


def find_backend(name: str) -> BackendV2:
    """Return the fake or real device of this name. Only a real one contacts IBM."""
    if name.startswith(FAKE_PREFIX):
        return _fake_backend(name)
    with contacting():
        if found := _backends(name):
            return found[0]
        names = [backend.name for backend in _backends()]
    # Runtime reports a device that it could not fetch as one that does not exist.
    if not names or name in names:
        raise ConnectionError(f"IBM Quantum gave no device for backend={name!r}. {_TRY_AGAIN}")
    raise ValueError(
        f"This instance has no device for backend={name!r}. Its devices are: {', '.join(names)}."
    )


def least_busy_first() -> list[BackendV2]:
    """Return the working devices by their queues, those that charge most for a shot last.

    Runtime's own ``least_busy`` pools all of an account's instances, paid ones included.
    """
    with contacting():
        states = [(backend, backend.status(), rep_delay(backend)) for backend in _backends()]
    working = [each for each in states if each[1].operational and each[1].status_msg == "active"]
    if not working:
        raise ConnectionError(f"IBM Quantum gave no working device. {_TRY_AGAIN}")
    slow = 2 * min(pause for _, _, pause in working)
    working.sort(key=lambda each: (each[2] > slow, each[1].pending_jobs))
    return [backend for backend, _, _ in working]


def allowance(backend: Any) -> dict[str, float]:
    """Return the seconds and resource units that a device's instance has left, where limited."""
    with contacting():
        backend.service._get_or_create_cloud_client(backend._instance)  # the one that is asked
        usage = backend.service.usage()
    left = {"seconds": "usage_remaining_seconds", "resource_units": "usage_remaining_ru"}
    known = {unit: usage[key] for unit, key in left.items() if key in usage}
    return dict.fromkeys(known or ["seconds"], 0.0) if usage.get("usage_limit_reached") else known


def _backends(name: str | None = None) -> list[Any]:
    """Return the devices of the instance that the account names, or else of its first free one."""
    account = service()
    # These are the instances of the account's saved region and tags.
    free = (
        i["crn"] for i in account._backend_instance_groups if i["pricing_type"] in _FREE_PRICING
    )
    if instance := account.active_account().get("instance") or next(free, None):
        return account.backends(name, instance=instance)
    raise ValueError(
        "This account has no free instance, and a paid one is used only if you name it: "
        "QiskitRuntimeService.save_account(..., instance=...), or QISKIT_IBM_INSTANCE."
    )


@contextmanager
def contacting(advice: str = _TRY_AGAIN) -> Iterator[None]:
    """Report a failed request in one message that says how to carry on."""
    try:
        with _discreetly():
            yield
    except (QiskitError, OSError) as error:
        raise ConnectionError(
            f"A request to IBM Quantum failed: {redacted(error)}. {advice}"
        ) from None


def redacted(message: object) -> str:
    """Return the service's words on one line, without the account's instance or key."""
    return _CREDENTIAL.sub("<hidden>", " ".join(str(message).split())).strip("'.")


@contextmanager
def _discreetly() -> Iterator[None]:
    """Pass on Runtime's warnings and log lines, some of which name the instance, redacted."""
    for name in list(logging.root.manager.loggerDict):  # a filter does not reach child loggers
        if name.startswith("qiskit_ibm_runtime"):
            logging.getLogger(name).addFilter(_redact_log_line)
    try:
        with warnings.catch_warnings(record=True, action="always") as caught:
            yield
    finally:
        for warning in caught:
            warnings.warn(redacted(warning.message), warning.category, stacklevel=1)


def _redact_log_line(line: logging.LogRecord) -> bool:
    line.msg, line.args = redacted(line.getMessage()), ()
    return True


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
