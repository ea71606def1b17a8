"""What an op's fields add up to: where each one is stored, and which types follow from which."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from operator import attrgetter
from typing import Any, Final

from pyopt import ir
from pyopt.ir import Attribute, Operation, Type, Value
from pyopt.opdef.constraints import Derived, SameType
from pyopt.opdef.fields import REQUIRED, Field, Group, Property, Storage
from pyopt.opdef.kinds import I32_ARRAY
from pyopt.support.diagnostics import Invalid, counted, require
from pyopt.support.memo import Memo, cached_property

SEGMENT_SIZES: Final = "operandSegmentSizes"

KnownTypes = Mapping[str, Sequence[Type]]


class Schema:
    def __init__(self, fields: Mapping[str, Field]) -> None:
        self.fields = fields
        groups = [field for field in fields.values() if isinstance(field, Group)]
        self.operands, self.results, self.regions, self.successors = (
            [group for group in groups if group.storage == storage]
            for storage in ("operands", "results", "regions", "successors")
        )
        self.props = {field.key: field for field in fields.values() if isinstance(field, Property)}
        self.defaults = {
            key: field.default_attribute
            for key, field in self.props.items()
            if field.default_attribute and not field.is_implied
        }
        self.has_segments = sum(group.arity != "one" for group in self.operands) > 1
        """Whether a property records how many operands each field has."""
        self.keys = frozenset([*self.props, SEGMENT_SIZES] if self.has_segments else self.props)

    @cached_property
    def parameters(self) -> set[str]:
        return {name for name, field in self.fields.items() if field.init}

    @cached_property
    def positional(self) -> list[str]:
        """The constructor's positional parameters."""
        return [name for name, field in self.fields.items() if field.init and not field.kw_only]

    @cached_property
    def optional(self) -> dict[str, Any]:
        """The constructor's defaults."""
        return {name: field.default for name, field in self.fields.items() if field.default is not REQUIRED}

    @cached_property
    def calls(self) -> Memo[tuple[Any, ...], list[tuple[int, str]] | None]:
        """By the number of positional arguments and then the keywords: each position's field, if the call is right."""

        def bind(call: tuple[Any, ...]) -> list[tuple[int, str]] | None:
            count, *keywords = call
            names = self.positional[:count]
            if len(names) < count or not set(names).isdisjoint(keywords):
                return None
            return list(enumerate(names)) if {*names, *keywords, *self.optional} == self.parameters else None

        return Memo(bind)

    def groups(self, storage: Storage) -> list[Group]:
        groups: list[Group] = getattr(self, storage)
        return groups

    def sizes(self, op: Operation, storage: Storage) -> tuple[int, ...]:
        """How many items each field of this storage has. Without a record, variadic fields share evenly."""
        if storage == "operands" and self.has_segments:
            record = op.props[SEGMENT_SIZES]
            assert isinstance(record, ir.DenseArrayAttr)
            return record.values
        return _even_sizes(self, storage, len(getattr(op, storage)))

    def split(self, op: Operation, storage: Storage) -> dict[str, Sequence[Any]]:
        """The items of each field of this storage."""
        items, sizes = getattr(op, storage), self.sizes(op, storage)
        ends = accumulate(sizes)
        return {
            group.name: items[end - size : end]
            for group, size, end in zip(self.groups(storage), sizes, ends, strict=True)
        }

    def positions(self, op: Operation, name: str) -> range:
        """Where the operands of one field lie."""
        sizes, k = self.sizes(op, "operands"), [group.name for group in self.operands].index(name)
        return range(sum(sizes[:k]), sum(sizes[: k + 1]))

    def store_operands(self, groups: Sequence[Sequence[Any]], props: dict[str, Attribute]) -> list[Any]:
        """Flatten the operands of each field, and record their counts in `props` if need be."""
        if self.has_segments:
            props[SEGMENT_SIZES] = segment_sizes(*map(len, groups))
        items: list[Any] = []
        for group in groups:
            items += group
        return items

    def encode(self, given: Mapping[str, Any]) -> dict[str, Attribute]:
        """The properties for a constructor's arguments."""
        props = {}
        for key, field in self.props.items():
            value = given[field.name]
            attribute = field.default_attribute if value is field.default else field.encode(value)
            if attribute and not (field.is_implied and attribute is field.default_attribute):
                props[key] = attribute
        return props

    def accessor(self, field: Field) -> property:
        if isinstance(field, Property):
            return property(field.read, field.write)
        assert isinstance(field, Group)
        storage, groups, stored = field.storage, self.groups(field.storage), attrgetter(field.storage)
        k = groups.index(field)
        variadic = [position for position, group in enumerate(groups) if group.arity != "one"]

        def place(layout: ir.DenseArrayAttr | int) -> slice:
            """Where the field lies, given the record of all sizes or else the number of all items."""
            sizes = _even_sizes(self, storage, layout) if isinstance(layout, int) else layout.values
            return slice(sum(sizes[:k]), sum(sizes[: k + 1]))

        places: Memo[Any, slice] = Memo(place)

        def segment(op: Operation) -> Any:
            return tuple(op.operands[places[op.props[SEGMENT_SIZES]]])

        def share(op: Operation) -> Any:
            return tuple(stored(op)[places[len(stored(op))]])

        def write(op: Operation, new: Any) -> None:
            assert storage == "operands", "only operands and properties can be assigned"
            props, fields = dict(op.props), self.split(op, storage) | {field.name: as_items(field, new)}
            op.set_operands(self.store_operands(list(fields.values()), props))
            op.props = props

        items = segment if storage == "operands" and self.has_segments else share
        if field.arity == "many":
            return property((lambda op: tuple(stored(op))) if len(groups) == 1 else items, write)
        if variadic and variadic[0] <= k:
            return property(lambda op: next(iter(items(op)), None), write)
        if storage == "results":
            return property(lambda op: op.results[k], write)
        return property((lambda op: op.operands[k]) if storage == "operands" else lambda op: stored(op)[k], write)

    def infer(self, field: Group, known: KnownTypes) -> Type | Sequence[Type] | None:
        """The type that the field's constraint demands, given the types of some other fields."""
        constraint = field.constraint
        if constraint.exact:
            return constraint.exact
        if isinstance(constraint, SameType):
            for name in self._same_type[constraint]:
                if types := known.get(name):
                    return types[0]
        elif isinstance(constraint, Derived):
            source = self.fields[constraint.source]
            assert isinstance(source, Group)
            found = known[source.name] if source.name in known else self.infer(source, known)
            if found:
                found = found if isinstance(found, Type) else found[0]
                require(
                    source.constraint.accepts(found),
                    "'{}' must be {}, but got '{}'",
                    source.name,
                    source.constraint.summary,
                    found,
                )
                return constraint.derive(found)
        return None

    def infer_results(self, known: KnownTypes) -> list[Type] | None:
        """The types of all results, where they are known or their constraints settle them."""
        types: list[Type] = []
        for field in self.results:
            if field.name in known:
                types += known[field.name]
            elif field.arity != "optional":
                found = self.infer(field, known)
                if found is None or (isinstance(found, Type) and field.arity == "many"):
                    return None
                types += [found] if isinstance(found, Type) else found
        return types

    @lru_cache(maxsize=1024)  # noqa: B019 (a schema lives as long as its class)
    def results_for(self, *operand_types: tuple[Type, ...]) -> Sequence[Type] | None:
        """The same, given the types of each operand field."""
        return self.infer_results(
            {field.name: types for field, types in zip(self.operands, operand_types, strict=True)}
        )

    @cached_property
    def _dependent(self) -> list[Group]:
        return [field for field in self.operands + self.results if isinstance(field.constraint, SameType | Derived)]

    @cached_property
    def _same_type(self) -> dict[SameType, list[str]]:
        found: dict[SameType, list[str]] = {}
        for group in self.operands + self.results:
            if isinstance(group.constraint, SameType):
                found.setdefault(group.constraint, []).append(group.name)
        return found

    def check_inputs(self, op: Operation) -> None:
        """Check the properties and operands against their declarations."""
        if not self.keys.issuperset(op.props):
            raise Invalid(f"has no property named '{next(key for key in op.props if key not in self.keys)}'")
        for key, field in self.props.items():
            if (attribute := op.props.get(key)) is None:
                require(field.default is not REQUIRED, "requires attribute '{}'", key)
            elif not field.kind.accepts(attribute):
                raise Invalid(f"attribute '{key}' must be {field.kind.summary}, but got {attribute}")
        if self.operands or op.operands:
            record = op.props.get(SEGMENT_SIZES) if self.has_segments else None
            _check_types(op.operands, _owners(self, "operands", len(op.operands), record))

    def check(self, op: Operation) -> None:
        """Check all that the fields declare."""
        self.check_inputs(op)
        _check_types(op.results, _owners(self, "results", len(op.results)))
        if op.regions or op.successors or self.regions or self.successors:
            _owners(self, "regions", len(op.regions))
            _owners(self, "successors", len(op.successors))
        if self._dependent:
            self._check_dependent_types(op)

    def _check_dependent_types(self, op: Operation) -> None:
        values = self.split(op, "operands") | self.split(op, "results")
        known = {name: ir.types_of(each) for name, each in values.items()}
        for field in self._dependent:
            if (wanted := self.infer(field, known)) is None:
                continue
            actual = known[field.name]
            wanted = [wanted] * len(actual) if isinstance(wanted, Type) else list(wanted)
            if list(actual) != wanted:
                spell = ir.Speller().list
                raise Invalid(f"'{field.name}' must have type '{spell(wanted)}', but has '{spell(actual)}'")


