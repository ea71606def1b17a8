"""The memref dialect: allocating, viewing, reading and writing buffers."""

from pyopt.dialects.arith import materialize_constant as materialize_constant
from pyopt.dialects.memref.access import *
from pyopt.dialects.memref.allocation import *
from pyopt.dialects.memref.casts import *
from pyopt.dialects.memref.globals import *
from pyopt.dialects.memref.metadata import *
from pyopt.dialects.memref.reshapes import *
from pyopt.dialects.memref.transfers import *
from pyopt.dialects.memref.views import *
