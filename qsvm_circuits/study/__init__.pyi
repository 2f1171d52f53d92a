from .findings import Study as Study
from .plots import plot_study as plot_study
from .saving import save_study as save_study
from .validation import run_study as run_study

SWEEPS: tuple[str, ...]
FILES: tuple[str, ...]
