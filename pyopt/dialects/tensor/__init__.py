"""The tensor dialect: making, slicing, padding and reshaping tensors."""

from pyopt.dialects.complex import materialize_constant as materialize_constant
from pyopt.dialects.tensor.creation import *
from pyopt.dialects.tensor.elements import *
from pyopt.dialects.tensor.padding import *
from pyopt.dialects.tensor.reshapes import *
from pyopt.dialects.tensor.shapes import *
from pyopt.dialects.tensor.slices import *
