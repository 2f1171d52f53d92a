"""How a table's columns become features: learnt in training, and kept with the model."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import check_data_size
from qsvm_circuits.common.wording import quoted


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


@dataclass(frozen=True)
class Layout:
    """The training file's shape.

    Attributes:
        columns: Those that give features; none for a LIBSVM file.
        label: The label's column.
        width: How many of the file's columns held anything.
        na: The words given with ``--na``.
        fills: Whether missing values were filled in.
        first_index: The index of the first feature in a LIBSVM file.
        serials: The training rows' indices in a LIBSVM file of a precomputed kernel.
        spellings: How the file wrote the classes that are held as numbers, such as +1.
    """

    columns: list[Column] = field(default_factory=list)
    label: Column | None = None
    width: int = 0
    na: tuple[str, ...] = ()
    fills: bool = False
    first_index: int | None = None
    serials: list[int] | None = None
    spellings: dict[str, str] = field(default_factory=dict)

    @staticmethod
    def of(model: Any) -> Layout:
        """Return the layout in a model's ``table_layout_``, or an empty one."""
        stored = getattr(model, "table_layout_", None) or asdict(Layout())
        with suppress(KeyError, TypeError):
            columns = [Column(**column) for column in stored["columns"]]
            label = stored["label"] and Column(**stored["label"])
            if sum(column.features for column in columns) in (0, model.n_features_in_):
                parts = {"columns": columns, "label": label, "na": tuple(stored["na"])}
                return Layout(**stored | parts)
        raise ValueError("The model is damaged: its record of the columns does not fit it.")

    def filling_from(self, values: Array) -> Layout:
        """Return the layout with each column's ``fill`` taken from these training rows."""
        columns = []
        for column, cells in zip(self.columns, values.T, strict=True):
            if not len(known := cells[~np.isnan(cells)]):
                name = quoted(column.name) if column.name else column.position + 1
                raise ValueError(f"Column {name} has no value in any training row; --ignore it.")
            numbers = column.categories is None
            fill = np.median(known) if numbers else np.bincount(known.astype(int)).argmax()
            columns.append(replace(column, fill=float(fill)))
        return replace(self, columns=columns)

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
