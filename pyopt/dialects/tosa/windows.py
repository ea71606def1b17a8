"""Convolution and pooling."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects.tosa.base import NAN_MODE, NanMode, Operator
from pyopt.ir import Type, Value
from pyopt.opdef import ANY_TENSOR, BOOLEAN, DenseArrayKind, TypeKind, operand, prop

_PAIR = DenseArrayKind(ir.i64, length=2)
_TWO_PAIRS = DenseArrayKind(ir.i64, length=4)


class Conv2D(Operator, name="tosa.conv2d"):
    """A 2-D convolution of an NHWC input with OHWI weights, plus a bias."""

    input: Value = operand(ANY_TENSOR.ranked(4))
    weight: Value = operand(ANY_TENSOR.ranked(4))
    bias: Value = operand(ANY_TENSOR.ranked(1))
    input_zp: Value = operand(ANY_TENSOR)
    weight_zp: Value = operand(ANY_TENSOR)
    pad: Sequence[int] = prop(_TWO_PAIRS)
    stride: Sequence[int] = prop(_PAIR)
    dilation: Sequence[int] = prop(_PAIR)
    acc_type: Type = prop(TypeKind())
    local_bound: bool = prop(BOOLEAN, default=False, implied=True)


class MaxPool2D(Operator, name="tosa.max_pool2d"):
    """The maximum of each window of an NHWC input."""

    input: Value = operand(ANY_TENSOR.ranked(4))
    kernel: Sequence[int] = prop(_PAIR)
    stride: Sequence[int] = prop(_PAIR)
    pad: Sequence[int] = prop(_TWO_PAIRS)
    nan_mode: NanMode = prop(NAN_MODE, default=NanMode.PROPAGATE)
