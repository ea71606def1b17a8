"""What every structured op is: a perfect loop nest, a map from its loops into each operand, and a scalar body."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Final

from pyopt import ir
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.speculation import Immovable, Speculatable
from pyopt.interfaces.tiling import IteratorType as IteratorType
from pyopt.ir import (
    DYNAMIC,
    AffineBinary,
    AffineConstant,
    AffineDim,
    AffineExpr,
    AffineMap,
    Block,
    Builder,
    Region,
    Shape,
    Type,
    Value,
)
from pyopt.opdef import (
    ANY_MEMREF,
    ANY_TENSOR,
    INDEX,
    MEMREF,
    TENSOR,
    Access,
    DialectEnum,
    Effect,
    FoldResult,
    IntegerKind,
    Op,
    Pure,
    RecursiveEffects,
    ReturnLike,
    SingleBlock,
    operands,
    output,
    prop,
)
from pyopt.shapes.buffers import fold_buffer_casts
from pyopt.support.diagnostics import Invalid, counted, require
from pyopt.support.memo import memoized

Payload = Callable[..., Value | Sequence[Value]]
"""Builds a scalar body: takes one value for each operand, and returns what to yield."""

DESTINATION: Final = ANY_TENSOR | ANY_MEMREF
RANKED_DESTINATION: Final = TENSOR | MEMREF
_TENSORS: Final = ir.TensorType, ir.UnrankedTensorType
_BUFFERS: Final = frozenset([ir.MemRefType, ir.UnrankedMemRefType])
_INDEXED: Final = *_TENSORS, *_BUFFERS


ITERATOR_TYPE: Final = DialectEnum(IteratorType, "#linalg.iterator_type")


class Yield(Op, name="linalg.yield", traits=(Pure, ReturnLike)):
    """Gives the new element of each destination."""

    values: Sequence[Value] = operands(default=())

    syntax = "($values^)? attr-dict (`:` type($values)^)?"

    def verify(self) -> None:
        given, wanted = ir.types_of(self.operands), _scalar_types(_owner(self).destinations)
        if given != wanted:
            raise Invalid(f"yields {list(given)}, but the enclosing op's destinations hold {list(wanted)}")


class Index(Op, name="linalg.index", traits=(Pure, Immovable)):
    """The position of one loop of the enclosing structured op."""

    dim: int = prop(IntegerKind(ir.i64, at_least=0))
    result: Value = output(INDEX)

    syntax = "$dim attr-dict `:` type($result)"

    def verify(self) -> None:
        count = len(_owner(self).iterators)
        require(self.dim < count, "expected dim ({}) to be lower than the number of loops ({})", self.dim, count)

    def fold(self) -> FoldResult:
        parent = self.parent
        runs_once = isinstance(parent, Structured) and parent.loop_sizes()[self.dim] == 1
        return ir.IntegerAttr(0, ir.index) if runs_once else None


class Structured(Op, DestinationStyle, Speculatable, traits=(SingleBlock, RecursiveEffects)):
    """Its operands are its `sources` and then its `destinations`."""

    implicit_terminator = Yield

    @property
    def maps(self) -> Sequence[AffineMap]:
        """From the loops to the indices of each operand."""
        raise NotImplementedError

    @property
    def iterators(self) -> Sequence[IteratorType]:
        """Unless an op says otherwise, a loop is a reduction if the last destination does not depend on it."""
        return _iterators_for(self.maps[-1])

    @property
    def destinations(self) -> Sequence[Value]:
        raise NotImplementedError

    @property
    def destination_positions(self) -> range:
        return range(len(self.operands) - len(self.destinations), len(self.operands))

    @property
    def sources(self) -> Sequence[Value]:
        return tuple(self.operands[: len(self.operands) - len(self.destinations)])

    @property
    def scalar_body(self) -> Block:
        return self.regions[0].entry

    @property
    def is_on_tensors(self) -> bool:
        return bool(self.results) or _BUFFERS.isdisjoint(map(type, ir.types_of(self.operands)))

    @property
    def is_parallel(self) -> bool:
        return IteratorType.REDUCTION not in self.iterators

    @property
    def indices(self) -> list[Index]:
        """The ops that ask where this op's loops are."""
        return [op for op in self.scalar_body if isinstance(op, Index)]

    def reads(self, position: int) -> bool:
        """Whether the body uses the elements of this operand."""
        return bool(self.scalar_body.arguments[position].users)

    def loop_bounds(self) -> list[list[tuple[Value, int]]]:
        """For each loop, the dimensions of operands that it runs over exactly."""
        bounds: list[list[tuple[Value, int]]] = [[] for _ in self.iterators]
        for value, map in zip(self.operands, self.maps, strict=True):
            for dim, expr in enumerate(map.results):
                if isinstance(expr, AffineDim):
                    bounds[expr.position].append((value, dim))
        return bounds

    def loop_sizes(self) -> Shape:
        """The trip count of each loop, as the first operand that it runs over gives it."""
        return tuple(value.shape[dim] for (value, dim), *_ in self.loop_bounds())

    def build_body(self, b: Builder, payload: Payload) -> None:
        with b.at(self.regions[0].append(Block(_scalar_types(self.operands), b.loc))):
            yielded = payload(*b.block.arguments)
            b.insert(Yield([yielded] if isinstance(yielded, Value) else yielded))

    def infer_result_types(self) -> Sequence[Type]:
        return [value.type for value in self.destinations if isinstance(value.type, ir.AnyTensorType)]

    def effects(self) -> Sequence[Effect]:
        if self.is_on_tensors:
            return ()
        effects, source_count = [], len(self.sources)
        for k, value in enumerate(self.operands):
            if isinstance(value.type, ir.AnyMemRefType):
                if k < source_count or self.reads(k):
                    effects.append(Effect(Access.READ, value))
                if k >= source_count:
                    effects.append(Effect(Access.WRITE, value))
        return effects

    def is_speculatable(self) -> bool:
        """The verifier has compared the static sizes, at the first and the last iteration."""
        if not self.is_on_tensors:
            return False
        for bounds in self.loop_bounds():
            if len(set(bounds)) > 1 and any(value.shape[dim] == DYNAMIC for value, dim in bounds):
                return False
        computed = [expr for map in self.maps for expr in map.results if not isinstance(expr, AffineDim)]
        is_checked = all(size > 0 for value in self.operands for size in indexed_shape(value))
        return not computed or (is_checked and all(map(_never_falls, computed)))

    def fold(self) -> FoldResult:
        return None if self.is_on_tensors else fold_buffer_casts(self)

    def suggest_argument_names(self, region: Region) -> Sequence[str]:
        count = len(self.destinations)
        return ["in"] * (len(self.operands) - count) + ["out"] * count

    def verify_signature(self) -> None:
        types = ir.types_of(self.operands)
        kinds = {isinstance(type, _TENSORS) for type in types if isinstance(type, _INDEXED)}
        require(len(kinds) == 1 or not types, "expected to have pure tensor or buffer semantics")
        maps, shapes = tuple(self.maps), [type.shape if isinstance(type, _INDEXED) else () for type in types]
        require(len(maps) == len(types), "needs one indexing map for each operand, but has {}", len(maps))
        bounds = _first_bounds(maps, len(self.iterators), *map(len, shapes))
        if fault := bounds_fault(maps, shapes, tuple([shapes[k][dim] for k, dim in bounds])):
            raise Invalid(fault)

    def verify(self) -> None:
        wanted = _scalar_types(self.operands)
        if ir.types_of(self.regions[0].blocks[0].arguments) != wanted:
            raise Invalid(f"expected the body to take {list(wanted)}")


