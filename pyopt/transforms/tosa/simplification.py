"""The sets of rewrites that leave TOSA in TOSA."""

from pyopt.dialects import tosa
from pyopt.ir import Operation
from pyopt.rewrite import rewrite_greedily
from pyopt.transforms.canonical import canonical_patterns
from pyopt.transforms.tosa import constant_folding, decompositions
from pyopt.transforms.tosa.validation.meaning import require_meaning


def decompose(root: Operation) -> None:
    require_meaning(op for op in root.walk() if isinstance(op, tosa.TransposeConv2D | tosa.DepthwiseConv2D))
    patterns = [
        decompositions.unstrided_transposed_conv,
        decompositions.strided_transposed_conv,
        decompositions.pointwise_depthwise_conv,
    ]
    rewrite_greedily(root, patterns)


def fold_constants(root: Operation, *, may_share: bool) -> None:
    """With `may_share`, a reduction folds even if its constant has other users."""
    reduction = constant_folding.fold_reduction.with_options(may_share=may_share)
    folds = [constant_folding.fold_reciprocal, constant_folding.fold_transpose, reduction]
    rewrite_greedily(root, [*folds, *canonical_patterns("tosa")])
