"""``qsvm resources``: count a model or a named circuit, or compare solvers from sizes alone."""

import json
from typing import Any

import click

from qsvm_circuits.cli.circuit_arguments import (
    circuit_options,
    planned_model,
    refuse_given,
    two_class_model,
)
from qsvm_circuits.cli.options import configured, data_options, given, json_option, model_options
from qsvm_circuits.cli.outputs import check_output
from qsvm_circuits.common.wording import note
lazy from qsvm_circuits.analysis.catalog import build_circuit, find_entry
lazy from qsvm_circuits.analysis.comparison import compare
lazy from qsvm_circuits.analysis.figures import format_of, save_figure
lazy from qsvm_circuits.analysis.model_costs import circuit_resources
lazy from qsvm_circuits.analysis.plots.costs import plot_published_costs, plot_scaling
lazy from qsvm_circuits.analysis.sizes import Sizes


@click.command()
@click.option("--circuit", metavar="NAME", help="Count this block or whole circuit.")
@click.option(
    "--depth", type=click.IntRange(min=0), default=2, help="Levels of blocks.  [default: 2]"
)
@click.option("--compare", "comparing", is_flag=True, help="Every solver and loader, on DATA.")
@click.option("--features", type=int, help="N, to count from sizes alone; --rows is then M.")
@click.option(
    "--condition",
    type=float,
    help="With sizes: tr F over the smallest eigenvalue to invert.  [default: 100]",
)
@click.option("--plot", metavar="PATH", help="With sizes: plot depth and gates against M and N.")
@click.option("--plot-published", metavar="PATH", help="With sizes: plot the published costs.")
@click.option("--physical", is_flag=True, help="Estimate qubits and time on a surface code.")
@click.option("--error-rate", type=float, help="Of a physical operation.  [default: 0.001]")
@click.option("--gate-seconds", type=float, help="The time of a physical gate.  [default: 5e-8]")
@click.option("--measurement-seconds", type=float, help="Of a measurement.  [default: 1e-7]")
@click.option("--budget", type=float, help="The chance allowed for any fault.  [default: 0.01]")
@json_option
@circuit_options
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
    elif extra := given(options, "features", "condition", "plot", "plot_published"):
        option = next(iter(extra)).replace("_", "-")
        raise click.UsageError(f"--{option} is for sizes alone: give --rows and --features only.")
    elif comparing:
        cost = compare(two_class_model(options))
    elif circuit is None:
        cost = planned_model(options).resources()
    else:
        find_entry(circuit)
        cost = circuit_resources(build_circuit(circuit, two_class_model(options)))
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
    refuse_given((data_options, model_options), "only the sizes are known", *allowed)
    sizes = Sizes(**given(options, "rows", "features", "condition", "tol"))
    if plots := given(options, "plot", "plot_published"):
        _plot(sizes, plots)
    chosen = given(options, "solver", "loader")
    if settings := given(options, "amplitude_estimation"):
        chosen["solver"] = configured("solver", chosen.get("solver", "hhl"), settings)
    return sizes.resources(**chosen) if chosen else compare(sizes)


def _plot(sizes: Any, paths: dict[str, str]) -> None:
    for path in paths.values():
        format_of(path)
        check_output(path)
    for name, path in paths.items():
        save_figure((plot_scaling if name == "plot" else plot_published_costs)(sizes), path)
        note(f"Wrote {path}.")
