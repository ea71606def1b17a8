"""Steps that make vector ops of structured ones, and that clean up the transfers."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects.transform.base import Consuming, Targeted
from pyopt.dialects.transform.types import HANDLE, HANDLE_OR_PARAM
from pyopt.ir import Value
from pyopt.opdef import FLAG, I64_ARRAY, DenseArrayKind, operands, output, prop
from pyopt.shapes.mixed import ScalableIndexList, require_mixed
from pyopt.support.diagnostics import require


class Vectorize(Consuming, name="transform.structured.vectorize"):
    """Turns each op into transfers and vector ops. Vectors that are larger than its loops are masked."""

    vector_sizes: Sequence[Value] = operands(HANDLE_OR_PARAM, default=())
    static_vector_sizes: Sequence[int] = prop(I64_ARRAY, default=(), implied=True)
    vectorize_nd_extract: bool = prop(FLAG, default=False)
    assume_dynamic_dims_match_vec_sizes: bool = prop(FLAG, default=False)
    create_named_contraction: bool = prop(FLAG, default=False)
    scalable_sizes: Sequence[int] = prop(DenseArrayKind(ir.i1), default=(), implied=True)

    syntax = """
        $target (`vector_sizes` custom<ScalableIndexList>($vector_sizes, $static_vector_sizes, $scalable_sizes)^)?
        attr-dict `:` type($target) (`,` type($vector_sizes)^)?
    """
    directives = (ScalableIndexList,)

    def verify_signature(self) -> None:
        sizes = self.static_vector_sizes
        message = "expected same number of vector sizes ({}) and scalable sizes ({})"
        require(len(sizes) == len(self.scalable_sizes), message, len(sizes), len(self.scalable_sizes))
        require_mixed("vector size", sizes, self.vector_sizes, len(sizes))


class VectorizeChildren(Consuming, name="transform.structured.vectorize_children_and_apply_patterns"):
    """Vectorizes all ops of static shape inside each op, and simplifies the result."""

    fold_type_extensions_into_contract: bool = prop(FLAG, default=False)
    vectorize_padding: bool = prop(FLAG, default=False)
    vectorize_nd_extract: bool = prop(FLAG, default=False)
    flatten_1d_depthwise_conv: bool = prop(FLAG, default=False)
    disable_multi_reduction_to_contract_patterns: bool = prop(FLAG, default=False)
    disable_transfer_permutation_map_lowering_patterns: bool = prop(FLAG, default=False)
    transformed: Value = output(HANDLE)


class HoistRedundantVectorTransfers(Consuming, name="transform.structured.hoist_redundant_vector_transfers"):
    """Makes the loops of each function carry the vectors that they would read and write back on every trip."""

    verify_non_zero_trip: bool = prop(FLAG, default=False)
    transformed: Value = output(HANDLE)


class EraseDeadAllocAndStores(Targeted, name="transform.memref.erase_dead_alloc_and_stores"):
    """Forwards written vectors to their reads, and erases the writes and the buffers that nothing reads."""
