"""What an op must say about itself to be tiled."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from pyopt.dialects.shared.mixed import Mixed
from pyopt.dialects.shared.slices import Window
from pyopt.ir import Builder
from pyopt.rewrite import NoMatch

Windows = Callable[[Any, Builder, Sequence[Mixed], Sequence[Mixed]], Iterable[Window | None]]
"""Takes the op, a builder, and the offset and the size of one tile in each of the op's loops."""


class Tiler(NamedTuple):
    """Each function takes the op first. The op is `DestinationStyle`, and its destinations are its last operands."""

    extents: Callable[[Any, Builder], Sequence[Mixed]]
    """The trip count of each of the op's loops."""

    operand_windows: Windows
    """The part of each operand that a tile touches. None stands for an input that is used whole."""

    result_windows: Windows | None = None
    """Where each result of a tile belongs. By default, in the window of its destination."""

    check: Callable[[Any, Sequence[Mixed]], NoMatch | None] = lambda op, sizes: None
    """Why these tile sizes would change the results. A size of 0, or none, leaves a loop whole."""

    shift: Callable[[Any, Builder, Sequence[Mixed]], None] = lambda op, b, offsets: None
    """Tell the op that computes one tile the offsets of that tile, if it needs them."""
