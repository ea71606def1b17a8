"""The canonicalization patterns of the arith dialect."""

from pyopt.transforms.canonical.arith.arithmetic import *
from pyopt.transforms.canonical.arith.casts import *
from pyopt.transforms.canonical.arith.comparisons import *
