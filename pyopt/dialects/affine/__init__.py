"""The affine dialect: index arithmetic, loops and memory accesses that affine maps describe."""

from pyopt.dialects.affine.arithmetic import *
from pyopt.dialects.affine.building import *
from pyopt.dialects.affine.composition import *
from pyopt.dialects.affine.control import *
from pyopt.dialects.affine.expansion import *
from pyopt.dialects.affine.indices import *
from pyopt.dialects.affine.memory import *
from pyopt.dialects.affine.parallel import *
from pyopt.dialects.affine.validity import *
from pyopt.dialects.arith import materialize_constant as materialize_constant
