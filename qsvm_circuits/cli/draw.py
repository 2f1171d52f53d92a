"""``qsvm draw``: show a block, a whole circuit, or what a circuit does."""

import shutil
from typing import Any

import click
lazy from matplotlib.figure import Figure

from qsvm_circuits.cli.circuit_arguments import (
    circuit_options,
    planned_model,
    row_option,
    two_class_model,
)
from qsvm_circuits.cli.options import Options, note
from qsvm_circuits.cli.outputs import check_output
lazy from qsvm_circuits import analysis
lazy from qsvm_circuits.analysis.catalog import build_circuit
lazy from qsvm_circuits.analysis.drawing import FORMATS, draw
lazy from qsvm_circuits.analysis.entries import CATALOG
lazy from qsvm_circuits.analysis.figures import PICTURE_FORMATS, format_of, save_figure
lazy from qsvm_circuits.analysis.stages import inspect_stages
lazy from qsvm_circuits.estimators.classifier import QSVMClassifier
lazy from qsvm_circuits.files.atomic import atomic_write

# Each plot, with the options of this command that it uses. Circuits use --depth and --row.
_PLOTS = {
    "stages": ("shots",),
    "spectrum": (),
    "kernel": ("shots",),
    "coefficients": ("shots",),
    "boundary": ("shots", "columns"),
    "step-errors": (),
    "router-tree": ("address",),
}
_OWN_OPTIONS = ("depth", "row", "shots", "columns", "address")


@click.command()
@click.argument("name")
@click.option(
    "-o", "--output", metavar="PATH", help="A .png, .svg, .pdf or .txt file.  [default: print text]"
)
@click.option("--depth", type=click.IntRange(min=0), help="Open so many levels of the circuit.")
@row_option
@click.option("--address", type=int, help="The cell that router-tree lights.  [default: 0]")
@click.option("--columns", nargs=2, metavar="A B", help="The two columns of boundary, by name.")
@click.option("--shots", type=click.IntRange(min=1), help="Shots a circuit, where a plot trains.")
@circuit_options
def command(name: str, output: str | None, **options: Any) -> None:
    """Draw the circuit or plot NAME for DATA.

    NAME is training, classification or a block (an unknown name lists them all), or one of the
    plots stages, spectrum, kernel, coefficients, boundary, step-errors and router-tree.
    """
    if name not in CATALOG and name not in _PLOTS:
        raise ValueError(
            f"There is nothing named {name!r}. Circuits: {', '.join(CATALOG)}. "
            f"Plots: {', '.join(_PLOTS)}."
        )
    for option in _OWN_OPTIONS:
        if options[option] is not None and option not in _PLOTS.get(name, ("depth", "row")):
            raise click.UsageError(f"--{option} has no effect on {name}.")
    if options["shots"] and options["model"]:
        raise click.UsageError("--shots has no effect here: a saved model is already trained.")
    has_text = name == "stages" or name not in _PLOTS
    if output is not None:
        ending = format_of(output, FORMATS if has_text else PICTURE_FORMATS)
        check_output(output, options["data"], options["model"])
    elif not has_text:
        raise click.UsageError(f"{name} is a picture: name a .png, .svg or .pdf file with -o.")

    if name not in _PLOTS:
        _circuit(name, output, options)
    elif output is None or ending == "txt":
        _stages(output, options)
    else:
        save_figure(_plot(name, options), output)
    if output is not None:
        note(f"Wrote {output}.")


def _circuit(name: str, output: str | None, options: Options) -> None:
    circuit = build_circuit(name, two_class_model(options), options["row"])
    drawing = draw(circuit, depth=options["depth"])
    if output is None:
        click.echo(drawing.text(shutil.get_terminal_size((120, 24)).columns))
    else:
        drawing.save(output)


def _stages(output: str | None, options: Options) -> None:
    stages = inspect_stages(_trained(two_class_model(options)))
    if output is None:
        click.echo(stages)
    else:
        with atomic_write(output) as file:
            file.write(f"{stages}\n".encode())


def _plot(name: str, options: Options) -> Figure:
    if name == "boundary":
        return analysis.plot_boundary(_trained(planned_model(options)), options["columns"])
    model = two_class_model(options)
    if name == "router-tree":
        qram = analysis.build_circuit("qram", model).data[0].operation
        return analysis.plot_router_tree(qram, options["address"] or 0)
    plot = getattr(analysis, f"plot_{name.replace('-', '_')}")
    return plot(_trained(model) if "shots" in _PLOTS[name] else model)


def _trained(model: QSVMClassifier) -> QSVMClassifier:
    return model if hasattr(model, "report_") else model.train()
