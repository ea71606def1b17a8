from typing import Final

TITLE: Final = "Loops"
PASSES: Final[dict[str, tuple[str, str]]] = {
    "loop-invariant-code-motion": ("loops:LoopInvariantCodeMotion", "Move out of loops what does not change in them"),
    "lower-affine": ("loops:LowerAffinePass", "Lower the affine dialect to arith, scf and memref"),
}
