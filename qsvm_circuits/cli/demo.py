"""``qsvm demo``."""

import click

from qsvm_circuits.cli.options import json_option, load_split, make_classifier
from qsvm_circuits.common.wording import note
lazy from qsvm_circuits.cli.summary import print_summary, summarize

_OPTIONS = {"classes": ["versicolor", "virginica"], "backend": "aer", "seed": 0}


@click.command("demo")
@json_option
def command(as_json: bool) -> None:
    """Train on 70 Iris flowers on Aer and classify 30 others.

    This is `qsvm train iris --classes versicolor,virginica --backend aer`.
    """
    note("Training the quantum LS-SVM on Iris, versicolor against virginica, on Aer ...")
    split = load_split("iris", _OPTIONS)
    model = make_classifier(_OPTIONS, split).fit(split.X_train, split.y_train)
    note(f"Classifying {len(split.y_test)} held-out rows ...")
    print_summary(summarize(model, split), as_json)
