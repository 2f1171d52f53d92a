"""``qsvm submit``."""

from dataclasses import asdict, replace
from typing import Any

import click

from qsvm_circuits.cli import options as shared
from qsvm_circuits.cli.circuit_arguments import row_option, two_class_model
from qsvm_circuits.cli.collect import result_options
from qsvm_circuits.cli.options import COUNT, Options, option
from qsvm_circuits.cli.outputs import check_outputs, show
from qsvm_circuits.common.text_table import fields
from qsvm_circuits.common.wording import note
lazy from qsvm_circuits.analysis.catalog import find_entry
lazy from qsvm_circuits.cli.run_results import deliver
lazy from qsvm_circuits.hardware.batches import Cost
lazy from qsvm_circuits.hardware.budget import check_budget
lazy from qsvm_circuits.hardware.device import IBMDevice
lazy from qsvm_circuits.hardware.record import Record
lazy from qsvm_circuits.hardware.submission import collect, device_for, plan_task, send
lazy from qsvm_circuits.hardware.task import Task

_BACKENDS = "ibm_<device>, least_busy, or fake_<device> for a noisy simulation."
_OPEN_PLAN = {"default": 600.0, "show_default": True}  # the seconds of IBM's free plan


@click.command("submit")
@click.argument("data")
@option("--backend", "NAME", _BACKENDS, default="least_busy", show_default=True)
@option("--circuit", "NAME", "Run this block, such as swap-test, on its own.")
@row_option
@option("--shots", COUNT, "Shots a circuit.  [default: by solver]")
@option("--max-qpu-seconds", float, "Refuse a run that could cost more.", **_OPEN_PLAN)
@click.option("-y", "--yes", is_flag=True, help="Do not ask before sending.")
@click.option("--dry-run", is_flag=True, help="Show the cost and send nothing.")
@click.option("--allow-noisy", is_flag=True, help="Also run circuits that return only noise.")
@click.option("--simulate", is_flag=True, help="Run on Aer under the device's present noise.")
@click.option("--wait", is_flag=True, help="Wait for the results, as --model and --output do.")
@result_options
@shared.data_options
@shared.model_options
def command(data: str, path: str | None, output: str | None, as_json: bool, **options: Any) -> None:
    """Train on DATA and classify its held-out rows on IBM Quantum, or run one block.

    Shows the cost and asks before it sends. `qsvm collect` fetches the results later; a
    simulation prints them at once. The classifier's solver is walk unless --solver is given.
    """
    device = device_for(options["backend"], options["max_qpu_seconds"], options["seed"])
    device = replace(device, allow_noisy=options["allow_noisy"], simulate=options["simulate"])
    check_budget(device.max_qpu_seconds, 0)
    check_outputs(path, output, data)
    if options["circuit"] is not None and (path or output):
        raise click.UsageError("One circuit has no model or labels to save; --json prints it all.")
    task = _task(data, options, device)

    if options["dry_run"]:
        cost = device.cost(task.requests)
        show(asdict(cost), cost, as_json)
        if device.is_real and cost.reserved_seconds > options["max_qpu_seconds"]:
            note(f"Sending this needs --max-qpu-seconds {cost.reserved_seconds}.")
        return

    def confirm(record: Record, cost: Cost) -> None:
        click.echo(f"{cost}\n", err=as_json)
        question = "Send it?" if device.is_real else "Simulate it, which costs no QPU time?"
        if not (options["yes"] or _agrees(question)):
            raise click.ClickException("Nothing was sent. Answer y, or pass --yes.")
        if device.is_real:
            note(f"Sending run {record.name}. If this is cut short: {record.advice()}")

    record = send(task, device, confirm)
    if record.finished or options["wait"] or path or output:
        deliver(collect(record.name), path, output, as_json)
    else:
        queued = {"run": record.name, "engine": record.device, "jobs": [j.id for j in record.jobs]}
        show(queued, fields([("Run", record.name)]), as_json)
        note(f"It is queued, and safe to leave. `qsvm collect {record.name}` fetches the results.")


def _task(data: str, options: Options, device: IBMDevice) -> Task:
    if (circuit := options["circuit"]) is not None:
        find_entry(circuit)
        model = two_class_model({**options, "data": data, "model": None})
        return Task.of(model, options["row"], None, circuit).checked(device)
    if options["row"] is not None:
        raise click.UsageError("--row needs --circuit; the classifier takes the held-out rows.")
    split = shared.load_split(data, options)
    model = shared.make_classifier({**options, "solver": options["solver"] or "walk"}, split)
    rows = split.headed(split.X_train), split.y_train, split.weights
    new = split.headed(split.X_test) if len(split.y_test) else None, split.y_test
    dry_run = options["dry_run"]
    return plan_task(model, rows, new, None, device, dry_run=dry_run, layout=split.layout)


def _agrees(question: str) -> bool:
    try:
        return click.confirm(question, err=True)
    except click.Abort:  # no answer can be read
        return False
