"""Ops that multiply and accumulate."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import ClassVar, Final

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.vector.combining import COMBINING_KIND, CombiningKind, require_kind_fits
from pyopt.dialects.vector.types import ND_VECTOR, Dim, Maskable, dims_of, is_scalable, mask_over, vector_type
from pyopt.ir import AffineMap, Type, Value
from pyopt.opdef import (
    AFFINE_MAP,
    FLOAT,
    TEXT,
    VECTOR,
    ArrayKind,
    DialectEnum,
    Elementwise,
    Op,
    Pure,
    SameElementTypes,
    SameType,
    operand,
    output,
    prop,
)
from pyopt.support.diagnostics import require


class IteratorType(Enum):
    PARALLEL = auto()
    REDUCTION = auto()


ITERATOR_TYPE: Final = DialectEnum(IteratorType, "#vector.iterator_type")
_ITERATOR_NAMES: Final = ArrayKind(TEXT)


class ContractionTraits(Directive):
    """The leading dictionary, in which iterator types are strings."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        traits = p.attribute()
        require(isinstance(traits, ir.DictionaryAttr), "expected a dictionary with indexing_maps and iterator_types")
        assert isinstance(traits, ir.DictionaryAttr)
        draft.take_attributes(traits.mapping)
        if (spelled := draft.props.get("iterator_types")) and _ITERATOR_NAMES.accepts(spelled):
            assert isinstance(spelled, ir.ArrayAttr)
            names = _ITERATOR_NAMES.decode(spelled)
            for name in names:
                require(name in ITERATOR_TYPE.members, "unexpected iterator_type ({})", name)
            draft.set("iterator_types", [ITERATOR_TYPE.members[name] for name in names])

    def print(self, p: OpPrinter, op: Contract) -> None:
        names = _ITERATOR_NAMES.encode([ITERATOR_TYPE.keyword(each) for each in op.iterator_types])
        p.write(p(ir.DictionaryAttr.of({**op.props, "iterator_types": names})))


