"""Steps through Lark's tables, one token at a time. The lexer asks at each step what may come next."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import Any, Final

from pyopt.asm.tables import Tables
from pyopt.asm.tokens import Token

END: Final = "$END"

Actions = Mapping[str, Callable[[list[Any]], Any]]
"""By name, what makes the value of a rule from its children."""


class Mismatch(Exception):
    """The token cannot come next."""


class Parser:
    def __init__(self, tables: Tables, actions: Actions, start: str) -> None:
        self._moves, self._rules, self._actions = tables["states"], tables["rules"], actions
        first, self._last = tables["starts"][start]
        self._states = [first]
        self._values: list[Any] = []

    def choices(self) -> Collection[str]:
        """The symbols that may come next. LALR tables merge states, so some may yet be refused."""
        return self._moves[self._states[-1]]

    def feed(self, token: Token) -> Any:
        """For `END`, returns the value of the start rule."""
        moves, states, values = self._moves, self._states, self._values
        while (move := moves[states[-1]].get(token.type)) is not None:
            if move >= 0:
                states.append(move)
                values.append(token)
                return None
            name, length, picks, action, passes_on = self._rules[~move]
            start = len(values) - length
            children: list[Any] = []
            for pick in picks:
                if pick is None:
                    children.append(None)
                elif not pick[1]:
                    children.append(values[start + pick[0]])
                elif children:
                    children += values[start + pick[0]]
                else:
                    children = values[start + pick[0]]  # Lists grow to the left, so a copy would be quadratic.
            value = children[0] if passes_on and len(children) == 1 else self._actions[action](children)
            del values[start:], states[start + 1 :]
            states.append(moves[states[-1]][name])
            values.append(value)
            if states[-1] == self._last and token.type == END:
                return value
        raise Mismatch

    def accepted(self) -> list[str]:
        """The terminals that can truly come next."""
        return [symbol for symbol in self.choices() if symbol.isupper() and self._accepts(symbol)]

    def _accepts(self, terminal: str) -> bool:
        states = self._states.copy()
        while (move := self._moves[states[-1]].get(terminal)) is not None and move < 0:
            name, length, *_ = self._rules[~move]
            del states[len(states) - length :]
            states.append(self._moves[states[-1]][name])
            if states[-1] == self._last and terminal == END:
                return True
        return move is not None
