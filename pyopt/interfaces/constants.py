"""Ops of which some results are constants. A fold cannot say so, since it speaks of all or none."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.interfaces.base import Interface
from pyopt.ir import Attribute


class PartlyConstant(Interface):
    def constant_results(self) -> Sequence[Attribute | None]:
        """For each result, the constant that the op's types and properties make it."""
        raise NotImplementedError
