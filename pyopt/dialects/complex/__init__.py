"""The complex dialect."""

from pyopt.dialects.complex.binary import *
from pyopt.dialects.complex.numbers import *
from pyopt.dialects.complex.unary import *
