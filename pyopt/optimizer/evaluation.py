"""Runs the body of a structured op on constants, at all the points of its loops at once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.dialects import arith, cf, linalg, tensor
from pyopt.folding.columns import Array, Column
from pyopt.folding.kernels import KERNELS, Kernel, Partial
from pyopt.ir import Operation, Type, Value
from pyopt.optimizer import arrays
from pyopt.optimizer.views import LoopSpace
from pyopt.support.diagnostics import Invalid, require

_ROUNDED: Final[Mapping[str, Callable[..., Any]]] = {
    "arith.truncf": np.asarray,
    "math.cos": np.cos,
    "math.exp": np.exp,
    "math.log": np.log,
    "math.powf": np.power,
    "math.rsqrt": lambda x: 1 / np.sqrt(x),
    "math.sin": np.sin,
    "math.sqrt": np.sqrt,
    "math.tanh": np.tanh,
}
"""Computed in doubles. `--canonicalize` would leave most of them to the machine that runs the program."""

_ORDERED: Final[Mapping[str, Callable[..., Any]]] = {
    "EQ": np.equal,
    "NE": np.not_equal,
    "LT": np.less,
    "LE": np.less_equal,
    "GT": np.greater,
    "GE": np.greater_equal,
}


def as_column(array: Array, element: Type) -> Column:
    return Column.wrapping(np.atleast_1d(array).view(f"<u{array.itemsize}"), element)


def as_array(column: Column) -> Array:
    return column.bits.astype(f"<u{ir.element_size(column.type)}").view(arrays.dtype_of(column.type))


class Evaluation:
    """Raises `Invalid` at what it cannot compute, and at what would fault or give a NaN."""

    def __init__(self, space: LoopSpace, arguments: Mapping[Value, Column]) -> None:
        self._space = space
        self._known = dict(arguments)

    def __getitem__(self, value: Value) -> Column:
        if value in self._known:
            return self._known[value]
        number = value.constant
        if not (isinstance(number, ir.ScalarAttr) and arrays.has_dtype(value.type)):
            raise Invalid("its body uses a value that is not constant")
        return Column.wrapping(np.array([number.bits], np.uint64), value.type)

    def run(self, ops: Iterable[Operation]) -> None:
        for op in ops:
            if isinstance(op, cf.Assert):
                require(self[op.operands[0]].bits.all(), "an assertion in its body would fail")
            elif not op.constant:
                require(len(op.results) == 1 and arrays.has_dtype(op.results[0].type), "cannot compute {}", op.name)
                with np.errstate(all="ignore"):
                    self._known[op.results[0]] = self._compute(op)

    def _compute(self, op: Operation) -> Column:
        type = op.results[0].type
        if isinstance(op, linalg.Index):
            counter = self._space.counter(op.dim)
            shape = [size if counter.varies(dim) else 1 for dim, size in enumerate(counter.shape)]
            return as_column(np.arange(counter.footprint).reshape(shape), type)
        if isinstance(op, tensor.Extract):
            return self._gather(op)
        computed = _kernel_of(op)(type, *(self[each] for each in op.operands))
        values, is_special = computed if isinstance(computed, Partial) else (computed, np.False_)
        require(not is_special.any(), "{} would give a special result", op.name)
        if values.dtype.kind != "f":
            return Column.wrapping(values, type)
        require(type.width > 8 and not np.isnan(values).any(), "{} may give a NaN", op.name)
        return Column.rounding(values, type)

    def _gather(self, op: tensor.Extract) -> Column:
        if not (place := arrays.locate(op.tensor)):
            raise Invalid("its body reads a tensor that is not constant")
        indices = [self[each].bits for each in op.indices]
        is_inside = all((index < size).all() for index, size in zip(indices, op.tensor.shape, strict=True))
        require(is_inside, "its body would read out of bounds")
        return as_column(np.broadcast_to(arrays.decode(*place), op.tensor.shape)[tuple(indices)], op.result.type)


def _kernel_of(op: Operation) -> Kernel:
    if isinstance(op, arith.CmpF) and op.predicate.name[1:] in _ORDERED:
        return lambda _, x, y: _compare(op.predicate.name, x.doubles, y.doubles)
    if op.name in _ROUNDED and "roundingmode" not in op.props:
        return lambda _, *columns: _ROUNDED[op.name](*(each.doubles for each in columns))
    name = f"{op.name} {op.predicate.name.lower()}" if isinstance(op, arith.CmpI) else op.name
    require(name in KERNELS and "roundingmode" not in op.props, "cannot compute {}", op.name)
    return KERNELS[name]


def _compare(predicate: str, x: Array, y: Array) -> Partial:
    return Partial(_ORDERED[predicate[1:]](x, y), np.isnan(x) | np.isnan(y))
