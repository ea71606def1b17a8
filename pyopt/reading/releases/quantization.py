"""Upgrades of zero points and scales, which were attributes of any size and are now operands of a narrow type."""

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects import builtin, tosa
from pyopt.ir import Builder, Type, Value
from pyopt.reading.releases.drafts import Step, Upgrade
from pyopt.support.diagnostics import require


def constant(u: Upgrade, what: str, numbers: Sequence[int], element: Type) -> Value:
    """A number that its new type cannot hold is an error, since it would wrap."""
    require(element.width, "needs numbers, but has {}", element)
    for number in numbers:
        require(_fits(number, element), "has the {} {}, which {} cannot hold", what, number, element)
    return tosa.const(u.b, numbers, element)


def _fits(number: int, element: Type) -> bool:
    if ir.is_float(element):
        return True
    least, greatest = tosa.integer_range(element)
    return least <= number <= greatest


def spread_zero_points(u: Upgrade) -> None:
    """Turn `quantization_info` into attributes, as LLVM 20 briefly had them."""
    match u.attributes.pop("quantization_info", None):
        case tosa.ZeroPoints() as points:
            u.attributes |= {key: ir.IntegerAttr(value) for key, value in points.by_key.items()}
        case ir.DictionaryAttr() as points:
            u.attributes |= points.mapping
    if "input1_zp" in u.attributes:
        u.attributes["input_zp"] = u.attributes.pop("input1_zp")


def zero_points(count: int, **offset: int | None) -> Step:
    """For an op that had `count` operands. Each keyword says which of them a zero point is for; None is the result."""

    def step(u: Upgrade) -> None:
        spread_zero_points(u)
        if len(u.operands) == count:
            for key, k in offset.items():
                element = tosa.storage_type(u.result if k is None else u.operands[k].type)
                u.operands.append(constant(u, key, [u.take_integer(key)], element))

    return step


def rounding(u: Upgrade) -> None:
    if "double_round" in u.attributes:
        mode = "DOUBLE_ROUND" if u.take_integer("double_round") else "SINGLE_ROUND"
        u.attributes["rounding_mode"] = ir.StringAttr(mode)


def scales(u: Upgrade) -> None:
    """One multiplier served all channels, whatever `per_channel` said."""
    if len(u.operands) != 1:
        return
    multipliers, shifts = u.take_integers("multiplier"), u.take_integers("shift")
    if len(multipliers) == len(shifts) == 1 and u.operands[0].type.is_ranked and u.operands[0].shape[-1:] != (1,):
        u.set_flag("per_channel", False)
    is_wide = u.attributes.get("scale32") is ir.IntegerAttr(1, ir.i1)
    u.operands.append(constant(u, "multiplier", multipliers, ir.i32 if is_wide else ir.i16))
    u.operands.append(constant(u, "shift", shifts, ir.i8))


def rescale_zero_points(u: Upgrade) -> None:
    """They were added in 32 bits. One that today's op cannot take is added by an op of its own."""
    if len(u.operands) != 3:
        return
    input_zp, output_zp = u.take_integer("input_zp"), u.take_integer("output_zp")
    source, target = _reading(u, "input", u.operands[0].type), _reading(u, "output", u.result)
    if not _is_allowed(input_zp, source):
        wide = _widened(u.b, u.operands[0], source)
        u.operands[0], input_zp = _added(u, wide, -input_zp), 0
        u.set_flag("input_unsigned", False)
    if not _is_allowed(output_zp, target):
        _add_afterwards(u, output_zp, target)
        u.set_flag("output_unsigned", False)
        output_zp = 0
    for number, type in (input_zp, u.operands[0].type), (output_zp, u.result):
        u.operands.append(tosa.const(u.b, [number], tosa.storage_type(type)))


def _reading(u: Upgrade, side: str, type: Type) -> Type:
    """The integers that the bits stand for. Until LLVM 20, only the type could say that they are unsigned."""
    stored, key = tosa.storage_type(type), f"{side}_unsigned"
    require(isinstance(stored, ir.IntegerType), "needs integers, but has {}", stored)
    is_unsigned = bool(u.take_integer(key)) or ir.is_unsigned(stored)
    u.set_flag(key, is_unsigned)
    return ir.IntegerType(stored.width, "u" if is_unsigned else "")


def _is_allowed(zero_point: int, element: Type) -> bool:
    if element.width == 8:
        return _fits(zero_point, element)
    return zero_point == 0 or (zero_point == 1 << 15 and element is ir.IntegerType(16, "u"))


def _widened(b: Builder, value: Value, reading: Type) -> Value:
    if ir.is_unsigned(reading) and ir.is_signless(value.element):
        value = as_unsigned(b, value)
    if reading.width >= 32:
        return value
    return b(tosa.Cast(value, result_type=value.type.with_element(ir.i32)))


def as_unsigned(b: Builder, value: Value) -> Value:
    unsigned = value.type.with_element(ir.IntegerType(value.element.width, "u"))
    return b(builtin.UnrealizedConversionCast([value], result_type=unsigned))


def _added(u: Upgrade, value: Value, number: int) -> Value:
    require(value.type.is_ranked, "needs a rank for its zero point to be upgraded")
    addend = tosa.const(u.b, [number], value.element, [1] * value.rank)
    return u.b(tosa.Add(value, addend, result_type=value.type))


def _add_afterwards(u: Upgrade, zero_point: int, target: Type) -> None:
    """The op gives i32, which is then offset, saturated and narrowed."""
    result = u.result
    require(target.width < 32 or target is ir.i32, "has a zero point for a result of {}", target)
    u.result_types = [result.with_element(ir.i32)]

    def finish(scaled: Value) -> Value:
        total = _added(u, scaled, zero_point)
        if total.type is result:
            return total
        least, greatest = (ir.IntegerAttr(bound, ir.i32) for bound in tosa.integer_range(target))
        return u.b(tosa.Cast(u.b(tosa.Clamp(total, least, greatest, result_type=total.type)), result_type=result))

    u.finish = finish


def negation_zero_points(u: Upgrade) -> None:
    """`input_zp + output_zp - x`, saturated. With zero points that today's op cannot take, it is done in 32 bits."""
    spread_zero_points(u)
    element = tosa.storage_type(u.result)
    if len(u.operands) == 1 and not ir.is_float(element):
        given = {key: u.take_integer(key) for key in ("input_zp", "output_zp")}
        if all(each == 0 or (element.width == 8 and _fits(each, element)) for each in given.values()):
            u.attributes |= {key: ir.IntegerAttr(number) for key, number in given.items()}
        else:
            u.operands[0] = _widened(u.b, u.operands[0], element)
            _add_afterwards(u, sum(given.values()), element)
    zero_points(1, input_zp=0, output_zp=None)(u)
