"""Complex constants."""

from __future__ import annotations

from typing import ClassVar, Final

from pyopt import ir
from pyopt.dialects import arith
from pyopt.ir import Attribute, FloatAttr, Speller, Type, Value
from pyopt.opdef import (
    AttributeKind,
    ConstantLike,
    Constraint,
    Op,
    Reader,
    instance_of,
    output,
    prop,
)
from pyopt.support.diagnostics import require

COMPLEX: Final = Constraint(
    "complex type with floating-point elements",
    lambda type: isinstance(type, ir.ComplexType) and ir.is_float(type.part),
)


class NumberAttr(Attribute):
    real: FloatAttr
    imaginary: FloatAttr

    mnemonic: ClassVar[str] = "#complex.number"

    @property
    def type(self) -> Type:
        return ir.ComplexType(self.real.type)

    @staticmethod
    def parse_body(reader: Reader) -> Attribute:
        reader.expect("<", ":")
        part = reader.type()
        require(ir.is_float(part), "element type of the complex attribute must be float like type")
        number = NumberAttr(*(reader.before(closer, lambda: reader.float_of(part)) for closer in ",>"))
        require(not reader.accept(":") or reader.type() is number.type, "expected the type {}", number.type)
        return number

    def spell(self, spell: Speller) -> str:
        parts = ", ".join(ir.spell_scalar(each.bits, each.type) for each in (self.real, self.imaginary))
        return f"{self.mnemonic}<:{spell(self.real.type)} {parts}> : {spell(self.type)}"


class Constant(Op, name="complex.constant", traits=(ConstantLike,)):
    """A number, as an array of its real and imaginary parts."""

    value: ir.ArrayAttr = prop(AttributeKind("an array", ir.ArrayAttr))
    complex: Value = output(instance_of("complex type", ir.ComplexType))

    syntax = "$value attr-dict `:` type($complex)"
    result_names = ("cst",)

    @property
    def constant(self) -> Attribute:
        return self.value

    def verify_signature(self) -> None:
        require(_are_parts(self.value, self.complex.type), "requires 'value' to be two numbers of its element type")


def _are_parts(attribute: Attribute, type: Type) -> bool:
    if not isinstance(attribute, ir.ArrayAttr) or not isinstance(type, ir.ComplexType):
        return False
    return [each.type if isinstance(each, ir.ScalarAttr) else None for each in attribute.items] == [type.part] * 2


def materialize_constant(attribute: Attribute, type: Type) -> Op | None:
    if isinstance(attribute, ir.ArrayAttr) and _are_parts(attribute, type):
        return Constant(attribute, result_type=type)
    return arith.materialize_constant(attribute, type)


def is_real(value: Value, number: float) -> bool:
    """Whether the value is this constant, with an imaginary part of +0.0."""
    part = ir.number_type(value.type)
    return value.constant is ir.ArrayAttr((FloatAttr.of(number, part), FloatAttr.of(0.0, part)))
