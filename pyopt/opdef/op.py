"""The base of every defined op."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, dataclass_transform

from pyopt.ir import (
    NO_ATTRIBUTES,
    UNKNOWN,
    Attribute,
    Attributes,
    Operation,
    Region,
    Symbols,
    Trait,
    Type,
    Value,
    types_of,
)
from pyopt.opdef import fields
from pyopt.opdef.fields import Access, Field
from pyopt.opdef.schema import Schema, as_items

FoldResult = Value | Attribute | Sequence[Value | Attribute] | None


class Effect(NamedTuple):
    access: Access
    value: Value | None = None
    """The buffer, where that is known."""
    on_stack: bool = False
    """Whether what is allocated ends with the nearest `AllocationScope`, and must not be freed."""


def _result_view(view: Any, *, default: Any, kw_only: bool) -> Any:
    """A keyword of every constructor, which also reads as a property."""
    return property(view)


class _Signature:
    """What `inspect.signature` finds on an op's class. It is worked out only if someone asks."""

    def __get__(self, op: Op | None, kind: type[Op]) -> object:
        from pyopt.opdef.signatures import signature_of

        return signature_of(kind, kind.schema)


@dataclass_transform(
    eq_default=False,
    field_specifiers=(
        fields.operand,
        fields.operands,
        fields.output,
        fields.outputs,
        fields.prop,
        fields.region,
        fields.regions,
        fields.successor,
        fields.successors,
        _result_view,
    ),
)
class _Declared(Operation):
    """Tells type checkers that the fields of a subclass make its constructor."""

    __slots__ = ()


class Op(_Declared):
    """An op with a definition. Its fields yield its constructor, accessors and basic verifier.

    A class with a `name` is an op; one without is a family that shares fields, traits or syntax.
    """

    result_type: Type = _result_view(lambda op: op.results[0].type, default=None, kw_only=True)
    result_types: Sequence[Type] = _result_view(lambda op: types_of(op.results), default=None, kw_only=True)

    schema: ClassVar[Schema] = Schema({})
    __signature__ = _Signature()

    syntax: ClassVar[object] = None
    """A format string, or one `Directive` for the whole op. Without either, the op has only generic syntax."""

    directives: ClassVar[Sequence[type]] = ()
    """The classes that the format string names in `custom<...>`."""

    implicit_terminator: ClassVar[type[Op] | None] = None
    """The op that ends each region. Custom syntax may leave it out."""

    default_dialect: ClassVar[str] = ""
    """The dialect whose prefix is dropped from the ops directly inside."""

    result_names: ClassVar[Sequence[str]] = ()
    """What the printer calls the first results, in place of numbers."""

    def __init_subclass__(cls, *, name: str | None = None, traits: Sequence[type[Trait]] = ()) -> None:
        if name:
            cls.name = name
        bases = [base for base in reversed(cls.__bases__) if issubclass(base, Op)]
        implied = [each for trait in traits for each in trait.__mro__ if issubclass(each, Trait)]
        cls.traits = frozenset(implied).union(*(base.traits for base in bases))
        own = {key: field for key, field in vars(cls).items() if isinstance(field, Field)}
        if taken := [key for key in own if hasattr(Op, key) or key == "name"]:
            raise TypeError(f"{cls.__name__} cannot have a field named '{taken[0]}': every op has that attribute")
        if own or len(bases) > 1:
            cls.schema = Schema({key: field for base in bases for key, field in base.schema.fields.items()} | own)
            for key, field in cls.schema.fields.items():
                setattr(cls, key, cls.schema.accessor(field))

    if not TYPE_CHECKING:

        def __init__(self, *values: Any, result_type: Any = None, result_types: Any = None, **named: Any) -> None:
            self._construct(values, named, [result_type] if result_type else result_types)

    def _construct(self, values: Sequence[Any], named: dict[str, Any], types: Sequence[Type] | None) -> None:
        schema = self.schema
        if (names := schema.calls[len(values), *named]) is None:
            from pyopt.opdef.signatures import misuse

            raise misuse(type(self), schema, len(values), named)
        given = {**schema.optional, **named}
        for k, name in names:
            given[name] = values[k]
        props = schema.encode(given) if schema.props else {}
        groups = []
        for field in schema.operands:
            groups.append(as_items(field, given[field.name]))
        operands = schema.store_operands(groups, props)
        blocks: list[Any] = []
        for field in schema.successors:
            blocks += as_items(field, given[field.name])
        regions = [Region() for field in schema.regions if field.arity == "one"] if schema.regions else ()
        self._assemble(operands, props or NO_ATTRIBUTES, NO_ATTRIBUTES, tuple(regions), tuple(blocks), UNKNOWN)
        if types is None and (types := self.infer_result_types()) is None:
            types = schema.results_for(*map(types_of, groups))
        if types is None:
            raise TypeError(f"{type(self).__name__} needs result_type or result_types")
        self.set_result_types(types)

    def infer_result_types(self) -> Sequence[Type] | None:
        """The result types, where the operands and properties settle them and no constraint says how."""
        return None

    def verify_signature(self) -> None:
        """Raise `Invalid` if the op's types and properties do not fit together.

        Look at nothing else: the verdict is reused for every op of this class with the same ones.
        """

    def verify(self) -> None:
        """Raise `Invalid` if regions, surroundings or the operands' origins are wrong. Runs after all signatures."""

    def verify_symbols(self, symbols: Symbols) -> None:
        """Raise `Invalid` if the op does not fit the symbols that it names."""

    def fold(self) -> FoldResult:
        """Existing values or constants that equal the results. To report a change in place, return the op's own."""
        return None

    def effects(self) -> Sequence[Effect] | None:
        """What the op itself does to memory, leaving aside its regions. None means anything at all."""
        accessed = [field for field in self.schema.operands + self.schema.results if field.access]
        effects = [
            Effect(field.access, value) for field in accessed for value in as_items(field, getattr(self, field.name))
        ]
        return effects if accessed else None

    def suggest_result_names(self) -> Sequence[str]:
        return self.result_names

    def suggest_argument_names(self, region: Region) -> Sequence[str]:
        return ()

    def generic_attrs(self) -> Attributes:
        """The discardable attributes as generic syntax shows them."""
        return self.attrs
