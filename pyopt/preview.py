"""IR as a notebook or a debugger shows it: short, and printed even if it is half built."""

from __future__ import annotations

from typing import Final

from pyopt.asm import PrintOptions
from pyopt.asm.printer import spell_op
from pyopt.ir import Operation, Speller
from pyopt.opdef import IsolatedFromAbove
from pyopt.passmanager.dumps import is_valid
from pyopt.support.limits import room_to_work

_MOST_LINES: Final = 1000
_WIDEST_LINE: Final = 1000


def preview(op: Operation) -> str:
    """Values have the names that they have in their function. Invalid IR is in generic syntax."""
    around = [op, *op.ancestors()]
    scope = next((each for each in around if each.has(IsolatedFromAbove)), around[-1])
    with room_to_work():
        options = PrintOptions(generic=not is_valid(scope), elide_elements_above=Speller.elide_above)
        lines = spell_op(op, options, local_scope=True).split("\n")
    shown = [line if len(line) <= _WIDEST_LINE else f"{line[:_WIDEST_LINE]}..." for line in lines[:_MOST_LINES]]
    if len(lines) > _MOST_LINES:
        shown.append(f"// ... and {len(lines) - _MOST_LINES:,} more lines")
    return "\n".join(shown)
