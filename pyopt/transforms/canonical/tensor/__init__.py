"""The canonicalization patterns of the tensor dialect."""

from pyopt.transforms.canonical.tensor.casts import *
from pyopt.transforms.canonical.tensor.creation import *
from pyopt.transforms.canonical.tensor.padding import *
from pyopt.transforms.canonical.tensor.queries import *
from pyopt.transforms.canonical.tensor.reshapes import *
from pyopt.transforms.canonical.tensor.slices import *
