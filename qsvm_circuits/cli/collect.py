"""``qsvm collect``."""

import json

import click

from qsvm_circuits.cli.options import json_option, together
from qsvm_circuits.cli.outputs import check_outputs
from qsvm_circuits.common.wording import note
lazy from qsvm_circuits.cli.run_results import deliver
lazy from qsvm_circuits.hardware.listing import list_runs
lazy from qsvm_circuits.hardware.record import path_of
lazy from qsvm_circuits.hardware.submission import collect

STILL_QUEUED = 3  # the exit code of --no-wait


result_options = together(
    click.option("--model", "path", metavar="PATH", help="Save the trained model."),
    click.option("-o", "--output", metavar="PATH", help="Write a .csv, .tsv, .xlsx or .json."),
    json_option,
)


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
    runs = list_runs(refresh=False)
    if not runs:
        raise ValueError("There is no run to collect yet. `qsvm submit` starts one.")
    if any(run.state == "unreadable" for run in runs):
        raise ValueError("An unreadable record may be the latest. Name the run to collect.")
    return runs[-1].name
