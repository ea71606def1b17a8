"""`linalg.generic`, which spells out its maps, its loops and its body."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pyopt import ir, opdef
from pyopt.asm import Directive, Draft, OpParser, OpPrinter, Parsing, Printing
from pyopt.dialects.linalg.structured import DESTINATION, ITERATOR_TYPE, IteratorType, Payload, Structured, iterators_of
from pyopt.dialects.linalg.syntax import parse_operands, spell_operands
from pyopt.ir import AffineMap, Attribute, Builder, Region, Value
from pyopt.opdef import AFFINE_MAP, TENSOR, TEXT, ArrayKind, operands, prop
from pyopt.support.memo import memoized

_ITERATORS = "iterator_types"
_ITERATOR_TYPES = ArrayKind(ITERATOR_TYPE)


@memoized
def _from_strings(iterators: Attribute) -> Attribute:
    if not isinstance(iterators, ir.ArrayAttr):
        return iterators
    known: dict[Attribute, Attribute] = {ir.StringAttr(each.value): ITERATOR_TYPE.encode(each) for each in IteratorType}
    return ir.ArrayAttr(tuple(known.get(item, item) for item in iterators.items))


@memoized
def _as_strings(iterators: Any) -> Attribute:
    return ir.ArrayAttr(tuple(ir.StringAttr(each.value) for each in _ITERATOR_TYPES.decode(iterators)))


class _GenericSyntax(Directive):
    """Here, and only here, iterator types are strings."""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        start, traits = p.position, p.attribute()
        if not isinstance(traits, ir.DictionaryAttr) or _ITERATORS not in traits.mapping:
            raise p.error(f"expected a dictionary with '{_ITERATORS}'", start)
        draft.take_attributes({**traits.mapping, _ITERATORS: _from_strings(traits.mapping[_ITERATORS])})
        parse_operands(p, draft)
        if p.accept("attrs"):
            p.expect("=")
            p.attr_dict(draft)
        yield draft.region("body")
        draft.result_types = p.arrow_types()

    def print(self, p: OpPrinter, op: Generic) -> Printing:
        traits = {key: value for key, value in op.props.items() if key != opdef.SEGMENT_SIZES}
        traits[_ITERATORS] = _as_strings(traits[_ITERATORS])
        p.write(p.dictionary(traits) + spell_operands(p, op.inputs, op.outputs))
        p.write(f" attrs = {p.dictionary(op.attrs)} " if op.attrs else " ")
        yield p.region(op.body)
        p.write(p.arrow_types(op.result_types))


class Generic(Structured, name="linalg.generic"):
    """Any structured computation."""

    inputs: Sequence[Value] = operands()
    outputs: Sequence[Value] = operands(DESTINATION)
    indexing_maps: Sequence[AffineMap] = prop(ArrayKind(AFFINE_MAP))
    iterator_types: Sequence[IteratorType] = prop(_ITERATOR_TYPES)
    doc: str | None = prop(TEXT, default=None)
    library_call: str | None = prop(TEXT, default=None)
    result_tensors: Sequence[Value] = opdef.outputs(TENSOR)
    body: Region = opdef.region()

    syntax = _GenericSyntax()

    @property
    def maps(self) -> Sequence[AffineMap]:
        return self.indexing_maps

    @property
    def iterators(self) -> Sequence[IteratorType]:
        return self.iterator_types

    @property
    def destinations(self) -> Sequence[Value]:
        return self.outputs


def generic(
    b: Builder,
    inputs: Sequence[Value],
    outputs: Sequence[Value],
    maps: Sequence[AffineMap],
    payload: Payload,
    *,
    reductions: Sequence[int] = (),
) -> Generic:
    """All loops are parallel but for `reductions`. While `payload` runs, `b` builds inside the body."""
    op = Generic(inputs, outputs, maps, iterators_of(maps[0].dim_count, reductions))
    op.build_body(b, payload)
    return b.insert(op)
