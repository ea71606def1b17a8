"""The traits that ops of several dialects share."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from pyopt import ir
from pyopt.ir import Operation, Trait, Type, Value, types_of
from pyopt.support.diagnostics import Invalid, require


class NoMemoryEffect(Trait):
    """The op neither reads nor writes memory, though it may have undefined behaviour."""


class Pure(NoMemoryEffect):
    """The op can never fault, whatever its operands hold, so it may also run where it would not have."""


class RecursiveEffects(Trait):
    """The op's effects are those of the ops inside it, and its own `effects` if it has any."""


class Commutative(Trait):
    """The order of the operands does not matter."""


class ConstantLike(Pure):
    """The op has no operands, and its `constant` is its one result."""


class Terminator(Trait):
    """The op ends its block."""


class ReturnLike(Terminator):
    """The op hands its operands to the op around it."""


class NoTerminator(Trait):
    """A region of one block needs no terminator."""


class GraphRegions(Trait):
    """In the op's regions, a value may be used before it is defined."""


class IsolatedFromAbove(Trait):
    """The op's regions use no value from outside."""


class FunctionLike(IsolatedFromAbove):
    """Function passes run on the op."""


class AffineScope(Trait):
    """Values defined directly in the op's regions are valid affine symbols."""


class AllocationScope(Trait):
    """Stack allocations inside the op end with it."""


class SingleBlock(Trait):
    """Each region has exactly one block."""

    @classmethod
    def verify(cls, op: Operation) -> None:
        for region in op.regions:
            if len(region.blocks) != 1:
                raise Invalid(f"region #{op.regions.index(region)} must have one block, but has {len(region.blocks)}")


class AtMostOneBlock(Trait):
    @classmethod
    def verify(cls, op: Operation) -> None:
        for k, region in enumerate(op.regions):
            require(len(region.blocks) <= 1, "expects region #{} to have 0 or 1 blocks", k)


class ImpliedBody(Trait):
    """The op's region follows from its types and properties. So it is lowered with the op, and never by itself."""


class NoRegionArguments(Trait):
    @classmethod
    def verify(cls, op: Operation) -> None:
        for k, region in enumerate(op.regions):
            require(not (region.blocks and region.entry.arguments), "region #{} should have no arguments", k)


class SameShapes(Trait):
    """All operands and results could have one shape."""

    @classmethod
    def verify_signature(cls, op: Operation) -> None:
        pairs = combinations(set(types_of((*op.operands, *op.results))), 2)
        require(
            all(ir.have_compatible_shapes(*pair) for pair in pairs),
            "requires the same shape for all operands and results",
        )


class SameElementTypes(Trait):
    @classmethod
    def verify_signature(cls, op: Operation) -> None:
        elements = {value.type.element for value in (*op.operands, *op.results)}
        require(len(elements) <= 1, "requires the same element type for all operands and results")


class Elementwise(Trait):
    """On vectors and tensors, the op does to each element what it does to a scalar."""

    @classmethod
    def verify_signature(cls, op: Operation) -> None:
        operands, results = (
            [type for type in types_of(values) if isinstance(type, ir.VectorType | ir.AnyTensorType)]
            for values in (op.operands, op.results)
        )
        require(operands or not results, "if a result is non-scalar, then at least one operand must be non-scalar")
        require(
            not operands or len(results) == len(op.results),
            "if an operand is non-scalar, then all results must be non-scalar",
        )
        for first, second in combinations(set(operands + results), 2):
            is_alike = type(first) is type(second) and ir.have_compatible_shapes(first, second)
            if is_alike and isinstance(first, ir.VectorType) and isinstance(second, ir.VectorType):
                is_alike = first.scalable == second.scalable
            require(is_alike, "all non-scalar operands/results must have the same shape and base type")


def has_parent(*names: str) -> type[Trait]:
    class HasParent(Trait):
        @classmethod
        def verify(cls, op: Operation) -> None:
            require(op.parent and op.parent.name in names, "expects parent op '{}'", "' or '".join(names))

    return HasParent


def require_types(what: str, values: Sequence[Value], wanted: Sequence[Type]) -> None:
    actual = types_of(values)
    require(actual == tuple(wanted), "expects {} to have types {}, but got {}", what, list(wanted), list(actual))
