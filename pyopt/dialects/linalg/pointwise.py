"""Named ops in which each element of the result comes from one element of each input."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Any, ClassVar, Final

from pyopt.asm import Draft, OpParser, OpPrinter
from pyopt.dialects import arith, math
from pyopt.dialects.linalg import scalars
from pyopt.dialects.linalg.named import MAPS, TYPE_FN, Named, RemappedSyntax, TypeFn
from pyopt.dialects.linalg.scalars import Scalar
from pyopt.dialects.linalg.structured import IteratorType, iterators_of
from pyopt.ir import AffineMap, Attributes, Builder, Value
from pyopt.opdef import DialectEnum, prop
from pyopt.support.diagnostics import require

_UNARY: Final[dict[str, Scalar]] = {
    "exp": scalars.on_floats(math.Exp),
    "log": scalars.on_floats(math.Log),
    "abs": scalars.on_floats(math.AbsF),
    "ceil": scalars.on_floats(math.Ceil),
    "floor": scalars.on_floats(math.Floor),
    "negf": scalars.on_floats(arith.NegF),
    "reciprocal": scalars.reciprocal,
    "round": scalars.on_floats(math.Round),
    "sqrt": scalars.on_floats(math.Sqrt),
    "rsqrt": scalars.on_floats(math.Rsqrt),
    "square": scalars.square,
    "tanh": scalars.on_floats(math.Tanh),
    "erf": scalars.on_floats(math.Erf),
}
_BINARY: Final[dict[str, Scalar]] = {
    "add": scalars.add,
    "sub": scalars.subtract,
    "mul": scalars.multiply,
    "div": scalars.divide,
    "div_unsigned": scalars.divide_unsigned,
    "max_signed": scalars.maximum,
    "min_signed": scalars.minimum,
    "max_unsigned": scalars.maximum_unsigned,
    "min_unsigned": scalars.minimum_unsigned,
    "powf": scalars.ByType("take the power of", floats=math.PowF),
}
_TERNARY: Final[dict[str, Scalar]] = {"select": scalars.select}

_FUNCTIONS: Final = _UNARY | _BINARY | _TERNARY


def _keywords(name: str, keywords: Iterable[str], mnemonic: str) -> DialectEnum[Any]:
    enum: Any = Enum(name, {keyword.upper(): keyword for keyword in keywords})  # type: ignore[misc]
    return DialectEnum(enum, mnemonic)


UNARY_FN: Final = _keywords("UnaryFn", _UNARY, "#linalg.unary_fn")
BINARY_FN: Final = _keywords("BinaryFn", _BINARY, "#linalg.binary_fn")
TERNARY_FN: Final = _keywords("TernaryFn", _TERNARY, "#linalg.ternary_fn")
ELEMENTWISE_KIND: Final = _keywords("ElementwiseKind", _FUNCTIONS, "#linalg.elementwise_kind")


class Pointwise(Named):
    """Its operands have any one rank."""

    @property
    def default_maps(self) -> Sequence[AffineMap]:
        return (AffineMap.identity(self.operands[-1].rank),) * len(self.operands)


class Copy(Pointwise, name="linalg.copy"):
    """Copies each element, and converts it to the destination's type."""

    cast: TypeFn | None = prop(TYPE_FN, default=None)

    @staticmethod
    def compute(b: Builder, value: Value, old: Value, *, unsigned: bool = False) -> Value:
        return scalars.convert(b, value, old.type, unsigned=unsigned)

    @classmethod
    def operand_count(cls, props: Attributes) -> int:
        return 2


class Function(Pointwise):
    """Applies one of the scalar functions, and ignores what the destination held."""

    function: ClassVar[str]

    @classmethod
    def function_name(cls, props: Attributes) -> str:
        return cls.function

    @classmethod
    def operand_count(cls, props: Attributes) -> int:
        name = cls.function_name(props)
        return 2 if name in _UNARY else 3 if name in _BINARY else 4

    @classmethod
    def computation(cls, props: Attributes) -> Scalar:
        function = _FUNCTIONS[cls.function_name(props)]
        return lambda b, *elements: function(b, *elements[:-1])


