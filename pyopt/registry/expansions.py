from typing import Final

TITLE: Final = "Expansions"
PASSES: Final[dict[str, tuple[str, str]]] = {
    "expand-strided-metadata": ("expansions:ExpandStridedMetadataPass", "Compute the offsets and strides of views"),
    "fold-memref-alias-ops": ("expansions:FoldMemRefAliasOpsPass", "Load and store through no view"),
    "memref-expand": ("expansions:ExpandOpsPass", "Expand memref.reshape"),
    "affine-expand-index-ops": ("expansions:AffineExpandIndexOps", "Expand the conversions of flat indices"),
    "arith-expand": ("expansions:ArithExpandOpsPass", "Expand rounding divisions, extremes and small float casts"),
    "math-expand-ops": ("expansions:MathExpandOpsPass", "Write math functions in terms of fewer"),
    "math-uplift-to-fma": ("expansions:MathUpliftToFMA", "Fuse products and sums that allow it"),
    "convert-math-to-funcs": ("expansions:ConvertMathToFuncs", "Lower integer powers to functions of the module"),
    "convert-math-to-libm": ("expansions:ConvertMathToLibmPass", "Lower math to calls of the C library"),
    "convert-complex-to-standard": ("expansions:ConvertComplexToStandardPass", "Lower complex to arith and math"),
    "lower-quant-ops": ("lower_to_llvm:LowerQuantOps", "Lower quantization to arithmetic"),
    "convert-to-plain-types": ("lower_to_llvm:ConvertToPlainTypes", "Make unsigned and quantized types signless"),
    "decompose-aggregates": ("lower_to_llvm:DecomposeAggregates", "Expand softmax, pack, gather and their kin"),
    "bufferize-program": ("lower_to_llvm:BufferizeProgram", "Bufferize a whole program, and free the new buffers"),
    "lower-strided-buffers": ("lower_to_llvm:LowerStridedBuffers", "Copy and allocate buffers that have gaps"),
    "emulate-small-floats": ("lower_to_llvm:EmulateSmallFloats", "Compute bf16 and 8-bit floats in f32"),
    "reserve-libm-names": ("lower_to_llvm:ReserveLibmNames", "Keep functions from shadowing the C library"),
    "lower-allocation-scopes": ("lower_to_llvm:LowerAllocationScopes", "Keep loops from growing the stack"),
}
