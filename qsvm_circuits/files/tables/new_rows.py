"""Reading rows for a trained model: its own columns, encoded as in training."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.wording import counted, listed, note, quoted
from qsvm_circuits.files.tables.cells import LABEL_NAMES, key
from qsvm_circuits.files.tables.columns import read_categories, read_numbers, rows_to_keep
from qsvm_circuits.files.tables.formats import read_table
from qsvm_circuits.files.tables.libsvm import dense_if_cheap
from qsvm_circuits.files.tables.table import FILL, Reading, Table
from qsvm_circuits.files.tables.table_layout import Column, Layout
from qsvm_circuits.problem.features import dense


@dataclass(frozen=True)
class NewRows:
    """A file's rows, ready for a model.

    Attributes:
        X: The features of the rows that were kept.
        labels: Their labels, as members of ``classes_``, if the file gives each one a known class.
            For a regressor they are numbers.
        kept: For each row of the file, whether ``--missing drop`` left it in.
    """

    X: Rows
    labels: Array | None
    kept: Array


def read_new_rows(model: Any, source: str, reading: Reading, *, by_position: bool) -> NewRows:
    """Read a file or a bundled set for a model, with or without ``table_layout_``."""
    layout, classes = Layout.of(model), getattr(model, "classes_", None)
    table = read_table(source, replace(reading, na=layout.na + reading.na))
    label: int | None
    if table.sparse is not None:
        X = _sparse_rows(table, layout, model.n_features_in_)
        label, kept = 0, np.ones(len(table), bool)
    else:
        missing = reading.missing or ("fill" if layout.fills else None)
        if not layout.columns:  # the model knows its features only as numbers
            names = getattr(model, "feature_names_in_", [""] * model.n_features_in_)
            layout = Layout([Column(name, k) for k, name in enumerate(names)], width=len(names))
            if missing == "fill":
                scaled = dense(model.training_set_.rows)
                layout = layout.filling_from(scaled * model.scaling_.scale + model.scaling_.offset)
        columns, label = _match(table, layout, reading, classes, by_position)
        pairs = zip(columns, layout.columns, strict=True)
        values = np.column_stack([_values(table, *pair, missing) for pair in pairs])
        kept = rows_to_keep(table, columns, values, missing)
        X = layout.encode(values if kept.all() else values[kept])
    if hasattr(model, "feature_names_in_"):
        X = pd.DataFrame(dense(X), columns=model.feature_names_in_)
    labels = None if label is None else _labels(table.take(kept), label, layout, classes)
    return NewRows(X, labels, kept)


def _match(
    table: Table, layout: Layout, reading: Reading, classes: Array | None, by_position: bool
) -> tuple[list[int], int | None]:
    """Return the table's column for each of the layout's, and the label's if it has one."""
    label = None if reading.label is None else table.find("--label", reading.label)
    names = [column.name for column in layout.columns]
    if table.named and any(names) and not by_position:
        if label is None and layout.label and layout.label.name:
            label = next(iter(table.matches(layout.label.name)), None)
        return _by_name(table, names), label

    ignored = table.find_all("--ignore", reading.ignore)
    if any(names) and not by_position:
        row = table.cells.index[0]
        if set(map(key, names)) <= set(map(key, table.cells.loc[row])):
            raise ValueError(
                f"{table.source}, row {row} holds the model's column names, which look like data. "
                f"Pass --header {row} if it is the header, or --by-position if it is data."
            )
        note(f"{table.source} has no header, so its columns are taken in the training's order.")
    for present in (range(len(table.names)), table.used()):
        offered = [column for column in present if column not in ignored and column != label]
        places = [column.position for column in layout.columns]
        if layout.label and label is None and len(offered) == layout.width:
            return [offered[place] for place in places], offered[layout.label.position]
        if len(offered) == len(places):
            return offered, label
        if layout.label and len(offered) == layout.width - 1:
            return [offered[place - (place > layout.label.position)] for place in places], label
    if layout.label is None and label is None and len(offered) == len(names) + 1:
        label = next((c for c in offered if key(table.names[c]) in LABEL_NAMES), offered[-1])
        if _labels(table, label, layout, classes) is not None:
            note(f"Label: {table.title(label)}. --label takes another.")
            return [column for column in offered if column != label], label
    raise ValueError(
        f"The model takes {counted(len(names), 'column')}, but {table.source} offers "
        f"{len(offered):,}. Check --label, --ignore and --delimiter."
    )


