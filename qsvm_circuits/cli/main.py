"""The ``qsvm`` command: its table of subcommands, and how errors become exit codes.

A subcommand is the click command ``command`` of ``cli/<name>.py``. It imports NumPy, Qiskit and
the rest with ``lazy import``, so that help stays quick.
"""

import io
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import nullcontext
from importlib import import_module

import click

from qsvm_circuits.common.interrupts import immediate_interrupts

COMMANDS = {
    "demo": "Train on Iris on Aer and classify held-out rows.",
    "train": "Train, score beside the classical models, and optionally save.",
    "predict": "Label new rows with a saved model.",
    "solve": "Solve a linear system Ax = b.",
    "draw": "Show a block or a whole circuit.",
    "export": "Write a circuit to a file.",
    "resources": "Count a circuit's qubits and gates.",
    "submit": "Run on IBM Quantum.",
    "jobs": "List submitted runs.",
    "collect": "Fetch the results of a submitted run.",
    "study": "Measure accuracy against clock, copies, cut-off, shots and rows.",
}
FAILURE, BAD_INPUT, INTERRUPTED = 1, 2, 130
_BAD_INPUT_ERRORS = (
    ValueError,
    FileExistsError,
    FileNotFoundError,
    IsADirectoryError,
    NotADirectoryError,
    PermissionError,
)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        return import_module(f"qsvm_circuits.cli.{cmd_name}").command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="qsvm-circuits")
def qsvm() -> None:
    """The quantum least-squares SVM as real Qiskit circuits."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit code. Without ``argv`` it is the process's own."""
    if argv is None and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # results are UTF-8, whatever the locale
    with immediate_interrupts() if argv is None else nullcontext(), warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: click.echo(f"Warning: {message}", err=True)
        try:
            return qsvm.main(argv, prog_name="qsvm", standalone_mode=False) or 0
        except click.ClickException as error:
            error.show()
            return error.exit_code
        except click.Abort:
            return INTERRUPTED
        except Exception as error:
            if os.environ.get("QSVM_TRACEBACK"):
                raise
            click.echo(f"Error: {_message(error)}", err=True)
            return BAD_INPUT if isinstance(error, _BAD_INPUT_ERRORS) else FAILURE


def _message(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    if isinstance(error, ValueError | RuntimeError | ImportError | OSError):
        return str(error)
    return f"{type(error).__name__}: {error}"
