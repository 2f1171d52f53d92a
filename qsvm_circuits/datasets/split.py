"""Choosing the training rows and the held-out rows."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from qsvm_circuits.arrays import Array, Rows
from qsvm_circuits.datasets.bundled import Bundled

_TEST_SHARE = 0.3


@dataclass(frozen=True)
class Split:
    """Rows ready for a classifier.

    Attributes:
        name: The file or the bundled set.
        rows: The usable rows, before the split and ``--rows``.
        layout: How columns became features, to be kept as a model's ``table_layout_``.
        settings: The classifier's options that belong to the task.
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


def split_rows(
    data: Bundled, *, classes: Any = None, rows: Any = None, test_size: Any = None, seed: int = 0
) -> Split:
    """Split the data, with each class in proportion on both sides."""
    X, y = data.X, data.y
    if classes:
        kept = np.isin(y, classes)
        X, y = X[kept], y[kept]
    if data.training_rows:
        train, test = np.split(np.arange(len(y)), [data.training_rows])
    else:
        train, test = stratified(y, rows, test_size, seed)
    return Split(
        data.name, X[train], y[train], X[test], y[test], len(y), X.shape[1], {}, data.settings
    )


def stratified(
    labels: Array, rows: int | None, test_size: float | None, seed: int
) -> tuple[Array, Array]:
    """Return the positions of the training and held-out rows. Every class is trained on."""
    total = len(labels)
    _, codes, counts = np.unique(labels, return_inverse=True, return_counts=True)
    if test_size is None:
        held = min(round(_TEST_SHARE * total), total - (rows or len(counts)))
    else:
        held = math.ceil(test_size * total - 1e-9) if test_size < 1 else int(test_size)
    rows = rows or total - held
    # Each class is spread evenly along one order, after one row of each: any prefix is stratified.
    shuffled = np.random.default_rng(seed).permutation(total)
    by_class = shuffled[np.argsort(codes[shuffled], kind="stable")]
    rank = np.arange(total) - np.repeat(np.cumsum(counts) - counts, counts)
    place = np.where(rank == 0, 0, (rank + 0.5) / np.repeat(counts, counts))
    order = by_class[np.argsort(place, kind="stable")]
    return np.sort(order[:rows]), np.sort(order[total - held :])
