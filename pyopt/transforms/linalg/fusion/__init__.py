"""Elementwise fusion: merges `linalg.generic` ops on tensors, and moves aside what stands between them."""

from __future__ import annotations

from pyopt.dialects import affine, tensor
from pyopt.ir import Operation
from pyopt.rewrite import Pattern, patterns_in, rewrite_greedily
from pyopt.transforms.canonical import canonical_patterns
from pyopt.transforms.canonical.linalg import casts, structured
from pyopt.transforms.linalg.fusion import constants, expansion, producers, pruning, reshapes


def fuse_elementwise_ops(root: Operation) -> None:
    patterns = [
        *patterns_in(producers),
        constants.inline_fills,
        constants.inline_splats,
        *patterns_in(pruning, expansion, reshapes),
        *_canonical_patterns_of(affine.Apply, tensor.ExpandShape, tensor.CollapseShape),
        structured.forward_operands,
        structured.erase_op_on_empty_buffer,
        *patterns_in(casts),
        constants.transpose_constant,
    ]
    rewrite_greedily(root, patterns, top_down=True)


def _canonical_patterns_of(*kinds: type[Operation]) -> list[Pattern]:
    dialects = sorted({kind.name.partition(".")[0] for kind in kinds})
    return [each for dialect in dialects for each in canonical_patterns(dialect) if set(each.roots) & set(kinds)]
