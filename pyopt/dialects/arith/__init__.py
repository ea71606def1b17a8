"""The arith dialect."""

from pyopt.dialects.arith.bitwise import *
from pyopt.dialects.arith.casts import *
from pyopt.dialects.arith.comparisons import *
from pyopt.dialects.arith.constants import *
from pyopt.dialects.arith.divisions import *
from pyopt.dialects.arith.flags import *
from pyopt.dialects.arith.floats import *
from pyopt.dialects.arith.integers import *
