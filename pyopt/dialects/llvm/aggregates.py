"""Ops on the members of structs and arrays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.llvm.constants import Constant, Poison, Undef, Zero
from pyopt.dialects.llvm.types import AGGREGATE, ArrayType, StructType
from pyopt.ir import Attribute, Attributes, Builder, Type, Value
from pyopt.opdef import I64_ARRAY, FoldResult, Op, Pure, SameType, operand, output, prop
from pyopt.support.diagnostics import Invalid, require
from pyopt.support.memo import memoized


@memoized
def member_type(container: Type, position: tuple[int, ...]) -> Type:
    for index in position:
        if not isinstance(container, ArrayType | StructType):
            raise Invalid(f"expected LLVM IR structure/array type, got: {container}")
        length = container.length if isinstance(container, ArrayType) else len(container.members)
        require(0 <= index < length, "position out of bounds: {}", index)
        container = container.member if isinstance(container, ArrayType) else container.members[index]
    return container


class MemberType(Directive):
    """Spells nothing: the field has the type of the member at the op's position."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        position = draft.props["position"]
        assert isinstance(position, ir.DenseArrayAttr)
        draft.types[self.fields[0]] = [member_type(draft.types["container"][0], position.values)]

    def print(self, p: OpPrinter, op: Op) -> None:
        pass


class InsertValue(Op, name="llvm.insertvalue", traits=(Pure,)):
    """A copy of a struct or an array with one member replaced."""

    T: ClassVar[SameType] = SameType(AGGREGATE)

    container: Value = operand(T)
    value: Value = operand()
    position: Sequence[int] = prop(I64_ARRAY)
    res: Value = output(T)

    syntax = "$value `,` $container `` $position attr-dict `:` type($container) custom<MemberType>($value)"
    directives = (MemberType,)

    def verify_signature(self) -> None:
        fits = member_type(self.container.type, tuple(self.position)) is self.value.type
        require(fits, "Type mismatch: cannot insert {} into {}", self.value.type, self.container.type)


class ExtractValue(Op, name="llvm.extractvalue", traits=(Pure,)):
    """A member of a struct or an array."""

    container: Value = operand(AGGREGATE)
    position: Sequence[int] = prop(I64_ARRAY)
    res: Value = output()

    syntax = "$container `` $position attr-dict `:` type($container) custom<MemberType>($res)"
    directives = (MemberType,)

    def infer_result_types(self) -> Sequence[Type]:
        return (member_type(self.container.type, tuple(self.position)),)

    def fold(self) -> FoldResult:
        if outer := self.container.defined_by(ExtractValue):
            self.container, self.position = outer.container, (*outer.position, *self.position)
            return self.results
        if constant := self._constant_member():
            return constant
        container, position = self.container, tuple(self.position)
        while insertion := container.defined_by(InsertValue):
            written = tuple(insertion.position)
            if written == position:
                return insertion.value
            if written == position[: len(written)]:
                container, position = insertion.value, position[len(written) :]
            elif position == written[: len(position)]:
                break  # Only a part of the member is written.
            else:
                container = insertion.container
        if container is self.container:
            return None
        self.container, self.position = container, position
        return self.results

    def _constant_member(self) -> Attribute | None:
        source, type = self.container.op, self.res.type
        if isinstance(source, Zero | Undef | Poison):
            return source.constant
        if not isinstance(source, Constant) or not isinstance(source.value, ir.DenseElements):
            return None
        dense = source.value
        if dense.type.element is not type.element:
            return None
        if dense.is_splat:
            return (
                dense.reshaped(type) if isinstance(type, ir.VectorType) else dense.splat_value if type.width else None
            )
        return dense.item(self.position[0]) if dense.type.rank == 1 and type.width else None


@memoized
def _at(position: tuple[int, ...]) -> Attributes:
    return {"position": I64_ARRAY.encode(position)}


def extract_value(b: Builder, container: Value, *position: int) -> Value:
    """Lowering makes these by the ten thousand, so they share their properties."""
    return b(ExtractValue.create((container,), (member_type(container.type, position),), _at(position)))


def insert_value(b: Builder, container: Value, value: Value, *position: int) -> Value:
    return b(InsertValue.create((container, value), (container.type,), _at(position)))
