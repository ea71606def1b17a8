"""The part of the llvm dialect that programs on matrices need."""

from pyopt.dialects.llvm.arithmetic import *
from pyopt.dialects.llvm.branches import *
from pyopt.dialects.llvm.casts import *
from pyopt.dialects.llvm.constants import *
from pyopt.dialects.llvm.elements import *
from pyopt.dialects.llvm.flags import *
from pyopt.dialects.llvm.functions import *
from pyopt.dialects.llvm.layout import *
from pyopt.dialects.llvm.matrices import *
from pyopt.dialects.llvm.matrix_builder import *
from pyopt.dialects.llvm.memory import *
from pyopt.dialects.llvm.types import *

IS_PARTIAL = True
