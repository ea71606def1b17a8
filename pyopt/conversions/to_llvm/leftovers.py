"""What stands between a program and the llvm dialect, and which passes would take it there."""

from __future__ import annotations

from typing import Final

from pyopt.conversions.to_llvm.driver import DialectPatterns
from pyopt.dialects import builtin
from pyopt.interfaces.functions import Function
from pyopt.ir import AnyTensorType, Operation, VectorType, types_of

_DIRECT: Final = {
    "arith": "--convert-arith-to-llvm",
    "cf": "--convert-cf-to-llvm",
    "complex": "--convert-complex-to-llvm",
    "func": "--convert-func-to-llvm",
    "index": "--convert-index-to-llvm",
    "math": "--convert-math-to-llvm",
    "memref": "--finalize-memref-to-llvm",
    "ub": "--convert-ub-to-llvm",
    "vector": "--convert-vector-to-llvm",
}
_FIRST_STEP: Final = {
    "affine": "--lower-affine",
    "arith.scaling_extf": "--arith-expand",
    "arith.scaling_truncf": "--arith-expand",
    "bufferization.clone": "--convert-bufferization-to-memref",
    "bufferization.dealloc": "--convert-bufferization-to-memref",
    "complex": "--convert-complex-to-standard",
    "linalg": "--convert-linalg-to-loops",
    "math": "--convert-math-to-libm",
    "math.clampf": "--math-expand-ops",
    "math.ipowi": "--convert-math-to-funcs",
    "memref.collapse_shape": "--expand-strided-metadata",
    "memref.expand_shape": "--expand-strided-metadata",
    "memref.realloc": "--expand-realloc",
    "memref.subview": "--expand-strided-metadata",
    "scf": "--convert-scf-to-cf",
    "tosa": "--lower-tosa",
    "vector": "--convert-vector-to-llvm",
    "vector.mask": "--lower-vector-mask",
    "vector.multi_reduction": "--lower-vector-multi-reduction",
    "vector.scan": "--lower-vector-scan",
}
"""By op, or else by dialect."""

_AT_THE_END: Final = ("llvm", "omp")


def find_leftovers(root: Operation) -> dict[tuple[str, str | None], list[Operation]]:
    """What LLVM cannot take, by the op's name and the pass for it. Casts follow from the rest, so come last."""
    ops = [op for op in root.walk() if op.dialect not in _AT_THE_END and not isinstance(op, builtin.Module)]
    found: dict[tuple[str, str | None], list[Operation]] = {}
    patterns = DialectPatterns()
    for op in sorted(ops, key=lambda op: isinstance(op, builtin.UnrealizedConversionCast)):
        found.setdefault((op.name, _pass_for(op, patterns)), []).append(op)
    return found


def _pass_for(op: Operation, patterns: DialectPatterns) -> str | None:
    if isinstance(op, builtin.UnrealizedConversionCast):
        return "--reconcile-unrealized-casts"
    if op.dialect != "tosa" and _touches_tensors(op):
        return "--one-shot-bufferize=bufferize-function-boundaries"
    if op.name in ("vector.transfer_read", "vector.transfer_write", "vector.print") and _has_rows(op):
        return "--convert-vector-to-scf"
    if op.name not in _FIRST_STEP and patterns.matching(op):
        return _DIRECT.get(op.dialect)
    return _FIRST_STEP.get(op.name) or _FIRST_STEP.get(op.dialect)


def _touches_tensors(op: Operation) -> bool:
    types = types_of((*op.operands, *op.results))
    if isinstance(op, Function):
        types = op.function_type.inputs + op.function_type.results
    return any(isinstance(type, AnyTensorType) for type in types)


def _has_rows(op: Operation) -> bool:
    """LLVM reads and writes vectors of one dimension, and prints only scalars."""
    ranks = [type.rank for type in types_of((*op.operands, *op.results)) if isinstance(type, VectorType)]
    return max(ranks, default=0) > (0 if op.name == "vector.print" else 1)
