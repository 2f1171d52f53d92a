"""How a table's columns become features: learnt in training, and kept with the model."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import check_data_size
from qsvm_circuits.common.wording import counted, listed, note
from qsvm_circuits.files.tables.table import Table


@dataclass(frozen=True)
class Column:
    """A column of numbers, which is one feature, or of text, with a 0/1 feature a category.

    Attributes:
        name: Its heading, or "".
        position: Its place among the training file's columns that held anything.
        categories: ``None`` for numbers.
        exact: Whether case tells categories apart, and NA may be one.
        fill: The training rows' median, or the position of their commonest category.
    """

    name: str
    position: int
    categories: list[str] | None = None
    exact: bool = False
    fill: float | None = None

    @property
    def features(self) -> int:
        """How many features the column becomes."""
        return 1 if self.categories is None else len(self.categories)

    def filling_from(self, values: Array) -> Column:
        """Return the column with the ``fill`` of these values, if they hold any."""
        known = values[~np.isnan(values)]
        if not len(known):
            return self
        if self.categories is None:
            return replace(self, fill=float(np.median(known)))
        return replace(self, fill=float(np.bincount(known.astype(int)).argmax()))


@dataclass(frozen=True)
class Layout:
    """The training file's shape.

    Attributes:
        columns: Those that give features; none for a LIBSVM file.
        label: The label's column.
        width: How many of the file's columns held anything.
        na: The words given with ``--na``.
        fills: Whether missing values were filled in.
        row_offset: The index of the first feature in a LIBSVM file.
    """

    columns: list[Column] = field(default_factory=list)
    label: Column | None = None
    width: int = 0
    na: tuple[str, ...] = ()
    fills: bool = False
    row_offset: int | None = None

    def to_json(self) -> dict[str, Any]:
        """Return what a model keeps as ``table_layout_``."""
        return asdict(self)

    @staticmethod
    def from_json(stored: dict[str, Any]) -> Layout:
        """Undo ``to_json``."""
        columns = [Column(**column) for column in stored["columns"]]
        label = stored["label"] and Column(**stored["label"])
        return replace(Layout(**stored), columns=columns, label=label, na=tuple(stored["na"]))

    def encode(self, values: Array) -> Array:
        """Return the features of rows that hold a number or a category's position a column."""
        if np.isnan(values).any():
            fills = np.array([column.fill for column in self.columns], float)
            values = np.where(np.isnan(values), fills, values)
        features = sum(column.features for column in self.columns)
        if all(column.categories is None for column in self.columns):
            return values
        check_data_size(len(values), features, len(values) * features)
        encoded, start = np.zeros((len(values), features)), 0
        for column, cells in zip(self.columns, values.T, strict=True):
            if column.categories is None:
                encoded[:, start] = cells
            else:
                encoded[np.arange(len(cells)), start + cells.astype(int)] = 1
            start += column.features
        return encoded


def rows_to_keep(table: Table, columns: list[int], values: Array, missing: str | None) -> Array:
    """Apply ``--missing`` to the table's columns, read as ``values``, and say what it did."""
    gaps = np.isnan(values)
    incomplete = np.count_nonzero(gaps, axis=1) > 0
    if not incomplete.any():
        return ~incomplete
    rows = counted(int(incomplete.sum()), "row")
    if missing is None:
        position = int(incomplete.argmax())
        raise ValueError(
            f"{table.place(position, columns[gaps[position].argmax()])}: the value is missing. "
            f"Pass --missing drop to leave out {rows} with such gaps, or --missing fill to fill "
            "them in from the training rows."
        )
    if missing == "drop":
        if incomplete.all():
            emptiest = columns[gaps.sum(axis=0).argmax()]
            raise ValueError(
                f"Every row of {table.source} has a missing value, most often in "
                f"{table.title(emptiest)}, so --missing drop leaves nothing."
            )
        note(f"Left out {rows} with missing values: {listed(table.cells.index[incomplete])}.")
        return ~incomplete
    note(
        f"Filled in {counted(int(gaps.sum()), 'missing value')} in {rows} with the training rows' "
        "median or commonest category."
    )
    return np.ones(len(values), bool)
