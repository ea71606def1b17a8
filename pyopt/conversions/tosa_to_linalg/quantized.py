"""The operators of quantized models alone: `rescale` and `table`."""

from pyopt import ir
from pyopt.conversions.tosa_to_linalg import values
from pyopt.conversions.tosa_to_linalg.values import as_index, lowering, scalar_of
from pyopt.dialects import arith, linalg, tensor, tosa
from pyopt.dialects.linalg import scalars
from pyopt.ir import AffineMap, Builder, Type, Value
from pyopt.support.diagnostics import require

_DOUBLE_ROUNDING_STARTS = 32
"""With a smaller shift, both rounding modes give the same."""


@lowering
def rescale_to_generic(op: tosa.Rescale, b: Builder) -> Value:
    source = values.signless(b, op.input)
    from_unsigned = op.input_unsigned or values.is_unsigned(op.input)
    to_unsigned = op.output_unsigned or values.is_unsigned(op.output)
    target = ir.IntegerType(values.signless_type(op.output.type).width, "u" if to_unsigned else "")
    require(source.element.width <= 48 and target.width <= 32 - to_unsigned, "its integers are too wide")
    wide = source.element if source.element.width > 32 else ir.i32
    if from_unsigned and source.element.width >= 32:
        wide = ir.i48 if source.element is ir.i32 else ir.i64
    sizes = tensor.sizes(b, source)
    multiplier, shift = _parameter(b, op.multiplier, ir.i32), _parameter(b, op.shift, ir.i8)
    per_channel = [each for each in (multiplier, shift) if each.rank]

    def payload(x: Value, *items: Value) -> Value:
        input_zp = scalar_of(b, op.input_zp, wide, unsigned=from_unsigned)
        output_zp = scalar_of(b, op.output_zp, ir.i32, unsigned=to_unsigned)
        centred = b(arith.SubI(scalars.convert(b, x, wide, unsigned=from_unsigned), input_zp))
        remaining = iter(items)
        factor, count = (next(remaining) if each.rank else each for each in (multiplier, shift))
        scaled = b(tosa.ApplyScale(centred, factor, count, _rounding(op), result_type=ir.i32))
        return values.saturated(b, b(arith.AddI(scaled, output_zp)), target)

    identity, channel = AffineMap.identity(source.rank), AffineMap.projection(source.rank, range(source.rank)[-1:])
    empty, maps = (
        tensor.empty(b, sizes, ir.IntegerType(target.width)),
        [identity, *[channel] * len(per_channel), identity],
    )
    return linalg.generic(b, [source, *per_channel], [empty], maps, payload).results[0]


def _parameter(b: Builder, given: Value, element: Type) -> Value:
    """One scalar for all channels, or a tensor with one for each."""
    if given.shape == (1,):
        return scalar_of(b, given, element)
    if splat := ir.splat_of(given):
        return b(arith.Constant(ir.DenseElements.splat(ir.TensorType(given.shape, element), splat.value)))
    if (numbers := tosa.known_integers(given)) is None:
        return given
    return b(arith.Constant(ir.DenseElements.of(ir.TensorType(given.shape, element), numbers)))


def _rounding(op: tosa.Rescale) -> tosa.RoundingMode:
    """Single rounding also serves for inexact rounding, whose error it stays within."""
    shifts = tosa.known_integers(op.shift) or [_DOUBLE_ROUNDING_STARTS]
    rounds_twice = op.scale32 and op.rounding_mode is tosa.RoundingMode.DOUBLE_ROUND
    return (
        op.rounding_mode if rounds_twice and max(shifts) >= _DOUBLE_ROUNDING_STARTS else tosa.RoundingMode.SINGLE_ROUND
    )


@lowering
def table_to_generic(op: tosa.Table, b: Builder) -> Value:
    source, table = values.signless(b, op.input1), values.signed(b, op.table)
    look_up = _look_up if source.element is ir.i8 else _interpolate
    element, unsigned = values.signless_type(op.output.type), values.is_unsigned(op.input1)
    return values.map_elements(
        b, source, element, lambda x: scalars.convert(b, look_up(b, table, x, unsigned), element)
    )


def _look_up(b: Builder, table: Value, x: Value, unsigned: bool) -> Value:
    if unsigned:
        return b(tensor.Extract(table, [b(arith.IndexCastUI(x, result_type=ir.index))]))
    return b(tensor.Extract(table, [b(arith.AddI(as_index(b, x), arith.constant(b, 128)))]))


def _interpolate(b: Builder, table: Value, x: Value, unsigned: bool) -> Value:
    """The top nine bits choose two neighbours, and the other seven weigh them."""
    x = scalars.convert(b, x, ir.i32, unsigned=unsigned)
    offset, seven, one, mask = (arith.constant(b, each, ir.i32) for each in (0 if unsigned else 1 << 15, 7, 1, 127))
    position = b(arith.AddI(x, offset))
    entry, fraction = b(arith.ShRUI(position, seven)), b(arith.AndI(position, mask))
    indices = [as_index(b, each) for each in (entry, b(arith.AddI(entry, one)))]
    neighbours = [b(tensor.Extract(table, [index])) for index in indices]
    base, following = (scalars.convert(b, each, ir.i32) for each in neighbours)
    return b(arith.AddI(b(arith.ShLI(base, seven)), b(arith.MulI(b(arith.SubI(following, base)), fraction))))
