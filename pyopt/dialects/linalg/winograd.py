"""The three transforms of a Winograd convolution F(m, r), which computes m outputs from m + r - 1 inputs.

Along a dimension in which the filter has size 1, nothing is transformed and a tile is one element.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from typing import Final

from pyopt import ir, opdef
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.ir import DYNAMIC, Type, Value
from pyopt.opdef import TENSOR, NumberedEnum, Op, operand, prop
from pyopt.support.diagnostics import require


class Fmr(Enum):
    F_2_3 = 0
    F_4_3 = 1
    F_2_5 = 2

    @property
    def m(self) -> int:
        return int(self.name.split("_")[1])

    @property
    def r(self) -> int:
        return int(self.name.split("_")[2])

    @property
    def alpha(self) -> int:
        """The size of a transformed tile."""
        return self.m + self.r - 1


class _FmrKind(NumberedEnum[Fmr]):
    def __init__(self) -> None:
        super().__init__(Fmr, ir.i32)
        self.members = dict(Fmr.__members__)
        self.summary = f"one of {', '.join(self.members)}"

    def keyword(self, member: Fmr) -> str:
        return member.name


FMR: Final = _FmrKind()


def _syntax(source: str) -> str:
    return f"""
        attr-dict `fmr` `(` $fmr `)` `ins` `(` ${source} `:` type(${source}) `)`
        `outs` `(` $output `:` type($output) `)` `->` type($result)
    """


class WinogradTransform(Op, DestinationStyle):
    fmr: Fmr = prop(FMR, kw_only=True)

    @property
    def window_sizes(self) -> Sequence[int]:
        """The height and width of the filter or of a tile. A size of 1 marks an axis that is not transformed."""
        raise NotImplementedError

    def infer_result_types(self) -> Sequence[Type]:
        return ir.types_of(self.destinations)

    def _require_shape(self, wanted: Sequence[int]) -> None:
        source, output = self.operands
        require(source.element is output.element, "the operands must have the same element type")
        require(ir.shapes_agree(wanted, output.shape), "the output shape is not expected")


class WinogradFilterTransform(WinogradTransform, name="linalg.winograd_filter_transform"):
    """G g Gᵀ for each filter and channel: (F, r, r, C) becomes (alpha, alpha, C, F)."""

    filter: Value = operand(TENSOR.ranked(4))
    output: Value = operand(TENSOR.ranked(4))
    result: Value = opdef.output(TENSOR.ranked(4))

    syntax = _syntax("filter")

    @property
    def window_sizes(self) -> Sequence[int]:
        return self.filter.shape[1:3]

    def verify_signature(self) -> None:
        filters, height, width, channels = self.filter.shape
        require(height in (1, self.fmr.r), "expect filter height either equals to r or 1")
        require(width in (1, self.fmr.r), "expect filter width either equals to r or 1")
        require((height, width) != (1, 1), "expect either filter height or width equals to r")
        self._require_shape([*(1 if size == 1 else self.fmr.alpha for size in (height, width)), channels, filters])


class WinogradInputTransform(WinogradTransform, name="linalg.winograd_input_transform"):
    """Bᵀ d B for each overlapping tile: (N, H, W, C) becomes (alpha, alpha, tiles down, tiles across, N, C)."""

    input: Value = operand(TENSOR.ranked(4))
    output: Value = operand(TENSOR.ranked(6))
    result: Value = opdef.output(TENSOR.ranked(6))

    syntax = _syntax("input")

    @property
    def window_sizes(self) -> Sequence[int]:
        return self.output.shape[:2]

    def verify_signature(self) -> None:
        batch, *image, channels = self.input.shape
        alphas = [1 if size == 1 else self.fmr.alpha for size in self.window_sizes]
        tiles = [
            size if size == DYNAMIC or alpha == 1 else (size - self.fmr.r + 1) // self.fmr.m
            for size, alpha in zip(image, alphas, strict=True)
        ]
        self._require_shape([*alphas, *tiles, batch, channels])


class WinogradOutputTransform(WinogradTransform, name="linalg.winograd_output_transform"):
    """Adds Aᵀ y A to the output, for each tile: (alpha, alpha, tiles down, tiles across, N, F) becomes (N, H, W, F)."""

    value: Value = operand(TENSOR.ranked(6))
    output: Value = operand(TENSOR.ranked(4))
    result: Value = opdef.output(TENSOR.ranked(4))

    syntax = _syntax("value")

    @property
    def window_sizes(self) -> Sequence[int]:
        return self.value.shape[:2]

    def verify_signature(self) -> None:
        alphas, tiles, (batch, filters) = (self.value.shape[k : k + 2] for k in (0, 2, 4))
        for side, alpha in zip(("height", "width"), alphas, strict=True):
            require(alpha in (1, self.fmr.alpha, DYNAMIC), "expect input {} equals to input tile size", side)
        image = [
            DYNAMIC if DYNAMIC in (alpha, count) else count * (1 if alpha == 1 else self.fmr.m)
            for alpha, count in zip(alphas, tiles, strict=True)
        ]
        self._require_shape([batch, *image, filters])
