"""Ops that access a buffer at affine subscripts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from pyopt import ir
from pyopt.asm import Directive, Draft, Name, OpParser, OpPrinter
from pyopt.dialects.affine.syntax import Subscript, parse_subscripts, spell_subscripts
from pyopt.dialects.affine.validity import is_valid_dim, require_input_count, require_valid_inputs
from pyopt.ir import AffineMap, Value
from pyopt.opdef import (
    AFFINE_MAP,
    BOOLEAN,
    I32,
    INDEX,
    MEMREF,
    VECTOR,
    Access,
    Effect,
    FoldResult,
    Op,
    element_of,
    operand,
    operands,
    output,
    prop,
    require_types,
)
from pyopt.shapes.buffers import fold_buffer_casts
from pyopt.support.diagnostics import Invalid, require

_PLACE = "$memref `` custom<Subscript>($map, $indices)"
_VECTOR = VECTOR.where("non-0-ranked", lambda type: type.rank > 0)


class Subscripted(Op):
    """An op that names one element of a buffer."""

    memref: Value
    map: AffineMap
    indices: Sequence[Value]

    directives: ClassVar[Sequence[type]] = (Subscript,)

    def verify_signature(self) -> None:
        require(len(self.map.results) == self.memref.rank, "affine map num results must equal memref rank")
        require_input_count(self.map, self.indices)

    def verify(self) -> None:
        require_valid_inputs(self.indices, self.map.dim_count)

    def fold(self) -> FoldResult:
        return fold_buffer_casts(self, but=getattr(self, "value", None))


class Load(Subscripted, name="affine.load"):
    """Reads one element."""

    memref: Value = operand(MEMREF, access=Access.READ)
    map: AffineMap = prop(AFFINE_MAP)
    indices: Sequence[Value] = operands(INDEX)
    result: Value = output(element_of("memref"))

    syntax = f"{_PLACE} attr-dict `:` type($memref)"


class Store(Subscripted, name="affine.store"):
    """Writes one element."""

    value: Value = operand(element_of("memref"))
    memref: Value = operand(MEMREF, access=Access.WRITE)
    map: AffineMap = prop(AFFINE_MAP)
    indices: Sequence[Value] = operands(INDEX)

    syntax = f"$value `,` {_PLACE} attr-dict `:` type($memref)"


class VectorLoad(Subscripted, name="affine.vector_load"):
    """Reads the box that starts at an element."""

    memref: Value = operand(MEMREF, access=Access.READ)
    map: AffineMap = prop(AFFINE_MAP)
    indices: Sequence[Value] = operands(INDEX)
    result: Value = output(_VECTOR)

    syntax = f"{_PLACE} attr-dict `:` type($memref) `,` type($result)"

    def verify_signature(self) -> None:
        super().verify_signature()
        _require_same_element(self.memref, self.result)


class VectorStore(Subscripted, name="affine.vector_store"):
    """Writes the box that starts at an element."""

    value: Value = operand(_VECTOR)
    memref: Value = operand(MEMREF, access=Access.WRITE)
    map: AffineMap = prop(AFFINE_MAP)
    indices: Sequence[Value] = operands(INDEX)

    syntax = f"$value `,` {_PLACE} attr-dict `:` type($memref) `,` type($value)"

    def verify_signature(self) -> None:
        super().verify_signature()
        _require_same_element(self.memref, self.value)


def _require_same_element(memref: Value, vector: Value) -> None:
    require(memref.element is vector.element, "requires memref and vector types of the same elemental type")


class Either(Directive):
    """A boolean, as one of two keywords."""

    _KEYWORDS: ClassVar = {"is_write": ("read", "write"), "is_data_cache": ("instr", "data")}

    def parse(self, p: OpParser, draft: Draft) -> None:
        no, yes = self._KEYWORDS[self.fields[0]]
        if not p.at(no) and not p.at(yes):
            raise p.expected(f"'{no}' or '{yes}'")
        draft.set(self.fields[0], p.keyword() == yes)

    def print(self, p: OpPrinter, op: Op) -> None:
        p.write(self._KEYWORDS[self.fields[0]][getattr(op, self.fields[0])])


class Prefetch(Subscripted, name="affine.prefetch"):
    """Hints that an element will soon be used."""

    memref: Value = operand(MEMREF)
    map: AffineMap = prop(AFFINE_MAP)
    indices: Sequence[Value] = operands(INDEX)
    is_write: bool = prop(BOOLEAN, key="isWrite")
    locality_hint: int = prop(I32, key="localityHint")
    is_data_cache: bool = prop(BOOLEAN, key="isDataCache")

    syntax = f"""
        {_PLACE} `,` custom<Either>($is_write) `,` `locality` `<` $locality_hint `>` `,` custom<Either>($is_data_cache)
        attr-dict `:` type($memref)
    """
    directives = (Subscript, Either)

    def verify_signature(self) -> None:
        super().verify_signature()
        require(0 <= self.locality_hint <= 3, "the locality must be 0, 1, 2 or 3")

    def verify(self) -> None:
        _require_valid_dims(self.indices)


def _require_valid_dims(indices: Sequence[Value]) -> None:
    require(all(map(is_valid_dim, indices)), "index must be a valid dimension or symbol identifier")


class Place(NamedTuple):
    """An element of a buffer."""

    memref: Value
    map: AffineMap
    indices: Sequence[Value]


class _DmaSyntax(Directive):
    """`%source[%i], %tag[0], %count : types of the buffers`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        assert issubclass(draft.definition, Dma)
        places: list[list[Name]] = []
        for key in draft.definition.map_keys:
            memref, (map, indices) = p.operand(), parse_subscripts(p)
            p.expect(",")
            places.append([memref, *indices])
            draft.take_attributes({key: map})
        counts = [p.operand()]
        counts += p.operands() if p.accept(",") else ()
        p.expect(":")
        types = p.types()
        require(len(types) == len(places), "expected {} types", len(places))
        draft.operands = [name for place in places for name in place] + counts
        draft.operand_types = [
            ir.index if k else type for place, type in zip(places, types, strict=True) for k in range(len(place))
        ] + [ir.index] * len(counts)

    def print(self, p: OpPrinter, op: Dma) -> None:
        places = [p.value(memref) + spell_subscripts(p, map, indices) for memref, map, indices in op.places]
        p.write(f" {', '.join(places)}, {p.values(op.counts)} : {p.types(place.memref for place in op.places)}")


