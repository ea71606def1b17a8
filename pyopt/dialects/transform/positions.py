"""Lists that choose among the operands, the results or the loops of an op."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.opdef import Op
from pyopt.support.diagnostics import require


class Positions(Directive):
    """`custom<Positions>($numbers, $is_inverted, $is_all)`: `0, -1`, `except(0, -1)` or `all`."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        numbers, is_inverted, is_all = self.fields
        if p.accept("all"):
            draft.set(is_all, True)
            draft.set(numbers, [])
        elif p.accept("except"):
            draft.set(is_inverted, True)
            draft.set(numbers, p.bracketed("(", p.int64))
        else:
            draft.set(numbers, p.separated(p.int64))

    def print(self, p: OpPrinter, op: Op) -> None:
        numbers, is_inverted, is_all = (getattr(op, name) for name in self.fields)
        listed = ", ".join(map(str, numbers))
        if is_all:
            p.write("all")
        else:
            p.write(f"except({listed})" if is_inverted else listed)


def require_positions(numbers: Sequence[int], *, is_inverted: bool, is_all: bool) -> None:
    require(not (is_all and is_inverted), "cannot request both 'all' and 'inverted' values in the list")
    require(not (is_all and numbers), "cannot both request 'all' and specific values in the list")
    require(is_all or numbers, "must request specific values in the list if 'all' is not specified")
    require(len(set(numbers)) == len(numbers), "expected the listed values to be unique")
