from typing import Final

TITLE: Final = "Optimization"
PASSES: Final[dict[str, tuple[str, str]]] = {
    "optimize": ("optimization:Optimize", "Make fast code of a model in TOSA or linalg"),
    "fold-weights": ("optimization:FoldWeights", "Compute what depends only on constants"),
    "fold-scales": ("optimization:FoldScales", "Fold batch norms, scales and biases into weights"),
    "emit-kernels": ("optimization:EmitKernels", "Replace layers by fused, register-tiled vector loops"),
    "approximate-math": ("optimization:ApproximateMath", "Replace exp, tanh and erf by polynomials"),
    "plan-arena": ("optimization:PlanArena", "Put the buffers of a block into one allocation"),
}
