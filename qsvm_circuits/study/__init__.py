"""Cross-validated accuracy against what the circuit spends: ``run_study(X, y)``."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

SWEEPS = ("clock_qubits", "copies", "cutoff", "shots", "rows_kept")
FILES = ("study.csv", "study.json", "study.png")
