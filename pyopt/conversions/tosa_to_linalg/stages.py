"""Which lowerings run together, and in which order."""

from collections.abc import Sequence

from pyopt.conversions.tosa_to_linalg import (
    arithmetic,
    control,
    elementwise,
    fourier,
    layout,
    movement,
    pooling,
    products,
    quantized,
    reductions,
    resizing,
    transposed_conv,
)
from pyopt.dialects import builtin, tosa
from pyopt.ir import Operation
from pyopt.opdef import is_dead
from pyopt.rewrite import Pattern, PatternSet, convert, fold_all, patterns_in
from pyopt.transforms.tosa import decompositions
from pyopt.transforms.tosa.shape_inference import infer_shapes
from pyopt.transforms.tosa.validation.meaning import require_meaning


def has_layout_ops(root: Operation) -> bool:
    return _has_work(root, patterns_in(layout))


def has_control_flow(root: Operation) -> bool:
    return _has_work(root, patterns_in(control))


def lower_named_ops(root: Operation, *, prefer_hwcf: bool = False) -> None:
    _lower(root, _named_patterns(prefer_hwcf=prefer_hwcf))


def lower_computing_ops(root: Operation) -> None:
    _lower(root, _computing_patterns())


def lower_constants(root: Operation, *, with_scaling: bool, use_32_bit: bool) -> None:
    scaling = [arithmetic.apply_scale_to_arith.with_options(use_32_bit=use_32_bit)] if with_scaling else []
    fold_all(op for op in root.walk()[1:] if op.dialect != "arith")
    _lower(root, [arithmetic.const_to_arith, *scaling])


def lower_layout_ops(root: Operation) -> None:
    _lower(root, patterns_in(layout))


def lower_control_flow(root: Operation) -> None:
    _lower(root, patterns_in(control))


def lower_everything(root: Operation) -> None:
    if not all(value.type.is_ranked for op in root.walk() if op.dialect == "tosa" for value in op.results):
        infer_shapes(root)
    require_meaning(root.walk())
    convert(root, patterns_in(control))
    convert(root, _computing_patterns())
    convert(root, patterns_in(layout))
    for op in reversed(root.walk()[1:]):
        if not op.regions and is_dead(op):
            op.erase()
        elif isinstance(op, tosa.VariableAccess):
            raise op.error("cannot be lowered: its variable lies outside the function; run --tosa-to-mlprogram first")
    convert(root, patterns_in(arithmetic), lambda op: op.dialect == "tosa")


def _named_patterns(*, prefer_hwcf: bool = False) -> list[Pattern]:
    return [
        products.conv_to_linalg.with_options(prefer_hwcf=prefer_hwcf),
        *patterns_in(products, pooling),
        movement.transpose_to_linalg,
    ]


def _computing_patterns() -> list[Pattern]:
    return [
        *_named_patterns(),
        decompositions.unstrided_transposed_conv,
        decompositions.strided_transposed_conv,
        transposed_conv.spread_transposed_conv,
        *patterns_in(elementwise, quantized, reductions, movement, resizing, fourier),
    ]


def _lower(root: Operation, patterns: Sequence[Pattern]) -> None:
    """Shapes and casts that only the lowered ops used go with them."""
    require_meaning(PatternSet(patterns).roots_among(root.walk()))
    convert(root, patterns)
    for op in reversed(_bridges(root.walk())):
        if not op.is_used:
            op.erase()


def _has_work(root: Operation, patterns: Sequence[Pattern]) -> bool:
    """Whether `_lower` would change anything."""
    ops = root.walk()
    return bool(PatternSet(patterns).roots_among(ops)) or not all(op.is_used for op in _bridges(ops))


def _bridges(ops: Sequence[Operation]) -> list[Operation]:
    return [op for op in ops if tosa.MakesShape in op.traits or type(op) is builtin.UnrealizedConversionCast]
