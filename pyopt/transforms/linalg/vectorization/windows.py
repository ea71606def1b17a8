"""Recognizes a convolution or a pooling along one dimension by its maps and its body, whatever its name."""

from __future__ import annotations

from enum import Enum, auto
from typing import Final, NamedTuple

from pyopt.dialects import linalg
from pyopt.dialects.vector import CombiningKind
from pyopt.ir import AffineDim, AffineExpr, Operation
from pyopt.ir.affine_simplify import simplify
from pyopt.transforms.linalg.vectorization.reductions import Reduction, before_cast, find_product, find_reduction


class Family(Enum):
    PLAIN = auto()
    CHANNELED = auto()
    DEPTHWISE = auto()
    POOLING = auto()


class Layout(NamedTuple):
    """A letter for each dimension: batch n, pixel w, channel c, feature f, and the window's k.

    In the image, w stands for `w * stride + k * dilation`.
    """

    family: Family
    image: str
    kernel: str
    output: str


_LAYOUTS: Final = (
    Layout(Family.PLAIN, "w", "k", "w"),
    Layout(Family.CHANNELED, "nwc", "kcf", "nwf"),
    Layout(Family.CHANNELED, "ncw", "fck", "nfw"),
    Layout(Family.DEPTHWISE, "nwc", "kc", "nwc"),
    Layout(Family.POOLING, "nwc", "k", "nwc"),
    Layout(Family.POOLING, "ncw", "k", "ncw"),
)


class SlidingWindow(NamedTuple):
    op: linalg.Structured
    layout: Layout
    loops: dict[str, int]
    """The loop of each letter."""
    stride: int
    dilation: int
    reduction: Reduction
    product: Operation | None
    """None for a pooling."""


def find_sliding_window(op: linalg.Structured) -> SlidingWindow | None:
    is_shaped = len(op.sources) == 2 and len(op.destinations) == 1 and op.maps[0].projected_dims is None
    reduction = find_reduction(op, 0) if is_shaped else None
    if not reduction or any(inner.regions or not inner.is_used for inner in list(op.scalar_body)[:-1]):
        return None
    is_sum = reduction.kind is CombiningKind.ADD or (
        reduction.kind is CombiningKind.OR and reduction.total.type.width == 1
    )
    product = find_product(op, reduction.term) if is_sum else None
    if not product and before_cast(reduction.term) is not op.scalar_body.arguments[0]:
        return None
    for layout in _LAYOUTS:
        loops = _name_loops(op, layout) if (layout.family is Family.POOLING) == (product is None) else None
        if loops and (steps := _steps(op.maps[0].results[layout.image.index("w")], loops)):
            return SlidingWindow(op, layout, loops, *steps, reduction, product)
    return None


def _name_loops(op: linalg.Structured, layout: Layout) -> dict[str, int] | None:
    loops: dict[str, int] = {}
    for k, (letters, map) in enumerate(zip(layout[1:], op.maps, strict=True)):
        if len(letters) != len(map.results):
            return None
        for letter, expr in zip(letters, map.results, strict=True):
            if (k, letter) == (0, "w"):
                continue
            if not isinstance(expr, AffineDim) or loops.setdefault(letter, expr.position) != expr.position:
                return None
    return loops if sorted(loops.values()) == list(range(len(op.iterators))) else None


def _steps(expr: AffineExpr, loops: dict[str, int]) -> tuple[int, int] | None:
    """The stride and the dilation, if the expression is made of just those."""
    w, k = loops["w"], loops["k"]
    try:
        stride, dilation = (expr.evaluate([int(each == loop) for each in range(len(loops))], ()) for loop in (w, k))
    except ZeroDivisionError:
        return None
    is_linear = simplify(expr) is simplify(AffineDim(w) * stride + AffineDim(k) * dilation)
    return (stride, dilation) if is_linear and stride > 0 and dilation > 0 else None
