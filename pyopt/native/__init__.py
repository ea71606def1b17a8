"""Writes LLVM IR, compiles it for this machine and runs it. Only `child`, another process, needs llvmlite."""
