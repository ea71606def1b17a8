"""Steps that make handles and parameters out of others."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects.transform.base import FUNCTIONAL, Query, Targeted
from pyopt.dialects.transform.positions import Positions, require_positions
from pyopt.dialects.transform.types import ANY_HANDLE, HANDLE, PARAM, VALUE_HANDLE, are_alike
from pyopt.ir import Attribute, Value
from pyopt.opdef import (
    ATTRIBUTE,
    BOOLEAN,
    FLAG,
    I64,
    I64_ARRAY,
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


class ValueSelection(Targeted, Query):
    raw_position_list: Sequence[int] = prop(I64_ARRAY)
    is_inverted: bool = prop(FLAG, default=False)
    is_all: bool = prop(FLAG, default=False)
    result: Value = output(VALUE_HANDLE)

    syntax = f"$target `[` custom<Positions>($raw_position_list, $is_inverted, $is_all) `]` {FUNCTIONAL}"
    directives = (Positions,)

    def verify_signature(self) -> None:
        require_positions(self.raw_position_list, is_inverted=self.is_inverted, is_all=self.is_all)


class GetOperand(ValueSelection, name="transform.get_operand"):
    """Some of the operands of each op."""


class GetResult(ValueSelection, name="transform.get_result"):
    """Some of the results of each op."""


class GetDefiningOp(Query, name="transform.get_defining_op"):
    """For each value, the op that has it as a result."""

    target: Value = operand(VALUE_HANDLE)
    result: Value = output(HANDLE)

    syntax = f"$target {FUNCTIONAL}"


class GetType(Query, name="transform.get_type"):
    """The type of each value, or that of its elements."""

    value: Value = operand(VALUE_HANDLE)
    elemental: bool = prop(FLAG, default=False)
    type_param: Value = output(PARAM)

    syntax = f"(`elemental` $elemental^)? $value {FUNCTIONAL}"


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

    handle: Value = operand(ANY_HANDLE)
    pass_through_empty_handle: bool = prop(BOOLEAN, default=True)
    fail_on_payload_too_small: bool = prop(BOOLEAN, default=True)
    overflow_result: int | None = prop(I64, default=None)
    parts: Sequence[Value] = outputs(ANY_HANDLE)

    syntax = f"$handle {FUNCTIONAL}"

    def verify_signature(self) -> None:
        require(self.overflow_result in (None, *range(len(self.parts))), "overflow_result is not a valid result index")
        is_alike = all(are_alike(part.type, self.handle.type) for part in self.parts)
        require(is_alike, "expects result types to implement the same transform interface as the operand type")


class MergeHandles(Query, name="transform.merge_handles"):
    """The ops of several handles, in order."""

    handles: Sequence[Value] = operands(same_as("result"))
    deduplicate: bool = prop(FLAG, default=False)
    result: Value = output(ANY_HANDLE)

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

    handle: Value = operand(ANY_HANDLE)
    num: Value = output(PARAM)

    syntax = f"$handle {FUNCTIONAL}"


class Annotate(Targeted, name="transform.annotate"):
    """Gives each op an attribute: that of the parameter, or else a unit."""

    attribute_name: str = prop(TEXT, key="name")
    param: Value | None = operand(PARAM, default=None)

    syntax = "$target $attribute_name attr-dict (`=` $param^)? `:` type($target) (`,` type($param)^)?"
