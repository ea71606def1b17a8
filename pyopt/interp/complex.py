"""What the ops of the complex dialect compute."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.dialects import complex
from pyopt.interp.arith import fast_math
from pyopt.interp.constants import array_of
from pyopt.interp.data import Data
from pyopt.interp.machine import Frame, Rule, Rules
from pyopt.interp.numbers import Array, as_type, dtype_of, signed
from pyopt.interp.rules import elementwise


def _joined(real: Any, imaginary: Any) -> Array:
    """`real + 1j * imaginary` would turn an infinity into a NaN, and lose the sign of a zero."""
    real, imaginary = np.broadcast_arrays(real, imaginary)
    numbers = np.empty(real.shape, np.complex128)
    numbers.real, numbers.imag = real, imaginary
    return numbers


def _exact(function: Callable[..., Any]) -> Rule:
    return fast_math(lambda op, *operands: function(*operands))


def _rounded(function: Callable[..., Any]) -> Rule:
    """For a function that takes several steps on the parts. It is computed in f64, and may differ by rounding."""
    rule = fast_math(lambda op, *operands: function(*[each.astype(np.complex128) for each in operands]))

    def marked(op: Any, frame: Frame) -> Any:
        leeway = frame.machine.run.leeway
        leeway.allow_rounding(ir.number_type(op.operands[0].element))
        leeway.assumes_finite = leeway.ignores_zero_signs = True
        return rule(op, frame)

    return marked


def _constant(op: complex.Constant, frame: Frame) -> Data:
    return Data(as_type(_joined(*map(array_of, op.value.items)), op.complex.type))


def _bitcast(op: complex.Bitcast, values: Array) -> Array:
    """The real part has the low bits."""
    return np.ascontiguousarray(values).view(dtype_of(op.result.type)).reshape(values.shape)


def _sign(z: Array) -> Array:
    return np.where(z == 0, z, _joined(z.real / np.abs(z), z.imag / np.abs(z)))


def _log1p(z: Array) -> Array:
    """NumPy's adds the one first, and so loses a small real part."""
    near_zero = _joined(np.log1p(z.real * (2 + z.real) + z.imag**2) / 2, np.arctan2(z.imag, 1 + z.real))
    return np.where(np.abs(z) < 0.5, near_zero, np.log(1 + z))


def _atan2(y: Array, x: Array) -> Any:
    return -1j * np.log((x + 1j * y) / np.sqrt(x * x + y * y))


def _integer_power(op: complex.Powi, frame: Frame) -> Any:
    frame.machine.run.leeway.allow_rounding(ir.number_type(op.lhs.type))
    rule = elementwise(lambda _, z, n: np.power(z.astype(np.complex128), signed(n, op.rhs.type.width).astype(float)))
    return rule(op, frame)


RULES: Final[Rules] = {
    complex.Constant: _constant,
    complex.Create: elementwise(lambda op, real, imaginary: _joined(real, imaginary)),
    complex.Bitcast: elementwise(_bitcast),
    complex.Equal: elementwise(lambda op, a, b: a == b),
    complex.NotEqual: elementwise(lambda op, a, b: a != b),
    complex.Re: _exact(np.real),
    complex.Im: _exact(np.imag),
    complex.Neg: _exact(np.negative),
    complex.Conj: _exact(np.conj),
    complex.Add: _exact(np.add),
    complex.Sub: _exact(np.subtract),
    complex.Mul: _rounded(np.multiply),
    complex.Div: _rounded(np.divide),
    complex.Abs: _rounded(np.abs),
    complex.Angle: _rounded(np.angle),
    complex.Sign: _rounded(_sign),
    complex.Exp: _rounded(np.exp),
    complex.Expm1: _rounded(np.expm1),
    complex.Log: _rounded(np.log),
    complex.Log1p: _rounded(_log1p),
    complex.Sqrt: _rounded(np.sqrt),
    complex.Rsqrt: _rounded(lambda z: 1 / np.sqrt(z)),
    complex.Sin: _rounded(np.sin),
    complex.Cos: _rounded(np.cos),
    complex.Tan: _rounded(np.tan),
    complex.Tanh: _rounded(np.tanh),
    complex.Pow: _rounded(np.power),
    complex.Atan2: _rounded(_atan2),
    complex.Powi: _integer_power,
}
