"""The label's column, and the rows whose class is wanted."""

from collections.abc import Sequence

import numpy as np

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.limits import MAX_CLASSES
from qsvm_circuits.common.wording import counted, listed, note, quoted
from qsvm_circuits.files.tables.cells import LABEL_NAMES, key, looks_numeric, number, whole_number
from qsvm_circuits.files.tables.columns import holds_numbers, read_categories, read_numbers
from qsvm_circuits.files.tables.formats import is_bundled
from qsvm_circuits.files.tables.table import FILL, Reading, Table

_FEW_CLASSES = 10
_SUMMARIES = ("total", "totals", "sum", "mean", "average")


def find_label(table: Table, wanted: str | None, left_out: set[int]) -> int:
    """Return the column asked for, or else the only likely one."""
    if wanted is not None:
        return table.find("--label", wanted)
    if not (columns := [column for column in table.used() if column not in left_out]):
        raise ValueError(f"No column of {table.source} is left. Check --ignore and --keep.")
    first, last, names = columns[0], columns[-1], {c: key(table.names[c]) for c in columns}
    likely = [c for c in columns if names[c] in ("label", "target")]
    likely = likely or [c for c in {first, last} if names[c] == "class"]
    if not likely and (likely := [c for c in columns if names[c] in LABEL_NAMES]):
        likely = sorted({*likely, last}) if _could_be_classes(table, last) else likely
    if not likely:
        texts = [c for c in columns if not holds_numbers(table, c) and _could_be_classes(table, c)]
        likely = sorted({first, last}) if texts == [first] else [last]
    if len(likely) > 1:
        choices = " or ".join(table.option("--label", column) for column in likely)
        titles = " and ".join(map(table.title, likely))
        raise ValueError(f"{table.source}: {titles} could each be the label. Pass {choices}.")
    return likely[0]


def labelled_rows(
    table: Table, column: int, reading: Reading, classes: Sequence[str] | None
) -> tuple[Table, Array, dict[str, str]]:
    """Return the rows that have one of the ``classes`` (by default any), and their labels.

    Whole numbers are returned as numbers, so that 2 sorts before 10; their spellings come third.
    """
    exact = column in table.categorical
    names, codes = read_categories(table, column, exact=exact)
    numeric = holds_numbers(table, column) and any(map(looks_numeric, names))
    cells = read_numbers(table, column, "--categorical") if numeric else codes
    kept = _with_label(table, column, cells, reading)
    if classes is not None:
        keys = [key(name, exact=exact) for name in names]
        if unknown := [name for name in classes if key(name, exact=exact) not in keys]:
            advice = f"Give --classes some of {listed(map(quoted, names))}"
            raise ValueError(f"{table.source} has no class {quoted(unknown[0])}. {advice}.")
        kept &= np.isin(codes, [keys.index(key(name, exact=exact)) for name in classes])
    table = table.take(kept)
    present, codes, counts = np.unique(codes[kept], return_inverse=True, return_counts=True)
    names = [names[int(position)] for position in present]
    numbers = list(map(whole_number, names))
    values = np.array(names if None in numbers else numbers)
    _check_classes(table, column, names, numeric=numeric, guessed=reading.label is None)

    sizes = listed(f"{quoted(names[k])} ({counts[k]:,})" for k in np.argsort(values))
    if not is_bundled(table.source):
        other = " --label takes another." if reading.label is None and table.sparse is None else ""
        note(f"Label: {table.title(column)}, with the classes {sizes}.{other}")
    if counts[codes[-1]] == 1 and any(key(cell) in _SUMMARIES for cell in table.cells.iloc[-1]):
        advice = "Remove the row, or name the true classes with --classes"
        table.complaints.add(f"{table.place(-1, column)}: the row looks like a summary. {advice}.")
    spellings = {str(value): name for value, name in zip(values, names, strict=True)}
    return table, values[codes], {value: name for value, name in spellings.items() if value != name}


def measured_rows(table: Table, column: int, reading: Reading) -> tuple[Table, Array]:
    """Return the rows that have a label, and those labels, which a regression takes as numbers."""
    if not holds_numbers(table, column):
        problem = f"{table.source}: the label, {table.title(column)}, holds text"
        raise ValueError(f"{problem}. --regression needs numbers: name their column with --label.")
    kept = _with_label(table, column, values := read_numbers(table, column), reading)
    other = " --label takes another." if reading.label is None and table.sparse is None else ""
    note(f"Label: {table.title(column)}, as a number to predict.{other}")
    for place, cell in enumerate(table.cells.iloc[-1]):
        if key(cell) in _SUMMARIES and (table.cells[place] == cell).sum() == 1:
            table.complaints.add(f"{table.place(-1, place)}: remove the row, which is a summary.")
    return table.take(kept), values[kept]


def row_weights(table: Table, column: int) -> Array:
    """Return a column of weights, complaining of any that is missing or negative."""
    weights = read_numbers(table, column)
    if (bad := np.flatnonzero(~(weights >= 0))).size:
        fault = "missing" if np.isnan(weights[bad[0]]) else "negative"
        advice = f"Give each row a weight of 0 or more: {counted(len(bad), 'row')} to mend"
        place = table.place(int(bad[0]), column)
        table.complaints.add(f"{place}: the weight is {fault}. {advice}.")
    return weights


def _with_label(table: Table, column: int, labels: Array, reading: Reading) -> Array:
    kept = ~np.isnan(labels)
    rows = counted(int((~kept).sum()), "row")
    if not kept.all() and reading.missing is None:
        place = table.place(int(kept.argmin()), column)
        advice = f"--missing leaves out {rows} without one, and --label takes another column"
        table.complaints.add(f"{place}: the label is missing. {advice}.", FILL)
    elif not kept.all():
        note(f"Left out {rows} without a label: {listed(table.cells.index[~kept])}.")
    return kept


def _could_be_classes(table: Table, column: int) -> bool:
    """Say whether a column holds a few words, or small whole numbers."""
    cells = table.cells[column].dropna()
    coded = cells.dtype.kind not in "iuf" or cells.isin(range(-1, _FEW_CLASSES + 1)).all()
    return coded and 1 < cells.nunique() <= _most_classes(table)


def _most_classes(table: Table) -> int:
    return min(MAX_CLASSES, max(_FEW_CLASSES, len(table) // 2))


def _check_classes(
    table: Table, column: int, names: list[str], *, numeric: bool, guessed: bool
) -> None:
    fractions = [
        name for name in names if numeric and guessed and (number(name, table.decimal) or 0) % 1
    ]
    if len(names) < 2:
        has = f"only the class {quoted(names[0])}" if names else "no class"
        problem = f"has {has}; training needs two. Check --label and --classes"
    elif len(names) > _most_classes(table):
        problem = (
            f"has {len(names):,} different values in {len(table):,} rows, like a measurement or an "
            f"identifier (the limit is {MAX_CLASSES} classes). Name another column with --label"
        )
    elif fractions:
        problem = (
            f"holds fractions such as {fractions[-1]}, like a measurement. Name the classes' "
            "column with --label, even if it is this one"
        )
    else:
        return
    numbers = " qsvm train --regression predicts numbers." * (numeric and len(names) > 1)
    raise ValueError(f"{table.source}: the label, {table.title(column)}, {problem}.{numbers}")
