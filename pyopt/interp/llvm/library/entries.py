"""What a library lists for each of its functions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.interp.machine import Rule
from pyopt.opdef import INDEX, SIGNLESS, Constraint

WHOLE: Final = SIGNLESS | INDEX


class Entry(NamedTuple):
    rule: Rule
    """Takes the op that calls it."""
    inputs: Sequence[Constraint] = ()
    result: Constraint | None = None
    """A declaration may leave it out."""

    def fits(self, signature: ir.FunctionType) -> bool:
        if len(signature.inputs) != len(self.inputs) or len(signature.results) > 1:
            return False
        takes = all(wanted.accepts(type) for wanted, type in zip(self.inputs, signature.inputs, strict=True))
        return takes and all(self.result and self.result.accepts(type) for type in signature.results)


Library = Mapping[str, Entry]
