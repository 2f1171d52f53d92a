"""``qsvm train``."""

import copy
from typing import Any

import click

from qsvm_circuits.cli import options as shared
from qsvm_circuits.cli.outputs import check_outputs, show
from qsvm_circuits.cli.status import working
from qsvm_circuits.common.wording import note
lazy from qsvm_circuits.cli.summary import summarize, summary_text


@click.command("train")
@click.argument("data")
@click.option("--model", "path", metavar="PATH", help="Save the model, its training rows included.")
@shared.json_option
@shared.data_options
@shared.model_options
@shared.run_options
def command(data: str, path: str | None, as_json: bool, **options: Any) -> None:
    """Train on DATA and score held-out rows beside the classical models.

    DATA is a CSV, TSV, xlsx, ARFF, LIBSVM or NumPy file, or one of six-nine, iris, wine,
    breast-cancer and digits.
    """
    check_outputs(path, None, data)
    split = shared.load_split(data, options)
    model = shared.make_classifier(options, split)
    with working("Training"):
        model.fit(split.X_train, split.y_train, split.weights)
    if path is not None:
        saved = copy.copy(model)
        saved.table_layout_ = split.layout
        if split.feature_names is not None:  # in Python, a data frame's columns are then checked
            saved.feature_names_in_ = split.feature_names
        saved.save(path)
        held_out = " --test-size 0 trains on every row." if len(split.y_test) else ""
        note(f"Saved the model of {len(split.y_train):,} training rows to {path}.{held_out}")
    with working("Scoring"):
        summary = summarize(model, split)
    show(summary, summary_text(summary), as_json)
