"""The TOSA dialect: the operators of whole neural networks."""

from pyopt.dialects.tosa.attributes import *
from pyopt.dialects.tosa.base import *
from pyopt.dialects.tosa.binary import *
from pyopt.dialects.tosa.constants import *
from pyopt.dialects.tosa.control import *
from pyopt.dialects.tosa.conversions import *
from pyopt.dialects.tosa.elementwise import *
from pyopt.dialects.tosa.indexing import *
from pyopt.dialects.tosa.layout import *
from pyopt.dialects.tosa.products import *
from pyopt.dialects.tosa.reductions import *
from pyopt.dialects.tosa.shapes import *
from pyopt.dialects.tosa.types import *
from pyopt.dialects.tosa.unary import *
from pyopt.dialects.tosa.variables import *
from pyopt.dialects.tosa.windows import *
