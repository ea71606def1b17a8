"""`linalg.softmax`, which takes several loop nests and so is not a structured op."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects.linalg.structured import DESTINATION
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.ir import Type, Value
from pyopt.opdef import I64, SHAPED, TENSOR, Access, Effect, Op, operand, outputs, prop
from pyopt.support.diagnostics import require


class Softmax(Op, DestinationStyle, name="linalg.softmax"):
    """The exponential of each element, divided by the sum of those along one dimension."""

    input: Value = operand(SHAPED)
    output: Value = operand(DESTINATION)
    dimension: int = prop(I64)
    result: Sequence[Value] = outputs(TENSOR)

    syntax = """
        attr-dict `dimension` `(` $dimension `)` `ins` `(` $input `:` type($input) `)`
        `outs` `(` $output `:` type($output) `)` (`->` type($result)^)?
    """

    def infer_result_types(self) -> Sequence[Type]:
        return [self.output.type] if isinstance(self.output.type, ir.AnyTensorType) else []

    def effects(self) -> Sequence[Effect]:
        accesses = (Access.READ, self.input), (Access.READ, self.output), (Access.WRITE, self.output)
        return [Effect(access, value) for access, value in accesses if isinstance(value.type, ir.AnyMemRefType)]

    def verify_signature(self) -> None:
        require(self.input.element is self.output.element, "input and output must have the same element type")
        require(ir.shapes_agree(self.input.shape, self.output.shape), "incompatible output shape")
        require(0 <= self.dimension < self.input.rank, "incorrect dimension specified")
