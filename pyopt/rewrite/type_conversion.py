"""Changing the types of values, one op at a time. Casts bridge old and new until both sides have been converted."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Final

from pyopt.interfaces.branches import Branching
from pyopt.ir import Block, BlockArgument, Builder, Listener, Operation, Region, Type, Value, types_of
from pyopt.opdef import find_op
from pyopt.support.diagnostics import Invalid, require

_CAST: Final = "builtin.unrealized_conversion_cast"

TypeRule = Callable[[Type], Type | Sequence[Type] | None]
"""What a type becomes: one type, any number of them, or None if it cannot be converted."""


class TypeConverter:
    """A pattern gets its operands with `convert_value`, and gives its results back with `restore`."""

    def __init__(self, rule: TypeRule) -> None:
        self._rule = rule
        self._known: dict[Type, tuple[Type, ...]] = {}

    def expand(self, type: Type) -> tuple[Type, ...]:
        """Raises `Invalid` if there is no such conversion, which makes a pattern refuse."""
        if type not in self._known:
            found = self._rule(type)
            if found is None:
                raise Invalid(f"the type '{type}' cannot be converted")
            self._known[type] = (found,) if isinstance(found, Type) else tuple(found)
        return self._known[type]

    def expand_all(self, types: Iterable[Type]) -> list[Type]:
        return [each for type in types for each in self.expand(type)]

    def convert(self, type: Type) -> Type:
        """For a type that becomes exactly one."""
        types = self.expand(type)
        require(len(types) == 1, "the type '{}' becomes {} types, and not one", type, len(types))
        return types[0]

    def is_legal(self, type: Type) -> bool:
        return self.expand(type) == (type,)

    def expand_value(self, b: Builder, value: Value) -> Sequence[Value]:
        return self.bridge(b, [value], self.expand(value.type))

    def expand_values(self, b: Builder, values: Iterable[Value]) -> list[Value]:
        return [each for value in values for each in self.expand_value(b, value)]

    def convert_value(self, b: Builder, value: Value) -> Value:
        type = self.convert(value.type)
        return value if type is value.type else self.bridge(b, [value], (type,))[0]

    def restore(self, b: Builder, values: Sequence[Value], types: Iterable[Type]) -> list[Value]:
        """Values of the old types, given what those have become, for the users that are not converted yet."""
        restored: list[Value] = []
        start = 0
        for type in types:
            stop = start + len(self.expand(type))
            restored += self.bridge(b, values[start:stop], (type,))
            start = stop
        return restored

    def bridge(self, b: Builder, values: Sequence[Value], types: tuple[Type, ...]) -> Sequence[Value]:
        """The values as other types. Override it where a real op does that, and not a cast."""
        return cast_values(b, values, types)

    def convert_signature(self, b: Builder, block: Block) -> None:
        """Give a block arguments of the new types. Its ops go on seeing the old ones."""
        if all(map(self.is_legal, block.argument_types)):
            return
        arguments: list[BlockArgument] = []
        with b.at(block, block.first):
            for old in block.arguments:
                if self.is_legal(old.type):
                    arguments.append(old)
                    continue
                new = [BlockArgument(type, block, 0, old.loc) for type in self.expand(old.type)]
                arguments += new
                if old.users:
                    b.replace_uses(old, self.bridge(b, new, (old.type,))[0])
        b.set_arguments(block, arguments)

    def convert_region(self, b: Builder, region: Region) -> None:
        """Convert the signature of each block, and what the branches pass to it."""
        changing = [block for block in region.blocks if not all(map(self.is_legal, block.argument_types))]
        edges = [(Branching.required_of(edge.branch), edge) for block in changing for edge in block.incoming]
        for block in changing:
            self.convert_signature(b, block)
        for branching, (branch, k) in edges:
            branching.set_forwarded(k, self.expand_values(Builder.before(branch, b.listener), branching.forwarded(k)))
            b.modified(branch)


def cast_values(b: Builder, values: Sequence[Value], types: tuple[Type, ...]) -> Sequence[Value]:
    """Through an `unrealized_conversion_cast`, unless the values have those types, or come from a cast of such."""
    if (found := _before_casts(values, types)) is not None:
        return found
    kind = find_op(_CAST)
    assert kind
    return b.insert(kind.create(values, types)).results if types else ()


def reconcile_casts(root: Operation, listener: Listener | None = None) -> list[Operation]:
    """Remove the casts that undo each other or are unused, and return those that stay."""
    return reconcile([op for op in root.walk() if op.name == _CAST], listener)


def reconcile(casts: Sequence[Operation], listener: Listener | None = None) -> list[Operation]:
    """The same for these casts only."""
    casts = [cast for cast in casts if cast.block]
    given = set(casts)
    for cast in casts:
        found = _before_casts(cast.operands, types_of(cast.results))
        if found is not None and tuple(found) != cast.results:
            Builder.before(cast, listener).replace(cast, found)
    pending = list(casts)
    while pending:
        cast = pending.pop()
        if cast.block and not cast.is_used:
            pending += [value.op for value in cast.operands if value.op and value.op in given]
            Builder.before(cast, listener).erase(cast)
    return [cast for cast in casts if cast.block]


def _before_casts(values: Sequence[Value], types: tuple[Type, ...]) -> Sequence[Value] | None:
    """The values of these types from which a chain of casts, perhaps of none, leads to the given ones."""
    seen: set[Operation] = set()  # In a graph region, casts may form a cycle.
    while types_of(values) != types:
        cast = values[0].op if values else None
        if not cast or cast.name != _CAST or cast.results != tuple(values) or cast in seen:
            return None
        seen.add(cast)
        values = cast.operands
    return tuple(values)
