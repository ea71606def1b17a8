"""Kinds of property: which attributes one may hold, what Python sees, and how a format string spells it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from math import inf
from typing import Any, Final, Generic, TypeVar

from pyopt import ir
from pyopt.ir import Attribute, Speller, Type
from pyopt.opdef.constraints import ANY, Constraint
from pyopt.opdef.reader import Reader
from pyopt.support.memo import Memo
from pyopt.support.strings import quote

T = TypeVar("T")
A = TypeVar("A", bound=Attribute)


class Kind(Generic[T]):
    summary: str
    opener: str = ""
    """What the spelling starts with, where an optional group needs to know."""

    def accepts(self, attribute: Attribute) -> bool:
        raise NotImplementedError

    def decode(self, attribute: Any) -> T:
        raise NotImplementedError

    def encode(self, value: T) -> Attribute | None:
        """None if the value is expressed by leaving the property out."""
        raise NotImplementedError

    def parse(self, reader: Reader) -> Attribute:
        return reader.attribute()

    def spell(self, attribute: Attribute, spell: Speller) -> str:
        return spell(attribute)

    def is_next(self, reader: Reader) -> bool:
        return reader.at(self.opener)


class AttributeKind(Kind[A]):
    """Python sees the attribute itself."""

    def __init__(self, summary: str, of: type[A], holds: Callable[[A], bool] = lambda _: True) -> None:
        self.summary, self._class, self._holds = summary, of, holds

    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, self._class) and self._holds(attribute)

    def decode(self, attribute: A) -> A:
        return attribute

    def encode(self, value: A) -> Attribute:
        return value


class IntegerKind(Kind[int]):
    def __init__(
        self, type: Type, *, at_least: int | None = None, at_most: int | None = None, power_of_two: bool = False
    ) -> None:
        bounds = " and".join(f" at {word} {n}" for word, n in (("least", at_least), ("most", at_most)) if n is not None)
        self.summary = f"an {type} {'power of two' if power_of_two else 'integer'}{bounds and f' of{bounds}'}"
        self._type, self._is_power_of_two = type, power_of_two
        self._minimum, self._maximum = -inf if at_least is None else at_least, inf if at_most is None else at_most

    def accepts(self, attribute: Attribute) -> bool:
        if not isinstance(attribute, ir.IntegerAttr) or attribute.type is not self._type:
            return False
        if self._is_power_of_two and (attribute.value < 0 or attribute.value.bit_count() != 1):
            return False
        return self._minimum <= attribute.value <= self._maximum

    def decode(self, attribute: ir.IntegerAttr) -> int:
        return bool(attribute.value) if self._type is ir.i1 else attribute.value

    def encode(self, value: int) -> Attribute:
        return ir.IntegerAttr(value, self._type)

    def parse(self, reader: Reader) -> Attribute:
        return reader.attribute() if self._type is ir.i1 else self.encode(reader.integer_of(self._type))

    def spell(self, attribute: Attribute, spell: Speller) -> str:
        return spell(attribute).partition(" : ")[0]


class UnitKind(Kind[bool]):
    summary = "a unit attribute"

    def accepts(self, attribute: Attribute) -> bool:
        return attribute is ir.UNIT

    def decode(self, attribute: Attribute) -> bool:
        return True

    def encode(self, value: bool) -> Attribute | None:
        return ir.UNIT if value else None


class StringKind(Kind[str]):
    summary, opener = "a string", '"'

    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, ir.StringAttr)

    def decode(self, attribute: ir.StringAttr) -> str:
        return attribute.value

    def encode(self, value: str) -> Attribute:
        return ir.StringAttr(value)

    def parse(self, reader: Reader) -> Attribute:
        return self.encode(reader.string())

    def spell(self, attribute: Any, spell: Speller) -> str:
        return quote(attribute.value)


class SymbolNameKind(StringKind):
    """The name that an op defines: a string, spelled `@name`."""

    opener = "@"

    def parse(self, reader: Reader) -> Attribute:
        return self.encode(reader.symbol_name())

    def spell(self, attribute: Any, spell: Speller) -> str:
        return spell(ir.SymbolRefAttr(attribute.value))


class SymbolUseKind(Kind[str]):
    summary, opener = "a flat symbol reference", "@"

    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, ir.SymbolRefAttr) and not attribute.nested

    def decode(self, attribute: ir.SymbolRefAttr) -> str:
        return attribute.root

    def encode(self, value: str) -> Attribute:
        return ir.SymbolRefAttr(value)


class DenseArrayKind(Kind[Sequence[int]]):
    """`array<i64: 1, 2>`, spelled `[1, 2]`. Python sees a tuple."""

    opener = "["

    def __init__(self, element: Type, *, length: int | None = None) -> None:
        self.summary = f"an array<{element}>" + (f" of {length} elements" if length is not None else "")
        self._element, self._length = element, length

    def accepts(self, attribute: Attribute) -> bool:
        if not isinstance(attribute, ir.DenseArrayAttr) or attribute.element is not self._element:
            return False
        return self._length in (None, len(attribute.values))

    def decode(self, attribute: ir.DenseArrayAttr) -> tuple[int, ...]:
        return attribute.values

    def encode(self, value: Sequence[int]) -> Attribute:
        return ir.DenseArrayAttr(self._element, tuple(value))

    def parse(self, reader: Reader) -> Attribute:
        return self.encode(reader.bracketed("[", lambda: reader.integer_of(self._element)))

    def spell(self, attribute: Any, spell: Speller) -> str:
        return str(list(attribute.values))


class ArrayKind(Kind[Sequence[T]]):
    """`[a, b]`, with items of one kind. Python sees a tuple."""

    opener = "["

    def __init__(self, item: Kind[T]) -> None:
        self.summary, self._item = f"an array in which each item is {item.summary}", item
        self._accepted: Memo[Attribute, bool] = Memo(
            lambda it: isinstance(it, ir.ArrayAttr) and all(map(item.accepts, it.items))
        )
        self._decoded: Memo[ir.ArrayAttr, tuple[T, ...]] = Memo(lambda array: tuple(map(item.decode, array.items)))

    def accepts(self, attribute: Attribute) -> bool:
        return self._accepted[attribute]

    def decode(self, attribute: ir.ArrayAttr) -> tuple[T, ...]:
        return self._decoded[attribute]

    def encode(self, value: Sequence[T]) -> Attribute:
        return ir.ArrayAttr(tuple(filter(None, map(self._item.encode, value))))


class DictionaryKind(Kind[Mapping[str, Attribute]]):
    summary, opener = "a dictionary", "{"

    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, ir.DictionaryAttr)

    def decode(self, attribute: ir.DictionaryAttr) -> Mapping[str, Attribute]:
        return attribute.mapping

    def encode(self, value: Mapping[str, Attribute]) -> Attribute:
        return ir.DictionaryAttr.of(value)


class TypeKind(AttributeKind[Type]):
    def __init__(self, constraint: Constraint = ANY) -> None:
        super().__init__(f"a type: {constraint.summary}", Type, constraint.accepts)

    def parse(self, reader: Reader) -> Attribute:
        return reader.type()


ATTRIBUTE: Final = AttributeKind("an attribute", Attribute)
AFFINE_MAP: Final = AttributeKind("an affine map", ir.AffineMap)
ELEMENTS: Final = AttributeKind("a constant tensor or vector", ir.ElementsAttr)
FLAG: Final = UnitKind()
BOOLEAN: Final = IntegerKind(ir.i1)
I32: Final = IntegerKind(ir.i32)
I64: Final = IntegerKind(ir.i64)
TEXT: Final = StringKind()
SYMBOL_NAME: Final = SymbolNameKind()
SYMBOL_USE: Final = SymbolUseKind()
I32_ARRAY: Final = DenseArrayKind(ir.i32)
I64_ARRAY: Final = DenseArrayKind(ir.i64)
I64_LIST: Final = ArrayKind(I64)
DICTIONARIES: Final = ArrayKind(DictionaryKind())