def _by_name(table: Table, names: list[str]) -> list[int]:
    """Return the column of each name; a name that the model repeats is taken in order."""
    wanted, found = Counter(names), {name: table.matches(name) for name in names}
    if amiss := [name for name in wanted if len(found[name]) != wanted[name]]:
        fault = "has too many or too few of" if any(map(found.get, amiss)) else "lacks"
        raise ValueError(
            f"{table.source} {fault} the model's {counted(len(amiss), 'column')} "
            f"{listed(map(quoted, amiss))}; it has {listed(map(quoted, table.names))}. "
            "If only the names differ, pass --by-position."
        )
    return [found[name].pop(0) for name in names]


def _values(table: Table, column: int, wanted: Column, missing: str | None) -> Array:
    if wanted.categories is None:
        return read_numbers(table, column)
    positions, unknown = _positions(table, column, wanted.categories, wanted.exact)
    if unknown.any():
        first = int(unknown.argmax())
        problem = (
            f"{table.place(first, column)}: {quoted(table.cells[column].iloc[first])} was not "
            f"among the training's categories, {listed(map(quoted, wanted.categories))}."
        )
        if missing is None:
            table.complaints.add(f"{problem} With --missing it counts as missing.", FILL)
            return np.where(unknown, np.inf, positions)
        note(f"{problem} It counts as missing, in {counted(int(unknown.sum()), 'row')}.")
    return positions


def _labels(table: Table, column: int, layout: Layout, classes: Array | None) -> Array | None:
    if classes is None:
        return values if np.isfinite(values := read_numbers(table, column)).all() else None
    exact = layout.label.exact if layout.label else len(set(map(key, classes))) < len(classes)
    positions, _ = _positions(table, column, list(classes), exact)
    return None if np.isnan(positions).any() else classes[positions.astype(int)]


def _positions(table: Table, column: int, known: list[str], exact: bool) -> tuple[Array, Array]:
    """Return each cell's position among the known categories or NaN, and which are unknown."""
    names, codes = read_categories(table, column, exact=exact)
    order = {key(name, exact=exact): position for position, name in enumerate(known)}
    translation = np.array([*(order.get(key(n, exact=exact), np.nan) for n in names), np.nan])
    positions = translation[np.nan_to_num(codes, nan=-1).astype(int)]
    return positions, np.isnan(positions) & ~np.isnan(codes)


def _sparse_rows(table: Table, layout: Layout, features: int) -> Rows:
    if any(column.categories is not None for column in layout.columns):
        raise ValueError(f"The model has text columns, which {table.source}, a LIBSVM file, lacks.")
    rows: Rows = table.sparse
    if layout.serials is not None:
        if rows.shape[1] <= (last := max(layout.serials)):
            raise ValueError(f"{table.source} lacks the kernel value {last}, which is needed.")
        return rows[:, layout.serials].toarray()
    from_zero = 0 in rows.indices
    first = int(not from_zero) if layout.first_index is None else layout.first_index
    if from_zero and first:
        raise ValueError(f"{table.source} counts features from 0, and the training file from 1.")
    if layout.first_index is None:
        note(f"{table.source} is taken to count its features from {first}.")
    if beyond := rows[:, first + features :].count_nonzero():
        if layout.first_index is None:
            raise ValueError(f"{table.source} has more features than the model's {features:,}.")
        note(f"Left out {counted(beyond, 'value')} of features that the training file never had.")
    rows = rows[:, first : first + features]
    rows.resize((rows.shape[0], features))
    return dense_if_cheap(rows)
