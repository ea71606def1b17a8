"""The step that turns generic ops into named ones."""

from __future__ import annotations

from pyopt.dialects.transform.base import Consuming
from pyopt.dialects.transform.types import HANDLE
from pyopt.ir import Value
from pyopt.opdef import output


class Specialize(Consuming, name="transform.structured.specialize"):
    """Turns each `linalg.generic` into the named op that it spells out."""

    transformed: Value = output(HANDLE)
