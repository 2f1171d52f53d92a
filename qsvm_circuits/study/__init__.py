"""Cross-validated accuracy against what the circuit spends: ``run_study(X, y)``."""

lazy from qsvm_circuits.study.findings import Study
lazy from qsvm_circuits.study.noise_study import NoiseStudy, run_noise_study
lazy from qsvm_circuits.study.plots import plot_study
lazy from qsvm_circuits.study.saving import save_study
lazy from qsvm_circuits.study.validation import run_study

__all__ = [
    "FILES",
    "SWEEPS",
    "NoiseStudy",
    "Study",
    "plot_study",
    "run_noise_study",
    "run_study",
    "save_study",
]

SWEEPS: tuple[str, ...] = ("clock_qubits", "copies", "cutoff", "shots", "rows_kept")
SWEEPS_OF = {"hhl": SWEEPS, "primal": ("degree", "shots", "rows_kept")}
FILES = ("study.csv", "study.json", "study.png")
