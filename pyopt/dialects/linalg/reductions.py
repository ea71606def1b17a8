"""`linalg.reduce`."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter, Parsing, Printing
from pyopt.dialects.linalg.structured import IteratorType, Payload, Structured
from pyopt.dialects.linalg.syntax import parse_operands, spell_operands
from pyopt.ir import AffineMap, Builder, Region, Value
from pyopt.opdef import I64_ARRAY, MEMREF, TENSOR, operands, outputs, prop, region
from pyopt.support.diagnostics import require


class _ReduceSyntax(Directive):
    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        parse_operands(p, draft, "inputs", "inits")
        inputs, inits = (draft.types.get(field, ()) for field in ("inputs", "inits"))
        require(len(inputs) == len(inits), "expects as many inputs as destinations")
        draft.names["arguments"] = [*draft.names.get("inputs", ()), *draft.names.get("inits", ())]
        draft.types["arguments"] = [*inputs, *inits]
        p.expect("dimensions", "=")
        draft.set("dimensions", p.bracketed("[", p.int64))
        p.attr_dict(draft)
        draft.result_types = [type for type in inits if isinstance(type, ir.TensorType)]
        yield draft.region("combiner", p.bracketed("(", p.argument))

    def print(self, p: OpPrinter, op: Reduce) -> Printing:
        p.write(f"{spell_operands(p, op.sources, op.destinations)} dimensions = {list(op.dimensions)} ")
        p.write(p.attr_dict(op, ["dimensions"]))
        p.indent += "  "
        p.write(f"{p.newline}({', '.join(map(p.argument, op.scalar_body.arguments))}) ")
        yield p.region(op.combiner, arguments=False)
        p.indent = p.indent[:-2]


class Reduce(Structured, name="linalg.reduce"):
    """Combines the elements along some dimensions. The first half of its operands are inputs."""

    arguments: Sequence[Value] = operands(TENSOR | MEMREF)
    dimensions: Sequence[int] = prop(I64_ARRAY)
    reduced: Sequence[Value] = outputs(TENSOR)
    combiner: Region = region()

    syntax = _ReduceSyntax()
    result_names = ("reduced",)

    @property
    def maps(self) -> Sequence[AffineMap]:
        rank, count = self.operands[0].rank, len(self.destinations)
        kept = AffineMap.projection(rank, (dim for dim in range(rank) if dim not in self.dimensions))
        return [AffineMap.identity(rank)] * count + [kept] * count

    @property
    def iterators(self) -> Sequence[IteratorType]:
        dims = range(self.operands[0].rank)
        return [IteratorType.REDUCTION if dim in self.dimensions else IteratorType.PARALLEL for dim in dims]

    @property
    def destinations(self) -> Sequence[Value]:
        return self.operands[len(self.operands) // 2 :]

    def verify_signature(self) -> None:
        require(self.operands and len(self.operands) % 2 == 0, "expects as many inputs as destinations")
        in_order = [dim for dim in range(self.operands[0].rank) if dim in self.dimensions]
        require(list(self.dimensions) == in_order, "dimensions must be those of the input, in increasing order")
        super().verify_signature()

    def suggest_argument_names(self, region: Region) -> Sequence[str]:
        return ["in"] * len(self.sources) + ["init"] * len(self.destinations)


def reduce(
    b: Builder, inputs: Sequence[Value], inits: Sequence[Value], dimensions: Sequence[int], payload: Payload
) -> Reduce:
    op = Reduce([*inputs, *inits], dimensions)
    op.build_body(b, payload)
    return b.insert(op)
