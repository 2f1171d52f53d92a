"""Cross-validated accuracy against what the circuit spends: ``run_study(X, y)``."""

from typing import TYPE_CHECKING

from qsvm_circuits.lazy import lazy_names

if TYPE_CHECKING:
    from qsvm_circuits.study.findings import Study as Study
    from qsvm_circuits.study.plots import plot_study as plot_study
    from qsvm_circuits.study.saving import save_study as save_study
    from qsvm_circuits.study.validation import run_study as run_study

SWEEPS = ("clock_qubits", "copies", "cutoff", "shots", "rows_kept")
FILES = ("study.csv", "study.json", "study.png")

_MODULES = {
    "Study": "findings",
    "plot_study": "plots",
    "run_study": "validation",
    "save_study": "saving",
}
__all__ = list(_MODULES)
__getattr__ = lazy_names(__name__, _MODULES)
