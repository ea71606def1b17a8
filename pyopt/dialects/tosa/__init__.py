"""The TOSA dialect: the operators of whole neural networks."""

from pyopt.dialects.tosa.base import *
from pyopt.dialects.tosa.constants import *
from pyopt.dialects.tosa.elementwise import *
from pyopt.dialects.tosa.layout import *
from pyopt.dialects.tosa.reductions import *
from pyopt.dialects.tosa.windows import *
