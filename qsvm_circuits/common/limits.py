"""The sizes beyond which work is refused before anything is allocated."""

MAX_ROWS = 10_000_000
MAX_FEATURES = 2**24
MAX_ENTRIES = 2**28  # stored values of a data set: 2 GiB of doubles
MAX_CLASSES = 100
MAX_FULL_RANK_ROWS = 8_000  # rows whose whole M × M kernel matrix is formed
MAX_QUBITS = 500_000  # only a QRAM comes near it
MAX_CLOCK_QUBITS = 24
MAX_MAP_QUBITS = 24  # of a feature map, whose state vectors give the exact kernel
MAX_LOOP_COUNT = 2**62  # Qiskit holds a loop's range in signed 64-bit integers
MAX_STATE_BYTES = 2**29  # one simulated state; handing it to Aer and back takes about eight
MAX_UNROLLED_GATES = 5_000_000


class LimitError(ValueError):
    """A size is beyond what can be built or run. The message names the limit."""


class ConditionError(LimitError):
    """A limit that the values run into, not the data's size.

    Attributes:
        remedies: Changes of an estimator's options, each of which was found to work.
    """

    remedies: list[dict[str, object]]


def check_data_size(rows: int, features: int, entries: int) -> None:
    """Refuse a data set with too many rows, features or stored values."""
    for name, size, limit in (
        ("rows", rows, MAX_ROWS),
        ("features", features, MAX_FEATURES),
        ("stored values", entries, MAX_ENTRIES),
    ):
        if size > limit:
            raise LimitError(f"The data has {size:,} {name}; the limit is {limit:,}.")


def check_full_rank_rows(rows: int) -> None:
    """Refuse to form the whole kernel matrix of too many rows."""
    if rows > MAX_FULL_RANK_ROWS:
        raise LimitError(
            f"This needs the whole {rows:,} × {rows:,} kernel matrix; the limit is "
            f"{MAX_FULL_RANK_ROWS:,} rows. Use fewer rows, or the linear kernel with fewer "
            "features than rows."
        )


def check_matrix_size(down: int, across: int) -> None:
    """Refuse to return a kernel matrix with too many entries."""
    if down * across > (limit := 2 * MAX_FULL_RANK_ROWS**2):
        raise LimitError(
            f"The matrix would have {down * across:,} entries; the limit is {limit:,}. "
            "Pass fewer rows at a time."
        )


def check_state_size(engine: str, qubits: int, size: int, instead: str) -> None:
    """Refuse a simulated state of ``size`` bytes, saying what would run ``instead``."""
    if size > MAX_STATE_BYTES:
        raise LimitError(
            f"{engine} would need 2^{size.bit_length() - 1} bytes or more for {qubits} qubits; "
            f"the limit is {MAX_STATE_BYTES:,} bytes. {instead}"
        )
