"""Structured ops in which each element of the result comes from one element of the input."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects import arith, tensor
from pyopt.dialects.linalg import scalars
from pyopt.dialects.linalg.named import Formula, Implied, Named
from pyopt.dialects.linalg.structured import IteratorType
from pyopt.dialects.linalg.syntax import parse_operands, spell_operands
from pyopt.dialects.shared.mixed import Mixed
from pyopt.ir import AffineMap, Builder, Region, Type, Value
from pyopt.opdef import I64_ARRAY, MEMREF, TENSOR, operand, outputs, prop, region
from pyopt.support.diagnostics import require


class Fill(Named, name="linalg.fill"):
    """Sets every element to one value."""

    formula = Formula("", "", "")

    @property
    def maps(self) -> Sequence[AffineMap]:
        rank = self.operands[-1].rank
        return AffineMap.of(rank, ()), AffineMap.identity(rank)

    @property
    def iterators(self) -> Sequence[IteratorType]:
        return (IteratorType.PARALLEL,) * self.operands[-1].rank

    @classmethod
    def compute(cls, b: Builder, *values: Value) -> Value:
        value, old = values
        return scalars.convert(b, value, old.type)


def filled(b: Builder, sizes: Sequence[Mixed], value: float, element: Type) -> Value:
    """A new tensor that holds one number everywhere."""
    empty = tensor.empty(b, sizes, element)
    return b(Fill([arith.constant(b, value, element)], [empty]))


class _TransposeSyntax(Directive):
    def parse(self, p: OpParser, draft: Draft) -> None:
        parse_operands(p, draft, "input", "init")
        p.expect("permutation", "=")
        draft.set("permutation", p.bracketed("[", p.int64))
        p.attr_dict(draft)
        types = [*draft.types.get("input", ()), *draft.types.get("init", ())]
        require(len(types) == 2, "expects one input and one destination")
        draft.result_types = [type for type in types[1:] if isinstance(type, ir.TensorType)]
        draft.bodies["body"] = [Region(Transpose.implied_body(types, draft.loc))]

    def print(self, p: OpPrinter, op: Transpose) -> None:
        p.write(f"{spell_operands(p, [op.input], [op.init])} permutation = {list(op.permutation)} ")
        p.write(p.attr_dict(op, ["permutation"]))


class Transpose(Implied, name="linalg.transpose"):
    """Dimension `k` of the result is dimension `permutation[k]` of the input."""

    input: Value = operand(TENSOR | MEMREF)
    init: Value = operand(TENSOR | MEMREF)
    permutation: Sequence[int] = prop(I64_ARRAY)
    result: Sequence[Value] = outputs(TENSOR)
    body: Region = region()

    syntax = _TransposeSyntax()
    result_names = ("transposed",)

    @property
    def maps(self) -> Sequence[AffineMap]:
        rank = self.init.rank
        return AffineMap.projection(rank, map(self.permutation.index, range(rank))), AffineMap.identity(rank)

    @property
    def iterators(self) -> Sequence[IteratorType]:
        return (IteratorType.PARALLEL,) * self.init.rank

    @property
    def destinations(self) -> Sequence[Value]:
        return (self.init,)

    @classmethod
    def compute(cls, b: Builder, *values: Value) -> Value:
        return values[0]

    def verify_signature(self) -> None:
        require(sorted(self.permutation) == list(range(self.input.rank)), "permutation is not valid")
        wanted = tuple(self.input.shape[dim] for dim in self.permutation)
        require(self.init.shape == wanted, "the destination must have the input's shape, permuted")
        super().verify_signature()


def transpose(b: Builder, value: Value, permutation: Sequence[int]) -> Value:
    sizes = tensor.sizes(b, value)
    return b(Transpose(value, tensor.empty(b, [sizes[dim] for dim in permutation], value.element), permutation))
