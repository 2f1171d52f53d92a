"""From a table to training rows and held-out rows."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.wording import note
from qsvm_circuits.files.tables.bundled import SETTINGS, TRAINING_ROWS
from qsvm_circuits.files.tables.column_roles import find_identifiers, learn_features
from qsvm_circuits.files.tables.formats import is_bundled, read_table
from qsvm_circuits.files.tables.labels import find_label, labelled_rows, measured_rows, row_weights
from qsvm_circuits.files.tables.libsvm import dense_if_cheap, serial_numbers
from qsvm_circuits.files.tables.table import Reading
from qsvm_circuits.files.tables.table_layout import Layout

_TEST_SHARE = 0.3


@dataclass(frozen=True)
class Split:
    """Rows ready for an estimator. Each side keeps the order of the file.

    Attributes:
        name: The file or the bundled set.
        rows: The usable rows, before the split and ``--rows``.
        features: Their features, text having been encoded.
        layout: How columns became features, to be kept as a model's ``table_layout_``.
        settings: The classifier's options that belong to the task.
        feature_names: A file's headings, where each names one feature and no other.
        weights: Those of the training rows, if a column holds them.
    """

    name: str
    X_train: Rows
    y_train: Array
    X_test: Rows
    y_test: Array
    rows: int
    features: int
    layout: dict[str, Any]
    settings: dict[str, Any]
    feature_names: Array | None
    weights: Array | None

    def headed(self, rows: Rows) -> Rows:
        """Return rows under the ``feature_names``, if there are any, for a model to learn."""
        return rows if self.feature_names is None else pd.DataFrame(rows, None, self.feature_names)


def read_split(
    source: str,
    reading: Reading,
    *,
    classes: Sequence[str] | None = None,
    rows: int | None = None,
    test_size: float | None = None,
    seed: int = 0,
    weight: str | None = None,
    regression: bool = False,
    scored: bool = True,
) -> Split:
    """Read a file or a bundled set, and split it. The arguments are the command line's.

    Unless the rows are to be ``scored``, none is held out by default.
    """
    table = read_table(source, reading)
    categorical = table.categorical | table.find_all("--categorical", reading.categorical)
    table, used = replace(table, categorical=categorical), table.used()
    ignored, serials = table.find_all("--ignore", reading.ignore), None
    weighted = set() if weight is None else {table.find("--weight", weight)}
    ignored |= weighted
    identifiers = find_identifiers(table, ignored | table.find_all("--keep", reading.keep))
    label = find_label(table, reading.label, ignored | identifiers)
    for column in sorted(identifiers - {label}):
        title = table.title(column)
        note(f"Left out {title}, which only names or numbers the rows. --keep keeps it.")
    if label in weighted:
        raise ValueError(f"{source}: {table.title(label)} cannot be both label and weight.")
    spellings: dict[str, str] = {}
    if regression:
        table, y = measured_rows(table, label, reading)
    else:
        table, y, spellings = labelled_rows(table, label, reading, classes)
    weights = row_weights(table, *weighted) if weighted else None
    if table.sparse is None:
        left_out = ignored | identifiers
        layout, values, kept = learn_features(table, used, label, left_out, reading.missing)
        values, y, weights = values[kept], y[kept], None if weights is None else weights[kept]
    else:
        table.complaints.raise_any()
        serials = serial_numbers(table.sparse)
        layout = Layout(first_index=0 if 0 in table.sparse.indices else 1)
        values = dense_if_cheap(table.sparse[:, layout.first_index :])

    task = source if is_bundled(source) else ""
    if task in TRAINING_ROWS and rows is None and test_size is None:
        train, test = np.split(np.arange(len(y)), [TRAINING_ROWS[task]])
    else:
        groups = np.zeros(len(y)) if regression else y
        train, test = stratified(groups, rows, test_size if scored else test_size or 0, seed)
    settings, layout = SETTINGS.get(task, {}), replace(layout, spellings=spellings)
    if serials is not None:
        note(f"{source} holds a precomputed kernel, in which 0:i numbers the rows.")
        values, layout = values[:, serials[train]], replace(layout, serials=serials[train].tolist())
        settings = {"kernel": "precomputed", "solver": "compiled"}
    X_train, X_test = values[train], values[test]
    if layout.columns:
        layout = layout.filling_from(X_train)
        X_train, X_test = layout.encode(X_train), layout.encode(X_test)
    features, names = X_train.shape[1], [column.name for column in layout.columns]
    headings = np.array(names, object) if len(set(names) - {""}) == features and not task else None
    sides = X_train, y[train], X_test, y[test]
    weights = None if weights is None else weights[train]
    return Split(source, *sides, len(y), features, asdict(layout), settings, headings, weights)


def stratified(
    labels: Array, rows: int | None, test_size: float | None, seed: int
) -> tuple[Array, Array]:
    """Return the positions of the training and held-out rows. Every class is trained on."""
    total = len(labels)
    _, codes, counts = np.unique(labels, return_inverse=True, return_counts=True)
    if test_size is None:
        held = max(0, min(round(_TEST_SHARE * total), total - (rows or len(counts))))
    elif test_size < 1:
        held = math.ceil(test_size * total - 1e-9)
    elif float(test_size).is_integer():
        held = int(test_size)
    else:
        raise ValueError(f"--test-size is a share below 1 or a number of rows, got {test_size}.")
    if rows is not None and rows + held > total:
        beside = f" beside {held:,} held out" if held else ""
        raise ValueError(f"--rows {rows}{beside} is more than the data's {total:,} usable rows.")
    rows = rows or max(0, total - held)
    if rows < len(counts):
        raise ValueError(
            f"{rows} training rows cannot hold all {len(counts)} classes. "
            "Raise --rows, lower --test-size, or choose --classes."
        )
    # Each class is spread evenly along one order, after one row of each: any prefix is stratified.
    shuffled = np.random.default_rng(seed).permutation(total)
    by_class = shuffled[np.argsort(codes[shuffled], kind="stable")]
    rank = np.arange(total) - np.repeat(np.cumsum(counts) - counts, counts)
    place = np.zeros(total)
    place[by_class] = np.where(rank == 0, 0, (rank + 0.5) / np.repeat(counts, counts))
    order = shuffled[np.argsort(place[shuffled], kind="stable")]
    return np.sort(order[:rows]), np.sort(order[total - held :])
