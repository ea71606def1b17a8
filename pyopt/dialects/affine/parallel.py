"""The nest of parallel loops."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from pyopt import ir
from pyopt.asm import Directive, Draft, Name, OpParser, OpPrinter, Parsing, Printing, Subscripts
from pyopt.dialects.affine.control import Yield
from pyopt.dialects.affine.validity import AffineLoop, require_valid_inputs
from pyopt.interfaces.safety import (
    divides_safely,
)
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import AffineExpr, AffineMap, Attribute, DenseElements, Region, Value
from pyopt.opdef import (
    AFFINE_MAP,
    I64_LIST,
    INDEX,
    AllocationScope,
    ArrayKind,
    Kind,
    Op,
    RecursiveEffects,
    SingleBlock,
    operands,
    outputs,
    prop,
    region,
    require_types,
)
from pyopt.shapes.buffers import ATOMIC_RMW_KIND, AtomicRMWKind
from pyopt.support.diagnostics import require

_SIDES = ("=", "lower", "max"), ("to", "upper", "min")


class _Counts(Kind[Sequence[int]]):
    summary = "a tensor of positive i32 values"

    def accepts(self, attribute: Attribute) -> bool:
        if not isinstance(attribute, DenseElements) or attribute.type.element is not ir.i32:
            return False
        return all(count > 0 for count in self.decode(attribute))

    def decode(self, attribute: DenseElements) -> tuple[int, ...]:
        return attribute.integers()

    def encode(self, value: Sequence[int]) -> Attribute:
        return DenseElements.of(ir.TensorType((len(value),), ir.i32), value)


def _parse_bounds(p: OpParser) -> tuple[AffineMap, list[int], list[Name]]:
    """`(0, max(%i, symbol(%n)))`: all the expressions, how many of them each loop has, and their inputs."""
    dims: dict[str, tuple[int, Name]] = {}
    symbols: dict[str, tuple[int, Name]] = {}
    exprs: list[AffineExpr] = []
    groups = p.parse("affine_bounds")
    for group in groups:
        inputs = Subscripts()  # A value may be a dimension of one bound and a symbol of the next.
        own = [expr(inputs.bind) for expr in group]
        new_dims = [ir.AffineDim(dims.setdefault(name[0], (len(dims), name))[0]) for name in inputs.dims]
        new_symbols = [ir.AffineSymbol(symbols.setdefault(name[0], (len(symbols), name))[0]) for name in inputs.symbols]
        exprs += [expr.substitute(new_dims, new_symbols) for expr in own]
    names = [name for _, name in (*dims.values(), *symbols.values())]
    return AffineMap.of(len(dims), exprs, len(symbols)), [len(group) for group in groups], names


class _ParallelSyntax(Directive):
    """`(%i) = (0) to (min(%n, 8)) step (2) reduce ("addf") -> (type) {...} {attributes}`"""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        indices = p.bracketed("(", lambda: p.argument(ir.index))
        inputs: list[Name] = []
        for lead, side, _ in _SIDES:
            p.expect(lead)
            map, counts, names = _parse_bounds(p)
            draft.set(f"{side}_bounds_map", map)
            draft.set(f"{side}_bounds_groups", counts)
            inputs += names
        draft.names["map_operands"] = inputs
        steps = Subscripts().map(p.subscripts(Subscripts())).constants if p.accept("step") else [1] * len(indices)
        require(steps is not None, "steps must be constant integers")
        draft.set("steps", steps)
        draft.set("reductions", p.bracketed("(", lambda: ATOMIC_RMW_KIND.parse_member(p)) if p.accept("reduce") else [])
        draft.result_types = p.arrow_types()
        yield draft.region("body", indices)
        p.attr_dict(draft)

    def print(self, p: OpPrinter, op: Parallel) -> Printing:
        p.write(f" ({p.values(op.induction_variables)})")
        for (lead, _, chooser), (groups, dims, symbols) in zip(_SIDES, op.bounds, strict=True):
            texts = [(p.subscripts(group, dims, symbols), len(group)) for group in groups]
            p.write(f" {lead} ({', '.join(text if count == 1 else f'{chooser}({text})' for text, count in texts)})")
        if set(op.steps) - {1}:
            p.write(f" step ({', '.join(map(str, op.steps))})")
        if op.results:
            kinds = ", ".join(f'"{ATOMIC_RMW_KIND.keyword(kind)}"' for kind in op.reductions)
            p.write(f" reduce ({kinds}) -> ({p.types(op.results)})")
        p.write(" ")
        yield p.region(op.body, arguments=False, terminators=bool(op.results))
        p.write(p.attr_dict(op, op.schema.keys))


Bounds = tuple[list[Sequence[AffineExpr]], Sequence[Value], Sequence[Value]]
"""The expressions that bound each loop on one side, and their dimensions and symbols."""


class Parallel(
    Op, AffineLoop, Speculatable, name="affine.parallel", traits=(AllocationScope, RecursiveEffects, SingleBlock)
):
    """A nest of parallel loops, whose results are reductions."""

    lower_bounds_map: AffineMap = prop(AFFINE_MAP, key="lowerBoundsMap")
    lower_bounds_groups: Sequence[int] = prop(_Counts(), key="lowerBoundsGroups")
    upper_bounds_map: AffineMap = prop(AFFINE_MAP, key="upperBoundsMap")
    upper_bounds_groups: Sequence[int] = prop(_Counts(), key="upperBoundsGroups")
    steps: Sequence[int] = prop(I64_LIST)
    map_operands: Sequence[Value] = operands(INDEX)
    reductions: Sequence[AtomicRMWKind] = prop(ArrayKind(ATOMIC_RMW_KIND))
    returned: Sequence[Value] = outputs()
    body: Region = region()

    syntax = _ParallelSyntax()
    implicit_terminator = Yield

    @property
    def induction_variables(self) -> Sequence[Value]:
        return self.body.entry.arguments

    @property
    def bounds(self) -> tuple[Bounds, Bounds]:
        """The lower and the upper ones."""
        split = self.lower_bounds_map.input_count
        return (
            _grouped(self.lower_bounds_map, self.lower_bounds_groups, self.operands[:split]),
            _grouped(self.upper_bounds_map, self.upper_bounds_groups, self.operands[split:]),
        )

    def is_speculatable(self) -> bool:
        return divides_safely([*self.lower_bounds_map.results, *self.upper_bounds_map.results])

    def verify_signature(self) -> None:
        sides = (self.lower_bounds_map, self.lower_bounds_groups), (self.upper_bounds_map, self.upper_bounds_groups)
        for map, counts in sides:
            require(len(counts) == len(self.steps), "expects as many lower and upper bounds as steps")
            require(sum(counts) == len(map.results), "expected {} to have {} results", map, sum(counts))
        require(len(self.operands) == sum(map.input_count for map, _ in sides), "expects an operand for each input")
        require(len(self.reductions) == len(self.results), "a reduction must be specified for each output")
        for kind, result in zip(self.reductions, self.results, strict=True):
            require(kind.applies_to(result.type), "result type cannot match reduction attribute")

    def verify(self) -> None:
        require_types("the induction variables", self.induction_variables, [ir.index] * len(self.steps))
        require_types("the yielded values", self.body.entry.terminator.operands, self.result_types)
        for _, dims, symbols in self.bounds:
            require_valid_inputs([*dims, *symbols], len(dims))


def _grouped(map: AffineMap, counts: Sequence[int], inputs: Sequence[Value]) -> Bounds:
    ends = zip(counts, accumulate(counts), strict=True)
    return [map.results[end - count : end] for count, end in ends], inputs[: map.dim_count], inputs[map.dim_count :]
