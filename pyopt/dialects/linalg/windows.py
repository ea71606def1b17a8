"""What convolutions and pooling share: a window that slides with strides and dilations."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects.linalg.named import Formulaic
from pyopt.ir import AffineMap, Attribute, DenseElements
from pyopt.opdef import Kind, prop
from pyopt.support.diagnostics import require
from pyopt.support.memo import memoized


class _Steps(Kind[Sequence[int]]):
    """`dense<[2, 1]> : tensor<2xi64>`, or the same as a vector."""

    summary = "a 1-D constant of i64 elements"

    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, DenseElements) and attribute.type.element is ir.i64 and attribute.type.rank == 1

    @memoized
    def decode(self, attribute: DenseElements) -> Sequence[int]:
        return attribute.integers()

    def encode(self, value: Sequence[int]) -> Attribute:
        return _as_constant(*value)


@memoized
def _as_constant(*steps: int) -> Attribute:
    return DenseElements.of(ir.TensorType((len(steps),), ir.i64), steps)


class SlidingWindow(Formulaic):
    strides: Sequence[int] | None = prop(_Steps(), default=None)
    dilations: Sequence[int] | None = prop(_Steps(), default=None)

    @property
    def steps(self) -> tuple[Sequence[int], Sequence[int]]:
        """The strides and the dilations. Left out, they are all one."""
        ones = (1,) * self.formula.window_count
        return self.strides or ones, self.dilations or ones

    @property
    def default_maps(self) -> Sequence[AffineMap]:
        return self.formula.maps(*self.steps)

    def verify_signature(self) -> None:
        count = self.formula.window_count
        for key in "strides", "dilations":
            steps = self.props.get(key)
            fits = not isinstance(steps, DenseElements) or steps.type.shape == (count,)
            require(fits, "attribute '{}' must have shape [{}]", key, count)
        require(0 not in self.steps[0] and 0 not in self.steps[1], "strides and dilations must not be zero")
        super().verify_signature()
