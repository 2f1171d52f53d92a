"""Where results go. A path that cannot be written, or holds something else, is refused early."""

import json
import os

import click

lazy from qsvm_circuits.files.archive import check_replaceable
lazy from qsvm_circuits.files.atomic import check_writable

type Path = str | os.PathLike[str] | None

_LABEL_ENDINGS = (".csv", ".tsv", ".xlsx", ".json", ".txt", "")


def show(facts: object, text: object, as_json: bool) -> None:
    """Print a result: its facts, which may hold arrays, as JSON, or else its text."""
    click.echo(json.dumps(facts, default=lambda array: array.tolist()) if as_json else text)


def check_output(path: Path, *inputs: Path) -> None:
    """Refuse an output that cannot be written, or that is one of the inputs."""
    if path is None:
        return
    check_writable(path)
    existing = [name for name in inputs if name and os.path.exists(name) and os.path.exists(path)]
    if any(os.path.samefile(name, path) for name in existing):
        raise ValueError(f"Cannot write {path}: it is an input of this command. Give another name.")


def check_outputs(model: str | None, labels: str | None, *inputs: Path) -> None:
    """Check the paths of ``--model`` and of the predictions' ``--output``."""
    check_output(model, *inputs)
    check_output(labels, *inputs)
    if model:
        check_replaceable(model, "model")
    if labels and os.path.splitext(labels)[1].lower() not in _LABEL_ENDINGS:
        raise ValueError(f"Cannot write {labels}: predictions are .csv, .tsv, .xlsx or .json.")
    if model and labels and os.path.realpath(model) == os.path.realpath(labels):
        raise click.UsageError(f"--model and --output both name {model}.")
