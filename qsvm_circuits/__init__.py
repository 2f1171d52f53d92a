"""The quantum least-squares SVM as real Qiskit circuits."""

from typing import TYPE_CHECKING

from qsvm_circuits.lazy import lazy_names

if TYPE_CHECKING:
    from qsvm_circuits.classifier import QSVMClassifier as QSVMClassifier
    from qsvm_circuits.engines.ibm.budget import BudgetError as BudgetError
    from qsvm_circuits.engines.ibm.device import IBMDevice as IBMDevice
    from qsvm_circuits.engines.ibm.service import LostJobError as LostJobError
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
    from qsvm_circuits.submission.listing import list_runs as list_runs
    from qsvm_circuits.submission.runs import collect as collect
    from qsvm_circuits.submission.runs import estimate as estimate
    from qsvm_circuits.submission.runs import submit as submit

_MODULES = {
    "BudgetError": "engines.ibm.budget",
    "Compiled": "solvers.compiled",
    "HHL": "solvers.hhl",
    "IBMDevice": "engines.ibm.device",
    "KernelSolver": "solvers.kernel",
    "LimitError": "limits",
    "LostJobError": "engines.ibm.service",
    "PrecisionError": "solvers.base",
    "QRAM": "gates.qram_loader",
    "QSVMClassifier": "classifier",
    "QSVT": "solvers.qsvt",
    "SwapTestKernel": "kernel",
    "collect": "submission.runs",
    "estimate": "submission.runs",
    "list_runs": "submission.listing",
    "load_model": "files.model",
    "lower": "gates.lowering",
    "submit": "submission.runs",
}
__all__ = list(_MODULES)
__getattr__ = lazy_names(__name__, _MODULES)
