"""The steps from any vector op to the few on rows that `to_llvm.vector` has lowerings for."""

from __future__ import annotations

from pyopt.conversions.matrix.from_vector import contract_to_multiply, transpose_to_intrinsic
from pyopt.conversions.vector_scan import lower_scan
from pyopt.conversions.vector_to_scf import convert_vector_to_scf, to_scf_patterns
from pyopt.ir import Operation
from pyopt.rewrite import Pattern, rewrite_greedily
from pyopt.transforms.canonical import vector as canonical
from pyopt.transforms.canonical import with_folds
from pyopt.transforms.vector import rows
from pyopt.transforms.vector.broadcasts import lower_broadcast
from pyopt.transforms.vector.contractions import ContractStrategy, contract_to_reduction, contraction_patterns
from pyopt.transforms.vector.leftovers import LEFTOVERS
from pyopt.transforms.vector.masked import MASKED_ACCESSES
from pyopt.transforms.vector.masks import MASK_ROWS, mask_materialization
from pyopt.transforms.vector.multi_reductions import multi_reduction_patterns
from pyopt.transforms.vector.outer_products import lower_outer_product
from pyopt.transforms.vector.shape_casts import SHAPE_CASTS
from pyopt.transforms.vector.slices import STRIDED_SLICES
from pyopt.transforms.vector.transfers import transfer_patterns
from pyopt.transforms.vector.transposes import TransposeStrategy, transpose_patterns


def row_patterns(
    contraction: ContractStrategy, transposition: TransposeStrategy, *, force_32bit_indices: bool
) -> list[Pattern]:
    """What `--convert-vector-to-llvm` applies first. Transfers of many rows are for `--convert-vector-to-scf`."""
    return [
        *([contract_to_multiply] if contraction == "llvmintr" else []),
        *([transpose_to_intrinsic] if transposition == "llvmintr" else []),
        canonical.constant_mask,
        canonical.access_no_lane,
        canonical.access_every_lane,
        canonical.slice_of_constant_mask,
        canonical.merge_transposes,
        rows.unroll_bitcast,
        lower_broadcast,
        lower_outer_product,
        *contraction_patterns(contraction),
        *MASK_ROWS,
        *SHAPE_CASTS,
        *rows.INTERLEAVES,
        *transpose_patterns(transposition),
        *transfer_patterns(max_rank=1),
        *mask_materialization(force_32bit_indices=force_32bit_indices),
        *STRIDED_SLICES,
        rows.step_to_constant,
        rows.unroll_fma,
        rows.unroll_gather,
        rows.unroll_from_elements,
        rows.unroll_to_elements,
        lower_scan,
    ]


def lower_to_rows(root: Operation) -> None:
    """Leave only vector ops that `--convert-to-llvm` lowers, among ops of affine, arith, memref, scf and ub.

    It serves any program on buffers. Transfers are unrolled, so that no loop puts a vector on the stack.
    """
    products = [*contraction_patterns("outerproduct"), contract_to_reduction]
    masks = [*MASKED_ACCESSES, canonical.empty_mask_to_select]
    rewrite_greedily(root, with_folds(root, [*masks, *products, *multi_reduction_patterns()]))
    convert_vector_to_scf(root, to_scf_patterns(full_unroll=True))
    rewrite_greedily(root, [*row_patterns("outerproduct", "shuffle1d", force_32bit_indices=False), *LEFTOVERS])
