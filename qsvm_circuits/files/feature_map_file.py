"""A feature map by its name, or from a file that ``qiskit.qpy.dump`` wrote."""

from io import BytesIO
from pathlib import Path

from qiskit import QuantumCircuit, qpy
from qiskit.circuit.library import z_feature_map, zz_feature_map

from qsvm_circuits.common.limits import MAX_MAP_QUBITS, LimitError

_NAMED = {"z": z_feature_map, "zz": zz_feature_map}


def read_feature_map(source: str, columns: int) -> QuantumCircuit:
    """Return Qiskit's map of this name with a qubit for each column, or the file's one circuit."""
    if source in _NAMED:
        if columns > MAX_MAP_QUBITS:
            raise LimitError(
                f"The {source} map takes a qubit for each of the {columns:,} columns; the limit "
                f"is {MAX_MAP_QUBITS}. Leave some out with --ignore."
            )
        return _NAMED["z" if columns == 1 else source](columns)  # one column has no pairs
    contents = BytesIO(Path(source).read_bytes())
    try:
        (circuit,) = qpy.load(contents)
    except Exception as error:  # Qiskit lets through whatever its parser meets
        raise ValueError(
            f"{source} is no QPY file of one circuit. Write it with qiskit.qpy.dump, or name "
            "the map z or zz."
        ) from error
    return circuit
