"""The linalg dialect: loop nests over tensors and buffers, described by indexing maps and a scalar body."""

from pyopt.dialects.arith import materialize_constant as materialize_constant
from pyopt.dialects.linalg.contractions import *
from pyopt.dialects.linalg.convolutions import *
from pyopt.dialects.linalg.depthwise import *
from pyopt.dialects.linalg.fills import *
from pyopt.dialects.linalg.generic import *
from pyopt.dialects.linalg.layout import *
from pyopt.dialects.linalg.matmuls import *
from pyopt.dialects.linalg.named import *
from pyopt.dialects.linalg.packing import *
from pyopt.dialects.linalg.payloads import *
from pyopt.dialects.linalg.pointwise import *
from pyopt.dialects.linalg.pooling import *
from pyopt.dialects.linalg.softmax import *
from pyopt.dialects.linalg.structured import *
from pyopt.dialects.linalg.windows import *
from pyopt.dialects.linalg.winograd import *
