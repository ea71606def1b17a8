"""The llvm dialect: LLVM's instructions, symbols and common intrinsics."""

from pyopt.dialects.llvm.aggregates import *
from pyopt.dialects.llvm.arithmetic import *
from pyopt.dialects.llvm.atomics import *
from pyopt.dialects.llvm.branches import *
from pyopt.dialects.llvm.calls import *
from pyopt.dialects.llvm.casts import *
from pyopt.dialects.llvm.constants import *
from pyopt.dialects.llvm.constrained import *
from pyopt.dialects.llvm.elements import *
from pyopt.dialects.llvm.exceptions import *
from pyopt.dialects.llvm.flags import *
from pyopt.dialects.llvm.float_intrinsics import *
from pyopt.dialects.llvm.functions import *
from pyopt.dialects.llvm.globals import *
from pyopt.dialects.llvm.integer_intrinsics import *
from pyopt.dialects.llvm.layout import *
from pyopt.dialects.llvm.linking import *
from pyopt.dialects.llvm.matrices import *
from pyopt.dialects.llvm.matrix_builder import *
from pyopt.dialects.llvm.memory import *
from pyopt.dialects.llvm.metadata import *
from pyopt.dialects.llvm.predicated import *
from pyopt.dialects.llvm.reductions import *
from pyopt.dialects.llvm.runtime_intrinsics import *
from pyopt.dialects.llvm.types import *
from pyopt.dialects.llvm.vector_intrinsics import *

IS_PARTIAL = True  # It lacks debug info, coroutines and most predicated vector ops.
