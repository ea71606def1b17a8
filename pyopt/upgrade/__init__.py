"""Reads MLIR as other releases of LLVM spell it, and turns it into LLVM 22's ops."""

from pyopt.upgrade.reading import read_file

__all__ = ["read_file"]
