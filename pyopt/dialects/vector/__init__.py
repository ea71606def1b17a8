"""The vector dialect: values of a fixed or scalable shape, and how they move to and from memory."""

from pyopt.dialects.arith import materialize_constant as materialize_constant
from pyopt.dialects.vector.chains import *
from pyopt.dialects.vector.combining import *
from pyopt.dialects.vector.constants import *
from pyopt.dialects.vector.contractions import *
from pyopt.dialects.vector.elements import *
from pyopt.dialects.vector.extraction import *
from pyopt.dialects.vector.insertion import *
from pyopt.dialects.vector.masking import *
from pyopt.dialects.vector.masks import *
from pyopt.dialects.vector.memory import *
from pyopt.dialects.vector.permutations import *
from pyopt.dialects.vector.positions import *
from pyopt.dialects.vector.printing import *
from pyopt.dialects.vector.reductions import *
from pyopt.dialects.vector.shapes import *
from pyopt.dialects.vector.shuffles import *
from pyopt.dialects.vector.slices import *
from pyopt.dialects.vector.transfers import *
from pyopt.dialects.vector.types import *
