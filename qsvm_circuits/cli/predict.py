"""``qsvm predict``."""

from typing import Any

import click
lazy import numpy as np

from qsvm_circuits.cli import options as shared
from qsvm_circuits.cli.outputs import check_outputs
from qsvm_circuits.cli.status import working
from qsvm_circuits.common.wording import note
lazy from qsvm_circuits.cli.predictions import write_predictions
lazy from qsvm_circuits.files.model_file import load_model
lazy from qsvm_circuits.files.tables.new_rows import read_new_rows


@click.command("predict")
@click.argument("path", metavar="MODEL")
@click.argument("data")
@shared.option("-o --output", "PATH", "Write a .csv, .tsv, .xlsx or .json file.")
@shared.json_option
@click.option("--by-position", is_flag=True, help="Match columns by their order, not their names.")
@shared.reading_options
@shared.run_options
@shared.option("--seed", shared.SEED, "Fixes the sampling.")
def command(path: str, data: str, output: str | None, as_json: bool, **options: Any) -> None:
    """Label the rows of DATA with the saved MODEL.

    Prints a line for each row, in order: its label, its decision value and, with shots, that
    value's standard error. A regressor gives its prediction in place of the first two.
    """
    check_outputs(None, output, path, data)
    model = load_model(path).set_params(**{"n_jobs": None} | shared.run_settings(options))
    rows = read_new_rows(model, data, shared.reading(options), by_position=options["by_position"])
    with working("Classifying"):
        decisions = model.decide(rows.X)
    write_predictions(model, decisions, output, as_json, rows.kept)
    if rows.labels is not None and not hasattr(model, "classes_"):
        error = np.sqrt(np.mean((decisions.values - rows.labels) ** 2))
        note(f"The root mean square error against the labels in {data} is {error:.4g}.")
    elif rows.labels is not None:
        right = int((model.labels_of(decisions.values) == rows.labels).sum())
        note(f"{right:,} of {len(rows.labels):,} agree with the labels in {data}.")
