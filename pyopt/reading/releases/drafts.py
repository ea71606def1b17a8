"""A TOSA op on its way to LLVM 22's form."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from pyopt import ir
from pyopt.ir import Attribute, Builder, Operation, Type, Value
from pyopt.opdef import DenseArrayKind, DialectEnum, IntegerKind, Kind, find_op
from pyopt.support.diagnostics import Invalid, did_you_mean, require


class Upgrade:
    def __init__(self, op: Operation) -> None:
        self.b = Builder.before(op)
        self.name = op.name.removeprefix("tosa.")
        self.operands = list(op.operands)
        self.attributes: dict[str, Attribute] = {**op.props, **op.attrs}
        self.result_types = list(ir.types_of(op.results))
        self.regions = [region.take() for region in op.regions]
        self.finish: Callable[[Value], Value] | None = None
        """Builds what has to follow the new op, from its result."""

    @property
    def result(self) -> Type:
        require(self.result_types, "needs a result")
        return self.result_types[0]

    def operand(self, position: int) -> Value:
        require(position < len(self.operands), "needs at least {} operands", position + 1)
        return self.operands[position]

    def take_integer(self, key: str) -> int:
        """One that is left out is 0."""
        attribute = self.attributes.pop(key, ir.IntegerAttr(0))
        if not isinstance(attribute, ir.IntegerAttr):
            raise Invalid(f"needs an integer for '{key}'")
        return attribute.value

    def take_integers(self, key: str) -> list[int]:
        if (numbers := integers_in(self.attributes.pop(key, None))) is None:
            raise Invalid(f"needs a list of integers for '{key}'")
        return numbers

    def set_integers(self, key: str, numbers: Sequence[int]) -> None:
        self.attributes[key] = ir.DenseArrayAttr(ir.i64, tuple(numbers))

    def set_flag(self, key: str, value: bool) -> None:
        self.attributes[key] = ir.IntegerAttr(value, ir.i1)

    def build(self) -> Sequence[Value]:
        definition = find_op(f"tosa.{self.name}")
        assert definition
        fields = definition.schema.props
        props = {key: _as_kind(value, fields[key].kind) for key, value in self.attributes.items() if key in fields}
        kept = {key: value for key, value in props.items() if value is not fields[key].default_attribute}
        others = {key: value for key, value in self.attributes.items() if key not in fields}
        props = {**definition.schema.defaults, **kept}
        op = definition.create(self.operands, self.result_types, props, attrs=others, regions=self.regions)
        results = self.b.insert(op).results
        return [self.finish(results[0])] if self.finish else results


Step = Callable[[Upgrade], None]


def integers_in(attribute: Attribute | None) -> list[int] | None:
    match attribute:
        case ir.DenseArrayAttr(ir.IntegerType(), values):
            return list(values)
        case ir.ArrayAttr(items):
            numbers = [item.value for item in items if isinstance(item, ir.IntegerAttr)]
            return numbers if len(numbers) == len(items) else None
    return None


def _as_kind(attribute: Attribute, kind: Kind[Any]) -> Attribute:
    """Releases differ in how wide an integer is, and in what a list or an enum looks like."""
    converted: Attribute | None = attribute
    if isinstance(kind, DenseArrayKind) and (numbers := integers_in(attribute)) is not None:
        converted = kind.encode(numbers)
        require(integers_in(converted) in (None, numbers), "has numbers that are too large: {}", numbers)
    elif isinstance(kind, IntegerKind) and isinstance(attribute, ir.IntegerAttr):
        converted = kind.encode(attribute.value)
        is_kept = not isinstance(converted, ir.IntegerAttr) or converted.value == attribute.value
        require(is_kept, "has a number that is too large: {}", attribute.value)
    elif isinstance(kind, DialectEnum) and isinstance(attribute, ir.StringAttr):
        word = attribute.value
        require(word in kind.members, "has no mode '{}'{}", word, did_you_mean(word, kind.members))
        converted = kind.encode(kind.members[word])
    return converted or attribute
