"""Lowering ops that treat each element alike. A vector of several dimensions is lowered row by row."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import product
from typing import Final

from pyopt import ir
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.dialects import llvm
from pyopt.ir import Attribute, Attributes, Builder, Operation, Type, Value
from pyopt.opdef import Op, Property
from pyopt.support.diagnostics import require
from pyopt.support.memo import memoized

RowRule = Callable[..., Sequence[Value]]
"""Takes the type of each result's row, and then a row of each operand."""

_RENAMED: Final = {"fastmath": "fastmathFlags", "pred": "predicate"}


def by_rows(op: Operation, b: Builder, lowering: Lowering, rule: RowRule) -> Sequence[Value]:
    """A scalar, or a vector of one dimension, is its own only row."""
    operands, types = lowering.values(op.operands), [lowering.convert(result.type) for result in op.results]
    first = op.results[0].type
    if not isinstance(first, ir.VectorType) or first.rank < 2:
        return rule(types, *operands)
    results = [b(llvm.Poison(result_type=type)) for type in types]
    for position in product(*map(range, first.shape[:-1])):
        rows = [llvm.extract_value(b, each, *position) for each in operands]
        made = rule([llvm.member_type(type, position) for type in types], *rows)
        results = [llvm.insert_value(b, whole, row, *position) for whole, row in zip(results, made, strict=True)]
    return results


def one_to_one(op: Op, b: Builder, lowering: Lowering, target: type[Op], **settings: Attribute) -> Sequence[Value]:
    """An op of the llvm dialect with the same operands, the flags that it has too, and the other attributes."""
    props = _translated(type(op), target, *op.props.items(), *settings.items())

    def build(types: Sequence[Type], *rows: Value) -> Sequence[Value]:
        return b.insert(target.create(rows, types, props, attrs=op.attrs)).results

    return by_rows(op, b, lowering, build)


@memoized
def _translated(source: type[Op], target: type[Op], *given: tuple[str, Attribute]) -> Attributes:
    props = dict(target.schema.defaults)
    for key, attribute in given:
        old: Property | None = source.schema.props.get(key)
        new = target.schema.props.get(_RENAMED.get(key, key))
        if new and (translated := new.encode(old.kind.decode(attribute)) if old else attribute):
            props[new.key] = translated
    return props


def require_llvm_floats(op: Operation) -> None:
    """The narrow floats become integers, which LLVM can move but not compute with."""
    for value in (*op.operands, *op.results):
        element = ir.number_type(value.element)
        require(not ir.is_float(element) or llvm.REAL.accepts(element), "LLVM cannot compute with {}", element)


def adopt_attributes(target: type[Op], props: Attributes, attrs: Attributes) -> tuple[Attributes, Attributes]:
    """An attribute that meant nothing to the old op may be a property of the new one, such as `loop_annotation`."""
    fields = target.schema.props
    adopted = {key: value for key, value in attrs.items() if key in fields and fields[key].kind.accepts(value)}
    return {**props, **adopted}, {key: value for key, value in attrs.items() if key not in fields}
