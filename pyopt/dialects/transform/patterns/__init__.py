"""The ops that name a set of patterns inside `transform.apply_patterns`. Each module has those of one dialect."""

from pyopt.dialects.transform.patterns.base import *
from pyopt.dialects.transform.patterns.linalg import *
from pyopt.dialects.transform.patterns.memref import *
from pyopt.dialects.transform.patterns.scf import *
from pyopt.dialects.transform.patterns.tensor import *
from pyopt.dialects.transform.patterns.vector import *
