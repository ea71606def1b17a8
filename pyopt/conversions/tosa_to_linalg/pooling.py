"""Pooling."""

from math import nan

from pyopt import ir
from pyopt.conversions.tosa_to_linalg import values
from pyopt.conversions.tosa_to_linalg.values import known_number, lowering, scalar_of
from pyopt.conversions.tosa_to_linalg.windows import pad_image, result_sizes
from pyopt.dialects import affine, arith, linalg, math, tensor, tosa
from pyopt.dialects.linalg import scalars
from pyopt.ir import AffineMap, Builder, Type, Value
from pyopt.shapes.mixed import Mixed


@lowering
def max_pool_to_linalg(op: tosa.MaxPool2D, b: Builder) -> Value:
    image = values.signed(b, op.input)
    element, sizes = image.element, _sizes(b, op, image)
    skips_nan = ir.is_float(element) and op.nan_mode is tosa.NanMode.IGNORE
    neutral = arith.constant(b, nan if skips_nan else values.number_range(element)[0], element)
    pooling = _pooling(b, linalg.PoolingNhwcMax, op, pad_image(b, image, op.pad, lambda: neutral), sizes, neutral)
    if not skips_nan:
        return b(pooling)
    inputs, outputs, maps = pooling.inputs, pooling.outputs, pooling.maps
    pooling.erase()
    return linalg.generic(
        b, inputs, outputs, maps, lambda x, _, top: b(arith.MaxNumF(top, x)), reductions=(4, 5)
    ).results[0]


@lowering
def avg_pool_to_linalg(op: tosa.AvgPool2D, b: Builder) -> Value:
    image, element = values.signed(b, op.input), values.signless_type(op.output.type)
    sizes = _sizes(b, op, image)
    padded = pad_image(b, image, op.pad, lambda: arith.constant(b, 0, image.element))
    accumulator = ir.f64 if image.element is ir.f64 else values.accumulator(op.acc_type, op.kernel)
    sums = b(_pooling(b, linalg.PoolingNhwcSum, op, padded, sizes, arith.constant(b, 0, accumulator)))
    extents, one = [arith.as_value(b, size) for size in sizes[1:3]], arith.constant(b, 1)
    last = [b(arith.SubI(extent, one)) for extent in extents]
    spare = [_spare(b, op, image, axis) for axis in (0, 1)]

    def mean(total: Value, _: Value) -> Value:
        zero = arith.constant(b, 0)
        height, width = (_taps_inside(b, op, axis, last[axis], spare[axis], zero, one) for axis in (0, 1))
        count = scalars.convert(b, b(arith.MulI(height, width)), ir.i32)
        if not ir.is_float(total.type):
            return _quantized_mean(b, op, total, count)
        return scalars.convert(b, b(arith.DivF(total, scalars.convert(b, count, total.type))), element)

    return linalg.generic(b, [sums], [tensor.empty(b, sizes, element)], [AffineMap.identity(4)] * 2, mean).results[0]


def _sizes(b: Builder, op: tosa.Pooling, image: Value) -> list[Mixed]:
    return [*result_sizes(b, image, tosa.dims(op.output, 4), op.kernel, op.pad, op.stride), tensor.size(b, image, 3)]


def _pooling(
    b: Builder, kind: type[linalg.Pooling], op: tosa.Pooling, image: Value, sizes: list[Mixed], start: Value
) -> linalg.Pooling:
    """Not yet inserted. Its steps are vectors, as upstream prints them here."""
    init = b(linalg.Fill([start], [tensor.empty(b, sizes, start.type)]))
    pooling = kind([image, tensor.empty(b, op.kernel, start.type)], [init])
    steps, pair = {"strides": op.stride, "dilations": (1, 1)}, ir.VectorType((2,), ir.i64)
    pooling.props = {**pooling.props, **{key: ir.DenseElements.of(pair, each) for key, each in steps.items()}}
    return pooling


def _spare(b: Builder, op: tosa.Pooling, image: Value, axis: int) -> Mixed:
    """By how much the last window stops short of the padded image's end, as it may if a size is dynamic."""
    if not op.pad[2 * axis + 1] or op.stride[axis] == 1:
        return 0
    room = ir.AffineSymbol(0) + op.pad[2 * axis] + op.pad[2 * axis + 1] - op.kernel[axis]
    return affine.apply(b, room % op.stride[axis], [], [tensor.size(b, image, axis + 1)])


def _taps_inside(b: Builder, op: tosa.Pooling, axis: int, last: Value, spare: Mixed, zero: Value, one: Value) -> Value:
    """Along one axis, how much of the current window is not padding."""
    stride, taps = arith.constant(b, op.stride[axis]), arith.constant(b, op.kernel[axis])
    position = b(linalg.Index(axis + 1))
    distances = [b(arith.MulI(steps, stride)) for steps in (position, b(arith.SubI(last, position)))]
    if isinstance(spare, Value):
        distances[1] = b(arith.AddI(distances[1], spare))
    for distance, pad in zip(distances, op.pad[2 * axis :], strict=False):
        if pad:
            taps = b(arith.AddI(taps, b(arith.MinSI(b(arith.SubI(distance, arith.constant(b, pad))), zero))))
    return b(arith.MaxSI(one, taps))


def _quantized_mean(b: Builder, op: tosa.AvgPool2D, total: Value, count: Value) -> Value:
    if known_number(op.input_zp) != 0:
        total = b(arith.SubI(total, b(arith.MulI(count, scalar_of(b, op.input_zp, ir.i32)))))
    mean = b(tosa.ApplyScale(total, *_reciprocal(b, count), tosa.RoundingMode.SINGLE_ROUND, result_type=ir.i32))
    if known_number(op.output_zp) != 0:
        mean = b(arith.AddI(mean, scalar_of(b, op.output_zp, ir.i32)))
    return values.saturated(b, mean, tosa.storage_type(op.output.type))


def _reciprocal(b: Builder, count: Value) -> tuple[Value, Value]:
    """The multiplier and the shift with which the specification divides by a count."""

    def unsigned(value: Value, type: Type) -> Value:
        return scalars.convert(b, value, type, unsigned=True)

    one, width = arith.constant(b, 1, ir.i32), arith.constant(b, 32, ir.i32)
    bits = b(arith.SubI(width, b(math.CountLeadingZeros(b(arith.SubI(count, one))))))
    wide_bits = unsigned(bits, ir.i64)
    numerator = b(arith.ShLI(arith.constant(b, (1 << 30) + 1, ir.i64), wide_bits))
    multiplier = unsigned(b(arith.DivUI(numerator, unsigned(count, ir.i64))), ir.i32)
    return multiplier, b(arith.AddI(unsigned(bits, ir.i8), arith.constant(b, 30, ir.i8)))
