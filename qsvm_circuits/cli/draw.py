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
lazy from qsvm_circuits.analysis.figures import PICTURE_FORMATS, figure_bytes, format_of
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
_POSITIVE = click.FloatRange(0, 10_000, min_open=True)
_OWN_OPTIONS = ("depth", "row", "shots", "columns", "address")


@click.command()
@click.argument("name")
@click.option("-o", "--output", metavar="PATH", help="A .png, .svg, .pdf, .tex or .txt file.")
@click.option("--width", type=_POSITIVE, help="In inches; for text, in characters.")
@click.option("--dpi", type=_POSITIVE, help="A PNG's dots per inch.  [default: 170]")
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
    Without -o, a circuit or the stages are printed as text.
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
    formats = {"stages": ("txt", *PICTURE_FORMATS)}.get(name, PICTURE_FORMATS)
    formats = formats if name in _PLOTS else FORMATS
    if output is None and "txt" not in formats:
        raise click.UsageError(f"{name} is a picture: name a .png, .svg or .pdf file with -o.")
    format = "txt" if output is None else format_of(output, formats)
    check_output(output, options["data"], options["model"])

    content = _content(name, format, output is None, options)
    if output is None:
        click.echo(content, nl=False)
    else:
        with atomic_write(output) as file:
            file.write(content)
        note(f"Wrote {output}.")


def _content(name: str, format: str, printed: bool, options: Options) -> bytes:
    width = options["width"]
    if name not in _PLOTS:
        if format == "txt":
            width = int(width or (shutil.get_terminal_size((120, 24)).columns if printed else 120))
        circuit = build_circuit(name, two_class_model(options), options["row"])
        drawing = draw(circuit, depth=options["depth"])
        return drawing.to_bytes(format, width=width, dpi=options["dpi"])
    if format == "txt":
        return f"{inspect_stages(_trained(two_class_model(options)))}\n".encode()
    figure = _plot(name, options)
    if width:
        figure.set_size_inches(width, width * figure.get_figheight() / figure.get_figwidth())
    return figure_bytes(figure, format, dpi=options["dpi"])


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
