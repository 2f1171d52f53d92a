"""Names for the kinds of array that the package passes around."""

from typing import Any

from numpy.typing import NDArray

type Array = NDArray[Any]
type Rows = Any  # a 2-D NumPy array or a SciPy CSR array, one data row a row
