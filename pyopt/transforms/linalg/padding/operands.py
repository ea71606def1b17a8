"""Pads the operands of a structured op, and cuts its results back to their sizes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pyopt import ir
from pyopt.analysis.bounds import Extent, largest
from pyopt.dialects import affine, arith, linalg, tensor
from pyopt.ir import DYNAMIC, AffineDim, AffineExpr, Attribute, Builder, Value, clone_region
from pyopt.rewrite import NoMatch
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window
from pyopt.support.diagnostics import Invalid, require
from pyopt.support.integers import ceil_div
from pyopt.transforms.linalg.shapes import build_constant, pad_high
from pyopt.transforms.linalg.tiling.structured import is_growing_sum, operand_sizes

(_S0,) = ir.affine_symbols(1)


class Padding(NamedTuple):
    multiples: Mapping[int, int]
    """The loops to pad, each with the number that its size is rounded up to a multiple of."""
    values: Sequence[Attribute | None]
    """What to pad each operand with."""
    nofold: Sequence[int] = ()
    """Whether each operand gets a `tensor.pad`, one that canonicalization keeps, even if it needs none."""
    keeps_dynamic: bool = False
    """Round a dynamic size up when the program runs, in place of padding it to its bound."""


class Padded(NamedTuple):
    op: linalg.Structured
    results: Sequence[Value]
    """What replaces the results of the original op."""


class _RoundedUp(NamedTuple):
    multiple: int


_Size = int | _RoundedUp | None
"""What a dimension is padded to; None if it is left alone."""


def loop_bound(op: linalg.Structured, loop: int) -> int | None:
    """A number that the loop's trip count never exceeds."""
    bounds = [largest(Extent(value, dim)) for value, dim in op.loop_bounds()[loop]]
    return min((max(bound, 0) for bound in bounds if bound is not None), default=None)


def pad_operands(op: linalg.Structured, b: Builder, padding: Padding) -> Padded | NoMatch:
    """The op itself stays, for the caller to replace."""
    try:
        shapes = _plan_shapes(op, padding)
    except Invalid as fault:
        return NoMatch("{}", fault)
    operands = [
        value if shape is None else _pad_operand(b, value, shape, padding.values[k], _is_kept(padding, k))
        for k, (value, shape) in enumerate(zip(op.operands, shapes, strict=True))
    ]
    windows = _result_windows(op, b)
    padded = b.insert(op.copy(operands, ir.types_of(operands[len(op.sources) :]), map(clone_region, op.regions)))
    rows = zip(padded.results, windows, op.results, strict=True)
    return Padded(padded, [tensor.extract_slice(b, value, window, old.type) for value, window, old in rows])


def _is_kept(padding: Padding, operand: int) -> bool:
    return operand < len(padding.nofold) and bool(padding.nofold[operand])


def _plan_shapes(op: linalg.Structured, padding: Padding) -> list[Sequence[_Size] | None]:
    """None for an operand that needs no pad."""
    require(op.is_on_tensors, "it works on buffers")
    require(all(multiple > 0 for multiple in padding.multiples.values()), "a multiple is not positive")
    trips = [
        bound if bound is None else _round_up(bound, padding.multiples.get(loop, 1))
        for loop in range(len(op.iterators))
        for bound in [loop_bound(op, loop)]
    ]
    shapes: list[Sequence[_Size] | None] = []
    for k, (value, map) in enumerate(zip(op.operands, op.maps, strict=True)):
        shape = [_plan_size(Extent(value, dim), expr, trips, padding) for dim, expr in enumerate(map.results)]
        grows = any(size not in (None, value.shape[dim]) for dim, size in enumerate(shape))
        is_padded = isinstance(value.type, ir.TensorType) and (grows or _is_kept(padding, k))
        require(not is_padded or (k < len(padding.values) and padding.values[k]), "operand #{} has no padding value", k)
        shapes.append(shape if is_padded else None)
    return shapes


def _plan_size(extent: Extent, index: AffineExpr, trips: Sequence[int | None], padding: Padding) -> _Size:
    multiples = [multiple for loop, multiple in padding.multiples.items() if loop in index.dims]
    if not multiples:
        return None
    if isinstance(index, AffineDim) and padding.keeps_dynamic and extent.tensor.shape[extent.dim] == DYNAMIC:
        return _RoundedUp(multiples[0])
    for loop in sorted(index.dims):
        require(trips[loop] is not None, "loop {} has no constant bound; tile it first", loop)
    if isinstance(index, AffineDim):
        return trips[index.position]
    require(is_growing_sum(index), "the index {} does not grow with its loops", index)
    if (bound := largest(extent)) is None:
        raise Invalid(f"dimension {extent.dim} of {extent.tensor.type} has no constant bound; tile it first")
    return max(_round_up(bound, multiples[-1]), index.evaluate([(trip or 0) - 1 for trip in trips]) + 1)


def _round_up(size: int, multiple: int) -> int:
    return ceil_div(size, multiple) * multiple


def _pad_operand(b: Builder, value: Value, shape: Sequence[_Size], filler: Attribute | None, nofold: bool) -> Value:
    assert filler
    scalar = build_constant(b, filler, value.element)
    sizes: list[Mixed | None] = []
    for dim, size in enumerate(shape):
        if isinstance(size, _RoundedUp):
            rounded = affine.apply(b, _S0.ceildiv(size.multiple) * size.multiple, symbols=[tensor.size(b, value, dim)])
            sizes.append(arith.as_value(b, rounded))
        else:
            sizes.append(size)
    return pad_high(b, value, sizes, scalar, nofold=nofold)


def _result_windows(op: linalg.Structured, b: Builder) -> list[Window]:
    """A size comes from an input where one has it, so that the destination may be left with no use."""
    known: dict[AffineExpr, Mixed] = {}
    for map, sizes in zip(op.maps[: len(op.sources)], operand_sizes(op, b), strict=False):
        known = dict(reversed([*zip(map.results, sizes, strict=True)])) | known

    def size(value: Value, dim: int, index: AffineExpr) -> Mixed:
        if value.shape[dim] == DYNAMIC and isinstance(index, AffineDim) and index in known:
            return arith.as_value(b, known[index])
        return tensor.size(b, value, dim)

    return [
        Window.at_origin([size(value, dim, index) for dim, index in enumerate(map.results)])
        for value, map in zip(op.destinations, op.maps[len(op.sources) :], strict=True)
    ]
