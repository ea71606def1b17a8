"""`--expect`: holds results against the arrays that a framework gave."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pyopt import ir
from pyopt.equivalence.tolerance import errors, is_inexact, precise
from pyopt.interp import Array, Outcome
from pyopt.interp.array_files import load_arrays
from pyopt.interp.calls import Observed
from pyopt.interp.faults import spell_shape
from pyopt.interp.numbers import as_type, precision
from pyopt.support.diagnostics import Invalid, PyoptError, counted


class Finding(NamedTuple):
    is_met: bool
    text: str


def load_expected(paths: Sequence[str]) -> list[Array]:
    try:
        return [array for path in paths for array in load_arrays(path)]
    except Invalid as fault:
        raise PyoptError(str(fault)) from None


def hold_against(outcome: Outcome, arrays: Sequence[Array], rtol: float | None, atol: float | None) -> list[Finding]:
    name, outputs = outcome.function.sym_name, outcome.outputs
    if len(arrays) != len(outputs):
        raise PyoptError(
            f"@{name} has {counted(len(outputs), 'result')}, but --expect gives {counted(len(arrays), 'array')}"
        )
    with np.errstate(all="ignore"):
        return [_held(output, array, rtol, atol) for output, array in zip(outputs, arrays, strict=True)]


def _held(output: Observed, wanted: Array, rtol: float | None, atol: float | None) -> Finding:
    label, actual, element = output.label, output.data.values, output.type.element
    if actual.shape != wanted.shape:
        return Finding(
            False, f"{label} differs: it has shape {spell_shape(actual.shape)}, not {spell_shape(wanted.shape)}"
        )
    if wanted.dtype.kind == "V" and wanted.itemsize == actual.itemsize:  # NumPy saves bf16 as bytes without a type.
        wanted = wanted.view(actual.dtype)
    elif wanted.dtype.kind not in "biufc":
        return Finding(False, f"{label} differs: it is to equal an array of {wanted.dtype}, which holds no numbers")
    elif wanted.dtype.kind in "iu" and actual.dtype.kind in "iu" and wanted.itemsize == actual.itemsize:
        wanted = as_type(wanted, element)  # Lowerings drop the sign of a type.
    distance = errors(wanted, actual, element if wanted.dtype.kind in "biu" else ir.f64)
    allowed = np.broadcast_to(_allowed(wanted, element, rtol, atol), wanted.shape)
    is_wrong = distance > allowed
    if not distance.any():
        return Finding(True, f"{label} agrees: the largest error is 0")
    place = np.unravel_index(np.argmax(np.where(is_wrong, distance, -1) if is_wrong.any() else distance), wanted.shape)
    at = f" at {list(map(int, place))}" if place else ""
    text = f"the largest error is {distance[place]:.3g}{at}, where {allowed[place]:.3g} is allowed"
    if not is_wrong.any():
        return Finding(True, f"{label} agrees: {text}")
    share = f"{np.count_nonzero(is_wrong)} of {counted(wanted.size, 'element')}"
    return Finding(False, f"{label} differs in {share}: {text}; it is {actual[place]!s}, not {wanted[place]!s}")


def _allowed(wanted: Array, element: ir.Type, rtol: float | None, atol: float | None) -> Array | float:
    """By default integers are equal, and floats agree in the first half of the digits of the largest."""
    sizes = np.nan_to_num(np.abs(precise(wanted)), posinf=0)
    if rtol is not None or atol is not None:
        return np.asarray((rtol or 0) * sizes + (atol or 0))
    return float(sizes.max(initial=0)) * 2.0 ** (-precision(ir.number_type(element)) / 2) if is_inexact(element) else 0
