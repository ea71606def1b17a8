"""Upgrades of convolutions and pooling, whose geometry was once described in other terms."""

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects import tensor, tosa
from pyopt.ir import DYNAMIC, Value
from pyopt.reading.releases.drafts import Upgrade, integers_in
from pyopt.reading.releases.layout import box
from pyopt.support.diagnostics import require

_KERNEL_DIMS: Final = {"conv2d": slice(1, 3), "conv3d": slice(1, 4), "depthwise_conv2d": slice(0, 2)}


def fit_windows(u: Upgrade) -> bool:
    """Until LLVM 21, the last window could stop short of the end. What it left goes: first padding, then pixels.

    Returns whether anything went. An op that no release would take is left for the verifier to explain.
    """
    if u.name in _KERNEL_DIMS and u.operand(1).type.is_ranked:
        kernel: list[int] | None = list(u.operands[1].shape[_KERNEL_DIMS[u.name]])
    else:
        kernel = integers_in(u.attributes.get("kernel")) if u.name.endswith("pool2d") else None
    if not kernel or not (image := u.operand(0)).type.is_ranked:
        return False
    pad, stride = integers_in(u.attributes.get("pad")) or [], integers_in(u.attributes.get("stride")) or []
    dilation = integers_in(u.attributes.get("dilation")) or [1] * len(kernel)
    results = u.result.shape[1:-1] if u.result.is_ranked else [DYNAMIC] * len(kernel)
    lengths = {len(pad) / 2, len(stride), len(dilation), image.rank - 2, len(kernel), len(results)}
    if len(lengths) > 1 or min(stride) < 1 or min(pad) < 0:
        return False
    kept, has_spare = list(image.shape), False
    for axis, taps in enumerate(kernel):
        size, before, after = kept[axis + 1], pad[2 * axis], pad[2 * axis + 1]
        if DYNAMIC in (size, taps):
            continue
        steps, spare = divmod(size + before + after - (taps - 1) * dilation[axis] - 1, stride[axis])
        if steps < 0 or spare >= size + after or not ir.sizes_agree(steps + 1, results[axis]):
            return False
        kept[axis + 1] -= max(spare - after, 0)
        pad[2 * axis + 1] -= min(spare, after)
        has_spare |= spare > 0
    u.set_integers("pad", pad)
    if tuple(kept) != image.shape:
        u.operands[0] = box(u.b, image, [0] * image.rank, kept)
    return has_spare


def pad_transposed_result(u: Upgrade) -> None:
    """The size of the result settled the far edges.

    Until LLVM 16, padding was what is cut off, not what is added. That release also turned lists into arrays.
    """
    if "out_shape" not in u.attributes:
        return
    is_cropping = isinstance(u.attributes.get("out_pad"), ir.ArrayAttr)
    shape, pad = u.take_integers("out_shape"), u.take_integers("out_pad")
    stride, dilation = integers_in(u.attributes.get("stride")) or [], integers_in(u.attributes.pop("dilation", None))
    require(len(pad) in (2, 4) and len(stride) == 2, "needs two strides, and two or four amounts of padding")
    if dilation and set(dilation) != {1}:
        u.operands[1] = _dilated(u, dilation)
    if len(pad) == 2:
        pad = [pad[0], pad[0], pad[1], pad[1]]
    if is_cropping:
        pad = [-amount for amount in pad]
    sizes, kernel = (tosa.dims(each, 4)[1:3] for each in u.operands[:2])
    typed = u.result.shape if u.result.is_ranked else (DYNAMIC,) * 4
    require(len(sizes) == len(kernel) == 2 and len(typed) == len(shape) == 4, "needs tensors of rank 4")
    results = [stated if size == DYNAMIC and stated > 0 else size for size, stated in zip(typed, shape, strict=True)]
    for k in 0, 1:
        if DYNAMIC not in (sizes[k], kernel[k], results[k + 1]):
            pad[2 * k + 1] = results[k + 1] - (sizes[k] - 1) * stride[k] - kernel[k] - pad[2 * k]
    u.set_integers("out_pad", _crop_afterwards(u, pad, kernel, results))


def _dilated(u: Upgrade, dilation: Sequence[int]) -> Value:
    """The weights, with their zero point between the taps."""
    weights = u.operands[1]
    is_known = weights.type.is_static and weights.rank == 4 and len(dilation) == 2 and min(dilation) > 0
    require(is_known, "needs static weights and two positive dilations to be upgraded")
    (filters, height, width, channels), (down, across) = weights.shape, dilation
    taps = tosa.reshape(u.b, weights, [filters, height, 1, width, 1, channels])
    gaps = tosa.const_shape(u.b, [0, 0, 0, 0, 0, down - 1, 0, 0, 0, across - 1, 0, 0])
    type = ir.TensorType((filters, height, down, width, across, channels), weights.element)
    spread = u.b(tosa.Pad(taps, gaps, u.operand(4), result_type=type))
    spread = tosa.reshape(u.b, spread, [filters, height * down, width * across, channels])
    return box(u.b, spread, [0] * 4, [filters, (height - 1) * down + 1, (width - 1) * across + 1, channels])


def _crop_afterwards(u: Upgrade, pad: list[int], kernel: Sequence[int], results: list[int]) -> list[int]:
    """Today's op cuts off less than a kernel on each side. A slice takes the rest. Returns the op's share."""
    if DYNAMIC in (*kernel, *results[1:3]):
        return pad
    excess = [max(1 - kernel[k // 2] - amount, 0) for k, amount in enumerate(pad)]
    if any(excess):
        result, (top, bottom, left, right) = u.result, excess
        batch, height, width, channels = results
        u.result_types = [ir.TensorType((batch, height + top + bottom, width + left + right, channels), result.element)]
        u.finish = lambda whole: tensor.cast(u.b, box(u.b, whole, [0, top, left, 0], results), result)
    return [amount + extra for amount, extra in zip(pad, excess, strict=True)]
