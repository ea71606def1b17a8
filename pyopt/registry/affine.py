from typing import Final

TITLE: Final = "Affine loops"
PASSES: Final[dict[str, tuple[str, str]]] = {
    "affine-loop-tile": ("affine:AffineLoopTiling", "Tile nests of affine loops"),
    "affine-loop-unroll": ("affine:AffineLoopUnroll", "Unroll the innermost affine loops"),
    "affine-loop-unroll-jam": ("affine:AffineLoopUnrollAndJam", "Unroll an outer loop into its inner loops"),
    "affine-loop-fusion": ("affine:AffineLoopFusion", "Fuse nests that share a buffer"),
    "affine-loop-normalize": ("affine:AffineLoopNormalize", "Count from zero in steps of one"),
    "affine-loop-coalescing": ("affine:LoopCoalescing", "Merge perfectly nested loops into one"),
    "affine-loop-invariant-code-motion": (
        "affine:AffineLoopInvariantCodeMotion",
        "Move invariant ops and accesses out of affine loops",
    ),
    "affine-scalrep": ("affine:AffineScalarReplacement", "Replace affine loads by values at hand"),
    "affine-parallelize": ("affine:AffineParallelize", "Turn independent loops into affine.parallel"),
    "affine-simplify-structures": ("affine:SimplifyAffineStructures", "Simplify affine maps, sets and ops"),
    "affine-super-vectorize": ("affine:AffineVectorize", "Vectorize parallel affine loops"),
    "normalize-memrefs": ("affine:NormalizeMemRefsPass", "Give buffers the identity layout"),
}
