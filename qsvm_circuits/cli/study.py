"""``qsvm study``."""

import math
import os
from itertools import chain, count
from pathlib import Path
from typing import Any

import click
lazy from joblib import cpu_count

from qsvm_circuits.cli import options as shared
from qsvm_circuits.cli.outputs import check_output, show
from qsvm_circuits.cli.workers import obedient_workers
from qsvm_circuits.common.wording import note
from qsvm_circuits.study import FILES, SWEEPS_OF
lazy from qsvm_circuits.study import run_noise_study, run_study, save_study

_SWEEPS = sorted({name.replace("_", "-") for names in SWEEPS_OF.values() for name in names})
_NOISE = "gate-noise"
_AGAINST = [*_SWEEPS, _NOISE]
_FEW_PAIRS = 6
# With fewer rows, workers are not worth starting; with more, each may need gigabytes.
_SHARED_ROWS = range(300, 2_001)


@click.command("study")
@click.argument("data")
@click.option("-o", "--output", metavar="FOLDER", help="[default: a new folder, DATA-study]")
@shared.option("--solver", shared.known("solver"), "[default: hhl; against gate-noise, all]")
@shared.option("--against", _AGAINST, "Vary only this; it may be repeated.", multiple=True)
@click.option("--folds", type=click.IntRange(min=2), default=5, show_default=True)
@shared.jobs_option
@shared.json_option
@shared.table_options
@shared.problem_options
def command(data: str, output: str | None, against: tuple[str, ...], **options: Any) -> None:
    """Cross-validate a solver on DATA, varying one setting at a time.

    Prints the accuracy against the solver's own settings, shots and rows kept,
    beside the exact LS-SVM and SVC, and writes it as study.csv, study.json and study.png.

    --against gate-noise is a study of its own: every solver's error on three rows as the gates
    get worse, and a QRAM's infidelity against its size.
    """
    if _NOISE in against and len(set(against)) > 1:
        raise ValueError(f"--against {_NOISE} is a study of its own, so give it alone.")
    folder = output or _new_folder(data)
    _check_folder(folder, data)
    split = shared.load_split(data, options | {"test_size": 0})
    problem = split.X_train, split.y_train, shared.make_classifier(options, split)
    named = {"seed": options["seed"], "name": Path(data).name}
    study: Any
    if _NOISE in against:
        solvers = options["solver"] and [options["solver"]]
        study = run_noise_study(*problem, solvers=solvers, **named)
    else:
        if (pairs := math.comb(len(set(split.y_train)), 2)) > _FEW_PAIRS:
            note(f"{pairs:,} pairs of classes may take minutes; see --classes and --against.")
        if options["n_jobs"] is None and not against and len(split.y_train) in _SHARED_ROWS:
            problem[-1].set_params(n_jobs=min(options["folds"], cpu_count()))
        settings = [name.replace("-", "_") for name in against] or None
        with obedient_workers():
            study = run_study(*problem, against=settings, folds=options["folds"], **named)
    try:
        show(study.as_dict(), study, options["as_json"])
    finally:  # a closed pipe must not lose the files, nor a full disk the table
        save_study(study, folder)
    note(f"Wrote {', '.join(FILES)} to {folder}.")


def _new_folder(data: str) -> str:
    first = f"{Path(data).stem}-study"
    names = chain([first], (f"{first}-{number}" for number in count(2)))
    return next(name for name in names if not os.path.lexists(name))


def _check_folder(folder: str, data: str) -> None:
    if os.path.isdir(folder):
        for name in FILES:
            check_output(os.path.join(folder, name), data)
    elif os.path.lexists(folder):
        raise ValueError(f"Cannot write to {folder}: it is a file. Give a folder's name.")
    else:
        check_output(Path(folder))
