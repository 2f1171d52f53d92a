"""The quantum least-squares SVM as real Qiskit circuits."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from qsvm_circuits.classifier import QSVMClassifier as QSVMClassifier
    from qsvm_circuits.files.model import load_model as load_model
    from qsvm_circuits.solvers.hhl import HHL as HHL

# Imported on first use, so that `qsvm --help` need not wait for Qiskit.
_MODULES = {
    "HHL": "solvers.hhl",
    "QSVMClassifier": "classifier",
    "load_model": "files.model",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
