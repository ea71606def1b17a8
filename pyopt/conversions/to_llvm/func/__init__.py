"""The func dialect."""

from pyopt.conversions.to_llvm.func.calls import *
from pyopt.conversions.to_llvm.func.functions import *
