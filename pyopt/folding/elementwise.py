"""Computing ops whose operands are constants."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import cache

from pyopt import ir
from pyopt.folding import float_math
from pyopt.folding.poison import POISON
from pyopt.ir import Attribute, DenseElements, FloatAttr, IntegerAttr, ScalarAttr, Type, Value, splat_of
from pyopt.support.limits import MAX_FOLDED_WIDTH

ScalarRule = Callable[..., ScalarAttr | None]
"""Takes one `IntegerAttr` or `FloatAttr` for each operand. None means that the result is undefined, or not known."""

_FEWEST_FOR_ARRAYS = 256  # For fewer elements, NumPy is not worth importing.


def is_poison(value: Value) -> bool:
    return value.constant is POISON


def is_integer(value: Value, number: int) -> bool:
    """Whether the value is a constant with the bits of this number, or a splat of one."""
    known = splat_of(value)
    return known is not None and known is IntegerAttr(number, value.element)


def is_float(value: Value, number: float) -> bool:
    """Whether the value is exactly this constant, or a splat of it. The sign of a zero counts; any NaN will do."""
    if not isinstance(known := splat_of(value), FloatAttr):
        return False
    if math.isnan(number):
        return float_math.is_nan(known)
    return known.value == number and float_math.convert_exactly(known, ir.f64) is FloatAttr.of(number, ir.f64)


def filled_with(number: float, type: Type) -> Attribute | None:
    """A scalar or a splat. No constant has a dynamic shape."""
    scalar = ir.scalar_attr(number, type.element)
    if not isinstance(type, ir.ShapedType):
        return scalar
    return DenseElements.splat(type, scalar) if type.is_static else None


def fold_splat(source: Value, type: Type) -> DenseElements | None:
    """Any selection from the elements of a splat is the same splat."""
    constant = source.constant
    is_splat = isinstance(constant, DenseElements) and constant.is_splat
    return fold_reshape(source, type) if is_splat else None


def fold_reshape(source: Value, type: Type) -> DenseElements | None:
    constant = source.constant
    return constant.reshaped(type) if isinstance(constant, DenseElements) and type.is_static else None


def transposed(dense: DenseElements, permutation: Sequence[int], type: Type | None = None) -> DenseElements:
    """The result is a plain tensor, unless a type is given."""
    type = type or ir.TensorType(tuple(dense.type.shape[dim] for dim in permutation), dense.type.element)
    if dense.is_splat:
        return dense.reshaped(type)
    import numpy as np

    items = np.frombuffer(bytes(dense.data), f"V{ir.element_size(type.element)}")
    return DenseElements.from_bytes(type, items.reshape(dense.type.shape).transpose(permutation).tobytes())


def is_too_wide(*types: Type) -> bool:
    """Arithmetic on such integers could take minutes, so it is left to run time."""
    return any(type.element.width > MAX_FOLDED_WIDTH for type in types)


def fold_elementwise(
    rule: ScalarRule, *operands: Value, type: Type | None = None, kernel: str = ""
) -> Attribute | None:
    """The result has the first operand's type, unless one is given. Splats stay splats, and poison spreads.

    `kernel` names the row of `kernels.KERNELS` that does the same as the rule, for large constants.
    """
    constants, type = [operand.constant for operand in operands], type or operands[0].type
    if POISON in constants:
        return POISON
    if None in constants or is_too_wide(type, *ir.types_of(operands)):
        return None
    if all(isinstance(each, ScalarAttr) for each in constants):
        return rule(*constants)
    dense = [each for each in constants if isinstance(each, DenseElements)]
    return map_elements(rule, dense, type, kernel) if len(dense) == len(constants) else None


def fold_integers(
    compute: Callable[..., int | None], *operands: Value, type: Type | None = None, kernel: str = ""
) -> Attribute | None:
    """Like `fold_elementwise`, for a rule that gives a plain number. That wraps to the width of the result."""
    element = (type or operands[0].type).element

    def rule(*numbers: ScalarAttr) -> ScalarAttr | None:
        result = compute(*numbers)
        return None if result is None else IntegerAttr(int(result), element)

    return fold_elementwise(rule, *operands, type=type, kernel=kernel)


def map_elements(rule: ScalarRule, operands: list[DenseElements], type: Type, kernel: str = "") -> DenseElements | None:
    """Each operand is a splat, or has the shape of the result."""
    elements = [each.type.element for each in operands]
    if not type.is_static or any(isinstance(each, ir.ComplexType) for each in elements):
        return None
    count = 1 if all(each.is_splat for each in operands) else type.element_count
    if any(not each.is_splat and each.type.element_count != count for each in operands):
        return None
    settle = _on_bits(rule, elements)
    if count >= _FEWEST_FOR_ARRAYS:
        from pyopt.folding import arrays

        if found := arrays.find_kernel(kernel, rule, [*elements, type.element]):
            return arrays.map_columns(found, settle, operands, type)
    bits = settle([each.stored_bits() * (count if each.is_splat else 1) for each in operands])
    return None if bits is None else DenseElements.from_bits(type, bits)


def _on_bits(rule: ScalarRule, elements: Sequence[Type]) -> Callable[[Sequence[Sequence[int]]], list[int] | None]:
    """The rule, for a list of bits from each operand. It runs once for each distinct row."""
    apply = cache(lambda *row: rule(*map(ir.scalar_from_bits, row, elements)))

    def settle(columns: Sequence[Sequence[int]]) -> list[int] | None:
        bits = []
        for result in map(apply, *columns):
            if result is None:
                return None
            bits.append(result.bits)
        return bits

    return settle
