"""Writing circuits to files that stock Qiskit loads."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from qiskit import qasm3, qpy
from qiskit.circuit import Instruction, QuantumCircuit
from qiskit.providers import BackendV2
from qiskit.transpiler import Layout, TranspileLayout

from qsvm_circuits.analysis.as_circuit import as_circuit
from qsvm_circuits.analysis.counting.counter import GateCounter
from qsvm_circuits.analysis.formats.portable import portable
from qsvm_circuits.analysis.formats.qasm2 import qasm2_lines
from qsvm_circuits.common.checks import check_choice
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.files.atomic import atomic_write
from qsvm_circuits.hardware.account import DEVICE_PREFIX, FAKE_PREFIX
from qsvm_circuits.hardware.device import IBMDevice

SUFFIXES = {".qasm": "qasm3", ".qasm3": "qasm3", ".qpy": "qpy", ".qasm2": "qasm2"}
MAX_WRITTEN = {"qasm3": 1_000_000, "qpy": 5_000_000, "qasm2": 5_000_000}  # operations in a file
METADATA_PREFIX = "// metadata: "


def export(
    circuit: QuantumCircuit | Instruction,
    path: str | os.PathLike[str],
    *,
    format: str | None = None,
    device: str | BackendV2 | None = None,
) -> None:
    """Write a circuit with its metadata, tiny angles and loop counts; the file is whole or absent.

    Args:
        circuit: A block, or any circuit of blocks, standard gates and for-loops.
        path: The file. An existing one is replaced.
        format: ``"qasm3"``, ``"qpy"`` or ``"qasm2"``; by default what the suffix says.
        device: Write what `submit` would send to this device. Nothing is submitted.

    Raises:
        LimitError: The file would be enormous, or the device cannot run the circuit.
    """
    format, circuit = format_of(path, format), as_circuit(circuit)
    with atomic_write(path) as file:
        write(circuit, file, format, device)


def format_of(path: str | os.PathLike[str], format: str | None) -> str:
    """Return the format asked for, or else the one that the file's suffix stands for."""
    if format is None and (format := SUFFIXES.get(Path(path).suffix.lower())) is None:
        raise ValueError(
            f"Cannot tell the format of {os.fspath(path)!r}: end it in {', '.join(SUFFIXES)}, "
            f"or give the format ({', '.join(MAX_WRITTEN)})."
        )
    check_choice("format", format, MAX_WRITTEN)
    return format


def write(
    circuit: QuantumCircuit, file: BinaryIO, format: str, device: str | BackendV2 | None = None
) -> None:
    """Write a circuit to an open binary file."""
    if device is not None:
        circuit = _for_device(circuit, device)
    _check_size(circuit, format)
    # As ASCII JSON, no name from the user's data can end the comment that holds it.
    metadata = json.dumps(circuit.metadata, default=_plain)
    if format == "qasm2":
        _write_lines(file, ["OPENQASM 2.0;", METADATA_PREFIX + metadata])
        _write_lines(file, qasm2_lines(circuit))
        return
    plain = portable(circuit) if device is None else circuit
    if format == "qpy":
        plain.metadata = json.loads(metadata)
        qpy.dump(plain, file, version=qpy.QPY_COMPATIBILITY_VERSION)  # the oldest holds it all
        return
    version, program = qasm3.dumps(plain, disable_constants=True).rstrip().split("\n", 1)
    # A plain int has whatever width the reader's machine prefers.
    program = re.sub(r"^( *for int) ", r"\1[64] ", program, flags=re.MULTILINE)
    phase = [f"gphase({plain.global_phase});"] if plain.global_phase else []
    _write_lines(file, [version, METADATA_PREFIX + metadata, program, *phase])


def _for_device(circuit: QuantumCircuit, device: str | BackendV2) -> QuantumCircuit:
    """Return the circuit in a device's gates; its metadata says where each register ends up."""
    if not isinstance(device, BackendV2) and not str(device).startswith(
        (FAKE_PREFIX, DEVICE_PREFIX)
    ):
        raise ValueError(
            "device must be a name such as fake_kingston or ibm_kingston, or a BackendV2, "
            f"got {device!r}."
        )
    chosen = IBMDevice(device, allow_noisy=True)
    (native,) = chosen.transpile([circuit])
    sent, ends = native.circuit, native.final_qubits
    places = {r.name: [ends[circuit.find_bit(q).index] for q in r] for r in circuit.qregs}
    sent.metadata = circuit.metadata | {"device": chosen.backend.name, "final_qubits": places}
    # With a layout, OpenQASM 3 names physical qubits, and Qiskit knows where each one went.
    every = {*range(sent.num_qubits)}
    starts, ends = ((*some, *every - {*some}) for some in (native.first_qubits, ends))
    sent._layout = TranspileLayout(
        Layout(dict(zip(sent.qubits, starts, strict=True))),
        {qubit: k for k, qubit in enumerate(sent.qubits)},
        Layout({sent.qubits[start]: end for start, end in zip(starts, ends, strict=True)}),
        circuit.num_qubits,
        sent.qubits,
    )
    return sent


def _check_size(circuit: QuantumCircuit, format: str) -> None:
    counter = GateCounter()
    counts = counter.of_circuit(circuit).counts
    # OpenQASM 3 defines each block once, QPY at each use, and OpenQASM 2 has no loops.
    sizes = {"qasm3": counter.distinct, "qpy": counts.folded, "qasm2": counts.gates}
    if sizes[format] <= MAX_WRITTEN[format]:
        return
    fitting = [name for name, size in sizes.items() if size <= MAX_WRITTEN[name]]
    instead = (
        f"It fits as {' or '.join(fitting)}."
        if fitting
        else "Export one block, use fewer rows or features, or shorten the clock with a larger tol."
    )
    raise LimitError(
        f"As {format} this circuit would take about {sizes[format]:,} operations; the limit is "
        f"{MAX_WRITTEN[format]:,}. {instead}"
    )


def _write_lines(file: BinaryIO, lines: Iterable[str]) -> None:
    file.writelines(f"{line}\n".encode() for line in lines)


def _plain(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else str(value)
