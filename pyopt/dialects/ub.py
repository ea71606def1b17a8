"""The ub dialect: undefined behaviour as values and ops."""

from __future__ import annotations

from typing import ClassVar, Final

from pyopt.ir import Attribute, Speller, Type, Value
from pyopt.opdef import AttributeKind, ConstantLike, Op, Reader, Terminator, output, prop


class PoisonAttr(Attribute):
    """The value of an op whose result is undefined. It spreads through most ops that use it."""

    mnemonic: ClassVar[str] = "#ub.poison"

    @staticmethod
    def parse_body(reader: Reader) -> Attribute:
        return POISON

    def spell(self, spell: Speller) -> str:
        return self.mnemonic


POISON: Final = PoisonAttr()


class Poison(Op, name="ub.poison", traits=(ConstantLike,)):
    """A poison value of any type."""

    value: PoisonAttr = prop(AttributeKind("#ub.poison", PoisonAttr), default=POISON)
    result: Value = output()

    syntax = "attr-dict (`<` $value^ `>`)? `:` type($result)"

    @property
    def constant(self) -> Attribute:
        return self.value


class Unreachable(Op, name="ub.unreachable", traits=(Terminator,)):
    """Ends a block that no run of the program may reach."""

    syntax = "attr-dict"


def materialize_constant(attribute: Attribute, type: Type) -> Op | None:
    return Poison(result_type=type) if attribute is POISON else None
