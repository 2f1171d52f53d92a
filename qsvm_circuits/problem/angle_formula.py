"""Angles written as formulas of a row, such as ``2*(x[0] - 3.14)*x[1]``.

They are read by a small grammar and never executed, so one from a file cannot run code.
"""

import ast
import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from qsvm_circuits.common.arrays import Array

_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
}
_FUNCTIONS = {
    name: getattr(np, name)
    for name in ("sin", "cos", "tan", "asin", "acos", "atan", "exp", "log", "abs", "sign", "conj")
}


def evaluate(formula: str, rows: Array) -> Array:
    """Return the angle for each row, or a single one if the formula names no column."""

    def value(node: ast.expr) -> Any:
        match node:
            case ast.Constant(int() | float() as number):
                return np.float64(number)
            case ast.Subscript(ast.Name("x"), ast.Constant(int(column))) if column < rows.shape[1]:
                return rows[:, column]
            case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
                return _OPERATORS[type(op)](value(operand))
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                return _OPERATORS[type(op)](value(left), value(right))
            case ast.Call(ast.Name(name), [argument], []) if name in _FUNCTIONS:
                return _FUNCTIONS[name](value(argument))
        raise ValueError(f"The feature map's angle {formula} is no real function of a row.")

    with np.errstate(all="ignore"):
        return np.atleast_1d(value(_parsed(formula)))


@lru_cache(maxsize=4096)
def _parsed(formula: str) -> ast.expr:
    try:
        return ast.parse(formula, mode="eval").body
    except SyntaxError:  # such as Qiskit's "2i"
        return ast.Constant(None)
