"""The two ways to write a map with its operands: `#map(%i)[%n]`, and `[%i + symbol(%n)]`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from pyopt.asm import Directive, Draft, Name, OpParser, OpPrinter, Subscripts
from pyopt.ir import AffineMap, IntegerSet, Value
from pyopt.opdef import Op
from pyopt.support.diagnostics import require

_Form = TypeVar("_Form", AffineMap, IntegerSet)


def parse_application(p: OpParser, kind: type[_Form]) -> tuple[_Form, list[Name]]:
    start, form = p.position, p.attribute()
    if not isinstance(form, kind):
        raise p.error(f"expected an {'affine map' if kind is AffineMap else 'integer set'}", start)
    dims = p.bracketed("(", p.operand)
    symbols = p.bracketed("[", p.operand) if p.at("[") else []
    fits = (len(dims), len(symbols)) == (form.dim_count, form.symbol_count)
    require(fits, "expects {} dimension and {} symbol operands", form.dim_count, form.symbol_count)
    return form, dims + symbols


def spell_application(p: OpPrinter, form: AffineMap | IntegerSet, operands: Sequence[Value]) -> str:
    dims, symbols = operands[: form.dim_count], operands[form.dim_count :]
    return f"{p(form)}({p.values(dims)})" + (f"[{p.values(symbols)}]" if symbols else "")


def parse_subscripts(p: OpParser) -> tuple[AffineMap, list[Name]]:
    if not p.at("["):
        raise p.expected("'['")
    inputs = Subscripts()
    return inputs.map(p.subscripts(inputs)), inputs.dims + inputs.symbols


def spell_subscripts(p: OpPrinter, map: AffineMap, operands: Sequence[Value]) -> str:
    return f"[{p.subscripts(map.results, operands[: map.dim_count], operands[map.dim_count :])}]"


class Application(Directive):
    """`custom<Application>($map, $operands)`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        map, draft.names[self.fields[1]] = parse_application(p, AffineMap)
        draft.set(self.fields[0], map)

    def print(self, p: OpPrinter, op: Op) -> None:
        p.write(spell_application(p, *(getattr(op, name) for name in self.fields)))


class Subscript(Directive):
    """`custom<Subscript>($map, $operands)`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        map, draft.names[self.fields[1]] = parse_subscripts(p)
        draft.set(self.fields[0], map)

    def print(self, p: OpPrinter, op: Op) -> None:
        p.write(spell_subscripts(p, *(getattr(op, name) for name in self.fields)))
