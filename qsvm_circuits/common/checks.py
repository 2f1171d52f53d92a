"""Checks of single options, with errors that give the name, the expectation and the value."""

import math
from collections.abc import Collection
from numbers import Integral, Real
from typing import Any


def check_integer(
    name: str, value: Any, low: int, high: float = math.inf, *, optional: bool = False
) -> None:
    """Refuse anything but a whole number from ``low`` to ``high``."""
    whole = isinstance(value, Integral) and not isinstance(value, bool)
    if not (optional and value is None) and not (whole and low <= int(value) <= high):
        bounds = f"of at least {low}" if high == math.inf else f"from {low} to {high:,}"
        raise ValueError(f"{name} must be a whole number {bounds}, got {value!r}.")


def check_positive(name: str, value: Any, *, optional: bool = False) -> None:
    """Refuse anything but a finite number above 0."""
    if not (optional and value is None) and not (
        isinstance(value, Real) and 0 < float(value) < math.inf
    ):
        raise ValueError(f"{name} must be a positive, finite number, got {value!r}.")


def check_tol(tol: Any) -> None:
    """Refuse a relative error that allows anything, or that rounding alone would exceed."""
    check_positive("tol", tol)
    if not 1e-9 <= tol < 1:
        raise ValueError(f"tol must be at least 1e-09 and below 1, got {tol!r}.")


def check_choice(name: str, value: Any, choices: Collection[Any]) -> None:
    """Refuse anything but one of the choices."""
    if not any(isinstance(value, type(choice)) and value == choice for choice in choices):
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, got {value!r}.")
