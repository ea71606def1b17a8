"""`vector.print`, in the format of LLVM's runtime library."""

from __future__ import annotations

from typing import Final

from pyopt import ir
from pyopt.dialects import vector
from pyopt.dialects.vector import Punctuation
from pyopt.interp.machine import Frame, Rules
from pyopt.interp.numbers import Array, unsigned
from pyopt.ir import Type

_MARKS: Final = {
    Punctuation.NO_PUNCTUATION: "",
    Punctuation.NEWLINE: "\n",
    Punctuation.COMMA: ", ",
    Punctuation.OPEN: "( ",
    Punctuation.CLOSE: " )",
}


def _spell(array: Array, element: Type) -> str:
    if array.ndim:
        return f"( {', '.join(_spell(array[k, ...], element) for k in range(len(array)))} )"
    if ir.is_float(element):
        return f"{float(array):g}"
    return str(int(unsigned(array, element.width) if element is ir.index else array))


def _print(op: vector.Print, frame: Frame) -> None:
    text = ""
    if source := op.source:
        array = frame.array(source)
        text = _spell(array.reshape(array.shape or 1) if vector.is_vector(source) else array, source.element)
    frame.machine.run.printed.append(text + _MARKS[op.punctuation] if op.string_literal is None else op.string_literal)


RULES: Final[Rules] = {vector.Print: _print}
