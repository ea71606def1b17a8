"""The rounding inside ops that the interpreter computes in one go, and more precisely than any machine would."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import prod, sqrt
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.interp.data import Data
from pyopt.interp.machine import Frame, Rule
from pyopt.interp.numbers import Array, as_type, dtype_of, float_info
from pyopt.interp.rounding import current_jitter
from pyopt.ir import Operation, Shape

_TERMS: Final[dict[str, Callable[[Any, Shape], int]]] = {
    "tosa.reduce_sum": lambda op, shape: shape[op.axis],
    "tosa.reduce_product": lambda op, shape: shape[op.axis],
    "tosa.avg_pool2d": lambda op, shape: prod(op.kernel),
    "tosa.resize": lambda op, shape: 4 if op.mode.name == "BILINEAR" else 0,
    "linalg.softmax": lambda op, shape: shape[op.dimension],
}
"""How many terms go into each element, given the shape of the first operand."""

_FOURIER: Final = ("tosa.fft2d", "tosa.rfft2d")
_CANCELLING: Final = ("sin", "cos", "tan", "sinh", "tanh", "asinh", "acosh", "atanh", "log", "erf", "erfc", "sigmoid")
"""The usual formulas for these cancel where the result is small, so its error is that of a number near one."""
_MADE_NOT_TO_CANCEL: Final = ("math.expm1", "math.log1p")
"""Only a pass that declares an added error may give that up."""
_COMPLEX_MOVES: Final = ("constant", "create", "neg", "conj", "bitcast")
_COMPLEX_ROUNDINGS: Final = 4


def with_noise(op: Operation, rule: Rule) -> Rule:
    """For a machine that only runs under a `Jitter`."""
    if not (op.results and ir.is_float(ir.number_type(op.results[0].element))):
        return rule
    short_name = op.name.partition(".")[2]
    if op.name in _TERMS:
        rule = _summing(rule)
    if op.name == "complex.atan2":
        rule = _crossing_the_cut(rule)
    if op.name in _FOURIER:
        rule = _adding(rule, _spread_of_transform)
    if short_name in _CANCELLING or (op.name in _MADE_NOT_TO_CANCEL and _adds_error()):
        rule = _adding(rule, lambda operands, result: 1)
    if isinstance(op.results[0].type, ir.ComplexType) and op.dialect == "complex" and short_name not in _COMPLEX_MOVES:
        rule = _adding(rule, _spread_of_complex)
    if op.name in ("complex.pow", "complex.powi"):
        rule = _adding(rule, lambda operands, result: _COMPLEX_ROUNDINGS * np.abs(result * operands[1]))
    if op.name == "tosa.matmul" or (op.dialect == "tosa" and "acc_type" in op.props):
        rule = _accumulating(rule)
    return rule


def _adds_error() -> bool:
    jitter = current_jitter()
    return bool(jitter and jitter.added_error)


def _spread_of_complex(operands: Sequence[Array], result: Array) -> Any:
    """Each part takes several roundings, perhaps by way of a logarithm."""
    return np.abs(result) * (_COMPLEX_ROUNDINGS + np.abs(np.log(np.abs(result))))


def _spread_of_transform(operands: Sequence[Array], result: Array) -> float:
    """Its sines and cosines are rounded too, so even a term that should vanish leaves something."""
    return max(float(np.abs(each).max(initial=0)) for each in operands) * prod(operands[0].shape[1:])


def _summing(rule: Rule) -> Rule:
    """A sum in any order is the exact sum of terms that are each a little off."""

    def noisy(op: Operation, frame: Frame) -> list[Data]:
        jitter, source = current_jitter(), frame[op.operands[0]]
        assert jitter
        terms, dtype = _TERMS[op.name](op, source.shape), jitter.accumulator or source.values.dtype
        inner = Frame(frame.machine)
        inner.values = {each: frame.values[each] for each in op.operands}
        inner.values[op.operands[0]] = Data(jitter.shaken(source.values, dtype, sqrt(terms)), source.origins)
        return _changed(
            op, rule(op, inner), lambda sums: jitter.shaken(sums, dtype, jitter.drift(source.values, terms))
        )

    return noisy


def _crossing_the_cut(rule: Rule) -> Rule:
    """The real part is the angle of a rounded quotient. Where that is pi, the rounding chose its sign."""

    def noisy(op: Operation, frame: Frame) -> list[Data]:
        epsilon = float(float_info(ir.number_type(op.results[0].element)).eps)
        cut = np.pi * (1 - _COMPLEX_ROUNDINGS * epsilon)
        return _changed(op, rule(op, frame), lambda z: np.where(np.abs(z.real) >= cut, -np.conj(z), z))

    return noisy


def _adding(rule: Rule, size: Callable[[Sequence[Array], Array], Any]) -> Rule:
    """With the error of rounding a number of another size, in at least f32. `size` takes the operands and a result."""

    def noisy(op: Operation, frame: Frame) -> list[Data]:
        jitter, operands = current_jitter(), [frame[each].values for each in op.operands]
        dtype = np.float64 if ir.number_type(op.results[0].element) is ir.f64 else np.float32
        assert jitter

        def change(values: Array) -> Any:
            sizes = np.nan_to_num(np.broadcast_to(size(operands, values), values.shape), posinf=0)
            return values + jitter.noise(sizes, dtype)

        return _changed(op, rule(op, frame), change)

    return noisy


def _accumulating(rule: Rule) -> Rule:
    def noisy(op: Any, frame: Frame) -> Any:
        jitter = current_jitter()
        assert jitter
        jitter.accumulator = dtype_of(op.acc_type if "acc_type" in op.props else op.results[0].element)
        returned = rule(op, frame)
        jitter.accumulator = None
        return returned

    return noisy


def _changed(op: Operation, returned: Any, change: Callable[[Any], Any]) -> list[Data]:
    results = returned if isinstance(returned, list) else [returned]
    return [Data(as_type(change(data.values), op.results[0].element), data.origins) for data in results]
