"""Weka's ARFF files, which OpenML also serves."""

import pandas as pd
from sklearn.externals import _arff as liac_arff  # SciPy's reader fails on quoted and sparse rows

from qsvm_circuits.common.limits import check_data_size
from qsvm_circuits.files.tables.table import Table


def read_arff(source: str, content: bytes) -> Table:
    """Read the data under its declared names. A nominal attribute is a column of categories."""
    width = content.lower().count(b"@attribute")
    rows = content.count(b"\n") - width
    check_data_size(rows, width - 1, rows * (width - 1))
    try:
        arff = liac_arff.loads(content.decode())
    except (liac_arff.ArffException, ValueError) as error:
        raise ValueError(f"{source} cannot be read as ARFF: {error}") from None
    if not arff["data"]:
        raise ValueError(f"{source} has no data.")
    names, kinds = zip(*arff["attributes"], strict=True)
    nominal = frozenset(column for column, kind in enumerate(kinds) if isinstance(kind, list))
    cells = pd.DataFrame(arff["data"], index=pd.RangeIndex(1, len(arff["data"]) + 1))
    return Table(source, cells, list(names), categorical=nominal)