def _check_types(values: Sequence[Value], fields: Sequence[Group]) -> None:
    for k, field in enumerate(fields):
        if not field.constraint.accepts(type := values[k].type):
            raise Invalid(f"{field.storage[:-1]} #{k} must be {field.constraint.summary}, but got '{type}'")


@cache
def _even_sizes(schema: Schema, storage: Storage, count: int) -> tuple[int, ...]:
    groups = schema.groups(storage)
    fixed = sum(group.arity == "one" for group in groups)
    share = max(count - fixed, 0) // max(len(groups) - fixed, 1)
    return tuple(1 if group.arity == "one" else share for group in groups)


@cache
def _owners(schema: Schema, storage: Storage, count: int, record: Attribute | None = None) -> list[Group]:
    """The field to which each of so many items belongs. Raises `Invalid` if they do not fit the fields."""
    groups, sizes = schema.groups(storage), _even_sizes(schema, storage, count)
    if storage == "operands" and schema.has_segments:
        sizes = I32_ARRAY.decode(record) if isinstance(record, ir.DenseArrayAttr) and I32_ARRAY.accepts(record) else ()
        is_whole = len(sizes) == len(groups) and min(sizes) >= 0
        require(is_whole, "requires attribute '{}' with {} sizes", SEGMENT_SIZES, len(groups))
    if sum(sizes) != count:
        may_be_more = count < sum(sizes) == sum(group.arity == "one" for group in groups) < len(groups)
        bound = "at least " if may_be_more else ""
        raise Invalid(f"expected {bound}{counted(sum(sizes), storage[:-1])}, but found {count}")
    for group, size in zip(groups, sizes, strict=True):
        fits = group.arity == "many" or size == 1 or (size == 0 and group.arity == "optional")
        require(fits, "'{}' cannot be {} values", group.name, size)
    return [group for group, size in zip(groups, sizes, strict=True) for _ in range(size)]


def as_items(field: Group, given: Any) -> Sequence[Value]:
    """What a constructor or an assignment gave for a field, as a sequence."""
    return tuple(given) if field.arity == "many" else () if given is None else (given,)


@cache
def segment_sizes(*sizes: int) -> Attribute:
    return I32_ARRAY.encode(sizes)
