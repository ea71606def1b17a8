"""The memref dialect. Subviews and reshapes by groups are left to `--expand-strided-metadata`."""

from pyopt.conversions.to_llvm.memref.access import *
from pyopt.conversions.to_llvm.memref.allocation import *
from pyopt.conversions.to_llvm.memref.casts import *
from pyopt.conversions.to_llvm.memref.copies import *
from pyopt.conversions.to_llvm.memref.metadata import *
from pyopt.conversions.to_llvm.memref.reshapes import *
