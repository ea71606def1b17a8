"""What each step of a script does."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from pyopt.opdef import Op
from pyopt.script import (
    bufferization,
    cleanup,
    debug,
    handles,
    loops,
    matchers,
    packing,
    specialization,
    structured,
    tiling,
    vectorization,
    winograd,
)
from pyopt.script.state import Handler

HANDLERS: Final[Mapping[type[Op], Handler]] = {
    **handles.HANDLERS,
    **matchers.HANDLERS,
    **debug.HANDLERS,
    **cleanup.HANDLERS,
    **loops.HANDLERS,
    **bufferization.HANDLERS,
    **specialization.HANDLERS,
    **structured.HANDLERS,
    **packing.HANDLERS,
    **tiling.HANDLERS,
    **vectorization.HANDLERS,
    **winograd.HANDLERS,
}
