"""From a table to training rows and held-out rows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.wording import quoted
from qsvm_circuits.files.tables.bundled import SETTINGS, TRAINING_ROWS
from qsvm_circuits.files.tables.column_roles import learn_features
from qsvm_circuits.files.tables.formats import is_bundled, read_table
from qsvm_circuits.files.tables.labels import labelled_rows
from qsvm_circuits.files.tables.libsvm import dense_if_cheap
from qsvm_circuits.files.tables.table import Reading
from qsvm_circuits.files.tables.table_layout import Layout

_TEST_SHARE = 0.3


@dataclass(frozen=True)
class Split:
    """Rows ready for a classifier. Each side keeps the order of the file.

    Attributes:
        name: The file or the bundled set.
        rows: The usable rows, before the split and ``--rows``.
        features: Their features, text having been encoded.
        layout: How columns became features, to be kept as a model's ``table_layout_``.
        settings: The classifier's options that belong to the task.
        feature_names: A file's headings, where each names one feature and no other.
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


def read_split(
    source: str,
    reading: Reading,
    *,
    classes: Sequence[str] | None = None,
    rows: int | None = None,
    test_size: float | None = None,
    seed: int = 0,
) -> Split:
    """Read a file or a bundled set, and split it. The arguments are the command line's."""
    table = read_table(source, reading)
    ignored = table.find_all("--ignore", reading.ignore)
    exact = table.find_all("--categorical", reading.categorical)
    label, used = table.label_column(reading.label, ignored), table.used()
    table, y = labelled_rows(table, label, reading, classes, exact=label in exact)
    if table.sparse is None:
        layout, values, kept = learn_features(table, used, label, ignored, exact, reading)
        values, y = values[kept], y[kept]
    else:
        layout = Layout(row_offset=0 if 0 in table.sparse.indices else 1)
        values = dense_if_cheap(table.sparse[:, layout.row_offset :])

    task = source if is_bundled(source) else ""
    if task in TRAINING_ROWS and rows is None and test_size is None:
        train, test = np.split(np.arange(len(y)), [TRAINING_ROWS[task]])
    else:
        train, test = stratified(y, rows, test_size, seed)
    X_train, X_test = values[train], values[test]
    if layout.columns:
        layout = _with_fills(source, layout, X_train)
        X_train, X_test = layout.encode(X_train), layout.encode(X_test)
    sides = X_train, y[train], X_test, y[test]
    features, settings = X_train.shape[1], SETTINGS.get(task, {})
    names = [column.name for column in layout.columns]
    headings = np.array(names, object) if len(set(names) - {""}) == features and not task else None
    return Split(source, *sides, len(y), features, layout.to_json(), settings, headings)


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


def _with_fills(source: str, layout: Layout, training: Array) -> Layout:
    columns = [column.filling_from(training[:, k]) for k, column in enumerate(layout.columns)]
    for column in columns:
        if column.fill is None:
            raise ValueError(
                f"{source}: column {quoted(column.name) if column.name else column.position + 1} "
                "has no value in any training row. Leave it out with --ignore."
            )
    return replace(layout, columns=columns)
