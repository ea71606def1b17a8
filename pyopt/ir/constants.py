"""Reading the constants that define values."""

from __future__ import annotations

from pyopt.ir.attributes import IntegerAttr, ScalarAttr
from pyopt.ir.elements import as_dense
from pyopt.ir.graph import Value


def splat_of(value: Value) -> ScalarAttr | None:
    """The number that a constant scalar is, or that every element of a constant is."""
    attribute = value.constant
    if dense := as_dense(attribute):
        return dense.splat_value
    return attribute if isinstance(attribute, ScalarAttr) else None


def constant_int(value: int | Value) -> int | None:
    """What an index or a scalar integer is, if that is known."""
    if isinstance(value, int):
        return value
    attribute = value.constant
    return attribute.signed if isinstance(attribute, IntegerAttr) else None
