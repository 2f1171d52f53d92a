"""Writing a study to a folder: all of its files, or none."""

import json
import os
from contextlib import ExitStack, suppress
from pathlib import Path

from qsvm_circuits.analysis.figures import figure_bytes
from qsvm_circuits.common.interrupts import raised_interrupts
from qsvm_circuits.files.atomic import atomic_write
from qsvm_circuits.study import FILES
from qsvm_circuits.study.findings import Study
from qsvm_circuits.study.noise_study import NoiseStudy
from qsvm_circuits.study.plots import plot_study


def save_study(study: Study | NoiseStudy, folder: str | os.PathLike[str]) -> None:
    """Write study.csv, study.json and study.png, making the folder if need be."""
    contents = (
        study.frame().to_csv(index=False, lineterminator="\n").encode(),
        f"{json.dumps(study.as_dict(), indent=1)}\n".encode(),
        figure_bytes(plot_study(study), "png"),
    )
    with raised_interrupts(), ExitStack() as stack:  # no draft is moved until all are written
        if not os.path.isdir(folder):
            os.mkdir(folder)
            stack.callback(_remove_if_empty, folder)
        for name, content in zip(FILES, contents, strict=True):
            file = stack.enter_context(atomic_write(Path(folder, name)))
            file.write(content)
            file.flush()


def _remove_if_empty(folder: str | os.PathLike[str]) -> None:
    with suppress(OSError):
        os.rmdir(folder)
