"""``qsvm draw``: show a block, a whole circuit, or what a circuit does."""

import shutil
from typing import Any

import click
lazy from matplotlib.figure import Figure

from qsvm_circuits.cli import circuit_arguments as arguments
from qsvm_circuits.cli.options import COUNT, INDEX, Options, option
from qsvm_circuits.cli.outputs import check_output
from qsvm_circuits.common.wording import note
lazy from qsvm_circuits import analysis
lazy from qsvm_circuits.analysis.drawing import FORMATS
lazy from qsvm_circuits.analysis.figures import PICTURE_FORMATS, figure_bytes, format_of
lazy from qsvm_circuits.estimators.classifier import QSVMClassifier
lazy from qsvm_circuits.files.atomic import write_file

# Each plot, with the options of this command that it uses. Circuits use --depth and --row.
_PLOTS = {
    "stages": ("shots",),
    "spectrum": (),
    "kernel": ("shots",),
    "coefficients": ("shots",),
    "boundary": ("shots", "columns"),
    "step-errors": (),
    "router-tree": ("address", "fault"),
}
_POSITIVE = click.FloatRange(0, 10_000, min_open=True)


@click.command()
@click.argument("name")
@option("-o --output", "PATH", "A .png, .svg, .pdf, .tex or .txt file.")
@option("--width", _POSITIVE, "In inches; for text, in characters.")
@option("--dpi", _POSITIVE, "A PNG's dots per inch.  [default: 170]")
@option("--depth", INDEX, "Open so many levels of the circuit.")
@arguments.row_option
@option("--address", int, "The cell that router-tree lights.  [default: 0]")
@option("--fault", "LEVEL NODE", "The router that router-tree flips.", type=int, nargs=2)
@option("--columns", "A B", "The two columns of boundary, by name.", nargs=2)
@option("--shots", COUNT, "Shots a circuit, where a plot trains.")
@arguments.circuit_options
def command(name: str, output: str | None, **options: Any) -> None:
    """Draw the circuit or plot NAME for DATA.

    NAME is training, classification or a block (an unknown name lists them all), or one of the
    plots stages, spectrum, kernel, coefficients, boundary, step-errors and router-tree.
    Without -o, a circuit or the stages are printed as text.
    """
    if name not in analysis.CATALOG and name not in _PLOTS:
        raise ValueError(
            f"There is nothing named {name!r}. Circuits: {', '.join(analysis.CATALOG)}. "
            f"Plots: {', '.join(_PLOTS)}."
        )
    for own in ("depth", "row", "shots", "columns", "address", "fault"):
        if options[own] is not None and own not in _PLOTS.get(name, ("depth", "row")):
            raise click.UsageError(f"--{own} has no effect on {name}.")
    if options["shots"] and options["model"]:
        raise click.UsageError("--shots has no effect here: a saved model is already trained.")
    plotted = ("txt", *PICTURE_FORMATS) if name == "stages" else PICTURE_FORMATS
    formats = plotted if name in _PLOTS else FORMATS
    if output is None and "txt" not in formats:
        raise click.UsageError(f"{name} is a picture: name a .png, .svg or .pdf file with -o.")
    format = "txt" if output is None else format_of(output, formats)
    check_output(output, options["data"], options["model"])

    content = _content(name, format, output is None, options)
    if output is None:
        click.echo(content, nl=False)
    else:
        write_file(output, content)
        note(f"Wrote {output}.")


def _content(name: str, format: str, printed: bool, options: Options) -> bytes:
    width = options["width"]
    if name not in _PLOTS:
        if format == "txt":
            width = int(width or (shutil.get_terminal_size((120, 24)).columns if printed else 120))
        circuit = analysis.build_circuit(name, arguments.two_class_model(options), options["row"])
        drawing = analysis.draw(circuit, depth=options["depth"])
        return drawing.to_bytes(format, width=width, dpi=options["dpi"])
    if format == "txt":
        model = _trained(arguments.two_class_model(options))
        return f"{analysis.inspect_stages(model)}\n".encode()
    figure = _plot(name, options)
    if width:
        figure.set_size_inches(width, width * figure.get_figheight() / figure.get_figwidth())
    return figure_bytes(figure, format, dpi=options["dpi"])


def _plot(name: str, options: Options) -> Figure:
    if name == "boundary":
        model = _trained(arguments.planned_model(options))
        return analysis.plot_boundary(model, options["columns"])
    model = arguments.two_class_model(options)
    if name == "router-tree":
        qram = analysis.build_circuit("qram", model).data[0].operation
        return analysis.plot_router_tree(qram, options["address"] or 0, fault=options["fault"])
    plot = getattr(analysis, f"plot_{name.replace('-', '_')}")
    return plot(_trained(model) if "shots" in _PLOTS[name] else model)


def _trained(model: QSVMClassifier) -> QSVMClassifier:
    return model if hasattr(model, "report_") else model.train()
