"""Named ops. Each declares a formula and a scalar computation, and all else follows from those."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from functools import partial
from typing import Any, ClassVar, Final

from pyopt import ir, opdef
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.linalg.scalars import Scalar
from pyopt.dialects.linalg.structured import DESTINATION, IteratorType, Structured, Yield, iterators_of
from pyopt.dialects.linalg.syntax import parse_operands, spell_operands
from pyopt.ir import AffineExpr, AffineMap, Attribute, Attributes, Block, Builder, Origin, Region, Type, Value
from pyopt.opdef import AFFINE_MAP, TENSOR, ArrayKind, DialectEnum, ImpliedBody, operands
from pyopt.support.diagnostics import require
from pyopt.support.memo import memoized

MEMOIZED_MAPS: Final = "linalg.memoized_indexing_maps"
MAPS: Final = ArrayKind(AFFINE_MAP)


class TypeFn(Enum):
    """How an op reads the integers that it converts."""

    SIGNED = "cast_signed"
    UNSIGNED = "cast_unsigned"


TYPE_FN: Final = DialectEnum(TypeFn, "#linalg.type_fn")


class Formula:
    """The loops in order, then the indices of each operand: `Formula("m n k", "m k", "k n", "m n")`.

    The i-th index of the form `x+k` is a sliding window, `x * strides[i] + k * dilations[i]`.
    The last operand is the destination, and loops that do not index it are reductions.
    """

    def __init__(self, loops: str, *operands: str) -> None:
        self.loops = loops.split()
        self.operands = [operand.split() for operand in operands]
        self.window_count = operands[0].count("+")
        reductions = [k for k, loop in enumerate(self.loops) if loop not in self.operands[-1]]
        self.iterators = tuple(iterators_of(len(self.loops), reductions))

    def with_zero_points(self) -> Formula:
        """The formula of the quantized op, which takes a scalar for each input."""
        *inputs, output = map(" ".join, self.operands)
        return Formula(" ".join(self.loops), *inputs, *[""] * len(inputs), output)

    @memoized
    def maps(self, strides: Sequence[int] = (), dilations: Sequence[int] = ()) -> tuple[AffineMap, ...]:
        dims = dict(zip(self.loops, ir.affine_dims(len(self.loops)), strict=True))
        steps = zip(strides, dilations, strict=True)

        def expr(index: str) -> AffineExpr:
            if index in dims:
                return dims[index]
            (position, offset), (stride, dilation) = index.split("+"), next(steps, (1, 1))
            return dims[position] * stride + dims[offset] * dilation

        return tuple(AffineMap.of(len(dims), map(expr, indices)) for indices in self.operands)


class Implied(Structured, traits=(ImpliedBody,)):
    """A structured op whose body follows from its types and properties, so that custom syntax leaves it out."""

    compute: ClassVar[Scalar]
    """Takes the element of each operand. If the op has a `cast` property, it also takes `unsigned`."""

    @classmethod
    def operand_count(cls, props: Attributes) -> int:
        raise NotImplementedError

    @classmethod
    def computation(cls, props: Attributes) -> Scalar:
        is_unsigned = props.get("cast") is TYPE_FN.encode(TypeFn.UNSIGNED)
        return partial(cls.compute, unsigned=True) if is_unsigned else cls.compute

    @classmethod
    def implied_body(cls, operand_types: Sequence[Type], props: Attributes, loc: Origin) -> Block:
        elements = [type if isinstance(type, ir.VectorType) else type.element for type in operand_types]
        return ir.clone_flat(cls._model_body(tuple(props.items()), *elements), loc)

    @classmethod
    @memoized
    def _model_body(cls, entries: tuple[tuple[str, Attribute], ...], *elements: Type) -> Block:
        props = dict(entries)
        cls._require_operand_count(len(elements), props)
        b = Builder(Block(elements))
        b.insert(Yield([cls.computation(props)(b, *b.block.arguments)]))
        return b.block

    @classmethod
    def _require_operand_count(cls, count: int, props: Attributes) -> None:
        wanted = cls.operand_count(props)
        require(count == wanted, "expects {} operands, but got {}", wanted, count)

    def _construct(self, values: Sequence[Any], named: dict[str, Any], types: Sequence[Type] | None) -> None:
        super()._construct(values, named, types)
        self.regions[0].append(self.implied_body(ir.types_of(self.operands), self.props, self.operands[-1].loc))

    def verify_signature(self) -> None:
        self._require_operand_count(len(self.operands), self.props)
        require(len(self.destinations) == 1, "expects one destination, but got {}", len(self.destinations))
        super().verify_signature()

    def suggest_argument_names(self, region: Region) -> Sequence[str]:
        return ()


class NamedSyntax(Directive):
    """`{attributes} ins(...) outs(...) -> types`. A subclass may put its `fields` before that."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        definition = draft.definition
        assert issubclass(definition, Named)
        types = parse_operands(p, draft)
        p.attr_dict(draft)
        draft.result_types = p.arrow_types()
        draft.bodies["body"] = [Region(definition.implied_body(types, draft.props, draft.loc))]

    def print(self, p: OpPrinter, op: Named) -> None:
        p.write(p.attr_dict(op, [MEMOIZED_MAPS, *self.fields]) + spell_operands(p, op.inputs, op.outputs))
        p.write(p.arrow_types(op.result_types))


class RemappedSyntax(NamedSyntax):
    """Starts with `indexing_maps = [...]`, unless the op has its `default_maps`."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        if p.accept("indexing_maps"):
            p.expect("=")
            draft.take_attributes({"indexing_maps": p.attribute()})
        super().parse(p, draft)

    def print(self, p: OpPrinter, op: Named) -> None:
        if op.maps != op.default_maps:
            p.write(f" indexing_maps = {p(op.props['indexing_maps'])}")
        super().print(p, op)


class Named(Implied):
    inputs: Sequence[Value] = operands()
    outputs: Sequence[Value] = operands(DESTINATION)
    result_tensors: Sequence[Value] = opdef.outputs(TENSOR)
    body: Region = opdef.region()

    syntax = NamedSyntax()

    @property
    def default_maps(self) -> Sequence[AffineMap]:
        """The maps of an op that is given none."""
        raise NotImplementedError

    @property
    def maps(self) -> Sequence[AffineMap]:
        return self.default_maps

    @property
    def destinations(self) -> Sequence[Value]:
        return self.outputs


class Formulaic(Named):
    """A named op whose operands have fixed ranks."""

    formula: ClassVar[Formula]

    @classmethod
    def operand_count(cls, props: Attributes) -> int:
        return len(cls.formula.operands)

    @property
    def default_maps(self) -> Sequence[AffineMap]:
        return self.formula.maps()

    @property
    def iterators(self) -> Sequence[IteratorType]:
        return self.formula.iterators

    def generic_attrs(self) -> Attributes:
        """mlir-opt caches the maps that no property holds in an attribute, which its generic syntax shows."""
        if "indexing_maps" in self.schema.props:
            return self.attrs
        return {**self.attrs, MEMOIZED_MAPS: ir.ArrayAttr(tuple(self.maps))}
