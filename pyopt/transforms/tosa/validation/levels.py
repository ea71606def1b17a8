"""The bounds of level 8K, with mlir-opt's messages. The level `none` has no bounds worth a check."""

from collections.abc import Iterable, Iterator
from typing import Final

from pyopt.dialects import tosa
from pyopt.ir import Operation, Type
from pyopt.support.diagnostics import require

_MAX_RANK: Final = 6
_MAX_KERNEL: Final = 8192
_MAX_STRIDE: Final = 8192
_MAX_SCALE: Final = 256
_MAX_LOG2_SIZE: Final = 31
_MAX_NESTING: Final = 6
_MAX_TENSOR_LIST_SIZE: Final = 64

_OF_FIXED_RANK: Final = (tosa.Convolution, tosa.Pooling, tosa.Fourier, tosa.MatMul, tosa.MatMulTBlockScaled)


def require_level(op: Operation, target: tosa.TargetEnv) -> None:
    if target.level == "none" or isinstance(op, tosa.ApplyScale):
        return
    tensors = [*(("operand", each.type) for each in op.operands), *(("result", each.type) for each in op.results)]
    if isinstance(op, tosa.Variable):
        tensors = [("variable type", op.tensor_type)]
    for what, type in tensors:
        _require_rank(op, what, type)
    for what, type in tensors:
        if not isinstance(type, tosa.ShapeType):
            _require_size(what, type, target)
    for what, numbers, bound in _bounds(op):
        require(all(number <= bound for number in numbers), "failed level check: {}", what)
    for what, count in _lists(op):
        require(count <= _MAX_TENSOR_LIST_SIZE, "failed level check for MAX_TENSOR_LIST_SIZE: {}", what)
    if isinstance(op, tosa.If | tosa.While):
        depth, around = 0, op.parent
        while isinstance(around, tosa.If | tosa.While):
            depth, around = depth + 1, around.parent
        require(depth < _MAX_NESTING, "failed level check: {} >= MAX_NESTING", depth)


def _require_rank(op: Operation, what: str, type: Type) -> None:
    if isinstance(type, tosa.ShapeType):
        is_exempt = isinstance(op, tosa.ConstShape | tosa.Pad)  # Padding has two amounts for each dimension.
        require(is_exempt or type.length <= _MAX_RANK, "failed shape type level check: '{}' exceeds MAX_RANK", type)
    elif not isinstance(op, _OF_FIXED_RANK):
        require(type.is_ranked, "failed level check: unranked tensor")
        bound = _MAX_RANK - 1 if isinstance(op, tosa.ArgMax) and what == "result" else _MAX_RANK
        require(type.rank <= bound, "failed level check: {} rank(shape) <= MAX_RANK", what)


def _require_size(what: str, type: Type, target: tosa.TargetEnv) -> None:
    require(type.is_ranked, "failed level check: unranked tensor")
    if not type.is_static:
        message = (
            "failed level check: {} shape dimension cannot be dynamic when targeting TOSA specification version {}"
        )
        require(target.version != "1.0", message, what, "1.0 or below")
        return
    size = max(type.element.width // 8, 1) * type.element_count
    require(
        size < 1 << _MAX_LOG2_SIZE, "failed level check: {} tensor size (in bytes) <= (1 << MAX_LOG2_SIZE - 1)", what
    )


def _bounds(op: Operation) -> Iterator[tuple[str, Iterable[int], int]]:
    """What is bounded, in the words of the message, its numbers, and their bound."""
    match op:
        case tosa.Pooling():
            yield "kernel <= MAX_KERNEL", op.kernel, _MAX_KERNEL
            yield "stride <= MAX_STRIDE", op.stride, _MAX_STRIDE
            yield "pad <= MAX_KERNEL", op.pad, _MAX_KERNEL
        case tosa.ForwardConvolution():
            yield "dilation <= MAX_KERNEL", op.dilation, _MAX_KERNEL
            yield "pad <= MAX_KERNEL", op.pad, _MAX_KERNEL
            yield "stride <= MAX_STRIDE", op.stride, _MAX_STRIDE
            axes = ["d * KD", "y * KH", "x * KW"][-len(op.kernel) :]
            for axis, dilation, taps in zip(axes, op.dilation, op.kernel, strict=True):
                yield f"dilation_{axis} <= MAX_KERNEL)", [dilation * taps], _MAX_KERNEL
        case tosa.TransposeConv2D():
            yield "KH <= MAX_KERNEL", op.kernel[:1], _MAX_KERNEL
            yield "KW <= MAX_KERNEL", op.kernel[1:], _MAX_KERNEL
            yield "pad <= MAX_KERNEL", op.out_pad, _MAX_KERNEL
            yield "stride <= MAX_STRIDE", op.stride, _MAX_STRIDE
        case tosa.Fourier():
            yield "H <= MAX_KERNEL", op.input_real.shape[1:2], _MAX_KERNEL
            yield "W <= MAX_KERNEL", op.input_real.shape[2:], _MAX_KERNEL
        case tosa.Resize() if scale := tosa.known_integers(op.scale):
            yield "scale_y_n/scale_y_d <= MAX_SCALE", [scale[0] // scale[1]], _MAX_SCALE
            yield "scale_x_n/scale_x_d <= MAX_SCALE", [scale[2] // scale[3]], _MAX_SCALE


def _lists(op: Operation) -> list[tuple[str, int]]:
    match op:
        case tosa.Concat():
            return [("input1", len(op.operands))]
        case tosa.ConcatShape():
            return [("input", len(op.operands))]
        case tosa.Custom():
            return [("input_list", len(op.input_list)), ("output_list", len(op.results))]
        case tosa.If() | tosa.While():
            return [("inputs", len(op.input_list)), ("outputs", len(op.results))]
    return []
