"""The coarsest token: what an op says after its one or two operands, such as `: f32`. Most are repeats."""

from __future__ import annotations

from typing import Final

from pyopt.asm.op_parser import Draft, OpParser
from pyopt.opdef import SPACE
from pyopt.support.memo import PATTERNS

# Syntax is read greedily, so a tail counts only before the plain start of a statement, which is part of its key.
_CUT: Final = rf"(?:(%\w++)(?:, (%\w++))?+(?= |\r?\n))?+([^%^\n]{{0,80}}+)\n{SPACE}(?=%\w++ = |\}}|[a-z]++\.)"
_MOST_REMEMBERED: Final = 1_000


class Tails:
    """Like any cut, a tail is only a guess. It is remembered if the op's own parser comes to the same end."""

    def __init__(self, p: OpParser) -> None:
        self._p = p
        self._cut = PATTERNS[_CUT]
        self._known: dict[object, Draft] = {}
        self._guess: tuple[object, object, int] | None = None

    def complete(self, draft: Draft) -> bool:
        """Fill in the draft, if an op like it has been read."""
        p, start = self._p, self._p.position
        self._guess = None
        if cut := self._cut.match(p.text, start):
            first, second, tail = cut.groups()
            operands = [(first, start), (second, cut.start(2))] if second else [(first, start)] if first else []
            end = cut.end()
            key = draft.definition, len(operands), tail, p.text[end]
            if twin := self._known.get(key):
                draft.operands, draft.operand_types = operands, twin.operand_types
                draft.result_types, draft.props, draft.attrs = twin.result_types, twin.props, twin.attrs
                p.position = end
                return True
            self._guess = key, operands, end
        return False

    def learn(self, draft: Draft) -> None:
        """The op that `complete` did not know has been read."""
        if self._guess and not draft.regions:
            key, operands, end = self._guess
            if end == self._p.position and operands == list(draft.operands):
                if len(self._known) == _MOST_REMEMBERED:
                    self._known.clear()
                self._known[key] = draft
