from typing import Final

TITLE: Final = "Vectors"
PASSES: Final[dict[str, tuple[str, str]]] = {
    "lower-vector-scan": ("vector:LowerVectorScan", "Lower vector.scan to slices and arithmetic"),
    "test-vector-scan-lowering": ("vector:LowerVectorScan", "Upstream's name for --lower-vector-scan"),
    "lower-vector-to-matrix-intrinsics": (
        "vector:LowerVectorToMatrixIntrinsics",
        "Rewrite contractions and transposes as intrinsics",
    ),
    "lower-matrix-intrinsics": ("vector:LowerMatrixIntrinsics", "Expand the matrix intrinsics into vector operations"),
}
