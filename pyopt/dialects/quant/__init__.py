"""The quant dialect: integers that stand for real numbers."""

from pyopt.dialects.quant.casts import *
from pyopt.dialects.quant.types import *
