"""The quantum least-squares SVM as real Qiskit circuits."""

lazy from qsvm_circuits.common.limits import LimitError
lazy from qsvm_circuits.engines.branches.query_fidelity import query_fidelity
lazy from qsvm_circuits.engines.execution import run
lazy from qsvm_circuits.engines.reader import UnknownBlockError
lazy from qsvm_circuits.estimators.classifier import QSVMClassifier
lazy from qsvm_circuits.estimators.feature_map_kernel import FeatureMapKernel
lazy from qsvm_circuits.estimators.linear_system import Solution, solve
lazy from qsvm_circuits.estimators.regressor import QSVMRegressor
lazy from qsvm_circuits.estimators.shot_noise import UnresolvedError
lazy from qsvm_circuits.estimators.swap_test_kernel import SwapTestKernel
lazy from qsvm_circuits.files.model_file import load_model
lazy from qsvm_circuits.gates.loading.qram_loader import QRAM
lazy from qsvm_circuits.gates.loading.qrom_loader import QROM
lazy from qsvm_circuits.gates.lowering import lower
lazy from qsvm_circuits.hardware.budget import BudgetError
lazy from qsvm_circuits.hardware.device import IBMDevice
lazy from qsvm_circuits.hardware.listing import list_runs
lazy from qsvm_circuits.hardware.service import LostJobError
lazy from qsvm_circuits.hardware.submission import collect, estimate, submit
lazy from qsvm_circuits.solvers.compiled import Compiled
lazy from qsvm_circuits.solvers.hhl import HHL
lazy from qsvm_circuits.solvers.kernel_solver import KernelSolver
lazy from qsvm_circuits.solvers.primal import Primal
lazy from qsvm_circuits.solvers.qsvt import QSVT
lazy from qsvm_circuits.solvers.solver import PrecisionError
lazy from qsvm_circuits.solvers.walk import Walk

__all__ = [
    "HHL",
    "QRAM",
    "QROM",
    "QSVT",
    "BudgetError",
    "Compiled",
    "FeatureMapKernel",
    "IBMDevice",
    "KernelSolver",
    "LimitError",
    "LostJobError",
    "PrecisionError",
    "Primal",
    "QSVMClassifier",
    "QSVMRegressor",
    "Solution",
    "SwapTestKernel",
    "UnknownBlockError",
    "UnresolvedError",
    "Walk",
    "collect",
    "estimate",
    "list_runs",
    "load_model",
    "lower",
    "query_fidelity",
    "run",
    "solve",
    "submit",
]
