"""``qsvm predict``."""

from typing import Any

import click

from qsvm_circuits.cli.options import (
    json_option,
    load_rows,
    note,
    reading_options,
    run_options,
    run_settings,
)
from qsvm_circuits.cli.outputs import check_outputs
from qsvm_circuits.cli.status import working
lazy from qsvm_circuits.cli.predictions import write_predictions
lazy from qsvm_circuits.files.model_file import load_model


@click.command("predict")
@click.argument("path", metavar="MODEL")
@click.argument("data")
@click.option("-o", "--output", metavar="PATH", help="Write a .csv, .tsv, .xlsx or .json file.")
@json_option
@click.option("--by-position", is_flag=True, help="Match columns by their order, not their names.")
@reading_options
@run_options
@click.option("--seed", type=click.IntRange(0, 2**32 - 1), help="Fixes the sampling.")
def command(path: str, data: str, output: str | None, as_json: bool, **options: Any) -> None:
    """Label the rows of DATA with the saved MODEL.

    Prints a line for each row, in order: its label, its decision value and, with shots, that
    value's standard error.
    """
    check_outputs(None, output, path, data)
    model = load_model(path).set_params(**{"n_jobs": None} | run_settings(options))
    rows = load_rows(model, data, options)
    with working("Classifying"):
        decisions = model.decide(rows.X)
    write_predictions(model, decisions, output, as_json, rows.kept)
    if rows.labels is not None:
        right = int((model.labels_of(decisions.values) == rows.labels).sum())
        note(f"{right:,} of {len(rows.labels):,} agree with the labels in {data}.")
