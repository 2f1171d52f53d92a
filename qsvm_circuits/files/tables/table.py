"""What every format is read into, and the options of reading."""

import shlex
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from qsvm_circuits.common.arrays import Array, Rows
from qsvm_circuits.common.wording import listed, quoted
from qsvm_circuits.files.tables.cells import name_key

FILL = "--missing fill"
_SHOWN = 20


@dataclass(frozen=True)
class Reading:
    """The command line's options of these names; docs/data-files.md describes them."""

    label: str | None = None
    missing: str | None = None
    na: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()
    categorical: tuple[str, ...] = ()
    header: int | None = None
    delimiter: str | None = None
    decimal: str | None = None
    encoding: str = "utf-8"
    sheet: str | None = None


class Complaints(dict[str, tuple[str, ...]]):
    """All that is wrong with a file's cells, gathered so that one run reports it.

    Each complaint has the options that settle it: none, where only the user can choose.
    """

    def add(self, text: str, *options: str) -> None:
        """Keep a complaint for later."""
        self[text] = options

    def raise_any(self) -> None:
        """Raise one ``ValueError`` with every complaint, and the options that settle them all."""
        if not self:
            return
        lines = list(self)[:_SHOWN] + [f"And {len(self) - _SHOWN:,} more."] * (len(self) > _SHOWN)
        if options := dict.fromkeys(option for some in self.values() for option in some):
            start = "To read the file as it is" if all(self.values()) else "For the rest"
            lines.append(f"{start}, add: {' '.join(options)}")
        raise ValueError("\n".join(lines))


@dataclass(frozen=True)
class Table:
    """A file's cells, not yet interpreted.

    Attributes:
        source: The file's name.
        cells: Indexed by the rows' numbers in the file; the columns count from 0.
        names: One for each column, "" where it has none.
        decimal: The decimal mark of numbers that are still text, if known.
        reread: Gives a column of a text file just as it was written.
        sparse: The features of a LIBSVM file, whose ``cells`` hold only the labels.
        categorical: The columns whose cells are categories just as they are written.
        na: The user's own words for a missing value.
    """

    source: str
    cells: pd.DataFrame
    names: list[str]
    decimal: str | None = None
    reread: Callable[[int], pd.Series] | None = None
    sparse: Rows | None = None
    categorical: frozenset[int] = frozenset()
    na: tuple[str, ...] = ()
    complaints: Complaints = field(default_factory=Complaints)

    @staticmethod
    def of_arrays(source: str, X: Array, y: Array | None, names: list[str] | None) -> Table:
        """Return the rows X with their labels, if any, as the last column."""
        cells = pd.DataFrame(X, index=pd.RangeIndex(1, len(X) + 1))
        if y is not None:
            cells[X.shape[1]] = y
        return Table(source, cells, names or [""] * cells.shape[1])

    def __len__(self) -> int:
        return len(self.cells)

    @property
    def named(self) -> bool:
        """Whether the columns have names."""
        return any(self.names)

    def used(self) -> list[int]:
        """List the columns that hold anything."""
        return np.flatnonzero(self.cells.notna().any().to_numpy()).tolist()

    def take(self, kept: Array) -> Table:
        """Return the rows where ``kept`` is true."""
        if kept.all():
            return self
        sparse = None if self.sparse is None else self.sparse[kept]
        return replace(self, cells=self.cells[kept], sparse=sparse)

    def written(self, column: int) -> pd.Series:
        """Return a column with 007 and NA still as they were typed."""
        return self.cells[column] if self.reread is None else self.reread(column)[self.cells.index]

    def title(self, column: int) -> str:
        """Return "column 3 ('mass')"."""
        name = self.names[column]
        return f"column {column + 1}" + (f" ({quoted(name)})" if name else "")

    def place(self, position: int, column: int) -> str:
        """Return the file, row and column of a cell, as a message starts."""
        return f"{self.source}, row {self.cells.index[position]}, {self.title(column)}"

    def option(self, option: str, column: int) -> str:
        """Return the option for this column: by its number, unless that is some column's name."""
        taken = self.matches(str(column + 1)) and self.names[column]
        return f"{option} {shlex.quote(taken or str(column + 1))}"

    def matches(self, name: str) -> list[int]:
        """List the columns with this very name or, failing that, with one spelt nearly so."""
        if name in self.names:
            return [column for column, own in enumerate(self.names) if own == name]
        wanted = name_key(name)
        return [column for column, own in enumerate(self.names) if name_key(own) == wanted]

    def find(self, option: str, wanted: str) -> int:
        """Return the column that an option gives by name or number; −1 is the last."""
        matches, width = self.matches(wanted), len(self.names)
        if len(matches) == 1:
            return matches[0]
        if matches:
            numbers = listed(column + 1 for column in matches)
            raise ValueError(
                f"{self.source}: columns {numbers} are all named {quoted(wanted)}. "
                f"Give {option} the number."
            )
        if wanted.removeprefix("-").isdecimal():
            if 1 <= int(wanted) <= width:
                return int(wanted) - 1
            if 1 <= -int(wanted) <= len(self.used()):
                return self.used()[int(wanted)]
        names = f" or one of {listed(map(quoted, filter(None, self.names)))}" if self.named else ""
        raise ValueError(
            f"{self.source} has no column {quoted(wanted)}. "
            f"Give {option} a number from 1 to {width}{names}."
        )

    def find_all(self, option: str, wanted: tuple[str, ...]) -> set[int]:
        """Return the columns that a repeated option gives, each alone or as A,B."""
        parts = [[text] if self.matches(text) else text.split(",") for text in wanted]
        return {self.find(option, name.strip()) for names in parts for name in names}
