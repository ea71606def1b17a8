from typing import Final

TITLE: Final = "TOSA"
PASSES: Final[dict[str, tuple[str, str]]] = {
    "lower-tosa": ("tosa:LowerTosa", "Lower a whole TOSA model, leaving no TOSA op"),
    "tosa-to-linalg": ("tosa:TosaToLinalg", "Lower TOSA's computing ops, the named ones too, to linalg"),
    "tosa-to-linalg-named": ("tosa:TosaToLinalgNamed", "Lower convolutions, pooling and matmul to named linalg ops"),
    "tosa-to-linalg-pipeline": (
        "tosa:TosaToLinalgPipeline",
        "Prepare a TOSA model and lower it, as upstream's pipeline does",
    ),
    "tosa-to-arith": ("tosa:TosaToArithPass", "Lower TOSA constants to arith"),
    "tosa-to-tensor": ("tosa:TosaToTensorPass", "Lower TOSA's layout ops to tensor"),
    "tosa-to-scf": ("tosa:TosaToSCFPass", "Lower TOSA's control flow and scatter to scf"),
    "tosa-to-mlprogram": ("lower_to_llvm:TosaToMLProgram", "Lower TOSA's variables to ml_program"),
    "tosa-optional-decompositions": (
        "tosa_cleanup:TosaOptionalDecompositionsPass",
        "Rewrite transposed and 1x1 depthwise convolutions",
    ),
    "tosa-infer-shapes": ("tosa_cleanup:TosaInferShapesPass", "Refine result types from operand types"),
    "tosa-make-broadcastable": (
        "tosa_cleanup:TosaMakeBroadcastablePass",
        "Only folds: ranks are made equal as a file is read",
    ),
    "tosa-layerwise-constant-fold": (
        "tosa_cleanup:TosaLayerwiseConstantFoldPass",
        "Compute TOSA ops on constant tensors",
    ),
    "tosa-reduce-transposes": ("tosa_cleanup:TosaReduceTransposes", "Cancel transposes across elementwise ops"),
    "tosa-attach-target": ("tosa_validation:TosaAttachTarget", "Say which profiles, extensions and level a target has"),
    "tosa-validate": ("tosa_validation:TosaValidation", "Check a model against its target"),
}
