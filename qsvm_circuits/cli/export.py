"""``qsvm export``: write a block or a whole circuit to a file."""

import sys
from typing import Any

import click

from qsvm_circuits.cli.circuit_arguments import circuit_options, row_option, two_class_model
from qsvm_circuits.cli.options import option
from qsvm_circuits.cli.outputs import check_output
from qsvm_circuits.common.wording import note
lazy from qsvm_circuits.analysis.catalog import build_circuit, find_entry
lazy from qsvm_circuits.analysis.exporting import export, format_of, write


@click.command()
@click.argument("name")
@option("-o --output", "PATH", "A .qasm, .qpy or .qasm2 file.  [default: print it]")
@option("--format", ["qasm3", "qpy", "qasm2"], "[default: by the file's ending, else qasm3]")
@option("--device", "NAME", "Transpile for fake_<device> or ibm_<device>.")
@row_option
@circuit_options
def command(
    name: str, output: str | None, format: str | None, device: str | None, **options: Any
) -> None:
    """Write the circuit NAME for DATA to a file that stock Qiskit loads.

    NAME is training, classification or a block; an unknown name lists them all.
    """
    find_entry(name)
    if output is not None:
        format = format_of(output, format)
        check_output(output, options["data"], options["model"])
    elif format == "qpy":
        raise click.UsageError("QPY is binary: name a file with --output.")
    circuit = build_circuit(name, two_class_model(options), options["row"])
    if output is None:
        write(circuit, sys.stdout.buffer, format or "qasm3", device)
    else:
        export(circuit, output, format=format, device=device)
        note(f"Wrote {output}.")
