"""The body of a kernel: reads, writes and formulas at a point of the loops.

`lanes` is a number of neighbours along the last dimension. What is the same for all of them stays a scalar.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from math import inf, nan
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.dialects import arith, math, memref, tensor, vector
from pyopt.dialects.vector import CombiningKind
from pyopt.ir import MemRefType, Operation, Origin, Type, Value, VectorType
from pyopt.optimizer.formulas import OFFSETS, Access, Argument, Buffer, Formula, Node, Step
from pyopt.optimizer.kernels.indices import ZERO, Index
from pyopt.optimizer.kernels.loops import Loops
from pyopt.optimizer.layouts import Layout
from pyopt.optimizer.targets import Target

Point = Sequence[Index]


class Combiner(NamedTuple):
    kind: CombiningKind
    neutral: float


COMBINERS: Final[Mapping[type[Operation], Combiner]] = {
    arith.AddF: Combiner(CombiningKind.ADD, -0.0),
    arith.MulF: Combiner(CombiningKind.MUL, 1.0),
    arith.MaximumF: Combiner(CombiningKind.MAXIMUMF, -inf),
    arith.MinimumF: Combiner(CombiningKind.MINIMUMF, inf),
    arith.MaxNumF: Combiner(CombiningKind.MAXNUMF, nan),
    arith.MinNumF: Combiner(CombiningKind.MINNUMF, nan),
}


def type_of(buffer: Buffer) -> MemRefType:
    return MemRefType((buffer.size,), buffer.element)


class Code(Loops):
    def __init__(self, target: Target, loc: Origin) -> None:
        super().__init__(loc)
        self.target = target
        self.buffers: dict[Buffer, Value] = {}
        """The kernel's arguments."""
        self._writes: Counter[Buffer] = Counter()

    def number(self, number: float, type: Type) -> Value:
        scalar = ir.scalar_attr(number, type.element)
        return self.constant(ir.DenseElements.splat(type, scalar) if isinstance(type, VectorType) else scalar)

    def widened(self, value: Value, lanes: int) -> Value:
        if lanes == 1 or isinstance(value.type, VectorType):
            return value
        type = VectorType((lanes,), value.type)
        if isinstance(number := value.constant, ir.ScalarAttr):
            return self.constant(ir.DenseElements.splat(type, number))
        return self.once((value, lanes), lambda: vector.Broadcast(value, result_type=type))

    def fma(self, left: Value, right: Value, total: Value) -> Value:
        """The factors may be scalars where the total is a vector."""
        if not isinstance(total.type, VectorType):
            return self.b(math.Fma(left, right, total))
        (lanes,) = total.shape
        return self.b(vector.FMA(self.widened(left, lanes), self.widened(right, lanes), total))

    def across_lanes(self, combiner: type[Operation], lanes: Value, total: Value) -> Value:
        """Combines them with the total, in any order."""
        if not isinstance(lanes.type, VectorType):
            return self.b(combiner.create([total, lanes], [total.type]))
        return self.b(vector.Reduction(COMBINERS[combiner].kind, lanes, acc=total, fastmath=arith.FastMath.REASSOC))

    def evaluate(self, formula: Formula, point: Point, lanes: int = 1, total: Value | None = None) -> Value:
        values: list[Value] = []
        for node in formula.nodes:
            match node:
                case Access():
                    values.append(self.read(node, point, lanes))
                case Step(kind=tensor.Extract, operands=(table, offset)):
                    values.append(self._look_up(formula.nodes[table], values[offset], point, lanes))
                case Step():
                    values.append(self._apply(node, [values[k] for k in node.operands], lanes))
                case Argument():
                    assert total
                    values.append(total)
                case _:
                    values.append(self.constant(node))
        return values[-1]

    def read(self, access: Access, point: Point, lanes: int = 1) -> Value:
        return self._read_at(access.buffer, self._offsets(access.layout, point, lanes))

    def write(self, access: Access, point: Point, lanes: int, value: Value) -> None:
        buffer, offsets = access.buffer, self._offsets(access.layout, point, lanes)
        base = self._argument(buffer)
        self._writes[buffer] += 1
        if lanes > 1 and _are_contiguous(buffer, offsets):
            self.b.insert(vector.Store(self.widened(value, lanes), base, [self.value(offsets[0])]))
            return
        for lane, offset in enumerate(offsets):
            self.b.insert(memref.Store(self._lane(value, lane), base, [self.value(offset)]))

    def prefetch(self, buffer: Buffer, offset: Index) -> None:
        """Ask for a line to be brought near, though not into the first cache."""
        self.b.insert(memref.Prefetch(self._argument(buffer), [self.value(offset)], False, 2, True))

    def offset(self, layout: Layout, point: Point) -> Index:
        offset = ZERO + layout.offset
        for dim, index in zip(layout.dims, point, strict=True):
            for size, stride in dim[:0:-1]:
                outer = self.quotient(index, size)
                offset += (index - outer * size) * stride
                index = outer
            if dim:
                offset += index * dim[0].stride
        return offset

    def _offsets(self, layout: Layout, point: Point, lanes: int) -> list[Index]:
        if lanes > 1 and len(layout.dims[-1]) > 1:
            return [self.offset(layout, [*point[:-1], point[-1] + lane]) for lane in range(lanes)]
        first = self.offset(layout, point)
        return [first, *(first + lane * layout.stride(-1) for lane in range(1, lanes))]

    def _look_up(self, table: Node, distance: Value, point: Point, lanes: int) -> Value:
        assert isinstance(table, Access)
        offsets = self._offsets(table.layout, point, lanes)
        distances = [self.index(self._lane(distance, lane), table.buffer.size) for lane in range(lanes)]
        return self._read_at(table.buffer, [start + each for start, each in zip(offsets, distances, strict=True)])

    def _lane(self, value: Value, lane: int) -> Value:
        return vector.extract(self.b, value, [lane]) if isinstance(value.type, VectorType) else value

    def _read_at(self, buffer: Buffer, offsets: Sequence[Index]) -> Value:
        first, lanes = offsets[0], len(offsets)
        type = VectorType((lanes,), buffer.element)
        if all(each == first for each in offsets):
            return self._load(buffer, first)
        if _are_contiguous(buffer, offsets):
            base, at = self._argument(buffer), self.value(first)
            return self.once(
                (buffer, self._writes[buffer], at, lanes), lambda: vector.Load(base, [at], result_type=type)
            )
        elements = [self._load(buffer, each) for each in offsets]
        return self.once(tuple(elements), lambda: vector.FromElements(elements, result_type=type))

    def _load(self, buffer: Buffer, offset: Index) -> Value:
        at = self.value(offset)
        if buffer is OFFSETS:
            return at
        return self.once((buffer, self._writes[buffer], at), lambda: memref.Load(self._argument(buffer), [at]))

    def _apply(self, step: Step, operands: list[Value], lanes: int) -> Value:
        type = step.type
        if any(isinstance(each.type, VectorType) for each in operands):
            operands, type = [self.widened(each, lanes) for each in operands], VectorType((lanes,), type)
        make = partial(step.kind.create, operands, [type], dict(step.props))
        return self.once((step.kind, step.props, type, *operands), make)

    def _argument(self, buffer: Buffer) -> Value:
        if buffer not in self.buffers:
            self.buffers[buffer] = self.block.add_argument(type_of(buffer), self.b.loc)
        return self.buffers[buffer]


def _are_contiguous(buffer: Buffer, offsets: Sequence[Index]) -> bool:
    """A vector of i1 would have a bit for each, where memory has a byte."""
    is_packed = buffer is not OFFSETS and buffer.element is not ir.i1
    return is_packed and all(each == offsets[0] + lane for lane, each in enumerate(offsets))
