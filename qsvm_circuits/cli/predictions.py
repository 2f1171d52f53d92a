"""Writing one line a row: the label, the decision values and their standard errors."""

import csv
import io
import json
import os
import re
from itertools import combinations
from typing import Any

import click
import numpy as np
import pandas as pd
lazy from openpyxl import Workbook
lazy from openpyxl.cell import WriteOnlyCell
lazy from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.interrupts import raised_interrupts
from qsvm_circuits.common.limits import LimitError
from qsvm_circuits.common.progress import progress
from qsvm_circuits.common.wording import counted, note
from qsvm_circuits.files.atomic import write_file
from qsvm_circuits.files.tables.table_layout import Layout
from qsvm_circuits.solvers.report import Decisions

_FORMULA = re.compile(r"\s*(=.|[-+@].*[^-+.,\w\s])", re.DOTALL)  # -1 and +ve can call nothing
_SHEET_SIZE = (2**20 - 1, 2**14)


def write_predictions(
    model: Any,
    decisions: Decisions,
    output: str | os.PathLike[str] | None,
    as_json: bool,
    kept: Array | None = None,
) -> None:
    """Print the predictions or write them to ``output``. A row that was not ``kept`` is blank."""
    table, classifies = _table(model, decisions), hasattr(model, "classes_")
    unresolved = {"unresolved": decisions.unresolved} if classifies else {}
    if kept is not None:
        table = table.set_axis(np.flatnonzero(kept)).reindex(range(len(kept)))
    suffix = os.path.splitext(output or "")[1].lower()
    content: str | bytes
    if suffix == ".json" or (as_json and suffix not in (".csv", ".tsv", ".xlsx")):
        rows = [dict(zip(table.columns, row, strict=True)) for row in _plain_rows(table)]
        facts = {"engine": decisions.engine} | unresolved
        content = json.dumps(facts | {"predictions": rows}) + "\n"
    elif suffix == ".xlsx":
        content = _workbook(table)
    else:
        spelt = Layout.of(model).spellings
        labels = model.classes_.tolist() if classifies else []
        texts = {label: spelt.get(str(label), str(label)) for label in labels}
        if classifies:
            table["label"] = table["label"].map({label: _inert(texts[label]) for label in texts})
        separator = "\t" if suffix == ".tsv" else ","
        # A spreadsheet may split at any of these, and what follows could be a formula.
        splits = re.search("[,;\t\r]", "".join(texts.values()))
        quoting = csv.QUOTE_NONNUMERIC if splits else csv.QUOTE_MINIMAL
        content = table.to_csv(sep=separator, index=False, lineterminator="\n", quoting=quoting)
    if output is None:
        click.echo(content, nl=False)
    else:
        write_file(output, content if isinstance(content, bytes) else content.encode())
    written = "" if output is None else f", and wrote {output}"
    done, count = "Classified" if classifies else "Predicted", counted(len(decisions.values), "row")
    note(f"{done} {count} on {decisions.engine}{written}.")
    if classifies and decisions.unresolved:
        signs = counted(decisions.unresolved, "sign")
        note(f"Unresolved, within two standard errors of 0: {signs}. Raise --shots.")


def _table(model: Any, decisions: Decisions) -> pd.DataFrame:
    classes = getattr(model, "classes_", ())
    pairs = [f" {second} vs {first}" for first, second in combinations(classes, 2)]
    pairs = pairs if len(pairs) > 1 else [""]
    parts = {"decision" if len(classes) else "prediction": decisions.values}
    if decisions.standard_errors.any():
        parts["standard_error"] = decisions.standard_errors
    names = [part + pair for part in parts for pair in pairs]
    table = pd.DataFrame(np.column_stack(list(parts.values())), columns=names)
    if len(classes):
        labels = model.labels_of(decisions.values).tolist()
        table.insert(0, "label", pd.Series(labels, dtype=object))
    return table


def _plain_rows(table: pd.DataFrame) -> list[list[Any]]:
    return table.astype(object).where(table.notna(), None).to_numpy().tolist()


def _inert(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def _workbook(table: pd.DataFrame) -> bytes:
    if any(size > limit for size, limit in zip(table.shape, _SHEET_SIZE, strict=True)):
        raise LimitError(f"A sheet cannot hold {table.shape} rows and columns. Write a .csv file.")
    book = Workbook(write_only=True)
    sheet = book.create_sheet("predictions")

    def typed(value: object) -> object:
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("\ufffd", value))
        cell.data_type = "s"  # openpyxl takes text that starts with = for a formula
        return cell

    content = io.BytesIO()
    with raised_interrupts():  # openpyxl removes its temporary file only on an orderly exit
        for row in progress([list(table.columns), *_plain_rows(table)], "Writing"):
            sheet.append([typed(value) for value in row])
        book.save(content)
    return content.getvalue()
