"""Properties that hold a member of a Python enum."""

from __future__ import annotations

from enum import Enum, Flag
from functools import reduce
from operator import or_
from typing import Any, Generic, TypeVar

from pyopt import ir
from pyopt.ir import Attribute, Speller, Type
from pyopt.opdef.kinds import Kind
from pyopt.opdef.reader import Reader

E = TypeVar("E", bound=Enum)


class Keywords(Kind[E], Generic[E]):
    """A member's keyword is its value if that is a string, and otherwise its name, by default in lower case."""

    def __init__(self, enum: type[E], separator: str = ", ", *, keeps_case: bool = False) -> None:
        named = {name if keeps_case else name.lower(): member for name, member in enum.__members__.items()}
        self.members = {each.value if isinstance(each.value, str) else name: each for name, each in named.items()}
        self.summary = f"one of {', '.join(self.members)}"
        self._keywords = {member: keyword for keyword, member in self.members.items()}
        self._is_flag = issubclass(enum, Flag)
        self._separator = separator

    def keyword(self, member: Any) -> str:
        return self._keywords.get(member) or self._separator.join(self._keywords[flag] for flag in member)

    def parse_member(self, reader: Reader) -> E:
        if not self._is_flag:
            return self._parse_keyword(reader)
        flags: list[Any] = reader.separated(lambda: self._parse_keyword(reader))
        combined: E = reduce(or_, flags)
        return combined

    def _parse_keyword(self, reader: Reader) -> E:
        start = reader.position
        word = reader.string() if reader.at('"') else reader.keyword()
        if word not in self.members:
            raise reader.error(f"expected {self.summary}", start)
        return self.members[word]

    def parse(self, reader: Reader) -> Attribute:
        attribute = self.encode(self.parse_member(reader))
        assert attribute
        return attribute

    def spell(self, attribute: Attribute, spell: Speller) -> str:
        return self.keyword(self.decode(attribute))

    def is_next(self, reader: Reader) -> bool:
        return reader.peek_keyword() in self.members


class NumberedEnum(Keywords[E]):
    """Stored as an integer, and spelled as a keyword."""

    def __init__(self, enum: type[E], type: Type = ir.i64, *, keeps_case: bool = False) -> None:
        super().__init__(enum, keeps_case=keeps_case)
        self._type = type
        self._by_attribute: dict[Attribute, E] = {ir.IntegerAttr(member.value, type): member for member in enum}

    def accepts(self, attribute: Attribute) -> bool:
        return attribute in self._by_attribute

    def decode(self, attribute: Attribute) -> E:
        return self._by_attribute[attribute]

    def encode(self, value: E) -> Attribute:
        return ir.IntegerAttr(value.value, self._type)


class EnumAttr(Attribute):
    kind: DialectEnum[Any]
    member: Enum

    def spell(self, spell: Speller) -> str:
        return self.kind.spell_in_full(self.member)


class DialectEnum(Keywords[E]):
    """Stored as a dialect's attribute, such as `#arith.fastmath<nnan>`.

    A format string spells it `<nnan>`, or as the keyword alone if it is `bare`.
    """

    def __init__(self, enum: type[E], mnemonic: str, *, separator: str = ", ", bare: bool = False) -> None:
        super().__init__(enum, separator)
        self.mnemonic = mnemonic
        self.summary = f"{mnemonic}<...> with {self.summary}"
        self._is_bare = bare

    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, EnumAttr) and attribute.kind is self

    def decode(self, attribute: Any) -> E:
        member: E = attribute.member
        return member

    def encode(self, value: E) -> Attribute:
        return EnumAttr(self, value)

    def parse_body(self, reader: Reader) -> Attribute:
        reader.expect("<")
        attribute = super().parse(reader)
        reader.expect(">")
        return attribute

    def parse(self, reader: Reader) -> Attribute:
        if reader.at("#"):
            return reader.attribute()
        return super().parse(reader) if self._is_bare else self.parse_body(reader)

    def spell(self, attribute: Attribute, spell: Speller) -> str:
        keyword = super().spell(attribute, spell)
        return keyword if self._is_bare else f"<{keyword}>"

    def spell_in_full(self, member: Enum) -> str:
        return f"{self.mnemonic}<{self.keyword(member)}>"

    def is_next(self, reader: Reader) -> bool:
        return super().is_next(reader) if self._is_bare else reader.at("<")
