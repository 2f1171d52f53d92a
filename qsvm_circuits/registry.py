"""The solvers, kernels and loaders that options can name. A new one is one line here."""

from importlib import import_module
from typing import Any

from qsvm_circuits.common.checks import check_choice

# Paths and not classes, so that the command line can list the names without importing Qiskit.
KINDS = {
    "solver": {
        "hhl": "solvers.hhl.HHL",
        "kernel": "solvers.kernel_solver.KernelSolver",
        "qsvt": "solvers.qsvt.QSVT",
        "walk": "solvers.walk.Walk",
        "compiled": "solvers.compiled.Compiled",
        "primal": "solvers.primal.Primal",
    },
    "kernel": {
        "linear": "problem.kernels.Linear",
        "poly": "problem.polynomial.Polynomial",
        "rbf": "problem.rbf.RBF",
        "precomputed": "problem.given_kernel.Precomputed",
    },
    "loader": {
        "rotations": "gates.loading.rotation_loader.Rotations",
        "qram": "gates.loading.qram_loader.QRAM",
        "qrom": "gates.loading.qrom_loader.QROM",
    },
}

# The only calls from a part of the package to a part that is built on it.
_DOWNSTREAM = {
    "counter": "analysis.counting.counter.GateCounter",
    "device": "hardware.device.named_device",
    "experiment": "analysis.catalog.build_experiment",
    "resources": "analysis.model_costs.resources",
    "save": "files.model_file.save_model",
}


def find(kind: str, name: Any) -> Any:
    """Return the class of the solver, kernel or loader with this name."""
    check_choice(kind, name, KINDS[kind])
    return _imported(KINDS[kind][name])


def downstream(name: str) -> Any:
    """Return one of the ``_DOWNSTREAM`` functions."""
    return _imported(_DOWNSTREAM[name])


def _imported(path: str) -> Any:
    module, _, attribute = path.rpartition(".")
    return getattr(import_module(f"qsvm_circuits.{module}"), attribute)
