"""``qsvm collect``."""

import json
import os

import click

from qsvm_circuits.cli.options import Function, check_output, json_option, note

STILL_QUEUED = 3  # the exit code of --no-wait


def result_options(function: Function) -> Function:
    """Add the options that say where a finished run's model and labels go."""
    model = click.option("--model", "path", metavar="PATH", help="Save the trained model.")
    labels = click.option(
        "-o", "--output", metavar="PATH", help="Write the labels to a .csv, .tsv, .xlsx or .json."
    )
    return model(labels(json_option(function)))


def check_outputs(path: str | None, output: str | None, source: str | os.PathLike[str]) -> None:
    """Refuse, before any work, outputs that would replace the source or each other."""
    check_output(path, source)
    check_output(output, source)
    if path and output and os.path.realpath(path) == os.path.realpath(output):
        raise click.UsageError(f"--model and --output both name {path}.")


@click.command("collect")
@click.argument("run", required=False)
@result_options
@click.option("--no-wait", is_flag=True, help=f"Exit with {STILL_QUEUED} if jobs are still queued.")
@click.option("--resend", is_flag=True, help="Repeat jobs that failed, were cancelled or expired.")
@click.option("--max-qpu-seconds", type=float, help="A new budget for the whole run.")
def command(
    run: str | None,
    path: str | None,
    output: str | None,
    as_json: bool,
    no_wait: bool,
    resend: bool,
    max_qpu_seconds: float | None,
) -> int:
    """Finish RUN, by default the latest, and show its results beside the ideal ones.

    What an interruption left unsent is sent now. No job is paid for twice.
    """
    from qsvm_circuits.cli.run_results import deliver
    from qsvm_circuits.hardware.record import path_of
    from qsvm_circuits.hardware.submission import collect

    run = run or _latest()
    check_outputs(path, output, path_of(run))
    result = collect(run, wait=not no_wait, resend=resend, max_qpu_seconds=max_qpu_seconds)
    if result is None:
        if as_json:
            click.echo(json.dumps({"run": run, "finished": False}))
        note(f"Run {run} is still queued or running. Try again later, or leave out --no-wait.")
        return STILL_QUEUED
    deliver(result, path, output, as_json)
    return 0


def _latest() -> str:
    from qsvm_circuits.hardware.listing import list_runs

    runs = list_runs(refresh=False)
    if not runs:
        raise ValueError("There is no run to collect yet. `qsvm submit` starts one.")
    if any(run.state == "unreadable" for run in runs):
        raise ValueError("An unreadable record may be the latest. Name the run to collect.")
    return runs[-1].name
