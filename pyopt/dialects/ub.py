"""The ub dialect: undefined behaviour as values and ops."""

from __future__ import annotations

from pyopt.folding.poison import POISON, PoisonAttr
from pyopt.ir import Attribute, Type, Value
from pyopt.opdef import AttributeKind, ConstantLike, Op, Terminator, output, prop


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
