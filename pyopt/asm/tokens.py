"""What the lexer hands to the parser, and the actions that only pass tokens on."""

from __future__ import annotations

from typing import Any

Name = tuple[str, int]
"""`%value` or `^block`, and its position in the text. It is looked up once the op before it has been built."""


class Token:
    """Its value may be any object."""

    __slots__ = ("position", "type", "value")

    def __init__(self, type: str, value: Any, position: int) -> None:
        self.type = type
        self.value = value
        self.position = position


class PlainActions:
    """Each action is named after a rule of the grammar, and takes the list of that rule's children."""

    def first(self, children: list[Any]) -> Any:
        return children[0]

    def gather(self, children: list[Any]) -> list[Any]:
        return children

    def token_value(self, tokens: list[Token]) -> Any:
        return tokens[0].value

    def token_values(self, tokens: list[Token]) -> tuple[Any, ...]:
        return tuple([token.value for token in tokens])

    def joined(self, tokens: list[Token]) -> str:
        return "".join([token.value for token in tokens])

    def names(self, tokens: list[Token]) -> list[Name]:
        return [(token.value, token.position) for token in tokens]


def value_of(token: Token | None, default: Any = None) -> Any:
    return token.value if token else default
