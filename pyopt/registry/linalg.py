from typing import Final

TITLE: Final = "Linalg"
PASSES: Final[dict[str, tuple[str, str]]] = {
    "winograd-conv2d": ("winograd:WinogradConv2D", "Rewrite 2-D convolutions with Winograd's algorithm"),
    "hoist-padding": ("tiling:HoistPadding", "Move tensor.pad out of loops, packing each tile once"),
    "linalg-tile": ("tiling:LinalgTile", "Tile structured ops into scf.for loops"),
    "linalg-tile-and-fuse": ("tiling:LinalgTileAndFuse", "Tile the last op of a chain, and fuse its producers"),
    "linalg-pad": ("tiling:LinalgPad", "Pad the operands of tiled ops to static shapes"),
    "linalg-vectorize": ("vectorization:LinalgVectorize", "Turn small structured ops, pads and packs into vector ops"),
    "linalg-fuse-elementwise-ops": (
        "linalg:LinalgElementwiseOpFusionPass",
        "Fuse elementwise producers into their consumers",
    ),
    "decompose-winograd-ops": (
        "winograd:DecomposeWinogradOps",
        "Expand the Winograd transforms into loops and matmuls",
    ),
    "linalg-generalize-named-ops": ("linalg:LinalgGeneralizeNamedOpsPass", "Turn named ops into linalg.generic"),
    "linalg-specialize-generic-ops": ("linalg:LinalgSpecializeGenericOpsPass", "Turn linalg.generic into named ops"),
    "linalg-fold-unit-extent-dims": ("linalg:LinalgFoldUnitExtentDimsPass", "Drop loops and dimensions of size one"),
    "resolve-shaped-type-result-dims": (
        "linalg:ResolveShapedTypeResultDimsPass",
        "Compute the sizes of results from operands",
    ),
    "resolve-ranked-shaped-type-result-dims": (
        "linalg:ResolveRankedShapeTypeResultDimsPass",
        "Another name for the same",
    ),
    "convert-elementwise-to-linalg": (
        "linalg:ConvertElementwiseToLinalgPass",
        "Turn arithmetic on tensors into linalg.generic",
    ),
    "test-linalg-transform-patterns": (
        "winograd:TestLinalgTransformPatterns",
        "Upstream's name for the two Winograd passes",
    ),
    "fold-tensor-subset-ops": ("vectorization:FoldTensorSubsetOpsPass", "Merge slices into transfers and insertions"),
}
