"""The options that commands share, and the data split and classifier that they stand for.

A command gathers them in ``**options``. One that was not given is ``None``, so that the Python
default applies. An option of the classifier, a solver or a loader has that setting's own name.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any

import click

from qsvm_circuits import registry
from qsvm_circuits.cli.workers import obedient_workers
from qsvm_circuits.common.wording import listed, quoted
lazy from qsvm_circuits.estimators.classifier import QSVMClassifier
lazy from qsvm_circuits.estimators.regressor import QSVMRegressor
lazy from qsvm_circuits.files.feature_map_file import read_feature_map
lazy from qsvm_circuits.files.tables.cells import key
lazy from qsvm_circuits.files.tables.split import Split, read_split
lazy from qsvm_circuits.files.tables.table import Reading

Options = Mapping[str, Any]
type Decorator = Callable[[Any], Any]

COUNT, INDEX, SEED = click.IntRange(min=1), click.IntRange(min=0), click.IntRange(0, 2**32 - 1)
_RENAMED = {"qsvt_degree": "degree"}  # --degree is the kernel's


def option(flags: str, kind: Any, help: str, **more: Any) -> Decorator:
    """Return an option whose ``kind`` is a type, a list of choices, or a text's placeholder."""
    if isinstance(kind, str):
        more["metavar"], kind = kind, more.pop("type", str)
    kind = click.Choice(kind) if isinstance(kind, list) else kind
    return click.option(*flags.split(), type=kind, help=help, **{"default": None} | more)


def together(*options: Decorator) -> Decorator:
    """Return one decorator that adds all these options."""

    def decorate(function: Any) -> Any:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


def members(group: Decorator) -> dict[str, str]:
    """Return the name and the flag of each option in a group."""
    return {str(each.name): each.opts[-1] for each in click.command()(group(lambda: None)).params}


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def _jobs(context: click.Context, parameter: click.Parameter, jobs: int | None) -> int | None:
    if jobs is not None:
        context.with_resource(obedient_workers())
    return jobs


def _gamma(text: str) -> str | float:
    return text if text in ("scale", "auto") else float(text)


def _rounds(text: str) -> str | int:
    return text if text == "auto" else int(text)


def _class_weights(text: str) -> str | dict[str, float]:
    if text == "balanced":
        return text
    parts = [part.rpartition("=") for part in _names(text)]
    if not all(name for name, _, _ in parts):
        raise ValueError(f"expected balanced, or classes with weights as in rare=5, got {text!r}.")
    return {name.strip(): float(weight) for name, _, weight in parts}


def _delimiter(text: str) -> str:
    delimiter = {"tab": "\t", "\\t": "\t", "space": " "}.get(text, text)
    if len(delimiter) != 1 or not delimiter.isascii() or delimiter in '"\r\n':
        raise ValueError(f"expected one character, tab or space, got {text!r}.")
    return delimiter


def known(kind: str) -> list[str]:
    """Return the solvers, kernels or loaders that an option can name."""
    return [name for name in registry.KINDS[kind] if name != "precomputed"]


json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
jobs_option = option("--n-jobs", int, "Workers for a measured kernel or a study.", callback=_jobs)

reading_options = together(
    option("--label", "COLUMN", "The label's column, by name or by number from 1."),
    option("--missing", ["drop", "fill"], "Leave out rows with gaps, or fill the gaps in."),
    option("--na", "TEXT", "Another word for a missing value.", multiple=True),
    option("--ignore", "COLUMN", "Leave out a column.", multiple=True),
    option("--header", "ROW", "The row of column names; 0 for none.", type=INDEX),
    option("--delimiter", "CHAR", "A character, tab or space.", type=_delimiter),
    option("--decimal", [".", ","], "The decimal mark."),
    option("--encoding", "NAME", "Of a text file.  [default: utf-8]"),
    option("--sheet", "NAME", "The sheet of a workbook."),
)
table_options = together(
    reading_options,
    option("--keep", "COLUMN", "Keep a column of row numbers.", multiple=True),
    option("--categorical", "COLUMN", "Take the cells as categories, as written.", multiple=True),
    option("--classes", "A,B", "Keep only these classes.", type=_names),
    option("--rows", click.IntRange(min=2), "Use only this many rows to train."),
    option("--seed", SEED, "Fixes the split and the sampling.  [default: 0]", default=0),
)
data_options = together(
    table_options,
    option("--test-size", click.FloatRange(min=0), "Share or number held out.  [default: 0.3]"),
    option("--weight", "COLUMN", "The column that holds each row's weight in training."),
    click.option("--regression", is_flag=True, help="Predict the label as a number."),
)

