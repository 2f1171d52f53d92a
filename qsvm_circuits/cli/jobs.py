"""``qsvm jobs``."""

import json
from dataclasses import asdict
from datetime import datetime

import click

from qsvm_circuits.cli.options import json_option
from qsvm_circuits.common.wording import note
lazy from qsvm_circuits.common.text_table import aligned
lazy from qsvm_circuits.hardware.listing import list_runs
lazy from qsvm_circuits.hardware.record import runs_folder


@click.command("jobs")
@click.option("--offline", is_flag=True, help="Do not ask IBM; list the runs as last seen.")
@json_option
def command(offline: bool, as_json: bool) -> None:
    """List the submitted runs, oldest first, and store any results that are ready."""
    runs = list_runs(refresh=not offline)
    if as_json:
        click.echo(json.dumps([asdict(run) for run in runs]))
    elif not runs:
        note(f"{runs_folder()} holds no runs yet. `qsvm submit` starts one.")
    else:
        rows = [["Run", "Submitted", "Device", "Task", "Circuits", "Charged", "State"]]
        for run in runs:
            done = f"{run.finished:,} of {run.circuits:,}" if run.circuits else ""
            charged = f"{run.usage['seconds']:,.0f} s" if "seconds" in run.usage else ""
            submitted = _local(run.created)
            rows.append([run.name, submitted, run.device, run.task, done, charged, run.state])
        click.echo(aligned(rows))


def _local(created: str) -> str:
    return created and f"{datetime.fromisoformat(created).astimezone():%Y-%m-%d %H:%M}"
