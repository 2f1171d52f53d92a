"""``qsvm solve``."""

import json
from dataclasses import asdict
from typing import Any

import click

from qsvm_circuits.cli.options import SEED, given, json_option, known, option, run_options
from qsvm_circuits.cli.status import working
from qsvm_circuits.common.wording import note
lazy from qsvm_circuits.estimators.linear_system import solve
lazy from qsvm_circuits.files.matrix_file import read_matrix


@click.command("solve")
@click.argument("matrix")
@click.argument("vector")
@option("--solver", known("solver"), "[default: primal]")
@option("--tol", float, "The relative error allowed in x.  [default: 0.01]")
@option("--loader", known("loader"), "[default: rotations]")
@run_options
@option("--seed", SEED, "Fixes the sampling.  [default: 0]", default=0)
@json_option
def command(matrix: str, vector: str, seed: int, as_json: bool, **options: Any) -> None:
    """Solve MATRIX · x = VECTOR, and print x, an entry a line.

    Each is a .npy or .mtx file, or text with commas or spaces between numbers such as 1.5 or 2-3j.
    """
    A, b = read_matrix(matrix), read_matrix(vector)
    chosen = given(options, "solver", "tol", "loader", "backend", "shots", "max_qpu_seconds")
    with working("Solving"):
        found = solve(A, b.T if b.shape[:1] == (1,) else b, random_state=seed, **chosen)
    x, report = found.x, found.report
    if as_json:
        result = {"x": x.real, "x_imaginary": x.imag, "standard_errors": found.standard_errors}
        click.echo(json.dumps(result | asdict(report), default=lambda value: value.tolist()))
        return
    click.echo("\n".join(f"{entry:.12g}" for entry in x))
    note(
        f"Solver {report.solver}, engine {report.engine}, {report.qubits:,} qubits; "
        f"x is {100 * report.error:.2g} % from NumPy's solution."
    )
