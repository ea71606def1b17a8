"""Between TOSA's values and arith's, which knows neither unsigned nor quantized integers."""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from math import prod
from typing import Any, Final, get_args, get_type_hints

from pyopt import ir
from pyopt.dialects import arith, linalg, tensor, tosa
from pyopt.dialects.linalg import scalars
from pyopt.ir import AffineMap, Builder, Operation, Type, Value, splat_of
from pyopt.rewrite import Pattern, Rewrite, TypeConverter

Lowering = Callable[..., Value | Sequence[Value]]
"""Takes an op and a builder. It raises `Invalid` with the reason if it cannot lower the op."""

_SPARE_DIGITS: Final = 3
"""Of each term of a sum, at least so many binary digits must still count."""


def lowering(function: Lowering) -> Pattern:
    """Like `pattern`, but the results may be signless, too wide, or of a type that says more or less of the shape."""
    root = get_type_hints(function)["op"]
    return lowering_for(get_args(root) or [root])(function)


def lowering_for(roots: Iterable[type]) -> Callable[[Lowering], Pattern]:
    def decorate(function: Lowering) -> Pattern:
        @wraps(function)
        def lower(op: Operation, b: Builder, **options: Any) -> Rewrite:
            made = function(op, b, **options)
            pairs = zip([made] if isinstance(made, Value) else made, op.results, strict=True)
            return [new if new.type is old.type else _restored(b, new, old.type) for new, old in pairs]

        return Pattern(function.__name__, roots, lower)

    return decorate


def _restored(b: Builder, value: Value, type: Type) -> Value:
    if value.element is not type.element:
        (value,) = SIGNLESS.restore(
            b, [converted(b, value, signless_type(type))], [value.type.with_element(type.element)]
        )
    return tensor.cast(b, value, type)


def is_unsigned(value: Value) -> bool:
    return ir.is_unsigned(tosa.storage_type(value.type))


def signless_type(type: Type) -> Type:
    """Of the elements."""
    stored = tosa.storage_type(type)
    return ir.IntegerType(stored.width) if isinstance(stored, ir.IntegerType) else stored


SIGNLESS: Final = TypeConverter(lambda type: type.with_element(signless_type(type)))


def signless(b: Builder, value: Value) -> Value:
    """The same bits."""
    return SIGNLESS.convert_value(b, value)


def signed_type(value: Value) -> Type:
    """An element type in which signed arithmetic sees the value's own numbers."""
    element = signless_type(value.type)
    if element is ir.i1:  # As a signed number, true would be -1.
        return ir.i8
    return ir.IntegerType(2 * element.width) if is_unsigned(value) else element


def signed(b: Builder, value: Value) -> Value:
    """The same numbers, in their `signed_type`."""
    return converted(b, signless(b, value), signed_type(value), unsigned=True)


def converted(b: Builder, value: Value, element: Type, *, unsigned: bool = False) -> Value:
    if value.element is element:
        return value
    return map_elements(b, value, element, lambda x: scalars.convert(b, x, element, unsigned=unsigned))


def map_elements(b: Builder, value: Value, element: Type, function: Callable[[Value], Value]) -> Value:
    maps, empty = [AffineMap.identity(value.rank)] * 2, tensor.empty_like(b, value, element)
    return linalg.generic(b, [value], [empty], maps, lambda x, _: function(x)).results[0]


def accumulator(element: Type, terms: Sequence[int]) -> Type:
    """The type in which to combine as many numbers as the product of `terms`, given the least that TOSA allows.

    A narrow float stops growing once a term is less than half its last digit, so a long sum is kept in f32.
    """
    if not isinstance(element, ir.FloatType) or element.width >= 32:
        return element
    is_short = ir.DYNAMIC not in terms and prod(terms) << _SPARE_DIGITS <= 1 << element.format.precision
    return element if is_short else ir.f32


def known_number(value: Value, *, unsigned: bool = False) -> float | None:
    """What a tensor of one element holds, if it is a constant."""
    if (number := splat_of(value)) is None:
        return None
    return number.bits if unsigned or is_unsigned(value) else number.value


def scalar_of(b: Builder, value: Value, type: Type, *, unsigned: bool = False) -> Value:
    """What a tensor of one element holds, such as a zero point."""
    if (constant := splat_of(value)) and constant.type is type:
        return b(arith.Constant(constant))
    if (number := known_number(value, unsigned=unsigned)) is not None:
        return arith.constant(b, number, type)
    item = b(tensor.Extract(signless(b, value), [arith.constant(b, 0) for _ in range(value.rank)]))
    return scalars.convert(b, item, type, unsigned=unsigned or is_unsigned(value))


def padding_for(b: Builder, zero_point: Value, type: Type) -> Value:
    """The scalar that adds nothing to a convolution. A float has no zero point, whatever is passed at run time."""
    return arith.constant(b, 0, type) if ir.is_float(type) else scalar_of(b, zero_point, type)


def number_range(type: Type) -> tuple[float, float]:
    """The least and the greatest number of a float or a signless integer type."""
    if not isinstance(type, ir.FloatType):
        return tosa.integer_range(type)
    format = type.format
    largest = format.to_float(format.infinity if format.is_infinite(format.infinity) else format.largest)
    return -largest, largest


def clamped(b: Builder, x: Value, least: Value, greatest: Value) -> Value:
    """Of signed integers."""
    return b(arith.MinSI(greatest, b(arith.MaxSI(least, x))))


def saturated(b: Builder, x: Value, type: Type) -> Value:
    """An integer, brought into the range of a type that may be unsigned, and then into its width."""
    least, greatest = (arith.constant(b, bound, x.type) for bound in tosa.integer_range(type))
    return scalars.convert(b, clamped(b, x, least, greatest), signless_type(type))


def is_nan(b: Builder, x: Value) -> Value:
    return b(arith.CmpF(arith.FloatPredicate.UNO, x, x))


def as_index(b: Builder, x: Value) -> Value:
    return b(arith.IndexCast(x, result_type=ir.index))
