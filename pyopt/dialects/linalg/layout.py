"""Structured ops that only move elements."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir, opdef
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects import tensor
from pyopt.dialects.linalg.named import Implied
from pyopt.dialects.linalg.structured import RANKED_DESTINATION
from pyopt.dialects.linalg.syntax import parse_dimensions, parse_operands, spell_dimensions, spell_operands
from pyopt.ir import AffineMap, Attributes, Builder, Region, Value
from pyopt.opdef import I64_ARRAY, TENSOR, FoldResult, operand, prop
from pyopt.support.diagnostics import require


class _MovementSyntax(Directive):
    def parse(self, p: OpParser, draft: Draft) -> None:
        types = parse_operands(p, draft, "input", "init")
        parse_dimensions(p, draft, *self.fields)
        p.attr_dict(draft)
        draft.result_types = [type for type in draft.types["init"] if isinstance(type, ir.TensorType)]
        draft.bodies["body"] = [Region(Movement.implied_body(types, draft.props, draft.loc))]

    def print(self, p: OpPrinter, op: Movement) -> None:
        (field,) = self.fields
        p.write(spell_operands(p, [op.input], [op.init]) + spell_dimensions(field, getattr(op, field)))
        p.write(p.attr_dict(op, self.fields))


class Movement(Implied):
    input: Value = operand(RANKED_DESTINATION)
    init: Value = operand(RANKED_DESTINATION)
    result: Sequence[Value] = opdef.outputs(TENSOR)
    body: Region = opdef.region()

    @staticmethod
    def compute(b: Builder, value: Value, old: Value) -> Value:
        return value

    @classmethod
    def operand_count(cls, props: Attributes) -> int:
        return 2

    @property
    def source_loops(self) -> Sequence[int]:
        """The dimension of the result that each one of the input becomes."""
        raise NotImplementedError

    @property
    def maps(self) -> Sequence[AffineMap]:
        return AffineMap.projection(self.init.rank, self.source_loops), AffineMap.identity(self.init.rank)

    @property
    def destinations(self) -> Sequence[Value]:
        return (self.init,)

    def verify_signature(self) -> None:
        for dim, (size, loop) in enumerate(zip(self.input.shape, self.source_loops, strict=True)):
            require(size == self.init.shape[loop], "input dim {} should match init dim {}", dim, loop)
        super().verify_signature()


class Transpose(Movement, name="linalg.transpose"):
    """Dimension `k` of the result is dimension `permutation[k]` of the input."""

    permutation: Sequence[int] = prop(I64_ARRAY)

    syntax = _MovementSyntax("permutation")
    result_names = ("transposed",)

    @property
    def source_loops(self) -> Sequence[int]:
        return inverse_permutation(self.permutation)

    def verify_signature(self) -> None:
        rank, count = self.input.rank, len(self.permutation)
        require(sorted(self.permutation) == list(range(count)), "permutation is not valid")
        require(rank == self.init.rank, "input rank {} does not match init rank {}", rank, self.init.rank)
        require(rank == count, "size of permutation {} does not match the argument rank {}", count, rank)
        super().verify_signature()

    def fold(self) -> FoldResult:
        return self.input if self.results and self.maps[0].is_identity else None


def transpose(b: Builder, value: Value, permutation: Sequence[int]) -> Value:
    sizes = tensor.sizes(b, value)
    return b(Transpose(value, tensor.empty(b, [sizes[dim] for dim in permutation], value.element), permutation))


def inverse_permutation(permutation: Sequence[int]) -> list[int]:
    return sorted(range(len(permutation)), key=permutation.__getitem__)


class Broadcast(Movement, name="linalg.broadcast"):
    """Repeats the input along the `dimensions` of the result that it lacks."""

    dimensions: Sequence[int] = prop(I64_ARRAY)

    syntax = _MovementSyntax("dimensions")
    result_names = ("broadcasted",)

    @property
    def source_loops(self) -> Sequence[int]:
        return [loop for loop in range(self.init.rank) if loop not in self.dimensions]

    def verify_signature(self) -> None:
        rank, added = self.init.rank, self.dimensions
        require(self.input.rank + len(added) == rank, "input rank plus added dimensions does not match init rank")
        require(all(0 <= dim < rank for dim in added), "a dimension is out of range: expected [0, {}]", rank - 1)
        require(len(set(added)) == len(added), "dimensions must not repeat")
        super().verify_signature()
