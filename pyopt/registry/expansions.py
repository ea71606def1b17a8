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
}
