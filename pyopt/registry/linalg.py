from typing import Final

TITLE: Final = "Linalg"
PASSES: Final[dict[str, tuple[str, str]]] = {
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
    "linalg-fuse-elementwise-ops": (
        "linalg:LinalgElementwiseOpFusionPass",
        "Fuse elementwise producers into their consumers",
    ),
    "convert-elementwise-to-linalg": (
        "linalg:ConvertElementwiseToLinalgPass",
        "Turn arithmetic on tensors into linalg.generic",
    ),
    "winograd-conv2d": ("winograd:WinogradConv2D", "Rewrite 2-D convolutions with Winograd's algorithm"),
    "decompose-winograd-ops": (
        "winograd:DecomposeWinogradOps",
        "Expand the Winograd transforms into loops and matmuls",
    ),
    "test-linalg-transform-patterns": (
        "winograd:TestLinalgTransformPatterns",
        "Upstream's name for the two Winograd passes",
    ),
    "linalg-tile": ("tiling:LinalgTile", "Tile structured ops into scf.for loops"),
    "linalg-tile-and-fuse": ("tiling:LinalgTileAndFuse", "Tile the last op of a chain, and fuse its producers"),
    "linalg-pad": ("tiling:LinalgPad", "Pad the operands of tiled ops to static shapes"),
    "hoist-padding": ("tiling:HoistPadding", "Move tensor.pad out of loops, packing each tile once"),
    "linalg-vectorize": ("vectorization:LinalgVectorize", "Turn small structured ops, pads and packs into vector ops"),
    "fold-tensor-subset-ops": ("vectorization:FoldTensorSubsetOpsPass", "Merge slices into transfers and insertions"),
}
