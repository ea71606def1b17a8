"""A module in the llvm dialect as the text of LLVM IR."""

from pyopt.native.emit.module import emit_llvm

__all__ = ["emit_llvm"]
