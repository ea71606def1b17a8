"""What every structured op is: a perfect loop nest, a map from its loops into each operand, and a scalar body."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum
from typing import Final

from pyopt import ir
from pyopt.dialects.shared.destinations import DestinationStyle
from pyopt.ir import DYNAMIC, AffineDim, AffineMap, Block, Builder, Region, Shape, Type, Value
from pyopt.opdef import Access, DialectEnum, Effect, Op, Pure, RecursiveEffects, ReturnLike, SingleBlock, operands
from pyopt.support.diagnostics import Invalid, counted, require

Payload = Callable[..., Value | Sequence[Value]]
"""Builds a scalar body: takes one value for each operand, and returns what to yield."""


class IteratorType(Enum):
    PARALLEL = "parallel"
    REDUCTION = "reduction"


ITERATOR_TYPE: Final = DialectEnum(IteratorType, "#linalg.iterator_type")


class Structured(Op, DestinationStyle, traits=(SingleBlock, RecursiveEffects)):
    """Its operands are its `sources` and then its `destinations`."""

    @property
    def maps(self) -> Sequence[AffineMap]:
        """From the loops to the indices of each operand."""
        raise NotImplementedError

    @property
    def iterators(self) -> Sequence[IteratorType]:
        raise NotImplementedError

    @property
    def sources(self) -> Sequence[Value]:
        return self.operands[: len(self.operands) - len(self.destinations)]

    @property
    def scalar_body(self) -> Block:
        return self.regions[0].entry

    @property
    def is_on_tensors(self) -> bool:
        return not any(isinstance(value.type, ir.AnyMemRefType) for value in self.operands)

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

    def infer_result_types(self) -> Sequence[Type]:
        return [value.type for value in self.destinations if isinstance(value.type, ir.AnyTensorType)]

    def effects(self) -> Sequence[Effect]:
        buffers = [value for value in self.operands if isinstance(value.type, ir.AnyMemRefType)]
        written = [Effect(Access.WRITE, value) for value in buffers if value in self.destinations]
        return [Effect(Access.READ, value) for value in buffers] + written

    def is_speculatable(self) -> bool:
        return self.is_on_tensors

    def suggest_argument_names(self, region: Region) -> Sequence[str]:
        return ["in"] * len(self.sources) + ["out"] * len(self.destinations)

    def verify_signature(self) -> None:
        has_tensors = any(isinstance(value.type, ir.AnyTensorType) for value in self.operands)
        require(self.is_on_tensors or not has_tensors, "expected to have pure tensor or buffer semantics")
        maps, loop_count = self.maps, len(self.iterators)
        require(len(maps) == len(self.operands), "needs one indexing map for each operand, but has {}", len(maps))
        for k, (value, map) in enumerate(zip(self.operands, maps, strict=True)):
            require(not map.symbol_count, "unexpected symbols in indexing_map #{}", k)
            require(map.dim_count == loop_count, "expected indexing_map #{} to have {} dim(s)", k, loop_count)
            rank = len(indexed_shape(value))
            require(len(map.results) == rank, "expected indexing_map #{} to have {}", k, counted(rank, "result"))
        require(all(self.loop_bounds()), "invalid indexing maps are non-invertible: no operand bounds some loop")
        self._verify_bounds()

    def _verify_bounds(self) -> None:
        sizes = self.loop_sizes()
        if DYNAMIC in sizes:
            return
        corners = [0] * len(sizes), [size - 1 for size in sizes]
        for k, (value, map) in enumerate(zip(self.operands, self.maps, strict=True)):
            for dim, (size, expr) in enumerate(zip(indexed_shape(value), map.results, strict=True)):
                if size in (DYNAMIC, 0):
                    continue
                lowest, highest = sorted(expr.evaluate(corner, ()) for corner in corners)
                require(lowest >= 0, "unexpected result less than 0 at expression #{} in {}", dim, map)
                if highest >= size or (isinstance(expr, AffineDim) and highest + 1 != size):
                    bound = "" if isinstance(expr, AffineDim) else "greater than or equal to "
                    raise Invalid(
                        f"inferred input/output operand #{k} has shape's dimension #{dim} "
                        f"to be {bound}{highest + 1}, but found {size}"
                    )

    def verify(self) -> None:
        body, wanted = self.scalar_body, tuple(map(scalar_type, self.operands))
        require(body.argument_types == wanted, "expected the body to take {}", list(wanted))
        require(isinstance(body.last, Yield), "expects regions to end with 'linalg.yield'")

    def build_body(self, b: Builder, payload: Payload) -> None:
        with b.at(self.regions[0].append(Block(list(map(scalar_type, self.operands)), b.loc))):
            yielded = payload(*b.block.arguments)
            b.insert(Yield([yielded] if isinstance(yielded, Value) else yielded))


def _is_indexed(value: Value) -> bool:
    return isinstance(value.type, ir.AnyTensorType | ir.AnyMemRefType)


def indexed_shape(value: Value) -> Shape:
    """To a structured op, a vector is one scalar."""
    return value.shape if _is_indexed(value) else ()


def scalar_type(value: Value) -> Type:
    return value.element if _is_indexed(value) else value.type


class Yield(Op, name="linalg.yield", traits=(Pure, ReturnLike)):
    """Gives the new element of each destination."""

    values: Sequence[Value] = operands(default=())

    syntax = "$values attr-dict (`:` type($values)^)?"

    def verify(self) -> None:
        parent = self.parent
        if not isinstance(parent, Structured):
            raise Invalid("expected parent op with LinalgOp interface")
        given, wanted = list(ir.types_of(self.values)), list(map(scalar_type, parent.destinations))
        require(given == wanted, "yields {}, but the enclosing op's destinations hold {}", given, wanted)
