"""The solvers, kernels and loaders that options can name. A new one is one line here."""

from importlib import import_module
from typing import Any

from qsvm_circuits.options import check_choice

# Paths and not classes, so that the command line can list the names without importing Qiskit.
KINDS = {
    "solver": {
        "hhl": "solvers.hhl.HHL",
        "kernel": "solvers.kernel.KernelSolver",
        "qsvt": "solvers.qsvt.QSVT",
        "compiled": "solvers.compiled.Compiled",
    },
    "kernel": {
        "linear": "problem.kernels.Linear",
        "poly": "problem.polynomial.Polynomial",
        "rbf": "problem.rbf.RBF",
        "precomputed": "problem.given_kernel.Precomputed",
    },
    "loader": {
        "rotations": "gates.rotation_loader.Rotations",
        "qram": "gates.qram_loader.QRAM",
    },
}


def find(kind: str, name: Any) -> Any:
    """Return the class of the solver, kernel or loader with this name."""
    check_choice(kind, name, KINDS[kind])
    module, _, attribute = KINDS[kind][name].rpartition(".")
    return getattr(import_module(f"qsvm_circuits.{module}"), attribute)