class _ElementwiseSyntax(RemappedSyntax):
    def parse(self, p: OpParser, draft: Draft) -> None:
        p.expect("kind", "=")
        draft.take_attributes({"kind": p.attribute()})
        super().parse(p, draft)
        if "indexing_maps" not in draft.props:
            types = [*draft.types["inputs"], *draft.types["outputs"]]
            draft.set("indexing_maps", [AffineMap.identity(types[-1].rank)] * len(types))

    def print(self, p: OpPrinter, op: Named) -> None:
        p.write(f" kind={p(op.props['kind'])}")
        super().print(p, op)


class Elementwise(Function, name="linalg.elementwise"):
    """Applies the scalar function that `kind` names. Its maps may transpose and broadcast the operands."""

    kind: Enum = prop(ELEMENTWISE_KIND)
    indexing_maps: Sequence[AffineMap] = prop(MAPS, encoding="optional")

    syntax = _ElementwiseSyntax("kind", "indexing_maps")

    @classmethod
    def function_name(cls, props: Attributes) -> str:
        kind = props["kind"]
        require(ELEMENTWISE_KIND.accepts(kind), "expected 'kind' to be {}", ELEMENTWISE_KIND.summary)
        return ELEMENTWISE_KIND.keyword(ELEMENTWISE_KIND.decode(kind))

    @property
    def maps(self) -> Sequence[AffineMap]:
        return self.indexing_maps

    @property
    def iterators(self) -> Sequence[IteratorType]:
        return iterators_of(self.operands[-1].rank)


class Exp(Function, name="linalg.exp"):
    """The exponential of each element."""

    function = "exp"


class Log(Function, name="linalg.log"):
    """The natural logarithm of each element."""

    function = "log"


class Abs(Function, name="linalg.abs"):
    """The absolute value of each element."""

    function = "abs"


class Ceil(Function, name="linalg.ceil"):
    """Rounds each element up."""

    function = "ceil"


class Floor(Function, name="linalg.floor"):
    """Rounds each element down."""

    function = "floor"


class NegF(Function, name="linalg.negf"):
    """Negates each element."""

    function = "negf"


class Reciprocal(Function, name="linalg.reciprocal"):
    """One over each element."""

    function = "reciprocal"


class Round(Function, name="linalg.round"):
    """Rounds each element to the nearest integer, and ties away from zero."""

    function = "round"


class Sqrt(Function, name="linalg.sqrt"):
    """The square root of each element."""

    function = "sqrt"


class Rsqrt(Function, name="linalg.rsqrt"):
    """One over the square root of each element."""

    function = "rsqrt"


class Square(Function, name="linalg.square"):
    """The square of each element."""

    function = "square"


class Tanh(Function, name="linalg.tanh"):
    """The hyperbolic tangent of each element."""

    function = "tanh"


class Erf(Function, name="linalg.erf"):
    """The error function of each element."""

    function = "erf"


class Add(Function, name="linalg.add"):
    """The sum of each pair of elements."""

    function = "add"


class Sub(Function, name="linalg.sub"):
    """The difference of each pair of elements."""

    function = "sub"


class Mul(Function, name="linalg.mul"):
    """The product of each pair of elements."""

    function = "mul"


class Div(Function, name="linalg.div"):
    """The quotient of each pair of elements. Integers are signed."""

    function = "div"


class DivUnsigned(Function, name="linalg.div_unsigned"):
    """The quotient of each pair of unsigned integers."""

    function = "div_unsigned"


class Max(Function, name="linalg.max"):
    """The greater of each pair of elements. Integers are signed, and NaN spreads."""

    function = "max_signed"


class Min(Function, name="linalg.min"):
    """The lesser of each pair of elements. Integers are signed, and NaN spreads."""

    function = "min_signed"


class PowF(Function, name="linalg.powf"):
    """Each element of the first input to the power of that of the second."""

    function = "powf"


class Select(Function, name="linalg.select"):
    """The element of the second input where the first is true, and otherwise that of the third."""

    function = "select"
