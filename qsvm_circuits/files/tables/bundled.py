"""The data sets that need no file. All but the first are the copies that scikit-learn ships.

- ``six-nine``: Li, Liu, Xu and Du, Phys. Rev. Lett. 114, 140504 (2015). Two features of a printed
  6 and 9 to train on, and of eight handwritten ones to classify.
- ``iris``: R. A. Fisher (1936).
- ``wine``: M. Forina and others, the PARVUS package.
- ``breast-cancer``: W. H. Wolberg, W. N. Street and O. L. Mangasarian (1995).
- ``digits``: E. Alpaydin and C. Kaynak (1998).
"""

from typing import Any

import numpy as np

from qsvm_circuits.files.tables.table import Table

NAMES = ("six-nine", "iris", "wine", "breast-cancer", "digits")
# A published task comes with its classifier's options, and with how many first rows it trains on.
SETTINGS: dict[str, dict[str, Any]] = {
    "six-nine": {"C": 2.0, "fit_intercept": False, "standardize": False}
}
TRAINING_ROWS = {"six-nine": 2}

_SIX_NINE = [
    (0.987, 0.159, 6),
    (0.354, 0.935, 9),
    (0.997, -0.072, 6),
    (0.147, 0.989, 9),
    (0.999, -0.030, 6),
    (0.987, -0.161, 6),
    (0.338, 0.941, 9),
    (0.999, 0.025, 6),
    (0.439, 0.899, 9),
    (0.173, 0.985, 9),
]


def read_bundled(name: str) -> Table:
    """Return one of ``NAMES``, with its labels in the last column."""
    if name == "six-nine":
        rows = np.array(_SIX_NINE)
        return Table.of_arrays(name, rows[:, :2], rows[:, 2], ["x1", "x2", "label"])
    from sklearn import datasets  # slow to import, and a user's file does not need it

    data = getattr(datasets, f"load_{name.replace('-', '_')}")()
    names = [*map(str, data.feature_names), "label"]
    return Table.of_arrays(name, data.data, data.target_names[data.target], names)
