"""`linalg.map` and `linalg.reduce`, whose loops are implied. A body of one op has a short form: `{ arith.addf }`."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir, opdef
from pyopt.asm import Directive, Draft, OpParser, OpPrinter, Parsing, Printing
from pyopt.dialects import arith
from pyopt.dialects.linalg.structured import RANKED_DESTINATION, IteratorType, Payload, Structured, Yield, iterators_of
from pyopt.dialects.linalg.syntax import parse_dimensions, parse_operands, spell_dimensions, spell_operands
from pyopt.ir import AffineMap, Attributes, Block, Builder, Operation, Region, Type, Value
from pyopt.opdef import I64_ARRAY, TENSOR, find_dialect, find_op, operand, operands, prop
from pyopt.support.diagnostics import require


class _PayloadSyntax(Directive):
    """What comes after the short form, and before the body, is up to the op."""

    def parse_signature(self, p: OpParser, draft: Draft) -> list[Type]:
        """Returns the types of all operands."""
        raise NotImplementedError

    def spell_signature(self, p: OpPrinter, op: Structured) -> str:
        return spell_operands(p, op.sources, op.destinations)

    def payload_operands(self, body: Block) -> Sequence[Value]:
        raise NotImplementedError

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        payload = _parse_payload(p) if p.accept("{") else None
        types = self.parse_signature(p, draft)
        p.attr_dict(draft)
        field = draft.definition.schema.regions[0].name
        if payload is None:
            yield draft.region(field, p.bracketed("(", p.argument) if p.at("(") else ())
            return
        require(types, "expects operands")
        b = Builder(Block([type.element for type in types], draft.loc), loc=draft.loc)
        b.insert(Yield([b(_make_payload(*payload, self.payload_operands(b.block), types[-1].element))]))
        draft.bodies[field] = [Region(b.block)]

    def print(self, p: OpPrinter, op: Structured) -> Printing:
        body = op.scalar_body
        payload = self._only_op(body)
        p.write(f" {{ {payload.name}{p.dictionary(_shown_attributes(payload))} }}" if payload else "")
        p.write(self.spell_signature(p, op) + p.attr_dict(op, self.fields))
        if not payload:
            p.indent += "  "
            p.write(f"{p.newline}({', '.join(map(p.argument, body.arguments))}) ")
            yield p.region(op.regions[0], arguments=False)
            p.indent = p.indent[:-2]

    def _only_op(self, body: Block) -> Operation | None:
        """The op that the short form would name, if reading that back would give this body."""
        op, terminator = body.first, body.terminator
        if not op or op.next is not terminator or op.regions or len(op.results) != 1:
            return None
        is_direct = op.operands == self.payload_operands(body) and tuple(terminator.operands) == op.results
        return op if op.operands and is_direct else None


def _parse_payload(p: OpParser) -> tuple[str, Attributes]:
    start, name = p.position, p.keyword()
    dialect = find_dialect(name.partition(".")[0])
    if not find_op(name) and not (dialect.is_partial if dialect else p.allow_unregistered):
        raise p.error(f"unknown op '{name}'", start)
    attributes = p.optional_dictionary()
    p.expect("}")
    return name, attributes


def _make_payload(name: str, attributes: Attributes, operands: Sequence[Value], type: Type) -> Operation:
    if definition := find_op(name):
        keys = definition.schema.keys
        props = {**definition.schema.defaults, **{key: attributes[key] for key in attributes if key in keys}}
        attrs = {key: attributes[key] for key in attributes if key not in keys}
        return definition.create(operands, [type], props, attrs=attrs)
    op = ir.UnregisteredOp.create(operands, [type], attrs=attributes)
    op.name, op.properties = name, None
    return op


def _shown_attributes(payload: Operation) -> Attributes:
    no_flags = arith.FAST_MATH.encode(arith.FastMath.NONE)
    return {key: value for key, value in {**payload.props, **payload.attrs}.items() if value is not no_flags}


class WithPayload(Structured):
    def suggest_argument_names(self, region: Region) -> Sequence[str]:
        return ["in"] * len(self.sources) + ["init"] * len(self.destinations)


class _MapSyntax(_PayloadSyntax):
    def parse_signature(self, p: OpParser, draft: Draft) -> list[Type]:
        types = parse_operands(p, draft, "inputs", "init")
        require(len(draft.types["init"]) == 1, "expects one destination")
        return types

    def payload_operands(self, body: Block) -> Sequence[Value]:
        return body.arguments[:-1]


class Map(WithPayload, name="linalg.map"):
    """Computes each element from those at the same place in inputs of the same shape."""

    inputs: Sequence[Value] = operands(RANKED_DESTINATION)
    init: Value = operand(RANKED_DESTINATION)
    result: Sequence[Value] = opdef.outputs(TENSOR)
    mapper: Region = opdef.region()

    syntax = _MapSyntax()
    result_names = ("mapped",)

    @property
    def maps(self) -> Sequence[AffineMap]:
        return [AffineMap.identity(self.init.rank)] * len(self.operands)

    @property
    def destinations(self) -> Sequence[Value]:
        return (self.init,)

    def verify_signature(self) -> None:
        for value in self.inputs:
            require(value.shape == self.init.shape, "expected {} to have the shape of {}", value.type, self.init.type)
        super().verify_signature()


class _ReduceSyntax(_PayloadSyntax):
    def parse_signature(self, p: OpParser, draft: Draft) -> list[Type]:
        types = parse_operands(p, draft, "inputs", "inits")
        require(len(types) == 2 * len(draft.types["inits"]), "expects as many inputs as destinations")
        draft.names["arguments"], draft.types["arguments"] = [*draft.names["inputs"], *draft.names["inits"]], types
        parse_dimensions(p, draft, "dimensions")
        return types

    def spell_signature(self, p: OpPrinter, op: Structured) -> str:
        assert isinstance(op, Reduce)
        return super().spell_signature(p, op) + spell_dimensions("dimensions", op.dimensions)

    def payload_operands(self, body: Block) -> Sequence[Value]:
        return body.arguments[-1:] + body.arguments[:-1]


class Reduce(WithPayload, name="linalg.reduce"):
    """Combines the elements along some dimensions. The first half of its operands are inputs."""

    arguments: Sequence[Value] = operands(RANKED_DESTINATION)
    dimensions: Sequence[int] = prop(I64_ARRAY)
    reduced: Sequence[Value] = opdef.outputs(TENSOR)
    combiner: Region = opdef.region()

    syntax = _ReduceSyntax("dimensions")
    result_names = ("reduced",)

    @property
    def maps(self) -> Sequence[AffineMap]:
        rank, count = self.operands[0].rank, len(self.destinations)
        kept = AffineMap.projection(rank, (dim for dim in range(rank) if dim not in self.dimensions))
        return [AffineMap.identity(rank)] * count + [kept] * count

    @property
    def iterators(self) -> Sequence[IteratorType]:
        return iterators_of(self.operands[0].rank, self.dimensions)

    @property
    def destinations(self) -> Sequence[Value]:
        return self.operands[len(self.operands) // 2 :]

    def verify_signature(self) -> None:
        require(self.operands and len(self.operands) % 2 == 0, "expects as many inputs as destinations")
        shape = self.operands[0].shape
        require(all(value.shape == shape for value in self.sources), "expects all inputs to have the same shapes")
        in_order = [dim for dim in range(len(shape)) if dim in self.dimensions]
        require(list(self.dimensions) == in_order, "dimensions must be those of the input, in increasing order")
        kept = tuple(size for dim, size in enumerate(shape) if dim not in in_order)
        for value in self.destinations:
            require(value.shape == kept, "{} is not the shape of the input less the reduced dimensions", value.type)
        super().verify_signature()


def reduce(
    b: Builder, inputs: Sequence[Value], inits: Sequence[Value], dimensions: Sequence[int], payload: Payload
) -> Reduce:
    op = Reduce([*inputs, *inits], dimensions)
    op.build_body(b, payload)
    return b.insert(op)
