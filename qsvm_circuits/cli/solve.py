"""``qsvm solve``."""

from dataclasses import asdict
from typing import Any

import click

from qsvm_circuits.cli import options as shared
from qsvm_circuits.cli.outputs import show
from qsvm_circuits.cli.status import working
from qsvm_circuits.common.wording import note
lazy from qsvm_circuits.estimators.linear_system import solve
lazy from qsvm_circuits.files.matrix_file import read_matrix


@click.command("solve")
@click.argument("matrix")
@click.argument("vector")
@shared.option("--solver", shared.known("solver"), "[default: primal]")
@shared.option("--tol", float, "The relative error allowed in x.  [default: 0.01]")
@shared.option("--loader", shared.known("loader"), "[default: rotations]")
@shared.run_options
@shared.option("--seed", shared.SEED, "Fixes the sampling.  [default: 0]", default=0)
@shared.json_option
def command(matrix: str, vector: str, as_json: bool, **options: Any) -> None:
    """Solve MATRIX · x = VECTOR, and print x, an entry a line, with any shot noise.

    Each is a .npy or .mtx file, or text with commas or spaces between numbers such as 1.5 or 2-3j.
    """
    A, b = read_matrix(matrix), read_matrix(vector)
    chosen = shared.given(options, "solver", "tol", "loader") | shared.run_settings(options)
    with working("Solving"):
        found = solve(A, b.T if b.shape[:1] == (1,) else b, **chosen)
    x, report = found.x, found.report
    facts = {"x": x.real, "x_imaginary": x.imag, "standard_errors": found.standard_errors}
    noise = [f" ± {error:.2g}" if error else "" for error in found.standard_errors]
    lines = (f"{entry:.12g}{error}" for entry, error in zip(x, noise, strict=True))
    show(facts | asdict(report), "\n".join(lines), as_json)
    if not as_json:
        note(
            f"A is {A.shape[0]:,} × {A.shape[1]:,}. Solver {report.solver}, engine "
            f"{report.engine}, {report.qubits:,} qubits; x is {100 * report.error:.2g} % from "
            "NumPy's solution."
        )
