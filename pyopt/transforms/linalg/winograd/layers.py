"""A convolution as Winograd sees it: whether it is eligible, and what each variant would cost."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import prod
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.dialects import linalg
from pyopt.ir import DYNAMIC
from pyopt.opdef import Op
from pyopt.rewrite import NoMatch
from pyopt.support.integers import ceil_div
from pyopt.transforms.linalg.winograd.variants import LARGEST_ALPHA, UNTRANSFORMED, Axis, Variant

Conv2D = linalg.Conv2DNhwcFhwc | linalg.Conv2DNhwcHwcf | linalg.Conv2DNchwFchw

_ELEMENTS: Final = (ir.f16, ir.bf16, ir.f32, ir.f64)
_LARGEST_DEFAULT_KERNEL: Final = 7
_LARGEST_ACCURATE_ALPHA: Final = 6


class Layout(NamedTuple):
    """The permutations that give NHWC images and FHWC filters."""

    image: Sequence[int]
    filter: Sequence[int]


LAYOUTS: Final[Mapping[type[Op], Layout]] = {
    linalg.Conv2DNhwcFhwc: Layout((0, 1, 2, 3), (0, 1, 2, 3)),
    linalg.Conv2DNhwcHwcf: Layout((0, 1, 2, 3), (3, 0, 1, 2)),
    linalg.Conv2DNchwFchw: Layout((0, 2, 3, 1), (0, 2, 3, 1)),
}


class Layer(NamedTuple):
    batch: int
    size: tuple[int, int]
    """The height and width of the output."""
    kernel: tuple[int, int]
    channels: int
    filters: int

    @staticmethod
    def of(op: Conv2D) -> Layer:
        layout, (_, filter, init) = LAYOUTS[type(op)], op.operands
        batch, height, width, _ = (init.shape[dim] for dim in layout.image)
        filters, rows, columns, channels = (filter.shape[dim] for dim in layout.filter)
        return Layer(batch, (height, width), (rows, columns), channels, filters)

    def tiles(self, variant: Variant) -> list[int]:
        return [ceil_div(size, axis.m) for size, axis in zip(self.size, variant, strict=True)]

    @property
    def direct_cost(self) -> int:
        """Multiplications. A dynamic batch counts as one image."""
        return max(self.batch, 1) * prod(self.size) * prod(self.kernel) * self.channels * self.filters

    def cost(self, variant: Variant, *, is_filter_folded: bool) -> int:
        """Multiplications, those of the transforms included."""
        alphas, outputs = variant.alphas, [axis.m for axis in variant]
        tile_cost = (
            self.channels * _transform_cost(variant, alphas, alphas)
            + self.channels * self.filters * prod(alphas)
            + self.filters * _transform_cost(variant, alphas, outputs)
        )
        filter_cost = 0 if is_filter_folded else _transform_cost(variant, self.kernel, alphas)
        return max(self.batch, 1) * prod(self.tiles(variant)) * tile_cost + self.channels * self.filters * filter_cost


def _transform_cost(variant: Variant, old: Sequence[int], new: Sequence[int]) -> int:
    """Of a dense matrix product on the left, and then one on the right."""
    left, right = new[0] * old[0] * old[1], new[0] * old[1] * new[1]
    return (left if variant.rows.is_transformed else 0) + (right if variant.columns.is_transformed else 0)


def obstacle(op: Conv2D) -> NoMatch | None:
    """Why no variant can take the convolution."""
    image, filter, init = op.operands
    for what, steps in zip(("stride", "dilation"), op.steps, strict=True):
        if steps != (1, 1):
            return NoMatch("its {} is {}x{}, not 1x1", what, *steps)
    if not op.is_on_tensors:
        return NoMatch("it works on buffers, not tensors")
    for value in op.operands:
        if value.element not in _ELEMENTS:
            return NoMatch("its type {} cannot hold the fractions in the transforms", value.element)
    if DYNAMIC in (*image.shape[1:], *filter.shape, *init.shape[1:]):
        return NoMatch("its shape is dynamic in more than the batch")
    if 0 in (*image.shape, *filter.shape, *init.shape):
        return NoMatch("its shape is empty")
    return NoMatch("its kernel is 1x1") if Layer.of(op).kernel == (1, 1) else None


def candidates(kernel: Sequence[int], m: int | None, r: int | None) -> list[Variant] | NoMatch:
    """The variants to choose from. Unless `m` says otherwise, only those that lose little accuracy."""
    if r is not None and not set(kernel) <= {1, r}:
        return NoMatch("its kernel is {}x{}, and r is {}", *kernel, r)
    if m is None and max(kernel) > _LARGEST_DEFAULT_KERNEL:
        return NoMatch("its kernel of {}x{} would lose accuracy; give m to accept that", *kernel)
    if Axis(m or 2, max(kernel)).alpha > LARGEST_ALPHA:
        return NoMatch("its kernel of {}x{} needs a tile larger than {}", *kernel, LARGEST_ALPHA)
    accurate = [each for each in (2, 4) if Axis(each, max(kernel)).alpha <= _LARGEST_ACCURATE_ALPHA]
    choices = [m] if m else accurate or [2]
    return [Variant(*(UNTRANSFORMED if size == 1 else Axis(each, size) for size in kernel)) for each in choices]
