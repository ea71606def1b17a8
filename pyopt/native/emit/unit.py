"""What the functions of one module share while they are written."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from pyopt.ir import Operation
from pyopt.native.emit.constants import Constants
from pyopt.native.emit.spelling import TypeNames
from pyopt.support.diagnostics import Invalid


class Unit:
    def __init__(self) -> None:
        self.types = TypeNames()
        self.constants = Constants(self.types)
        self.intrinsics: dict[str, str] = {}
        """The declaration of each that is called."""
        self.nodes: dict[str, str] = {}

    def node(self, *items: str) -> str:
        """The number of a node of metadata."""
        return self.nodes.setdefault(f"!{{{', '.join(items)}}}", f"!{len(self.nodes)}")


@contextmanager
def blaming(op: Operation) -> Iterator[None]:
    try:
        yield
    except Invalid as fault:
        raise op.error(str(fault)) from None
