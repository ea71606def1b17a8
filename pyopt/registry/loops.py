from typing import Final

TITLE: Final = "Loops"
PASSES: Final[dict[str, tuple[str, str]]] = {
    "loop-invariant-code-motion": ("loops:LoopInvariantCodeMotion", "Move out of loops what does not change in them"),
    "loop-invariant-subset-hoisting": (
        "loops:LoopInvariantSubsetHoisting",
        "Carry a fixed part of a tensor through a loop",
    ),
    "scf-for-loop-peeling": ("loops:SCFForLoopPeeling", "Split the partial iteration off each scf.for"),
    "scf-for-loop-canonicalization": ("loops:SCFForLoopCanonicalization", "Simplify sizes by the ranges of loops"),
    "scf-parallel-loop-tiling": ("parallel_loops:SCFParallelLoopTiling", "Tile the innermost scf.parallel loops"),
    "scf-parallel-loop-fusion": ("parallel_loops:SCFParallelLoopFusion", "Fuse scf.parallel loops with equal ranges"),
    "scf-parallel-loop-specialization": (
        "parallel_loops:SCFParallelLoopSpecialization",
        "Give full tiles an scf.parallel with constant bounds",
    ),
    "lower-affine": ("loops:LowerAffinePass", "Lower the affine dialect to arith, scf and memref"),
    "convert-linalg-to-loops": ("to_loops:ConvertLinalgToLoopsPass", "Lower structured ops on buffers to scf.for"),
    "convert-linalg-to-affine-loops": (
        "to_loops:ConvertLinalgToAffineLoopsPass",
        "Lower structured ops on buffers to affine.for",
    ),
    "convert-linalg-to-parallel-loops": (
        "to_loops:ConvertLinalgToParallelLoopsPass",
        "Lower structured ops on buffers to scf.parallel",
    ),
    "convert-tensor-to-linalg": ("to_loops:ConvertTensorToLinalgPass", "Lower tensor.pad to a fill and an insertion"),
    "scf-forall-to-for": ("to_loops:SCFForallToForLoop", "Turn scf.forall into scf.for"),
    "scf-forall-to-parallel": ("to_loops:SCFForallToParallelLoop", "Turn scf.forall into scf.parallel"),
    "convert-scf-to-cf": ("to_loops:SCFToControlFlowPass", "Lower structured control flow to branches"),
    "convert-scf-to-openmp": ("openmp:ConvertSCFToOpenMPPass", "Share scf.parallel loops among threads"),
}
