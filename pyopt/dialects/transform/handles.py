"""Steps that make handles and parameters out of others, and that show what they hold."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects.transform.base import FUNCTIONAL, Query, Targeted, Transform
from pyopt.dialects.transform.types import HANDLE, HANDLE_OR_PARAM, PARAM
from pyopt.ir import Attribute, Value
from pyopt.opdef import (
    ATTRIBUTE,
    BOOLEAN,
    FLAG,
    I64,
    TEXT,
    IntegerKind,
    operand,
    operands,
    output,
    outputs,
    prop,
    same_as,
)
from pyopt.support.diagnostics import require


class GetProducerOfOperand(Targeted, Query, name="transform.get_producer_of_operand"):
    """For each op, the op that defines one of its operands."""

    operand_number: int = prop(I64)
    producer: Value = output(HANDLE)

    syntax = f"$target `[` $operand_number `]` {FUNCTIONAL}"


class GetConsumersOfResult(Targeted, Query, name="transform.get_consumers_of_result"):
    """The users of one result of one op."""

    result_number: int = prop(I64)
    consumers: Value = output(HANDLE)

    syntax = f"$target `[` $result_number `]` {FUNCTIONAL}"


class GetParentOp(Targeted, Query, name="transform.get_parent_op"):
    """For each op, the nearest op around it that meets the conditions, or the n-th such."""

    isolated_from_above: bool = prop(FLAG, default=False)
    allow_empty_results: bool = prop(FLAG, default=False)
    op_name: str | None = prop(TEXT, default=None)
    deduplicate: bool = prop(FLAG, default=False)
    nth_parent: int = prop(IntegerKind(ir.i64, at_least=1), default=1)
    found: Value = output(HANDLE)


class Select(Targeted, Query, name="transform.select"):
    """Those ops of a handle that have a name."""

    op_name: str = prop(TEXT)
    result: Value = output(HANDLE)

    syntax = f"$op_name `in` $target {FUNCTIONAL}"


class SplitHandle(Query, name="transform.split_handle"):
    """One handle for each op of a handle. `overflow_result` takes those that are left over."""

    handle: Value = operand(HANDLE_OR_PARAM)
    pass_through_empty_handle: bool = prop(BOOLEAN, default=True)
    fail_on_payload_too_small: bool = prop(BOOLEAN, default=True)
    overflow_result: int | None = prop(I64, default=None)
    parts: Sequence[Value] = outputs(HANDLE_OR_PARAM)

    syntax = f"$handle {FUNCTIONAL}"

    def verify_signature(self) -> None:
        require(self.overflow_result in (None, *range(len(self.parts))), "overflow_result is not a valid result index")
        is_alike = all(HANDLE.accepts(part.type) == HANDLE.accepts(self.handle.type) for part in self.parts)
        require(is_alike, "expects result types to implement the same transform interface as the operand type")


class MergeHandles(Query, name="transform.merge_handles"):
    """The ops of several handles, in order."""

    handles: Sequence[Value] = operands(same_as("result"))
    deduplicate: bool = prop(FLAG, default=False)
    result: Value = output(HANDLE_OR_PARAM)

    syntax = "(`deduplicate` $deduplicate^)? $handles attr-dict `:` type($result)"


class Cast(Query, name="transform.cast"):
    """The same ops under another type of handle, which they must fit."""

    input: Value = operand(HANDLE)
    result: Value = output(HANDLE)

    syntax = "$input attr-dict `:` type($input) `to` type($result)"


class ParamConstant(Query, name="transform.param.constant"):
    """A parameter that holds one attribute."""

    value: Attribute = prop(ATTRIBUTE)
    param: Value = output(PARAM)

    syntax = "$value attr-dict `->` type($param)"


class NumAssociations(Query, name="transform.num_associations"):
    """How many ops or attributes a value stands for."""

    handle: Value = operand(HANDLE_OR_PARAM)
    num: Value = output(PARAM)

    syntax = f"$handle {FUNCTIONAL}"


class Annotate(Targeted, name="transform.annotate"):
    """Gives each op an attribute: that of the parameter, or else a unit."""

    attribute_name: str = prop(TEXT, key="name")
    param: Value | None = operand(PARAM, default=None)

    syntax = "$target $attribute_name attr-dict (`=` $param^)? `:` type($target) (`,` type($param)^)?"


class EmitRemarkAt(Targeted, name="transform.debug.emit_remark_at"):
    """Gives a remark at each op."""

    message: str = prop(TEXT)

    syntax = "$target `,` $message attr-dict `:` type($target)"


class EmitParamAsRemark(Transform, name="transform.debug.emit_param_as_remark"):
    """Shows a parameter in a remark, here or at each op of a handle."""

    param: Value = operand(PARAM)
    anchor: Value | None = operand(HANDLE, default=None)
    message: str | None = prop(TEXT, default=None)

    syntax = "$param (`,` $message^)? (`at` $anchor^)? attr-dict `:` type($param) (`,` type($anchor)^)?"
