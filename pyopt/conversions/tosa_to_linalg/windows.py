"""What convolutions and pooling share: a window that slides over a padded image, with channels last."""

from collections.abc import Callable, Sequence

from pyopt import ir
from pyopt.dialects import affine, tensor
from pyopt.ir import DYNAMIC, Builder, Shape, Value
from pyopt.shapes.mixed import Mixed


def result_sizes(
    b: Builder,
    image: Value,
    shape: Shape,
    kernel: Sequence[Mixed],
    pad: Sequence[int],
    stride: Sequence[int],
    dilation: Sequence[int] = (1, 1),
) -> list[Mixed]:
    """The batch and the spatial sizes of a result of this shape."""
    size, taps = ir.affine_symbols(2)
    sizes = [tensor.size(b, image, 0) if shape[0] == DYNAMIC else shape[0]]
    for axis, known in enumerate(shape[1:-1]):
        if known != DYNAMIC:
            sizes.append(known)
            continue
        count = (size + pad[2 * axis] + pad[2 * axis + 1] - (taps - 1) * dilation[axis] - 1) // stride[axis] + 1
        sizes.append(affine.apply(b, count, [], [tensor.size(b, image, axis + 1), kernel[axis]]))
    return sizes


def pad_image(b: Builder, image: Value, pad: Sequence[int], make_value: Callable[[], Value]) -> Value:
    return tensor.pad(b, image, [0, *pad[::2], 0], [0, *pad[1::2], 0], make_value()) if any(pad) else image
