"""Ops that convert between a flat index and one index for each dimension."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.affine.validity import KeepsDims
from pyopt.dialects.shared.mixed import Mixed, mix, parse_mixed, require_mixed, spell_mixed
from pyopt.ir import DYNAMIC, Attribute, Value
from pyopt.opdef import BOOLEAN, I64_ARRAY, INDEX, Kind, Op, Pure, operand, operands, output, outputs, prop
from pyopt.support.diagnostics import require


class Basis(Directive):
    """`(4, %n)`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        numbers, draft.names["dynamic_basis"] = parse_mixed(p, "(")
        draft.set("static_basis", numbers)

    def print(self, p: OpPrinter, op: IndexConversion) -> None:
        p.write(f"({spell_mixed(p, op.basis)})")


class IndexConversion(Op, traits=(Pure, KeepsDims)):
    """The basis gives the size of each dimension, though it may leave out the outermost."""

    dynamic_basis: Sequence[Value]
    static_basis: Sequence[int]
    multi_index: Sequence[Value]

    @property
    def basis(self) -> list[Mixed]:
        return mix(self.static_basis, self.dynamic_basis)

    @property
    def has_outer_bound(self) -> bool:
        return len(self.static_basis) == len(self.multi_index)

    def verify_signature(self) -> None:
        count = len(self.static_basis)
        require_mixed("basis", self.static_basis, self.dynamic_basis, count)
        fits = len(self.multi_index) in (count, count + 1)
        require(fits, "should have an index for each basis element, and up to one extra index")


class DelinearizeIndex(IndexConversion, name="affine.delinearize_index"):
    """Splits a row-major position into an index for each dimension."""

    linear_index: Value = operand(INDEX)
    dynamic_basis: Sequence[Value] = operands(INDEX)
    static_basis: Sequence[int] = prop(I64_ARRAY)
    multi_index: Sequence[Value] = outputs(INDEX)

    syntax = "$linear_index `into` custom<Basis>($dynamic_basis, $static_basis) attr-dict `:` type($multi_index)"
    directives = (Basis,)

    def verify_signature(self) -> None:
        super().verify_signature()
        is_positive = all(size > 0 or size == DYNAMIC for size in self.static_basis)
        require(is_positive, "no basis element may be statically non-positive")


class _StoredFlag(Kind[bool]):
    """A flag that generic syntax shows even when it is not set, as `false`."""

    summary = "a unit attribute or a boolean"

    def accepts(self, attribute: Attribute) -> bool:
        return attribute is ir.UNIT or BOOLEAN.accepts(attribute)

    def decode(self, attribute: Attribute) -> bool:
        return attribute is not self.encode(False)

    def encode(self, value: bool) -> Attribute:
        return ir.UNIT if value else BOOLEAN.encode(False)


class Disjoint(Directive):
    def parse(self, p: OpParser, draft: Draft) -> None:
        draft.set("disjoint", p.accept("disjoint"))

    def print(self, p: OpPrinter, op: LinearizeIndex) -> None:
        p.write("disjoint " * op.disjoint)


class LinearizeIndex(IndexConversion, name="affine.linearize_index"):
    """The row-major position of an index for each dimension. With `disjoint`, each is known to be in bounds."""

    multi_index: Sequence[Value] = operands(INDEX)
    dynamic_basis: Sequence[Value] = operands(INDEX)
    static_basis: Sequence[int] = prop(I64_ARRAY)
    disjoint: bool = prop(_StoredFlag(), default=False)
    linear_index: Value = output(INDEX)

    syntax = """
        custom<Disjoint>($disjoint) `[` $multi_index `]` `by` custom<Basis>($dynamic_basis, $static_basis) attr-dict
        `:` type($linear_index)
    """
    directives = (Disjoint, Basis)
