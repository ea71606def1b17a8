"""The names of all dialects and passes. Only strings, so that nothing is imported before it is used."""

from __future__ import annotations

from importlib import import_module
from typing import Any, Final, NamedTuple

DIALECTS: Final = {
    name: f"pyopt.dialects.{name}"
    for name in (
        "affine",
        "arith",
        "bufferization",
        "builtin",
        "cf",
        "complex",
        "func",
        "linalg",
        "llvm",
        "math",
        "memref",
        "quant",
        "scf",
        "tensor",
        "tosa",
        "transform",
        "ub",
        "vector",
    )
}


class PassEntry(NamedTuple):
    target: str
    """`module:attribute`"""

    summary: str


def _passes(module: str, *rows: tuple[str, str, str]) -> dict[str, PassEntry]:
    return {name: PassEntry(f"pyopt.passes.{module}:{attribute}", summary) for name, attribute, summary in rows}


PASSES: Final = {
    **_passes(
        "tosa",
        ("lower-tosa", "LowerTosa", "Lower a whole TOSA model, leaving no TOSA op"),
        ("tosa-to-linalg", "TosaToLinalg", "Lower TOSA's computing ops, the named ones too, to linalg"),
        ("tosa-to-linalg-named", "TosaToLinalgNamed", "Lower convolutions, pooling and matmul to named linalg ops"),
        (
            "tosa-to-linalg-pipeline",
            "TosaToLinalgPipeline",
            "Prepare a TOSA model and lower it, as upstream's pipeline does",
        ),
        ("tosa-to-arith", "TosaToArith", "Lower TOSA constants to arith"),
        ("tosa-to-tensor", "TosaToTensor", "Lower TOSA's layout ops to tensor"),
        ("tosa-to-scf", "TosaToScf", "Lower TOSA's control flow and scatter to scf"),
    ),
    **_passes(
        "tosa_cleanup",
        (
            "tosa-optional-decompositions",
            "TosaOptionalDecompositions",
            "Rewrite transposed and 1x1 depthwise convolutions",
        ),
        ("tosa-infer-shapes", "TosaInferShapes", "Refine result types from operand types"),
        ("tosa-make-broadcastable", "TosaMakeBroadcastable", "Only folds: ranks are made equal as a file is read"),
        ("tosa-layerwise-constant-fold", "TosaLayerwiseConstantFold", "Compute TOSA ops on constant tensors"),
        ("tosa-reduce-transposes", "TosaReduceTransposes", "Cancel transposes across elementwise ops"),
    ),
    **_passes(
        "winograd",
        ("winograd-conv2d", "WinogradConv2D", "Rewrite 2-D convolutions with Winograd's algorithm"),
        ("decompose-winograd-ops", "DecomposeWinogradOps", "Expand the Winograd transforms into loops and matmuls"),
        (
            "test-linalg-transform-patterns",
            "TestLinalgTransformPatterns",
            "Upstream's name for the two Winograd passes",
        ),
    ),
    **_passes(
        "tiling",
        ("linalg-tile", "LinalgTile", "Tile structured ops into scf.for loops"),
        ("linalg-pad", "LinalgPad", "Pad the operands of tiled ops to static shapes"),
        ("hoist-padding", "HoistPadding", "Move tensor.pad out of loops, packing each tile once"),
    ),
    **_passes(
        "transform",
        ("transform-interpreter", "TransformInterpreter", "Run a transform script"),
        ("transform-preload-library", "TransformPreloadLibrary", "Load transform scripts from other files"),
        ("test-transform-dialect-erase-schedule", "EraseSchedule", "Remove transform scripts from the module"),
    ),
    **_passes(
        "vector",
        ("lower-vector-scan", "LowerVectorScan", "Lower vector.scan to slices and arithmetic"),
        ("test-vector-scan-lowering", "LowerVectorScan", "Upstream's name for --lower-vector-scan"),
        (
            "lower-vector-to-matrix-intrinsics",
            "LowerVectorToMatrixIntrinsics",
            "Rewrite contractions and transposes as intrinsics",
        ),
        ("lower-matrix-intrinsics", "LowerMatrixIntrinsics", "Expand the matrix intrinsics into vector operations"),
    ),
    **_passes(
        "cleanup",
        ("canonicalize", "Canonicalize", "Fold constants and simplify"),
        ("cse", "Cse", "Merge ops that compute the same value"),
        ("symbol-dce", "SymbolDce", "Remove unused private symbols"),
        ("inline", "Inline", "Inline calls"),
        ("strip-debuginfo", "StripDebugInfo", "Forget all locations"),
    ),
    **_passes(
        "loops",
        ("loop-invariant-code-motion", "LoopInvariantCodeMotion", "Move out of loops what does not change in them"),
        ("lower-affine", "LowerAffine", "Lower the affine dialect to arith, scf and memref"),
    ),
    **_passes(
        "linalg",
        ("linalg-generalize-named-ops", "LinalgGeneralizeNamedOps", "Turn named ops into linalg.generic"),
        ("linalg-fuse-elementwise-ops", "LinalgFuseElementwiseOps", "Fuse elementwise producers into their consumers"),
        (
            "convert-elementwise-to-linalg",
            "ConvertElementwiseToLinalg",
            "Turn arithmetic on tensors into linalg.generic",
        ),
    ),
    **_passes(
        "inspection",
        ("print-op-stats", "PrintOpStats", "Count the ops of each name"),
        ("view-op-graph", "ViewOpGraph", "Draw the IR for Graphviz"),
    ),
}


def load(target: str) -> Any:
    module, _, attribute = target.partition(":")
    return getattr(import_module(module), attribute)
