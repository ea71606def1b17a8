"""`tosa.resize`: each element of the result looks up its neighbours in the input."""

from typing import NamedTuple

from pyopt import ir
from pyopt.conversions.tosa_to_linalg import values
from pyopt.conversions.tosa_to_linalg.shapes import compute, sizes_in
from pyopt.conversions.tosa_to_linalg.values import lowering
from pyopt.dialects import affine, arith, linalg, tensor, tosa
from pyopt.dialects.arith import FloatPredicate, IntPredicate
from pyopt.dialects.linalg import scalars
from pyopt.ir import AffineMap, Builder, Type, Value
from pyopt.shapes.mixed import Mixed


class _Axis(NamedTuple):
    """Output `k` lies at `(k * step + offset) / unit` in the input."""

    size: Mixed
    unit: Mixed
    step: Mixed
    offset: Mixed
    border: Mixed

    def result_size(self, b: Builder) -> Mixed:
        size, unit, step, offset, border = ir.affine_symbols(5)
        return affine.apply(b, ((size - 1) * unit - offset + border) // step + 1, [], self)


class _Place(NamedTuple):
    """Where an output lies along one axis, in i32."""

    before: Value
    fraction: Value
    """A float between 0 and 1, or an integer between 0 and `unit`."""
    unit: Value
    last: Value


@lowering
def resize_to_generic(op: tosa.Resize, b: Builder) -> Value:
    image = values.signed(b, op.input)
    batch, *extents, channels = tensor.sizes(b, image)
    scale, offset, border = (sizes_in(b, each) for each in op.operands[1:])
    axes = [_Axis(extents[k], scale[2 * k], scale[2 * k + 1], offset[k], border[k]) for k in (0, 1)]
    known = tosa.dims(op.output, 4)[1:3]
    sizes = [axis.result_size(b) if size == ir.DYNAMIC else size for axis, size in zip(axes, known, strict=True)]
    is_nearest = op.mode is tosa.ResizeMode.NEAREST_NEIGHBOR
    element = image.element if is_nearest else values.signless_type(op.output.type)
    working = _working_type(element, axes)

    def sample(_: Value) -> Value:
        n, y, x, c = (b(linalg.Index(dim)) for dim in range(4))
        sampler = _Sampler(b, working)
        rows, columns = sampler.places(axes, [y, x])

        def pixel(row: Value, column: Value) -> Value:
            return b(tensor.Extract(image, [n, row, column, c]))

        if is_nearest:
            return pixel(sampler.nearest(rows), sampler.nearest(columns))
        above_below, left_right = sampler.neighbours(rows), sampler.neighbours(columns)
        corners = [pixel(row, column) for row in above_below for column in left_right]
        corners = [scalars.convert(b, corner, working) for corner in corners]
        above, below = sampler.blend(columns, *corners[:2]), sampler.blend(columns, *corners[2:])
        return scalars.convert(b, sampler.blend(rows, above, below), element)

    empty = tensor.empty(b, [batch, *sizes, channels], element)
    return linalg.generic(b, [], [empty], [AffineMap.identity(4)], sample).results[0]


def _working_type(element: Type, axes: list[_Axis]) -> Type:
    """One that tells all fractions of a pixel apart. A narrower float would round some up to a half, or to one."""
    if not isinstance(element, ir.FloatType) or element.width >= 32:
        return element
    finest = 1 << element.format.precision
    is_enough = element.width == 16 and all(isinstance(axis.unit, int) and axis.unit <= finest for axis in axes)
    return element if is_enough else ir.f32


class _Sampler:
    def __init__(self, b: Builder, element: Type) -> None:
        self._b = b
        self._element = element
        self._zero = self._i32(0)

    def places(self, axes: list[_Axis], indices: list[Value]) -> list[_Place]:
        b = self._b
        lasts = [self._i32(a.size - 1 if isinstance(a.size, int) else compute(b, arith.SubI, a.size, 1)) for a in axes]
        positions = [self._i32(index) for index in indices]
        scales = [(self._i32(axis.unit), self._i32(axis.step)) for axis in axes]
        offsets = [self._i32(axis.offset) for axis in axes]
        places = []
        for axis, last, position, (unit, step), offset in zip(axes, lasts, positions, scales, offsets, strict=True):
            along = b(arith.AddI(b(arith.MulI(position, step)), offset))
            may_be_negative = not isinstance(axis.offset, int) or axis.offset < 0
            places.append(_Place(*self._split(along, unit, may_be_negative=may_be_negative), unit, last))
        return places

    def _split(self, along: Value, unit: Value, *, may_be_negative: bool) -> tuple[Value, Value]:
        """Left of the first pixel, both neighbours must be that pixel. How floats then weigh them is moot."""
        b, is_float = self._b, ir.is_float(self._element)
        whole = b((arith.FloorDivSI if is_float or may_be_negative else arith.DivSI)(along, unit))
        rest = b(arith.RemSI(along, unit) if is_float else arith.SubI(along, b(arith.MulI(whole, unit))))
        if not is_float:
            return whole, rest
        numerator = scalars.convert(b, rest, self._element)
        return whole, b(arith.DivF(numerator, scalars.convert(b, unit, self._element, unsigned=True)))

    def nearest(self, place: _Place) -> Value:
        b, one = self._b, self._i32(1)
        if ir.is_float(self._element):
            is_far = b(arith.CmpF(FloatPredicate.OGE, place.fraction, arith.constant(b, 0.5, self._element)))
        else:
            is_far = b(arith.CmpI(IntPredicate.SGE, b(arith.ShLI(place.fraction, one)), place.unit))
        position = b(arith.AddI(place.before, b(arith.Select(is_far, one, self._zero))))
        return values.as_index(b, values.clamped(b, position, self._zero, place.last))

    def neighbours(self, place: _Place) -> list[Value]:
        b = self._b
        positions = place.before, b(arith.AddI(place.before, self._i32(1)))
        inside = [values.clamped(b, position, self._zero, place.last) for position in positions]
        return [values.as_index(b, position) for position in inside]

    def blend(self, place: _Place, near: Value, far: Value) -> Value:
        """Integers come out `unit` times too large, as the specification has it."""
        b, element = self._b, self._element
        whole = arith.constant(b, 1, element) if ir.is_float(element) else scalars.convert(b, place.unit, element)
        weight = scalars.convert(b, place.fraction, element)
        first = scalars.multiply(b, near, scalars.subtract(b, whole, weight))
        return scalars.add(b, first, scalars.multiply(b, far, weight))

    def _i32(self, size: Mixed) -> Value:
        return (
            arith.constant(self._b, size, ir.i32) if isinstance(size, int) else scalars.convert(self._b, size, ir.i32)
        )
