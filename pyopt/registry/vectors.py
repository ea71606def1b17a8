from typing import Final

TITLE: Final = "Vectors"
PASSES: Final[dict[str, tuple[str, str]]] = {
    "lower-vector-scan": ("vector:LowerVectorScan", "Lower vector.scan to slices and arithmetic"),
    "lower-matrix-intrinsics": ("vector:LowerMatrixIntrinsics", "Expand the matrix intrinsics into vector operations"),
    "lower-vector-to-matrix-intrinsics": (
        "vector:LowerVectorToMatrixIntrinsics",
        "Rewrite contractions and transposes as intrinsics",
    ),
    "lower-vector-mask": ("vector:LowerVectorMaskPass", "Move the masks of vector.mask into transfers and gathers"),
    "lower-vector-multi-reduction": ("vector:LowerVectorMultiReduction", "Lower reductions of many dimensions"),
    "convert-vector-to-scf": ("vector:ConvertVectorToSCF", "Lower transfers and prints of vectors to loops"),
    "lower-vector-to-rows": ("vector_to_llvm:LowerVectorToRows", "Lower every vector op to ops on 1-D vectors"),
    "convert-vector-to-llvm": ("vector_to_llvm:ConvertVectorToLLVMPass", "Lower vector ops to the llvm dialect"),
    "test-vector-scan-lowering": ("vector:LowerVectorScan", "Upstream's name for --lower-vector-scan"),
}
