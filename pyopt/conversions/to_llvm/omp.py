"""The omp ops stay, for `mlir-translate` to turn into calls of the runtime. Only their types change."""

from __future__ import annotations

from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.dialects import omp
from pyopt.ir import Builder
from pyopt.rewrite import IN_PLACE, Rewrite, pattern


@pattern
def lower_omp_types(
    op: omp.Parallel | omp.Wsloop | omp.LoopNest | omp.Yield | omp.DeclareReduction, b: Builder, lowering: Lowering
) -> Rewrite:
    if isinstance(op, omp.DeclareReduction):
        op.type = lowering.convert(op.type)
    op.set_operands(lowering.values(op.operands))
    for region in op.regions:
        for block in region.blocks:
            lowering.convert_block(block)
    return IN_PLACE
