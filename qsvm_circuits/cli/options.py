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
from typing import TYPE_CHECKING, Any, TypeVar

import click

from qsvm_circuits import registry

if TYPE_CHECKING:
    from qsvm_circuits.classifier import QSVMClassifier
    from qsvm_circuits.datasets.split import Split

Options = Mapping[str, Any]
Function = TypeVar("Function", bound=Callable[..., Any])

_COUNT = click.IntRange(min=1)
_SETTINGS = {
    "solver": ("clock_qubits", "evolution_time", "steps", "cutoff"),
    "loader": ("bits",),
}
_MODEL = ("C", "kernel", "degree", "gamma", "coef0", "fit_intercept", "standardize", "tol")
_MODEL += ("target", "prune_to", *_SETTINGS)
_RUN = ("backend", "shots", "max_qpu_seconds", "n_jobs")


def _together(*options: Callable[[Any], Any]) -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


def _names(context: click.Context, parameter: click.Parameter, text: str | None) -> Any:
    return None if text is None else [name.strip() for name in text.split(",")]


def _gamma(text: str) -> str | float:
    return text if text in ("scale", "auto") else float(text)


def _choice(kind: str) -> click.Choice:
    return click.Choice([name for name in registry.KINDS[kind] if name != "precomputed"])


json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")

data_options = _together(
    click.option(
        "--label", metavar="COLUMN", help="The label's column: name or number.  [default: the last]"
    ),
    click.option("--classes", metavar="A,B", callback=_names, help="Keep only these classes."),
    click.option("--rows", type=click.IntRange(min=2), help="Train on only this many rows."),
    click.option(
        "--test-size",
        type=click.FloatRange(min=0),
        help="The share, or the number, of rows held out; 0 for none.  [default: 0.3]",
    ),
    click.option(
        "--seed",
        type=click.IntRange(0, 2**32 - 1),
        default=0,
        help="Fixes the split and the sampling.  [default: 0]",
    ),
)

model_options = _together(
    click.option("--solver", type=_choice("solver"), help="[default: hhl]"),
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
    click.option("--tol", type=float, help="Error against the exact LS-SVM.  [default: 0.01]"),
    click.option(
        "--target",
        type=click.Choice(["decision", "coefficients"]),
        help="What --tol bounds.  [default: decision]",
    ),
    click.option("--prune-to", type=int, help="Keep only this many of the training rows."),
    click.option("--clock-qubits", type=int, help="The clock's qubits.  [default: from --tol]"),
    click.option("--evolution-time", type=float, help="The lowest clock qubit's time."),
    click.option("--steps", type=int, help="The Trotter steps in that time."),
    click.option("--cutoff", type=float, help="Filter out eigenvalues smaller than this."),
    click.option("--bits", type=int, help="The bits of each angle in the QRAM."),
)

run_options = _together(
    click.option(
        "--backend",
        metavar="NAME",
        help="auto, aer, aer-literal, aer-folded, subspace, fake_<device> or ibm_<device>.",
    ),
    click.option("--shots", type=_COUNT, help="Shots a circuit.  [default: exact probabilities]"),
    click.option("--max-qpu-seconds", type=float, help="The budget that a real device needs."),
    click.option("--n-jobs", type=int, help="Workers for the measured kernel."),
)


def load_split(data: str, options: Options) -> "Split":
    """Read DATA, a file or a bundled name, and split it as ``data_options`` say."""
    from qsvm_circuits.datasets.bundled import bundled
    from qsvm_circuits.datasets.split import split_rows

    return split_rows(bundled(data), **given(options, "classes", "rows", "test_size", "seed"))


def make_classifier(options: Options, split: "Split") -> "QSVMClassifier":
    """Return the unfitted classifier that the options describe, over the data's own settings."""
    from qsvm_circuits.classifier import QSVMClassifier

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


def note(message: str) -> None:
    """Tell the user something that is not the result."""
    click.echo(message, err=True)


def _configured(kind: str, name: str, settings: dict[str, Any]) -> Any:
    """Return the solver or loader with these settings, refusing any that it does not have."""
    chosen = registry.find(kind, name)
    for setting in sorted(settings.keys() - {field.name for field in fields(chosen)}):
        others = [n for n in registry.KINDS[kind] if hasattr(registry.find(kind, n), setting)]
        raise ValueError(
            f"--{setting.replace('_', '-')} is no setting of --{kind} {name}; "
            f"it needs --{kind} {' or '.join(others)}."
        )
    return chosen(**settings)
