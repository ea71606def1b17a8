"""Ops that convert between a flat index and one index for each dimension."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.affine.validity import KeepsDims
from pyopt.folding.elementwise import filled_with
from pyopt.interfaces.safety import (
    is_at_least,
)
from pyopt.interfaces.speculation import KeepsSymbols, Speculatable
from pyopt.ir import DYNAMIC, Attribute, Value, constant_int
from pyopt.opdef import (
    BOOLEAN,
    I64_ARRAY,
    INDEX,
    FoldResult,
    Kind,
    NoMemoryEffect,
    Op,
    operand,
    operands,
    output,
    outputs,
    prop,
)
from pyopt.shapes.mixed import Mixed, dynamic_part, mix, parse_mixed, require_mixed, spell_mixed, static_part
from pyopt.shapes.refining import with_constants
from pyopt.support.diagnostics import require


class Basis(Directive):
    """`(4, %n)`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        numbers, draft.names["dynamic_basis"] = parse_mixed(p, "(")
        draft.set("static_basis", numbers)

    def print(self, p: OpPrinter, op: IndexConversion) -> None:
        p.write(f"({spell_mixed(p, op.basis)})")


class IndexConversion(Op, Speculatable, traits=(NoMemoryEffect, KeepsDims, KeepsSymbols)):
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

    def fold_basis(self) -> FoldResult:
        if (basis := with_constants(self.basis, least=1)) == self.basis:
            return None
        self.static_basis, self.dynamic_basis = static_part(basis), dynamic_part(basis)
        return self.results

    @property
    def inner_sizes(self) -> Sequence[int]:
        return self.static_basis[1:] if self.has_outer_bound else self.static_basis

    def is_speculatable(self) -> bool:
        return all(is_at_least(size, 1) for size in self.basis)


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

    def fold(self) -> FoldResult:
        if len(self.results) == 1:
            return self.linear_index
        if self.dynamic_basis or (rest := constant_int(self.linear_index)) is None:
            return self.fold_basis()
        digits = []
        for size in reversed(self.inner_sizes):
            rest, digit = divmod(rest, size)
            digits.append(digit)
        return [known for number in (rest, *reversed(digits)) if (known := filled_with(number, ir.index))]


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
        p.write("disjoint " if op.disjoint else "")


class LinearizeIndex(IndexConversion, name="affine.linearize_index"):
    """The row-major position of an index for each dimension. With `disjoint`, each is known to be in bounds."""

    multi_index: Sequence[Value] = operands(INDEX)
    dynamic_basis: Sequence[Value] = operands(INDEX)
    static_basis: Sequence[int] = prop(I64_ARRAY)
    disjoint: bool = prop(_StoredFlag(), default=False, encoding="byte")
    linear_index: Value = output(INDEX)

    syntax = """
        custom<Disjoint>($disjoint) `[` $multi_index `]` `by` custom<Basis>($dynamic_basis, $static_basis) attr-dict
        `:` type($linear_index)
    """
    directives = (Disjoint, Basis)

    def fold(self) -> FoldResult:
        if len(self.multi_index) == 1:
            return self.multi_index[0]
        digits = [digit for digit in map(constant_int, self.multi_index) if digit is not None]
        if self.dynamic_basis or len(digits) < len(self.multi_index):
            return self.fold_basis()
        return filled_with(sum(digit * prod(self.inner_sizes[k:]) for k, digit in enumerate(digits)), ir.index)
