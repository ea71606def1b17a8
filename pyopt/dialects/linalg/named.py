"""Named ops. Each declares a formula and a scalar body, and all else follows from those."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, Final

from pyopt import ir, opdef
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.linalg.structured import IteratorType, Structured, Yield
from pyopt.dialects.linalg.syntax import parse_operands, spell_operands
from pyopt.ir import AffineExpr, AffineMap, Block, Builder, Origin, Region, Type, Value
from pyopt.opdef import SHAPED, TENSOR, operands
from pyopt.support.diagnostics import require
from pyopt.support.memo import memoized

MEMOIZED_MAPS: Final = "linalg.memoized_indexing_maps"


class Formula:
    """The loops in order, then the indices of each operand: `Formula("m n k", "m k", "k n", "m n")`.

    The i-th index of the form `x+k` is a sliding window, `x * strides[i] + k * dilations[i]`.
    The last operand is the destination, and loops that do not index it are reductions.
    """

    def __init__(self, loops: str, *operands: str) -> None:
        self.loops = loops.split()
        self.operands = [operand.split() for operand in operands]
        self.window_count = operands[0].count("+")
        self.iterators = tuple(
            IteratorType.PARALLEL if loop in self.operands[-1] else IteratorType.REDUCTION for loop in self.loops
        )

    @memoized
    def maps(self, strides: Sequence[int] = (), dilations: Sequence[int] = ()) -> tuple[AffineMap, ...]:
        dims = dict(zip(self.loops, ir.affine_dims(len(self.loops)), strict=True))
        steps = zip(strides, dilations, strict=True)

        def expr(index: str) -> AffineExpr:
            if index in dims:
                return dims[index]
            (position, offset), (stride, dilation) = index.split("+"), next(steps)
            return dims[position] * stride + dims[offset] * dilation

        return tuple(AffineMap.of(len(dims), map(expr, indices)) for indices in self.operands)


class Implied(Structured):
    """A structured op whose body follows from its operands' types, so that custom syntax leaves it out."""

    @classmethod
    def compute(cls, b: Builder, *scalars: Value) -> Value:
        raise NotImplementedError

    @classmethod
    def implied_body(cls, operand_types: Sequence[Type], loc: Origin) -> Block:
        b = Builder(Block([type.element for type in operand_types], loc), loc=loc)
        b.insert(Yield([cls.compute(b, *b.block.arguments)]))
        return b.block

    def _construct(self, values: Sequence[Any], /, *arguments: Any, **named: Any) -> None:
        super()._construct(values, *arguments, **named)
        self.regions[0].append(self.implied_body(ir.types_of(self.operands), self.operands[-1].loc))


class NamedSyntax(Directive):
    def parse(self, p: OpParser, draft: Draft) -> None:
        definition = draft.definition
        assert issubclass(definition, Named)
        p.attr_dict(draft)
        parse_operands(p, draft)
        p.attr_dict(draft)
        draft.result_types = p.arrow_types()
        types = [*draft.types.get("inputs", ()), *draft.types.get("outputs", ())]
        definition.require_operand_count(len(types))
        draft.bodies["body"] = [Region(definition.implied_body(types, draft.loc))]

    def print(self, p: OpPrinter, op: Named) -> None:
        p.write(p.attr_dict(op, [MEMOIZED_MAPS]) + spell_operands(p, op.inputs, op.outputs))
        p.write(p.arrow_types(op.result_types))


class Named(Implied):
    inputs: Sequence[Value] = operands()
    outputs: Sequence[Value] = operands(SHAPED)
    result_tensors: Sequence[Value] = opdef.outputs(TENSOR)
    body: Region = opdef.region()

    formula: ClassVar[Formula]

    syntax = NamedSyntax()

    @property
    def maps(self) -> Sequence[AffineMap]:
        return self.formula.maps()

    @property
    def iterators(self) -> Sequence[IteratorType]:
        return self.formula.iterators

    @property
    def destinations(self) -> Sequence[Value]:
        return self.outputs

    @classmethod
    def require_operand_count(cls, count: int) -> None:
        wanted = len(cls.formula.operands)
        require(count == wanted, "expects {} operands, but got {}", wanted, count)

    def verify_signature(self) -> None:
        self.require_operand_count(len(self.operands))
        require(len(self.outputs) == 1, "expects one destination, but got {}", len(self.outputs))
        super().verify_signature()

    def suggest_argument_names(self, region: Region) -> Sequence[str]:
        return ()
