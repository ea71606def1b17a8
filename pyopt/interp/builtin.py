"""The one builtin op that can run."""

from __future__ import annotations

from typing import Final

from pyopt import ir
from pyopt.dialects import builtin
from pyopt.interp.data import Data
from pyopt.interp.faults import Unsupported
from pyopt.interp.machine import Frame, Rules
from pyopt.interp.numbers import as_type, stored
from pyopt.interp.rules import fitted


def _conversion_cast(op: builtin.UnrealizedConversionCast, frame: Frame) -> Data:
    """Lowerings use it to drop the signedness of integers."""
    types = [value.type for value in (*op.operands, *op.results)]
    is_integer = all(isinstance(stored(type.element), ir.IntegerType | ir.IndexType) for type in types)
    is_alike = len(op.operands) == len(op.results) == 1 and len({stored(type.element).width for type in types}) == 1
    if not (is_integer and is_alike) or any(isinstance(type, ir.AnyMemRefType) for type in types):
        raise Unsupported("has a meaning only between integers of one width")
    source = frame[op.operands[0]]
    return fitted(Data(as_type(source.values, types[1].element), source.origins), types[1])


RULES: Final[Rules] = {builtin.UnrealizedConversionCast: _conversion_cast}
