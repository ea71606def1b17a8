"""The vector ops that LLVM has something like. `pyopt.conversions.vector_to_llvm` brings the others to these."""

from pyopt.conversions.to_llvm.vector.making import *
from pyopt.conversions.to_llvm.vector.memory import *
from pyopt.conversions.to_llvm.vector.movement import *
from pyopt.conversions.to_llvm.vector.printing import *
from pyopt.conversions.to_llvm.vector.reductions import *