class SpareTypes(Directive):
    """mlir-opt reads any number of types before `into`, and heeds the first two."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        while p.accept(","):
            p.type()

    def print(self, p: OpPrinter, op: Op) -> None:
        pass


class Contract(Maskable, name="vector.contract", traits=(Pure,)):
    """Combines `acc` with products of two vectors, over a space that three indexing maps describe."""

    T: ClassVar[SameType] = SameType()

    lhs: Value = operand(ND_VECTOR)
    rhs: Value = operand(ND_VECTOR)
    acc: Value = operand(T)
    indexing_maps: Sequence[AffineMap] = prop(ArrayKind(AFFINE_MAP))
    iterator_types: Sequence[IteratorType] = prop(ArrayKind(ITERATOR_TYPE))
    kind: CombiningKind = prop(COMBINING_KIND, default=CombiningKind.ADD)
    result: Value = output(T)

    syntax = """
        custom<ContractionTraits>($indexing_maps, $iterator_types, $kind) $lhs `,` $rhs `,` $acc attr-dict
        `:` type($lhs) `,` type($rhs) `` custom<SpareTypes>() `into` type($result)
    """
    directives = (ContractionTraits, SpareTypes)

    @property
    def loops(self) -> list[tuple[int, ...]]:
        """For each operand, the loop that runs along each of its dimensions."""
        return [each.projected_dims or () for each in self.indexing_maps]

    @property
    def loop_dims(self) -> list[Dim]:
        lhs, rhs, _ = self.loops
        found = dict(zip(lhs + rhs, dims_of(self.lhs) + dims_of(self.rhs), strict=True))
        return [found[loop] for loop in range(len(self.iterator_types))]

    @property
    def mask_type(self) -> Type:
        return mask_over(self.loop_dims)

    def verify_signature(self) -> None:
        element, count = self.lhs.element, len(self.iterator_types)
        require(self.rhs.element is element, "lhs and rhs must have the same element type")
        require(
            not isinstance(element, ir.IntegerType) or not element.signedness, "only supports signless integer types"
        )
        require(len(self.indexing_maps) == 3, "expected an indexing map for each vector operand")
        for k, (each, value) in enumerate(zip(self.indexing_maps, self.operands, strict=True)):
            require(each.dim_count == count, "expected indexing map {} to have {} number of inputs", k, count)
            rank = len(dims_of(value))
            require(len(each.results) == rank, "expected indexing map {} to have {} number of outputs", k, rank)
            require(each.projected_dims is not None, "expected indexing map {} to be a projected permutation", k)
        self._verify_loops()
        require_kind_fits(self.kind, self.result.element if dims_of(self.result) else self.result.type)

    def _verify_loops(self) -> None:
        lhs, rhs, acc = self.loops
        loops = range(len(self.iterator_types))
        contracted = {loop for loop in {*lhs} & {*rhs} if self.iterator_types[loop] is IteratorType.REDUCTION}
        require(contracted, "expected at least one contracting dimension pair")
        require({*lhs, *rhs} == {*loops}, "expected all dimensions to be either a LHS or a RHS dimension")
        require(bool(acc) == (len(contracted) < len(loops)), "invalid accumulator/result vector shape")
        sizes: dict[int, int] = {}
        for own, value in zip(self.loops, self.operands, strict=True):
            for loop, size in zip(own, value.shape, strict=True):
                known = sizes.setdefault(loop, size)
                require(known == size, "dimension d{} has size {}, but {} in {}", loop, known, size, value.type)


class OuterProductSyntax(Directive):
    """Without an accumulator the kind means nothing, and mlir-opt prints no attributes."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        draft.operands = p.operands()
        p.attr_dict(draft)
        p.expect(":")
        lhs = p.type()
        p.expect(",")
        rhs = p.type()
        require(len(draft.operands) >= 2, "expected at least 2 operands")
        require(isinstance(lhs, ir.VectorType) and lhs.rank, "expected vector type for operand #1")
        result = _outer_type(lhs, rhs)
        draft.operand_types, draft.result_types = [lhs, rhs, result][: len(draft.operands)], [result]

    def print(self, p: OpPrinter, op: OuterProduct) -> None:
        attributes = p.dictionary({**op.props, **op.attrs}) if op.acc else ""
        p.write(f" {p.values(op.operands)}{attributes} : {p.types([op.lhs, op.rhs])}")


def _outer_type(lhs: Type, rhs: Type) -> Type:
    return vector_type(dims_of(lhs)[:1] + dims_of(rhs)[:1], lhs.element)


class OuterProduct(Maskable, name="vector.outerproduct", traits=(Pure, SameElementTypes)):
    """Every element of `lhs` times every element of `rhs`, which may be a scalar, combined with `acc`."""

    T: ClassVar[SameType] = SameType(ND_VECTOR)

    lhs: Value = operand(VECTOR.ranked(1))
    rhs: Value = operand()
    acc: Value | None = operand(T, default=None)
    kind: CombiningKind = prop(COMBINING_KIND, default=CombiningKind.ADD)
    result: Value = output(T)

    syntax = OuterProductSyntax()

    @property
    def mask_type(self) -> Type:
        return mask_over(dims_of(self.result))

    def infer_result_types(self) -> Sequence[Type]:
        return (_outer_type(self.lhs.type, self.rhs.type),)

    def verify_signature(self) -> None:
        lhs, rhs = self.lhs.type, self.rhs.type
        if rhs is not lhs.element:
            require(isinstance(rhs, ir.VectorType) and rhs.rank == 1, "expected 1-d vector for operand #2")
            require(
                is_scalable(rhs) or not is_scalable(lhs), "expected either both or only #2 operand dim to be scalable"
            )
        require_kind_fits(self.kind, lhs.element)


class FMA(Op, name="vector.fma", traits=(Pure, Elementwise)):
    """`lhs * rhs + acc`, rounded once."""

    T: ClassVar[SameType] = SameType(VECTOR.of(FLOAT))

    lhs: Value = operand(T)
    rhs: Value = operand(T)
    acc: Value = operand(T)
    result: Value = output(T)

    syntax = "$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)"
