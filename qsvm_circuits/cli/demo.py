"""``qsvm demo``."""

import click

from qsvm_circuits.cli import train
from qsvm_circuits.cli.options import json_option
from qsvm_circuits.common.wording import note


@click.command("demo")
@json_option
def command(as_json: bool) -> None:
    """Train on 70 Iris flowers on Aer and classify 30 others.

    This is `qsvm train iris --classes versicolor,virginica --backend aer`.
    """
    note("Training the quantum LS-SVM on Iris, versicolor against virginica, on Aer ...")
    options = {"classes": ["versicolor", "virginica"], "backend": "aer", "as_json": as_json}
    click.get_current_context().invoke(train.command, data="iris", **options)
