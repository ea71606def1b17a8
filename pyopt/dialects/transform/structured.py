"""Steps that find and rewrite structured ops."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Final

from pyopt import ir
from pyopt.dialects import linalg
from pyopt.dialects.transform.base import FUNCTIONAL, Consuming, Query, Targeted
from pyopt.dialects.transform.types import HANDLE, HANDLE_OR_PARAM
from pyopt.ir import Attribute, Type, Value
from pyopt.opdef import (
    ATTRIBUTE,
    FLAG,
    I64,
    I64_ARRAY,
    I64_LIST,
    TEXT,
    ArrayKind,
    DictionaryKind,
    NumberedEnum,
    TypeKind,
    operand,
    operands,
    output,
    prop,
)
from pyopt.shapes.mixed import DynamicIndexList, require_mixed
from pyopt.support.diagnostics import require

COPY_BACK_OPS: Final = ("bufferization.materialize_in_destination", "linalg.copy", "none")


class Interface(Enum):
    LinalgOp = 0
    TilingInterface = 1
    LoopLikeInterface = 2


class Match(Targeted, Query, name="transform.structured.match"):
    """The ops inside one op, and that op itself, that meet all the conditions. Inner ops come first."""

    ops: Sequence[str] | None = prop(ArrayKind(TEXT), default=None)
    interface: Interface | None = prop(NumberedEnum(Interface, ir.i32, keeps_case=True), default=None)
    op_attrs: Mapping[str, Attribute] | None = prop(DictionaryKind(), default=None)
    filter_result_type: Type | None = prop(TypeKind(), default=None)
    filter_operand_types: Sequence[Type] | None = prop(ArrayKind(TypeKind()), default=None)
    matched: Value = output(HANDLE)

    syntax = f"""
        (`ops` `{{` $ops^ `}}`)? (`interface` `{{` $interface^ `}}`)? (`attributes` $op_attrs^)?
        (`filter_result_type` `=` $filter_result_type^)? (`filter_operand_types` `=` $filter_operand_types^)?
        `in` $target {FUNCTIONAL}
    """


class Pad(Consuming, name="transform.structured.pad"):
    """Pads the operands of each op. Gives the padded ops, the `tensor.pad` ops, and the ops that copy back."""

    padding_values: Sequence[Attribute] = prop(ArrayKind(ATTRIBUTE), default=())
    padding_dimensions: Sequence[int] = prop(I64_LIST, default=())
    pad_to_multiple_of: Sequence[Value] = operands(HANDLE_OR_PARAM, default=())
    static_pad_to_multiple_of: Sequence[int] = prop(I64_ARRAY, default=(), implied=True)
    nofold_flags: Sequence[int] = prop(I64_LIST, default=())
    transpose_paddings: Sequence[Sequence[int]] = prop(ArrayKind(I64_LIST), default=())
    copy_back_op: str = prop(TEXT, default=COPY_BACK_OPS[0])
    use_prescribed_tensor_shapes: bool = prop(FLAG, default=False)
    padded: Value = output(HANDLE)
    pad: Value = output(HANDLE)
    copied: Value = output(HANDLE)

    syntax = f"""
        $target (`pad_to_multiple_of` custom<DynamicIndexList>($pad_to_multiple_of, $static_pad_to_multiple_of)^)?
        (`use_prescribed_tensor_shapes` $use_prescribed_tensor_shapes^)? {FUNCTIONAL}
    """
    directives = (DynamicIndexList,)
    result_names = ("padded", "pad", "copy")

    def verify_signature(self) -> None:
        flags, loops, multiples = self.nofold_flags, self.padding_dimensions, self.static_pad_to_multiple_of
        require(set(flags) <= {0, 1}, "expects nofold_flags to contain booleans (0/1), found {}", list(flags))
        message = "expects padding_dimensions to contain positive integers, found {}"
        require(all(loop >= 0 for loop in loops), message, list(loops))
        require(len(multiples) in (0, len(loops)), "expects as many multiples as padding_dimensions")
        require_mixed("multiple", multiples, self.pad_to_multiple_of, len(multiples))
        for transpose in self.transpose_paddings:
            require_permutation("transpose_paddings", transpose)
        require(self.copy_back_op in COPY_BACK_OPS, "invalid copy_back_op; it is one of {}", ", ".join(COPY_BACK_OPS))


class HoistPad(Consuming, name="transform.structured.hoist_pad"):
    """Moves each `tensor.pad` out of the loops around it, and gives the pad in its new place."""

    num_loops: int = prop(I64)
    transpose: Sequence[int] = prop(I64_ARRAY, default=())
    transformed: Value = output(HANDLE)

    syntax = f"$target `by` $num_loops `loops` (`,` `transpose` `by` $transpose^)? {FUNCTIONAL}"

    def verify_signature(self) -> None:
        require_permutation("transpose", self.transpose)


class BuildPackingLoopNest(Targeted, name="transform.structured.hoist_pad.build_packing_loop_nest"):
    """The first half of `hoist_pad`: packs the tiles before a loop, and leaves the pad where it is."""

    loop: Value = operand(HANDLE)
    transpose: Sequence[int] = prop(I64_ARRAY, default=())
    packing_loop: Value = output(HANDLE)

    syntax = f"$target `above` $loop (`,` `transpose` `by` $transpose^)? {FUNCTIONAL}"

    def verify_signature(self) -> None:
        require_permutation("transpose", self.transpose)


class Generalize(Consuming, name="transform.structured.generalize"):
    """Turns each named op into a `linalg.generic`."""

    transformed: Value = output(HANDLE)


class Interchange(Consuming, name="transform.structured.interchange"):
    """Reorders the loops of each `linalg.generic`."""

    iterator_interchange: Sequence[int] = prop(I64_ARRAY, default=(), implied=True)
    transformed: Value = output(HANDLE)

    syntax = f"$target (`iterator_interchange` `=` $iterator_interchange^)? {FUNCTIONAL}"

    def verify_signature(self) -> None:
        require_permutation("iterator_interchange", self.iterator_interchange)


class WinogradConv2D(Consuming, name="transform.structured.winograd_conv2d"):
    """Rewrites each convolution into the three Winograd transforms and a batch of matrix products."""

    fmr: linalg.Fmr = prop(linalg.FMR)
    transformed: Value = output(HANDLE)


class DecomposeWinogradOp(Consuming, name="transform.structured.decompose_winograd_op"):
    """Expands each Winograd transform into loops and matrix products."""

    transformed: Value = output(HANDLE)


def require_permutation(name: str, numbers: Sequence[int]) -> None:
    require(sorted(numbers) == list(range(len(numbers))), "expects {} to be a permutation, found {}", name, [*numbers])
