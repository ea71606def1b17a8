"""Writes LLVM IR, compiles it for this machine and runs it. Only `jit` needs llvmlite, and only a child loads that."""
