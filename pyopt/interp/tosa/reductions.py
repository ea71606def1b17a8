"""Operators that combine whole rows: reductions, matrix products and Fourier transforms."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.dialects import tosa
from pyopt.interp.contraction import contract
from pyopt.interp.faults import expect
from pyopt.interp.machine import Rule, Rules
from pyopt.interp.numbers import Array
from pyopt.interp.rules import approximate, expect_same_shapes, expect_size
from pyopt.interp.tosa.elementwise import extremum
from pyopt.interp.tosa.operators import assuming_finite, centred, operator, precise, without_overflow


def _reduction(reduce: Callable[..., Any]) -> Rule:
    return operator(lambda op, values: reduce(precise(values), op.axis, keepdims=True))


def _sum(op: tosa.ReduceSum, values: Array) -> Any:
    return without_overflow(precise(values).sum(op.axis, keepdims=True), op.output.element)


def _extreme(op: tosa.ExtremeReduction | tosa.ArgMax, values: Array, *, is_greatest: bool) -> Any:
    expect(values.shape[op.axis], "has no elements along its axis")
    numbers = precise(values) if ir.is_float(op.input.element) else values
    return extremum(op, is_greatest=is_greatest).reduce(numbers, op.axis, keepdims=True)


def _argmax(op: tosa.ArgMax, values: Array) -> Any:
    """The first place that holds the maximum, which may be NaN."""
    greatest = _extreme(op, values, is_greatest=True)
    return np.where(greatest != greatest, values != values, values == greatest).argmax(op.axis)


def _matmul(op: tosa.MatMul, a: Array, b: Array, a_zp: Array, b_zp: Array) -> Any:
    expect_size(len(b), len(a), "the batch of its second input")
    expect_size(b.shape[1], a.shape[2], "the rows of its second input")
    sums = contract(centred(a, a_zp)[..., None], centred(b, b_zp)[:, None], [2])
    return without_overflow(sums[:, :, 0], op.output.element)


def _fft(op: tosa.FFT2D, real: Array, imaginary: Array) -> tuple[Array, Array]:
    """Neither direction divides by the size."""
    expect_same_shapes(real.shape, imaginary.shape)
    numbers = precise(real) + 1j * precise(imaginary)
    spectrum = np.fft.ifft2(numbers, norm="forward") if op.inverse else np.fft.fft2(numbers)
    return spectrum.real, spectrum.imag


def _real_fft(op: tosa.RFFT2D, real: Array) -> tuple[Array, Array]:
    spectrum = np.fft.rfft2(precise(real))
    return spectrum.real, spectrum.imag


RULES: Final[Rules] = {
    tosa.ReduceAll: _reduction(np.all),
    tosa.ReduceAny: _reduction(np.any),
    tosa.ReduceProduct: approximate(_reduction(np.prod)),
    tosa.ReduceSum: approximate(operator(_sum)),
    tosa.ReduceMax: operator(partial(_extreme, is_greatest=True)),
    tosa.ReduceMin: operator(partial(_extreme, is_greatest=False)),
    tosa.ArgMax: operator(_argmax),
    tosa.MatMul: approximate(operator(_matmul)),
    tosa.FFT2D: assuming_finite(approximate(operator(_fft))),
    tosa.RFFT2D: assuming_finite(approximate(operator(_real_fft))),
}