class Dma(Op):
    """Its operands are some buffers, each followed by its indices, and then some counts. The maps are attributes."""

    values: Sequence[Value] = operands()

    map_keys: ClassVar[Sequence[str]]
    accesses: ClassVar[Sequence[Access]]
    syntax = _DmaSyntax()

    @property
    def places(self) -> list[Place]:
        places, start = [], 0
        for key in self.map_keys:
            if not isinstance(map := self.attrs.get(key), AffineMap):
                raise Invalid(f"requires an affine map as attribute '{key}'")
            end = start + 1 + map.input_count
            require(end < len(self.operands), "incorrect number of operands")
            places.append(Place(self.operands[start], map, self.operands[start + 1 : end]))
            start = end
        return places

    @property
    def counts(self) -> Sequence[Value]:
        """The number of elements, and perhaps a stride and the number of elements for each stride."""
        return self.operands[sum(1 + len(place.indices) for place in self.places) :]

    def verify(self) -> None:
        for memref, _, indices in self.places:
            require(MEMREF.accepts(memref.type), "expected a memref, but got '{}'", memref.type)
            _require_valid_dims(indices)
        require_types("the counts", self.counts, [ir.index] * len(self.counts))

    def effects(self) -> Sequence[Effect]:
        return [Effect(access, place.memref) for access, place in zip(self.accesses, self.places, strict=True)]

    def fold(self) -> FoldResult:
        return fold_buffer_casts(self)


class DmaStart(Dma, name="affine.dma_start"):
    """Starts to copy elements from one buffer to another. An element of a third, the tag, tells when it is done."""

    map_keys = ("src_map", "dst_map", "tag_map")
    accesses = (Access.READ, Access.WRITE, Access.READ)

    def verify(self) -> None:
        super().verify()
        require(len(self.counts) in (1, 3), "expected two stride related operands, or none")


class DmaWait(Dma, name="affine.dma_wait"):
    """Waits for the copy that has a tag."""

    map_keys = ("tag_map",)
    accesses = (Access.READ | Access.WRITE,)

    def verify(self) -> None:
        super().verify()
        require(len(self.counts) == 1, "incorrect number of operands")
