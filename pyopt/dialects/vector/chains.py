"""Chains of ops that each overwrite a part of what the one before made."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from pyopt.ir import OpT, Value

LONGEST_CHAIN: Final = 256
"""A fold looks no further back, or folding all the users of a chain would take quadratic time."""


def updates(value: Value, kind: type[OpT]) -> Iterator[OpT]:
    """The ops of one kind that led to a value, latest first. Each updates its second operand."""
    for _ in range(LONGEST_CHAIN):
        if not (op := value.defined_by(kind)):
            return
        yield op
        value = op.operands[1]
