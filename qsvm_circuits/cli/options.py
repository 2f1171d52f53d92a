"""The options that commands share, and the data split and classifier that they stand for.

A command gathers them in ``**options``::

    @click.command()
    @click.argument("data")
    @data_options
    @model_options
    @run_options
    @json_option
    def command(data: str, as_json: bool, **options: Any) -> None:
        split = load_split(data, options)
        model = make_classifier(options, split).fit(split.X_train, split.y_train)

An option that was not given is ``None`` or absent, so that the Python default applies.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any

import click

from qsvm_circuits import registry
from qsvm_circuits.cli.workers import obedient_workers
from qsvm_circuits.common.wording import note as note
lazy from qsvm_circuits.estimators.classifier import QSVMClassifier
lazy from qsvm_circuits.files.tables.new_rows import NewRows, read_new_rows
lazy from qsvm_circuits.files.tables.split import Split, read_split
lazy from qsvm_circuits.files.tables.table import Reading

Options = Mapping[str, Any]
type Decorator = Callable[[Any], Any]

_COUNT = click.IntRange(min=1)
_SOLVER_SETTINGS = ["clock_qubits", "evolution_time", "steps", "cutoff", "qsvt_degree", "kappa"]
_SOLVER_SETTINGS += ["gains", "matrix", "amplitude_estimation", "denoise"]
_SETTINGS = {"solver": _SOLVER_SETTINGS, "loader": ["bits"]}
_FIELDS = {"qsvt_degree": "degree"}  # --degree is the kernel's
_MODEL = ["C", "kernel", "degree", "gamma", "coef0", "fit_intercept", "standardize", "tol"]
_MODEL += ["target", "prune_to", *_SETTINGS]
_RUN = ("backend", "shots", "max_qpu_seconds", "n_jobs")


def together(*options: Decorator) -> Decorator:
    """Return one decorator that adds all these options."""

    def decorate(function: Any) -> Any:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


def _names(context: click.Context, parameter: click.Parameter, text: str | None) -> Any:
    return None if text is None else [name.strip() for name in text.split(",")]


def _jobs(context: click.Context, parameter: click.Parameter, jobs: int | None) -> int | None:
    if jobs is not None:
        context.with_resource(obedient_workers())
    return jobs


def _gamma(text: str) -> str | float:
    return text if text in ("scale", "auto") else float(text)


def _delimiter(text: str) -> str:
    delimiter = {"tab": "\t", "\\t": "\t", "space": " "}.get(text, text)
    if len(delimiter) != 1 or not delimiter.isascii() or delimiter in '"\r\n':
        raise ValueError(f"expected one character, tab or space, got {text!r}.")
    return delimiter


def _choice(kind: str) -> click.Choice:
    return click.Choice([name for name in registry.KINDS[kind] if name != "precomputed"])


json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
jobs_option = click.option(
    "--n-jobs", type=int, callback=_jobs, help="Workers for a measured kernel or a study's folds."
)

reading_options = together(
    click.option(
        "--label", metavar="COLUMN", help="The label's column, by name or by number from 1."
    ),
    click.option(
        "--missing",
        type=click.Choice(["drop", "fill"]),
        help="Leave out rows with missing values, or fill those in from the training rows.",
    ),
    click.option("--na", metavar="TEXT", multiple=True, help="Another word for a missing value."),
    click.option("--ignore", metavar="COLUMN", multiple=True, help="Leave out a column."),
    click.option(
        "--header",
        type=click.IntRange(min=0),
        metavar="ROW",
        help="The row of column names; 0 for none.",
    ),
    click.option("--delimiter", type=_delimiter, metavar="CHAR", help="A character, tab or space."),
    click.option("--decimal", type=click.Choice([".", ","]), help="The decimal mark."),
    click.option("--encoding", metavar="NAME", help="Of a text file.  [default: utf-8]"),
    click.option("--sheet", metavar="NAME", help="The sheet of a workbook."),
)

table_options = together(
    reading_options,
    click.option("--keep", metavar="COLUMN", multiple=True, help="Keep a column of row numbers."),
    click.option(
        "--categorical",
        metavar="COLUMN",
        multiple=True,
        help="Take a column's cells as categories, just as written.",
    ),
    click.option("--classes", metavar="A,B", callback=_names, help="Keep only these classes."),
    click.option("--rows", type=click.IntRange(min=2), help="Use only this many rows to train."),
    click.option(
        "--seed",
        type=click.IntRange(0, 2**32 - 1),
        default=0,
        help="Fixes the split and the sampling.  [default: 0]",
    ),
)

data_options = together(
    table_options,
    click.option(
        "--test-size",
        type=click.FloatRange(min=0),
        help="The share, or the number, of rows held out.  [default: 0.3, if any are scored]",
    ),
)

problem_options = together(
    click.option("-C", "--C", "C", type=float, help="Larger fits more closely.  [default: 1]"),
    click.option("--kernel", type=_choice("kernel"), help="[default: linear]"),
    click.option("--degree", type=int, help="Of the poly kernel.  [default: 3]"),
    click.option(
        "--gamma", type=_gamma, metavar="scale|auto|FLOAT", help="Of the poly and rbf kernels."
    ),
    click.option("--coef0", type=float, help="Of the poly kernel.  [default: 0]"),
    click.option(
        "--fit-intercept/--no-fit-intercept", default=None, help="The offset b.  [default: on]"
    ),
    click.option(
        "--standardize/--no-standardize", default=None, help="Scale the columns.  [default: on]"
    ),
    click.option("--loader", type=_choice("loader"), help="[default: rotations]"),
    click.option("--bits", type=int, help="The bits of each angle in the QRAM."),
    click.option("--tol", type=float, help="Error against the exact LS-SVM.  [default: 0.01]"),
    click.option(
        "--target",
        type=click.Choice(["decision", "coefficients"]),
        help="What --tol bounds.  [default: decision]",
    ),
)

model_options = together(
    click.option("--solver", type=_choice("solver"), help="[default: hhl]"),
    problem_options,
    click.option("--prune-to", type=int, help="Prune each pair of classes to this many rows."),
    click.option("--clock-qubits", type=int, help="The clock's qubits.  [default: from --tol]"),
    click.option("--evolution-time", type=float, help="The lowest clock qubit's time."),
    click.option("--steps", type=int, help="The Trotter steps in that time."),
    click.option("--cutoff", type=float, help="Filter out eigenvalues smaller than this."),
    click.option("--qsvt-degree", type=int, help="The odd degree of qsvt's polynomial."),
    click.option("--kappa", type=float, help="qsvt inverts eigenvalues down to 1 / kappa."),
    click.option(
        "--gains", type=click.Choice(["reciprocal", "fitted"]), help="compiled's 1/λ rotation."
    ),
    click.option(
        "--matrix", type=click.Choice(["computed", "measured"]), help="Where compiled gets F."
    ),
    click.option(
        "--amplitude-estimation", type=int, metavar="ROUNDS", help="For the measured kernel."
    ),
    click.option(
        "--denoise/--no-denoise", default=None, help="Of the measured kernel.  [default: on]"
    ),
)

run_options = together(
    click.option(
        "--backend",
        metavar="NAME",
        help="auto, aer, aer-literal, aer-folded, subspace, fake_<device> or ibm_<device>.",
    ),
    click.option("--shots", type=_COUNT, help="Shots a circuit.  [default: exact probabilities]"),
    click.option("--max-qpu-seconds", type=float, help="The budget that a real device needs."),
    jobs_option,
)


def load_split(data: str, options: Options, *, scored: bool = True) -> Split:
    """Read DATA, a file or a bundled name, and split it as ``data_options`` say."""
    choices = given(options, "classes", "rows", "test_size", "seed")
    return read_split(data, _reading(options), scored=scored, **choices)


def load_rows(model: QSVMClassifier, data: str, options: Options) -> NewRows:
    """Read DATA as new rows for a model, as ``reading_options`` say."""
    by_position = options.get("by_position", False)
    return read_new_rows(model, data, _reading(options), by_position=by_position)


def make_classifier(options: Options, split: Split) -> QSVMClassifier:
    """Return the unfitted classifier that the options describe, over the data's own settings."""
    model = QSVMClassifier(**split.settings | given(options, *_MODEL) | run_settings(options))
    for kind, names in _SETTINGS.items():
        if settings := given(options, *names):
            model.set_params(**{kind: _configured(kind, getattr(model, kind), settings)})
    return model


def run_settings(options: Options) -> dict[str, Any]:
    """Return what ``run_options`` and ``--seed`` give, for a classifier's ``set_params``."""
    seed = options.get("seed")
    return given(options, *_RUN) | ({} if seed is None else {"random_state": seed})


def given(options: Options, *names: str) -> dict[str, Any]:
    """Return those of the named options that have a value."""
    return {name: options[name] for name in names if options.get(name) is not None}


def _reading(options: Options) -> Reading:
    return Reading(**given(options, *(field.name for field in fields(Reading))))


def _configured(kind: str, name: str, settings: dict[str, Any]) -> Any:
    """Return the solver or loader with these settings, refusing any that it does not have."""
    chosen = registry.find(kind, name)
    named = {_FIELDS.get(option, option): value for option, value in settings.items()}
    for option, setting in zip(settings, named, strict=True):
        if not hasattr(chosen, setting):
            others = [n for n in registry.KINDS[kind] if hasattr(registry.find(kind, n), setting)]
            raise ValueError(
                f"--{option.replace('_', '-')} is no setting of --{kind} {name}; "
                f"it needs --{kind} {' or '.join(others)}."
            )
    return chosen(**named)
