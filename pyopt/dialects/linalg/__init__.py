"""The linalg dialect: loop nests over tensors and buffers, described by indexing maps and a scalar body."""

from pyopt.dialects.arith import materialize_constant as materialize_constant
from pyopt.dialects.linalg.contractions import *
from pyopt.dialects.linalg.convolutions import *
from pyopt.dialects.linalg.generic import *
from pyopt.dialects.linalg.named import *
from pyopt.dialects.linalg.pointwise import *
from pyopt.dialects.linalg.pooling import *
from pyopt.dialects.linalg.reductions import *
from pyopt.dialects.linalg.structured import *
from pyopt.dialects.linalg.winograd import *