@memoized
def _first_bounds(maps: Sequence[AffineMap], loop_count: int, *ranks: int) -> list[tuple[int, int]]:
    """For each loop, the first operand and dimension that it runs over. Raises `Invalid` unless the maps fit."""
    bounds: dict[int, tuple[int, int]] = {}
    for k, (rank, map) in enumerate(zip(ranks, maps, strict=True)):
        require(not map.symbol_count, "unexpected symbols in indexing_map #{}", k)
        require(map.dim_count == loop_count, "expected indexing_map #{} to have {} dim(s)", k, loop_count)
        require(len(map.results) == rank, "expected indexing_map #{} to have {}", k, counted(rank, "result"))
        for dim, expr in enumerate(map.results):
            if isinstance(expr, AffineDim):
                bounds.setdefault(expr.position, (k, dim))
    require(len(bounds) == loop_count, "invalid indexing maps are non-invertible: no operand bounds some loop")
    return [bounds[loop] for loop in range(loop_count)]


def bounds_fault(maps: Sequence[AffineMap], shapes: Sequence[Shape], loop_sizes: Shape) -> str | None:
    """Why loops of these sizes do not fit operands of these shapes, if the first or the last iteration shows it."""
    if DYNAMIC in loop_sizes:
        return None
    for k, map in enumerate(maps):
        for dim, expr in enumerate(map.results):
            size = shapes[k][dim]
            if (isinstance(expr, AffineDim) and loop_sizes[expr.position] == size) or size in (DYNAMIC, 0):
                continue
            corners = [0] * len(loop_sizes), [each - 1 for each in loop_sizes]
            try:
                lowest, highest = sorted([expr.evaluate(corner, ()) for corner in corners])
            except ZeroDivisionError:
                return f"division by zero at expression #{dim} in {map}"
            if lowest < 0:
                return f"unexpected result less than 0 at expression #{dim} in {map}"
            if highest >= size or (isinstance(expr, AffineDim) and highest + 1 != size):
                bound = "" if isinstance(expr, AffineDim) else "greater than or equal to "
                return (
                    f"inferred input/output operand #{k} has shape's dimension #{dim} "
                    f"to be {bound}{highest + 1}, but found {size}"
                )
    return None


def _never_falls(expr: AffineExpr) -> bool:
    """Whether the first and the last iteration give the least and the greatest value."""
    for part in expr.walk():
        if not isinstance(part, AffineBinary) or part.operator == "+":
            continue
        if part.operator == "mod" or not isinstance(part.right, AffineConstant) or part.right.value <= 0:
            return False
    return True


@memoized
def _iterators_for(written: AffineMap) -> Sequence[IteratorType]:
    return tuple(iterators_of(written.dim_count, set(range(written.dim_count)) - used_loops(written)))


def _owner(op: Op) -> Structured:
    if not isinstance(parent := op.parent, Structured):
        raise Invalid("expected parent op with LinalgOp interface")
    return parent


def is_indexed(value: Value) -> bool:
    """To a structured op, a vector is one scalar."""
    return isinstance(value.type, _INDEXED)


def indexed_shape(value: Value) -> Shape:
    return value.shape if is_indexed(value) else ()


def scalar_type(value: Value) -> Type:
    return _scalar_types([value])[0]


def _scalar_types(values: Sequence[Value]) -> tuple[Type, ...]:
    types = []
    for value in values:
        type = value.type
        types.append(type.element if isinstance(type, _INDEXED) else type)
    return tuple(types)


def used_loops(map: AffineMap) -> set[int]:
    return {loop for expr in map.results for loop in expr.dims}


def iterators_of(loop_count: int, reductions: Collection[int] = ()) -> list[IteratorType]:
    return [IteratorType.REDUCTION if loop in reductions else IteratorType.PARALLEL for loop in range(loop_count)]
