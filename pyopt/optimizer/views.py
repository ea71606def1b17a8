"""The ops that only look at a tensor in another way: reshapes, slices, transposes and broadcasts."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Sequence
from typing import NamedTuple

from pyopt import ir
from pyopt.dialects import linalg, tensor
from pyopt.ir import AffineDim, AffineExpr, AffineMap, Operation, Shape, Value
from pyopt.ir.affine_simplify import linear_form
from pyopt.optimizer.layouts import Box, Layout, Subscript
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window


class View(NamedTuple):
    source: Value
    apply: Callable[[Layout], Layout | None]
    """From the layout of the source to that of the view. It always succeeds on a row-major one."""


class LoopSpace(NamedTuple):
    """The loops of a structured op: one for each dimension of a result, and then those that it is reduced over."""

    loop_sizes: Shape
    loops: Sequence[Sequence[int]]
    """For each dimension, the op's own loop. A dimension of size 1 may have none."""

    @staticmethod
    def of(op: linalg.Structured, result: Value) -> LoopSpace | None:
        """None unless the op writes all of the result, with no arithmetic on its indices."""
        written, sizes = op.maps[len(op.sources) + result.index], op.loop_sizes()
        kept = [expr.position for expr in written.results if isinstance(expr, AffineDim)]
        loops = [[expr.position] if isinstance(expr, AffineDim) else [] for expr in written.results]
        is_covered = all(each or size <= 1 for size, each in zip(result.shape, loops, strict=True))
        if len(set(kept)) < len(kept) or not is_covered:
            return None
        return LoopSpace(sizes, loops + [[loop] for loop, size in enumerate(sizes) if size > 1 and loop not in kept])

    @property
    def shape(self) -> Shape:
        return tuple(self.loop_sizes[each[0]] if each else 1 for each in self.loops)

    def view(self, operand: Value, map: AffineMap) -> View | None:
        """The operand as these loops see it. None unless the map is linear and never runs backward."""
        subscripts = [subscript for expr in map.results if (subscript := _as_subscript(expr))]
        if len(subscripts) < len(map.results):
            return None

        def apply(layout: Layout) -> Layout | None:
            indexed = layout.indexed(subscripts, self.loop_sizes)
            return indexed and indexed.grouped(self.loops)

        return View(operand, apply)

    def counter(self, loop: int) -> Layout:
        """The layout whose offsets are the values of a loop."""
        return Layout.strided(self.shape, [int(loop in each) for each in self.loops])


def is_plain(value: Value) -> bool:
    """Whether it is a tensor of known sizes, with some elements and no encoding."""
    type = value.type
    return isinstance(type, ir.TensorType) and type.is_static and not type.encoding and type.element_count > 0


def view_of(op: Operation | None) -> View | None:
    if not (op and len(op.results) == 1 and is_plain(op.results[0]) and op.operands):
        return None
    shape = op.results[0].shape
    match op:
        case tensor.CollapseShape() | tensor.ExpandShape() | tensor.Reshape() if is_plain(op.operands[0]):
            return View(op.operands[0], lambda layout: layout.reshaped(shape))
        case tensor.ExtractSlice() if is_plain(op.source) and (box := box_of(op.window, op.source.shape)):
            return _slice_view(op, box)
        case linalg.Structured():
            return _copy_view(op)
    return None


def trace(value: Value, within: Container[Operation | None] | None = None) -> tuple[Value, list[View]]:
    """The tensor that a value is a view of, and the views that lead from there to the value."""
    views = []
    while (within is None or value.op in within) and (view := view_of(value.op)):
        views.append(view)
        value = view.source
    return value, views[::-1]


def look_through(layout: Layout, views: Iterable[View]) -> Layout | None:
    for view in views:
        if (viewed := view.apply(layout)) is None:
            return None
        layout = viewed
    return layout


def uniform_value(value: Value) -> ir.ScalarAttr | None:
    """The constant that a scalar is, or that a tensor holds everywhere."""
    if isinstance(value.op, linalg.Fill | tensor.Splat) and value.op.operands[0].type is value.element:
        value = value.op.operands[0]
    return ir.splat_of(value)


def box_of(window: Window, whole: Shape) -> Box | None:
    """None unless it is constant, runs forward, and lies within the whole."""
    offsets, sizes, steps = map(_constants, window)
    if offsets is None or sizes is None or steps is None or min([*sizes, *steps], default=1) < 1:
        return None
    box = Box(offsets, sizes, steps)
    is_inside = all(0 <= part.start < part.stop <= size for part, size in zip(box.slices, whole, strict=True))
    return box if is_inside else None


def inside_of(pad: tensor.Pad) -> Box | None:
    """Where the source lies in the result, if that is constant."""
    if not (is_plain(pad.source) and is_plain(pad.result)):
        return None
    return box_of(Window.at(pad.mixed_low, pad.source.shape), pad.result.shape)


def _constants(numbers: Sequence[Mixed]) -> list[int] | None:
    known = [number for each in numbers if (number := ir.constant_int(each)) is not None]
    return known if len(known) == len(numbers) else None


def _slice_view(op: tensor.ExtractSlice, box: Box) -> View:
    def apply(layout: Layout) -> Layout | None:
        sliced = layout.sliced(box)
        return sliced and sliced.reshaped(op.result.shape)

    return View(op.source, apply)


def _copy_view(op: linalg.Structured) -> View | None:
    body, (result,) = op.scalar_body, op.results
    (yielded,) = body.terminator.operands
    if body.first is not body.terminator or yielded.block is not body:
        return None
    source = op.operands[yielded.index]
    if not all(is_plain(each) for each in op.operands if each is source or linalg.is_indexed(each)):
        return None
    space = LoopSpace.of(op, result)
    return space.view(source, op.maps[yielded.index]) if space and space.shape == result.shape else None


def _as_subscript(expr: AffineExpr) -> Subscript | None:
    form, constant = linear_form(expr)
    coefficients = {atom.position: each for atom, each in form.items() if isinstance(atom, AffineDim) and each > 0}
    return Subscript(coefficients, constant) if len(coefficients) == len(form) else None
