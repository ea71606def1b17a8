"""Reads MLIR as other releases of LLVM spell it, and turns it into LLVM 22's ops."""
