"""The arguments that choose a named circuit's model and row: DATA or ``--model``, and ``--row``."""

import math
from collections.abc import Sequence

import click

from qsvm_circuits.cli import options as shared
from qsvm_circuits.cli.options import Options, option
from qsvm_circuits.common.wording import note
lazy from qsvm_circuits.estimators.classifier import QSVMClassifier
lazy from qsvm_circuits.files.model_file import load_model

_training_options = shared.together(shared.data_options, shared.model_options)
circuit_options = shared.together(
    click.argument("data", required=False),
    option("--model", "PATH", "A saved model, in place of DATA."),
    _training_options,
)


def _numbers(text: str) -> list[float]:
    numbers = [float(number) for number in text.split(",")]
    if not all(map(math.isfinite, numbers)):
        raise ValueError(f"expected finite numbers, got {text!r}.")
    return numbers


row_option = option("--row", "X1,X2,...", "The row to classify; else the first.", type=_numbers)


def planned_model(options: Options) -> QSVMClassifier:
    """Return the saved model, or one sized for DATA. No circuit is run."""
    data, path = options["data"], options["model"]
    if (data is None) == (path is None):
        raise click.UsageError("Give either DATA (a file, or a name such as iris) or --model PATH.")
    if path is None:
        split = shared.load_split(data, options, scored=False)
        model = shared.make_classifier(options, split)
        model.plan(split.X_train, split.y_train, split.weights)
        model.table_layout_ = split.layout
        return model

    refuse_given("a saved model's circuits are fixed", "classes")
    model = load_model(path)
    return model if options["classes"] is None else _pair(model, options["classes"])


def _pair(model: QSVMClassifier, names: Sequence[str]) -> QSVMClassifier:
    if not hasattr(model, "classes_"):
        raise ValueError("The model is a regressor, so leave out --classes.")
    for pair in model.estimators_:
        if sorted(map(str, pair.classes_)) == sorted(names):
            return pair
    known = ", ".join(repr(str(name)) for name in model.classes_)
    raise ValueError(f"With --model, --classes names two of {known}; got {', '.join(names)}.")


def two_class_model(options: Options) -> QSVMClassifier:
    """Return ``planned_model`` or, of several classes, its model of the first two."""
    model = planned_model(options)
    if len(model.models_) == 1:
        return model
    first = model.estimators_[0]
    names = " and ".join(repr(str(name)) for name in first.classes_)
    note(f"Each pair of classes has its own circuits. This is for {names}; see --classes.")
    return first


def refuse_given(reason: str, *allowed: str) -> None:
    """Refuse any option of the data or the model that was given and would be ignored."""
    context = click.get_current_context()
    for name, flag in shared.members(_training_options).items():
        typed = context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE
        if typed and name not in allowed:
            raise click.UsageError(f"{flag} has no effect here: {reason}.")
