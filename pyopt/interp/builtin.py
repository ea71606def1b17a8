"""The one builtin op that can run."""

from __future__ import annotations

from typing import Any, Final

from pyopt import ir
from pyopt.dialects import builtin
from pyopt.interp.data import Data
from pyopt.interp.faults import Unsupported
from pyopt.interp.machine import Frame, Rules
from pyopt.interp.numbers import as_type, stored
from pyopt.interp.rules import fitted, forward
from pyopt.ir import Type, types_of


def _conversion_cast(op: builtin.UnrealizedConversionCast, frame: Frame) -> Any:
    """Lowerings use it to drop the signedness of integers, and between a type and the one that it is lowered to."""
    if types_of(op.operands) == op.result_types:
        return forward(op, frame)
    if len(op.operands) != 1 or len(op.results) != 1:
        raise Unsupported("has a meaning only from one value to one")
    (source,), (result,) = op.operands, op.results
    if not _differs_in_sign(source.type, result.type):
        return _bridge(frame.values[source], source.type, result.type, frame)
    data = frame[source]
    return fitted(Data(as_type(data.values, result.element), data.origins), result.type)


def _differs_in_sign(old: Type, new: Type) -> bool:
    elements = stored(old.element), stored(new.element)
    are_integers = all(isinstance(each, ir.IntegerType | ir.IndexType) for each in elements)
    are_values = not isinstance(old, ir.AnyMemRefType) and not isinstance(new, ir.AnyMemRefType)
    is_reshaped = isinstance(old, ir.VectorType) and old.shape != new.shape
    return are_integers and are_values and not is_reshaped and elements[0].width == elements[1].width


def _bridge(datum: Any, old: Type, new: Type, frame: Frame) -> Any:
    from pyopt.interp.llvm.bridges import cast_back, lowered, stands_for

    if stands_for(new, old):
        return lowered(datum, old, new, frame)
    if stands_for(old, new):
        return cast_back(datum, old, new, frame)
    raise Unsupported(f"has no meaning from {old} to {new}")


RULES: Final[Rules] = {builtin.UnrealizedConversionCast: _conversion_cast}
