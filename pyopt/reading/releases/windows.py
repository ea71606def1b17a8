"""Upgrades of the TOSA ops whose geometry was once described in other terms."""

from fractions import Fraction
from math import lcm
from typing import Final

from pyopt import ir
from pyopt.dialects import tosa
from pyopt.ir import DYNAMIC
from pyopt.reading.releases.drafts import Upgrade, integers_in
from pyopt.support.diagnostics import Invalid, require

_KERNEL_DIMS: Final = {"conv2d": slice(1, 3), "conv3d": slice(1, 4), "depthwise_conv2d": slice(0, 2)}
_LARGEST_SCALE: Final = 1 << 11


def fit_windows(u: Upgrade) -> None:
    """Until LLVM 21, the last window could stop short of the end. What it left goes: first padding, then pixels."""
    if u.name in _KERNEL_DIMS and u.operand(1).type.is_ranked:
        kernel: list[int] | None = list(u.operands[1].shape[_KERNEL_DIMS[u.name]])
    else:
        kernel = integers_in(u.attributes.get("kernel")) if u.name.endswith("pool2d") else None
    if not kernel or not (image := u.operand(0)).type.is_ranked:
        return
    pad, stride = integers_in(u.attributes.get("pad")) or [], integers_in(u.attributes.get("stride")) or []
    dilation = integers_in(u.attributes.get("dilation")) or [1] * len(kernel)
    if not len(pad) / 2 == len(stride) == len(dilation) == image.rank - 2 == len(kernel) or min(stride) < 1:
        return  # The verifier will say what is wrong.
    kept = list(image.shape)
    for axis, taps in enumerate(kernel):
        if DYNAMIC not in (size := kept[axis + 1], taps):
            spare = (size + pad[2 * axis] + pad[2 * axis + 1] - (taps - 1) * dilation[axis] - 1) % stride[axis]
            kept[axis + 1] -= max(spare - pad[2 * axis + 1], 0)
            pad[2 * axis + 1] -= min(spare, pad[2 * axis + 1])
    u.set_integers("pad", pad)
    if tuple(kept) != image.shape:
        require(min(kept[1:-1]) not in range(DYNAMIC + 1, 1), "has a kernel that is larger than its input")
        box = tosa.const_shape(u.b, [0] * image.rank), tosa.const_shape(u.b, kept)
        u.operands[0] = u.b(tosa.Slice(image, *box, result_type=ir.TensorType(tuple(kept), image.element)))


def pad_transposed_result(u: Upgrade) -> None:
    """`out_shape` settled the far edges, and until LLVM 16 padding was what is cut off, not what is added."""
    if u.attributes.pop("out_shape", None) is None:
        return
    require(set(integers_in(u.attributes.pop("dilation", None)) or [1]) == {1}, "can no longer have a dilation")
    pad, stride = u.take_integers("out_pad"), integers_in(u.attributes.get("stride")) or []
    require(len(pad) in (2, 4) and len(stride) == 2, "needs two strides, and two or four amounts of padding")
    shapes = [type.shape[1:3] if type.is_ranked else () for type in (u.operand(0).type, u.operand(1).type, u.result)]
    if all(len(shape) == 2 and DYNAMIC not in shape for shape in shapes):
        growth = [result - (size - 1) * step - taps for size, taps, result, step in zip(*shapes, stride, strict=True)]
        is_cropping = len(pad) == 2 or [-pad[0] - pad[1], -pad[2] - pad[3]] == growth
        near = [-amount if is_cropping else amount for amount in pad[:: len(pad) // 2]]
        pad = [near[0], growth[0] - near[0], near[1], growth[1] - near[1]]
    u.set_integers("out_pad", pad)


def resize_by_fractions(u: Upgrade) -> None:
    """Until LLVM 16, a step and an offset were fixed-point numbers, or floats if there was no shift."""
    if "output_size" not in u.attributes:
        return
    shift, results, sizes = u.take_integer("shift"), u.take_integers("output_size"), u.operand(0).shape[1:3]
    steps, offsets = u.take_integers("stride"), u.take_integers("offset")
    real_steps, real_offsets = _fractions(u, "stride_fp"), _fractions(u, "offset_fp")
    lists = sizes, results, steps, offsets, real_steps, real_offsets
    require(all(len(each) == 2 for each in lists) and 0 <= shift < 32, "needs two of each size, and a small shift")
    require(DYNAMIC not in sizes, "needs a static height and width to be upgraded")
    units = [1 << shift if shift else lcm(real_steps[k].denominator, real_offsets[k].denominator) for k in (0, 1)]
    if not shift:
        steps, offsets = ([int(each[k] * units[k]) for k in (0, 1)] for each in (real_steps, real_offsets))
    u.set_integers("scale", [units[0], steps[0], units[1], steps[1]])
    u.set_integers("offset", offsets)
    u.set_integers("border", [(results[k] - 1) * steps[k] - (sizes[k] - 1) * units[k] + offsets[k] for k in (0, 1)])


def _fractions(u: Upgrade, key: str) -> list[Fraction]:
    match u.attributes.pop(key, None):
        case ir.ArrayAttr(items):
            reals = [item for item in items if isinstance(item, ir.FloatAttr) and item.type.format.is_finite(item.bits)]
            return [Fraction(real.value).limit_denominator(_LARGEST_SCALE) for real in reals]
    raise Invalid(f"needs a list of floats for '{key}'")
