"""One logical qubit of a surface code, as Beverland et al. model it (arXiv:2211.07629)."""

import math
from dataclasses import dataclass

from qsvm_circuits.common.checks import check_positive

THRESHOLD = 0.01
_PREFACTOR = 0.03


@dataclass(frozen=True)
class SurfaceCode:
    """Tiles of physical qubits whose every operation fails at ``error_rate``."""

    error_rate: float
    gate_seconds: float
    measurement_seconds: float

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            check_positive(name, value)
        if self.error_rate >= THRESHOLD:
            raise ValueError(
                f"error_rate must be below the surface code's threshold of {THRESHOLD:g}, got "
                f"{self.error_rate:g}. From there on, a larger code only adds errors."
            )

    def tile_error(self, distance: int) -> float:
        """Return the chance that a tile fails in one logical cycle."""
        return _PREFACTOR * (self.error_rate / THRESHOLD) ** ((distance + 1) / 2)

    def distance_for(self, tile_error: float) -> int:
        """Return the least odd distance, from 3, at which a tile fails at most this often."""
        half = math.log(tile_error / _PREFACTOR, self.error_rate / THRESHOLD)
        return max(3, 2 * math.ceil(half) - 1)

    def tile_qubits(self, distance: int) -> int:
        """Return the physical qubits of a tile."""
        return 2 * distance**2

    def cycle_seconds(self, distance: int) -> float:
        """Return the time of a logical cycle: ``distance`` rounds of syndrome measurement."""
        return distance * (4 * self.gate_seconds + 2 * self.measurement_seconds)
