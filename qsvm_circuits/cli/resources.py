"""``qsvm resources``: count a model or a named circuit, or compare solvers from sizes alone."""

import json
from typing import Any

import click

from qsvm_circuits.cli import circuit_arguments as arguments
from qsvm_circuits.cli.options import INDEX, configured, given, json_option, option
from qsvm_circuits.cli.outputs import check_output
from qsvm_circuits.common.wording import note
lazy from qsvm_circuits import analysis
lazy from qsvm_circuits.analysis.catalog import find_entry
lazy from qsvm_circuits.analysis.figures import format_of

_PLOTS = {"plot": "plot_scaling", "plot_published": "plot_published_costs"}


@click.command()
@option("--circuit", "NAME", "Count this block or whole circuit.")
@option("--depth", INDEX, "Levels of blocks.  [default: 2]", default=2)
@click.option("--compare", "comparing", is_flag=True, help="Every solver and loader, on DATA.")
@option("--features", int, "N, to count from sizes alone; --rows is then M.")
@option("--condition", float, "With sizes: tr F / smallest eigenvalue to invert.  [default: 100]")
@option("--plot", "PATH", "With sizes: plot depth and gates against M and N.")
@option("--plot-published", "PATH", "With sizes: plot the published costs.")
@click.option("--physical", is_flag=True, help="Estimate qubits and time on a surface code.")
@option("--error-rate", float, "Of a physical operation.  [default: 0.001]")
@option("--gate-seconds", float, "The time of a physical gate.  [default: 5e-8]")
@option("--measurement-seconds", float, "Of a measurement.  [default: 1e-7]")
@option("--budget", float, "The chance allowed for any fault.  [default: 0.01]")
@json_option
@arguments.circuit_options
def command(
    circuit: str | None, depth: int, comparing: bool, physical: bool, as_json: bool, **options: Any
) -> None:
    """Count the qubits, gates, copies and shots for DATA, without unrolling any loop.

    With --rows and --features in place of DATA, compare every solver and loader.
    """
    if comparing and circuit is not None:
        raise click.UsageError("--compare counts whole models; leave out --circuit.")
    cost: Any
    if options["data"] is None and options["model"] is None:
        cost = _from_sizes(circuit, options)
    elif extra := given(options, "features", "condition", *_PLOTS):
        flag = next(iter(extra)).replace("_", "-")
        raise click.UsageError(f"--{flag} is for sizes alone: give --rows and --features only.")
    elif comparing:
        cost = analysis.compare(arguments.two_class_model(options))
    elif circuit is None:
        cost = arguments.planned_model(options).resources()
    else:
        find_entry(circuit)
        built = analysis.build_circuit(circuit, arguments.two_class_model(options))
        cost = analysis.circuit_resources(built)
    machine = given(options, "error_rate", "gate_seconds", "measurement_seconds", "budget")
    if physical or machine:
        cost = cost.physical(**machine)
    if as_json:
        click.echo(json.dumps(cost.as_dict()))
    else:
        click.echo(cost.table(depth) if hasattr(cost, "table") else cost)


def _from_sizes(circuit: str | None, options: dict[str, Any]) -> Any:
    if options["rows"] is None or options["features"] is None or circuit is not None:
        raise click.UsageError(
            "Give DATA (a file, or a name such as iris) or --model PATH; or, without --circuit, "
            "the sizes --rows M and --features N."
        )
    allowed = "rows", "tol", "solver", "loader", "amplitude_estimation"
    arguments.refuse_given("only the sizes are known", *allowed)
    sizes = analysis.Sizes(**given(options, "rows", "features", "condition", "tol"))
    plots = given(options, *_PLOTS)
    for path in plots.values():
        format_of(path)
        check_output(path)
    for name, path in plots.items():
        analysis.save_figure(getattr(analysis, _PLOTS[name])(sizes), path)
        note(f"Wrote {path}.")
    chosen = given(options, "solver", "loader")
    if settings := given(options, "amplitude_estimation"):
        chosen["solver"] = configured("solver", chosen.get("solver", "hhl"), settings)
    return sizes.resources(**chosen) if chosen else analysis.compare(sizes)
