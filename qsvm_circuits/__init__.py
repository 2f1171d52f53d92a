"""The quantum least-squares SVM as real Qiskit circuits."""

from typing import TYPE_CHECKING

from qsvm_circuits.lazy import lazy_names

if TYPE_CHECKING:
    from qsvm_circuits.classifier import QSVMClassifier as QSVMClassifier
    from qsvm_circuits.files.model import load_model as load_model
    from qsvm_circuits.gates.lowering import lower as lower
    from qsvm_circuits.gates.qram_loader import QRAM as QRAM
    from qsvm_circuits.kernel import SwapTestKernel as SwapTestKernel
    from qsvm_circuits.limits import LimitError as LimitError
    from qsvm_circuits.solvers.base import PrecisionError as PrecisionError
    from qsvm_circuits.solvers.compiled import Compiled as Compiled
    from qsvm_circuits.solvers.hhl import HHL as HHL
    from qsvm_circuits.solvers.kernel import KernelSolver as KernelSolver
    from qsvm_circuits.solvers.qsvt import QSVT as QSVT

_MODULES = {
    "Compiled": "solvers.compiled",
    "HHL": "solvers.hhl",
    "KernelSolver": "solvers.kernel",
    "LimitError": "limits",
    "PrecisionError": "solvers.base",
    "QRAM": "gates.qram_loader",
    "QSVMClassifier": "classifier",
    "QSVT": "solvers.qsvt",
    "SwapTestKernel": "kernel",
    "load_model": "files.model",
    "lower": "gates.lowering",
}
__all__ = list(_MODULES)
__getattr__ = lazy_names(__name__, _MODULES)
