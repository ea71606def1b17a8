"""What the printer's flags choose."""

from __future__ import annotations

from typing import NamedTuple


class PrintOptions(NamedTuple):
    generic: bool = False
    debug_info: bool = False
    local_scope: bool = False
    """Write aliased attributes in place, and leave out the resource section."""
    hex_above: int | None = 100
    elide_elements_above: int | None = None
    elide_resources_above: int | None = None
