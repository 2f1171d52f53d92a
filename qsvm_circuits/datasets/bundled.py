"""The data sets that need no file. All but the first are the copies that scikit-learn ships.

- ``six-nine``: Li, Liu, Xu and Du, Phys. Rev. Lett. 114, 140504 (2015). Two features of a printed
  6 and 9 to train on, and of eight handwritten ones to classify.
- ``iris``: R. A. Fisher (1936).
- ``wine``: M. Forina and others, the PARVUS package.
- ``breast-cancer``: W. H. Wolberg, W. N. Street and O. L. Mangasarian (1995).
- ``digits``: E. Alpaydin and C. Kaynak (1998).
"""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from qsvm_circuits.arrays import Array

NAMES = ("six-nine", "iris", "wine", "breast-cancer", "digits")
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


@dataclass(frozen=True)
class Bundled:
    name: str
    X: Array
    y: Array
    training_rows: int = 0
    settings: dict[str, Any] = field(default_factory=dict)


def bundled(name: str) -> Bundled:
    if name not in NAMES:
        raise ValueError(f"{name} is none of {', '.join(NAMES)}.")
    if name == "six-nine":
        rows = np.array(_SIX_NINE)
        settings = {"C": 2.0, "fit_intercept": False, "standardize": False}
        return Bundled(name, rows[:, :2], rows[:, 2].astype(int).astype(str), 2, settings)
    from sklearn import datasets

    data = getattr(datasets, f"load_{name.replace('-', '_')}")()
    return Bundled(name, data.data, data.target_names[data.target].astype(str))
