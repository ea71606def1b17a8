from typing import Final

TITLE: Final = "Clean-up"
PASSES: Final[dict[str, tuple[str, str]]] = {
    "canonicalize": ("cleanup:Canonicalizer", "Fold constants and simplify"),
    "cse": ("cleanup:CSE", "Merge ops that compute the same value"),
    "symbol-dce": ("cleanup:SymbolDCE", "Remove unused private symbols"),
    "inline": ("cleanup:Inliner", "Inline calls"),
    "strip-debuginfo": ("cleanup:StripDebugInfo", "Forget all locations"),
}
