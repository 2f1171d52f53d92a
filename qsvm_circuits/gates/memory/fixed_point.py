"""Angles as the words of a memory."""

import math

import numpy as np
from numpy.typing import ArrayLike

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.common.checks import check_integer

MIN_BITS = 2  # enough for the multiples of π, so that signs and zeros are exact
MAX_BITS = 52  # of a double's fraction


def angle_step(bits: int) -> float:
    """Return the angle of a word's lowest bit: RY has period 4π."""
    return 4 * math.pi / 2**bits


def rounded_angles(angles: Array, bits: int) -> Array:
    """Return the nearest angles that words of so many bits can hold."""
    return np.rint(angles / angle_step(bits)) * angle_step(bits)


def angle_words(angles: ArrayLike, bits: int) -> Array:
    """Return the words of those angles, in one row."""
    check_integer("bits", bits, MIN_BITS, MAX_BITS)
    table = np.ravel(angles)
    if table.size == 0 or not np.isfinite(table).all():
        raise ValueError(f"Expected at least one angle, and all finite, got {table}.")
    return (np.rint(table / angle_step(bits)) % 2 ** int(bits)).astype(np.int64)