_estimator_options = together(
    option("-C --C C", float, "Larger fits more closely.  [default: 1]"),
    option("--kernel", known("kernel"), "[default: linear]"),
    option("--degree", int, "Of the poly kernel.  [default: 3]"),
    option("--gamma", "scale|auto|FLOAT", "Of the poly and rbf kernels.", type=_gamma),
    option("--coef0", float, "Of the poly kernel.  [default: 0]"),
    option("--fit-intercept/--no-fit-intercept", bool, "The offset b.  [default: on]"),
    option("--standardize/--no-standardize", bool, "Scale the columns.  [default: on]"),
    option("--tol", float, "Error against the exact LS-SVM.  [default: 0.01]"),
    option("--target", ["decision", "coefficients"], "What --tol bounds.  [default: decision]"),
    option("--loader", known("loader"), "[default: rotations]"),
)
_loader_options = together(option("--bits", int, "The bits of each angle in qram or qrom."))
_solver_options = together(
    option("--clock-qubits", int, "The clock's qubits.  [default: from --tol]"),
    option("--evolution-time", float, "The lowest clock qubit's time."),
    option("--steps", int, "The Trotter steps in that time."),
    option("--cutoff", float, "Filter out eigenvalues smaller than this."),
    option("--qsvt-degree", int, "The odd degree of qsvt's or primal's polynomial."),
    option("--kappa", float, "qsvt inverts eigenvalues down to 1 / kappa."),
    option("--terms", int, "The walks that walk sums.  [default: from --tol or the noise]"),
    option("--gains", ["reciprocal", "fitted"], "compiled's 1/λ rotation."),
    option("--matrix", ["computed", "measured"], "Where compiled gets F."),
    option("--readout", ["weights", "row"], "primal measures all of w, or f at one row."),
    option("--amplitude-estimation", "ROUNDS", "For kernel, or primal: also auto.", type=_rounds),
    option("--denoise/--no-denoise", bool, "Of the measured kernel.  [default: on]"),
)
problem_options = together(
    _estimator_options,
    option("--class-weight", "balanced|A=2,B=5", "Each class's weight.", type=_class_weights),
    option("--feature-map", "z|zz|FILE.qpy", "A circuit as the kernel, on the rows as given."),
    _loader_options,
)
model_options = together(
    option("--solver", known("solver"), "[default: hhl]"),
    problem_options,
    option("--prune-to", int, "Prune each pair of classes to this many rows."),
    _solver_options,
)
run_options = together(
    option("--backend", "NAME", "auto, aer, subspace, fake_<device>, ibm_<device>, ..."),
    option("--noise", "RATE", "Simulate this depolarizing error on each CX.", type=float),
    option("--shots", COUNT, "Shots a circuit.  [default: exact probabilities]"),
    option("--max-qpu-seconds", float, "The budget that a real device needs."),
    jobs_option,
)


def load_split(data: str, options: Options, *, scored: bool = True) -> Split:
    """Read DATA, a file or a bundled name, and split it as ``data_options`` say."""
    choices = given(options, "classes", "rows", "test_size", "seed", "weight", "regression")
    return read_split(data, reading(options), scored=scored, **choices)


def make_classifier(options: Options, split: Split) -> Any:
    """Return the unfitted estimator that the options describe, over the data's own settings."""
    chosen = given(options, "solver", "prune_to", *members(_estimator_options))
    if source := options.get("feature_map"):
        if "kernel" in chosen:
            raise ValueError("--feature-map is the kernel, so leave out --kernel.")
        chosen["kernel"] = read_feature_map(source, split.X_train.shape[1])
    if regression := options.get("regression"):
        if given(options, "classes", "class_weight"):
            raise ValueError("A regression has no classes: leave out --classes and --class-weight.")
    elif weights := options.get("class_weight"):
        chosen["class_weight"] = weights if weights == "balanced" else _by_label(weights, split)
    model = (QSVMRegressor if regression else QSVMClassifier)(
        **split.settings | chosen | run_settings(options)
    )
    for kind, group in (("solver", _solver_options), ("loader", _loader_options)):
        if settings := given(options, *members(group)):
            model.set_params(**{kind: configured(kind, getattr(model, kind), settings)})
    return model


def run_settings(options: Options) -> dict[str, Any]:
    """Return what ``run_options`` and ``--seed`` give, for a classifier's ``set_params``."""
    seed, settings = options.get("seed"), given(options, *members(run_options))
    if "noise" in settings:
        if "backend" in settings:
            raise ValueError("--noise is a simulator of its own, so leave out --backend.")
        settings["backend"] = f"depolarizing:{settings.pop('noise')}"
    return settings | ({} if seed is None else {"random_state": seed})


def given(options: Options, *names: str) -> dict[str, Any]:
    """Return those of the named options that have a value."""
    return {name: options[name] for name in names if options.get(name) is not None}


def reading(options: Options) -> Reading:
    """Return the options that say how to read a file."""
    return Reading(**given(options, *(field.name for field in fields(Reading))))


def _by_label(weights: dict[str, float], split: Split) -> dict[Any, float]:
    labels = sorted(set(split.y_train.tolist()))
    spelt = {key(str(label)): label for label in labels} | {str(label): label for label in labels}
    if unknown := [name for name in weights if name not in spelt and key(name) not in spelt]:
        known = listed(map(quoted, labels))
        raise ValueError(f"--class-weight names {quoted(unknown[0])}, but the classes are {known}.")
    return {spelt[name if name in spelt else key(name)]: each for name, each in weights.items()}


def configured(kind: str, name: str, settings: dict[str, Any]) -> Any:
    """Return the solver or loader with these settings, refusing any that it does not have."""
    chosen = registry.find(kind, name)
    named = {_RENAMED.get(flag, flag): value for flag, value in settings.items()}
    for flag, setting in zip(settings, named, strict=True):
        if not hasattr(chosen, setting):
            others = [n for n in registry.KINDS[kind] if hasattr(registry.find(kind, n), setting)]
            raise ValueError(
                f"--{flag.replace('_', '-')} is no setting of --{kind} {name}; "
                f"it needs --{kind} {' or '.join(others)}."
            )
    return chosen(**named)
