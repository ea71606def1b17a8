"""Refuses the ops that the verifier lets through but that have no meaning, before anything is made of them.

Exporters go beyond the specification's widths, with i64, f64 and unsigned integers, and those ops mean what one would
think. So an op needs only the kinds of number that some row of the specification has.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import prod
from typing import Final

from pyopt import ir
from pyopt.dialects import tosa
from pyopt.folding import float_math
from pyopt.ir import DYNAMIC, Operation, Type, Value
from pyopt.support.diagnostics import Invalid, require
from pyopt.transforms.tosa.validation.parameters import require_meaningful
from pyopt.transforms.tosa.validation.signatures import SIGNATURES, name_of, nearest, signature_of

_ON_ANY_NUMBERS: Final = ("tosa.cast", "tosa.reduce_product")


def require_meaning(ops: Iterable[Operation]) -> None:
    for op in ops:
        if isinstance(op, tosa.Computation):
            try:
                _require_kinds(op.name, signature_of(op))
                require_meaningful(op)
                if not isinstance(op, tosa.ElementwiseOperator):  # Their verifiers leave nothing open.
                    _require_widths(op)
                    _require_shapes(op)
            except Invalid as fault:
                raise op.error(f"cannot be lowered: {fault}") from None


@cache
def _require_kinds(name: str, elements: tuple[Type, ...]) -> None:
    rows, names = SIGNATURES[name], list(map(name_of, elements))
    if name in _ON_ANY_NUMBERS and "mxint8" not in names:
        return
    if not any(all(map(_may_stand_for, names, row.types)) for row in rows):
        best = ", ".join(nearest(rows, names).types)
        raise Invalid(f"TOSA does not define it on ({', '.join(names)}); the nearest types are ({best})")


def _may_stand_for(given: str, listed: str) -> bool:
    if listed in ("i1", "mxint8") or given == "mxint8":
        return given == listed
    return given.startswith("i") == listed.startswith("i")


def _require_widths(op: tosa.Computation) -> None:
    match op:
        case tosa.MatMul():
            _require_holds("its result", op.output.element, [op.a, op.b])
        case tosa.Convolution():
            inputs = [each for each in (op.input, op.weight) if each.element is not ir.f64]  # No acc_type holds f64.
            _require_holds("its accumulator", op.acc_type, inputs)
            require(ir.i1 not in (op.bias.element, op.output.element), "its bias and its result cannot be booleans")
        case tosa.AvgPool2D():
            _require_holds("its accumulator", op.acc_type, [] if op.input.element is ir.f64 else [op.input])
            _require_holds("its result", op.output.element, [op.input])
        case tosa.Resize():
            _require_holds("its result", op.output.element, [op.input])
            source, result = (tosa.storage_type(each.type) for each in (op.input, op.output))
            is_scaled = op.mode is tosa.ResizeMode.BILINEAR and not ir.is_float(result)
            require(not is_scaled or result.width > source.width, "it scales integers up, so it needs a wider result")
        case tosa.Table():
            require(tosa.storage_type(op.input1.type).width in (8, 16), "its input must have 8 or 16 bits")
            _require_holds("its result", op.output.element, [op.table])
        case tosa.Identity():
            require(name_of(op.input1.element) == name_of(op.output.element), "it changes the element type")
        case tosa.ArgMax() if op.input.type.is_ranked:
            length, greatest = op.input.shape[op.axis], tosa.integer_range(op.output.element)[1]
            require(length - 1 <= greatest, "its result, of {}, cannot hold every position", op.output.element)


def _require_holds(what: str, element: Type, values: Sequence[Value]) -> None:
    wide = tosa.storage_type(element)
    for narrow in (tosa.storage_type(each.type) for each in values):
        if ir.is_float(wide):
            holds = wide is narrow or (wide.width > narrow.width and float_math.holds_all(wide, narrow))
        else:
            (low, high), (least, greatest) = tosa.integer_range(wide), tosa.integer_range(narrow)
            holds = narrow is not ir.i1 and low <= least and greatest <= high
        require(holds, "{}, of {}, cannot hold numbers of {}", what, wide, narrow)


def _require_shapes(op: tosa.Computation) -> None:
    match op:
        case tosa.MatMul():
            lhs, rhs = tosa.dims(op.a, 3), tosa.dims(op.b, 3)
            tosa.common_size("the batch", [lhs[0], rhs[0]])
            tosa.common_size("the columns of a and the rows of b", [lhs[2], rhs[1]])
        case tosa.Convolution():
            weights = tosa.dims(op.weight, len(op.stride) + 2)
            channels = weights[2] if isinstance(op, tosa.DepthwiseConv2D) else weights[-1]
            tosa.common_size("the channels of the input and the weights", [tosa.dims(op.input, 1)[-1], channels])
            if (biases := tosa.dims(op.bias, 1)[0]) != 1:
                tosa.common_size("the bias and the result's channels", [biases, op.output_channels])
        case tosa.Slice():
            _require_box(op)
        case tosa.Reshape() if op.input1.type.is_static and (sizes := tosa.known_integers(op.shape)) is not None:
            count, given = op.input1.type.element_count, prod(size for size in sizes if size >= 0)
            fits = given == count if min(sizes, default=0) >= 0 else given > 0 and count % given == 0
            require(fits, "cannot reshape {} elements into {}", count, list(sizes))
    if (shape := op.infer_shape()) is None:
        return
    if isinstance(op, tosa.Resize):  # A single row or column is broadcast to whatever size the result has.
        pairs = enumerate(zip(tosa.dims(op.input, 4), shape, strict=True))
        shape = tuple(DYNAMIC if old == 1 and dim in (1, 2) else new for dim, (old, new) in pairs)
    require(all(size > 0 or size == DYNAMIC for size in shape), "its result would be empty")
    tosa.require_shape("the result", op.results[0], shape)


def _require_box(op: tosa.Slice) -> None:
    rank = tosa.length_of(op.start)
    starts, sizes = tosa.known_integers(op.start) or [0] * rank, tosa.known_integers(op.size) or [-1] * rank
    for dim, (extent, start, size) in enumerate(zip(tosa.dims(op.input1, rank), starts, sizes, strict=True)):
        is_inside = start >= 0 and (size > 0 or size == -1) and (extent == DYNAMIC or start + max(size, 1) <= extent)
        require(is_inside, "the slice does not lie within its input in dimension {}", dim)
