"""mlir-opt in Python. What this module and `pyopt.extend` export is public, and so are the op classes."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pyopt.api import (
        Comparison,
        CompiledFunction,
        Diagnostic,
        Module,
        PyoptError,
        compare,
        compile,
        evaluate,
        optimize,
        parse,
    )

__all__ = [
    "Comparison",
    "CompiledFunction",
    "Diagnostic",
    "Module",
    "PyoptError",
    "__version__",
    "compare",
    "compile",
    "evaluate",
    "optimize",
    "parse",
]
__version__ = "0.1.0"


def __getattr__(name: str) -> object:
    """Load the API on first use, so that `pyopt --help` does not pay for it."""
    if name not in __all__:
        raise AttributeError(f"module 'pyopt' has no attribute '{name}'")
    return getattr(import_module("pyopt.api"), name)
