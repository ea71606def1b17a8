"""Constants."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects.llvm.metadata import POISON, UNDEF, ZERO
from pyopt.dialects.llvm.types import TOKEN, VALUE
from pyopt.ir import Attribute, Builder, Type, Value
from pyopt.opdef import ATTRIBUTE, ConstantLike, Op, Pure, output, prop
from pyopt.support.diagnostics import require


class Constant(Op, name="llvm.mlir.constant", traits=(ConstantLike,)):
    """A number, or a vector of them. Integers are sign-extended or truncated to the type of the result."""

    value: Attribute = prop(ATTRIBUTE)
    res: Value = output(VALUE)

    syntax = "`(` $value `)` attr-dict `:` type($res)"

    @property
    def constant(self) -> Attribute:
        """In the type of the result, as the folds of other dialects expect."""
        value, type = self.value, self.res.type
        if isinstance(value, ir.ScalarAttr) and value.type is not type:
            return ir.scalar_from_bits(_extended(value.bits, value.type), type)
        if isinstance(value, ir.DenseElements) and isinstance(type, ir.VectorType) and value.type is not type:
            return ir.DenseElements.from_bits(
                type, [_extended(each, value.type.element) for each in value.stored_bits()]
            )
        return value

    def verify_signature(self) -> None:
        value, type = self.value, self.res.type
        if isinstance(value, ir.ScalarAttr):
            require(type.width, "expected integer or float type")
        elif isinstance(value, ir.ElementsAttr) and isinstance(type, ir.VectorType):
            require(value.type.element_count == type.element_count, "type and attribute have different element counts")
            require(value.is_splat or not type.is_scalable, "scalable vector type requires a splat attribute")
        else:
            is_aggregate = isinstance(value, ir.ElementsAttr | ir.StringAttr | ir.ArrayAttr) and not type.element.width
            require(is_aggregate, "cannot give {} the type {}", value, type)
            return
        old, new = value.type.element, type.element
        if ir.is_float(old):
            fits = old is new or (ir.is_signless(new) and old.width == new.width)
            require(fits, "attribute and type have different float semantics")
        else:
            require(old.width and ir.is_signless(new), "expected integer type")


def _extended(bits: int, type: Type) -> int:
    return bits if ir.is_float(type) else ir.wrap(bits, type)


class _Nullary(Op, traits=(ConstantLike,)):
    res: Value = output(VALUE)

    syntax = "attr-dict `:` type($res)"


class Zero(_Nullary, name="llvm.mlir.zero"):
    """The value with no bit set. For a pointer, null."""

    @property
    def constant(self) -> Attribute:
        return ZERO.of()


class Undef(_Nullary, name="llvm.mlir.undef"):
    """A value that may be another at each use."""

    @property
    def constant(self) -> Attribute:
        return UNDEF.of()


class Poison(_Nullary, name="llvm.mlir.poison"):
    """A poison value."""

    @property
    def constant(self) -> Attribute:
        return POISON.of()


class NoneToken(Op, name="llvm.mlir.none", traits=(Pure,)):
    """The empty token."""

    res: Value = output(TOKEN)

    syntax = _Nullary.syntax


def materialize_constant(attribute: Attribute, type: Type) -> Op | None:
    for kind, op in ((ZERO, Zero), (UNDEF, Undef), (POISON, Poison)):
        if kind.accepts(attribute):
            return op(result_type=type)
    is_number = isinstance(attribute, ir.ScalarAttr | ir.ElementsAttr) and attribute.type is type
    return Constant(attribute, result_type=type) if is_number else None


def constant(b: Builder, value: float, type: Type = ir.i64) -> Value:
    """A number of this type, or a splat of it."""
    scalar = ir.scalar_attr(value, type.element)
    return b(Constant(ir.DenseElements.splat(type, scalar) if type.rank else scalar, result_type=type))
