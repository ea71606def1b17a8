"""The specification's conditions on attributes and constant operands, with mlir-opt's messages."""

from typing import Final

from pyopt import ir
from pyopt.dialects import tosa
from pyopt.ir import Operation, Region, splat_of
from pyopt.support.diagnostics import require

_LARGEST_IMAGE: Final = 16384
_LARGEST_SCALE: Final = 1 << 11


def require_meaningful(op: Operation) -> None:
    """The conditions without which an op has no result at all."""
    match op:
        case tosa.Mul() if (shift := splat_of(op.shift)) and not ir.is_float(op.output.element):
            require(0 <= shift.value <= 63, "requires 0 <= shift && shift <= 63, but got: {}", shift.value)
        case tosa.Table() if op.table.type.is_static:
            size = 256 if tosa.storage_type(op.input1.type).width == 8 else 513
            require(op.table.shape == (size,), "requires table size of {}, got {}", size, op.table.shape[0])
        case tosa.Pad():
            least = min(tosa.known_integers(op.padding) or [0])
            require(least >= 0, "padding value must all be non-negative, got {}", least)
        case tosa.Rescale() if op.rounding_mode is tosa.RoundingMode.DOUBLE_ROUND:
            require(op.scale32, "DOUBLE_ROUND is only allowed with scale32=true.")


def require_conforming(op: Operation) -> None:
    """All of them, also those that only spare an implementation some work."""
    require_meaningful(op)
    match op:
        case tosa.Mul() if op.input1.element is not ir.i32 and (shift := splat_of(op.shift)):
            message = "requires shift = 0 for all input data types that are not int32_t, but got: {}"
            require(not shift.value, message, shift.value)
        case tosa.Rescale():
            _require_rescale(op)
        case tosa.Resize():
            _require_resize(op)
        case tosa.Scatter():
            _require_distinct_indices(op)
        case tosa.If():
            _require_isolated(then=op.then_graph, **{"else": op.else_graph})
        case tosa.While():
            _require_isolated(cond=op.cond_graph, body=op.body_graph)


def _require_rescale(op: tosa.Rescale) -> None:
    source, result = (tosa.storage_type(each.type).width for each in (op.input, op.output))
    faults = {
        "scale32 is not allowed with 48-bit input.": op.scale32 and source == 48,
        "input and output cannot be both unsigned.": op.input_unsigned and op.output_unsigned,
        "i32 output type is not allowed with unsigned input.": result == 32 and op.input_unsigned,
        f"i{source} input type is not allowed with unsigned output.": source in (32, 48) and op.output_unsigned,
        f"i{source} input type cannot be unsigned.": source in (32, 48) and op.input_unsigned,
        "i32 output type cannot be unsigned.": result == 32 and op.output_unsigned,
    }
    for message, is_present in faults.items():
        require(not is_present, message)


def _require_resize(op: tosa.Resize) -> None:
    require(op.input.type.is_ranked and op.output.type.is_ranked, "expect ranked input/output tensor")
    sizes = [*op.output.shape[1:3], *op.input.shape[1:3]]
    message = "expect input/output height/width dims to be < {}, got [OH, OW, IH, IW] = {}"
    require(max(sizes) < _LARGEST_IMAGE, message, _LARGEST_IMAGE, ", ".join(map(str, sizes)))
    scale, offset, border = map(tosa.known_integers, op.operands[1:])
    if not (scale and offset and border):
        return
    units, steps = scale[::2], scale[1::2]
    message = "expect all scale numerator values to be <= (1 << 11), got scale_y_n={}, scale_x_n={}"
    require(max(units) <= _LARGEST_SCALE, message, *units)
    is_gentle = all(step < 16 * unit for unit, step in zip(units, steps, strict=True))
    require(is_gentle, "expect a downscale ratio larger than 1/16, got y={}/{}, x={}/{}", *scale)
    for what, numbers, low, high in ("offset", offset, -1, 16), ("border", border, -16, 1):
        for axis, number, unit in zip("YX", numbers, units, strict=True):
            message = f"expect {what}{axis} / scale{axis}Numerator to be in range [{low}, {high}), got {number}/{unit}"
            require(low * unit <= number < high * unit, message)
    for k, (axis, what) in enumerate([("y", "height"), ("x", "width")]):
        size, result = op.input.shape[k + 1], op.output.shape[k + 1]
        if size != ir.DYNAMIC:
            count, rest = divmod((size - 1) * units[k] - offset[k] + border[k], steps[k])
            require(
                not rest,
                f"expected (input_{what} - 1) * scale_{axis}_n - offset_{axis} + border_{axis} to be wholly divisible "
                f"by scale_{axis}_d, got (({size} - 1) * {units[k]} - {offset[k]} + {border[k]}) / {steps[k]}",
            )
            message = "calculated output {} did not match expected: calculated={}, expected={}"
            require(ir.sizes_agree(count + 1, result), message, what, count + 1, result)


def _require_distinct_indices(op: tosa.Scatter) -> None:
    if not (indices := ir.as_dense(op.indices.constant)):
        return
    count, stored = indices.type.shape[1], indices.stored_bits()
    rows = (stored[start : start + count] for start in range(0, len(stored), count))
    require(all(len(set(row)) == count for row in rows), "indices values contain duplicates")


def _require_isolated(**regions: Region) -> None:
    for name, region in regions.items():
        ops = [each for op in region.entry for each in op.walk()]
        blocks = {op.block for op in ops}
        require(
            all(operand.block in blocks for op in ops for operand in op.operands),
            "is not conformant to the TOSA specification. It requires the '{}' region is isolated from above.",
            name,
        )
