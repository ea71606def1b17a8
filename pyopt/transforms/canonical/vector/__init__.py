"""The canonicalization patterns of the vector dialect."""

from pyopt.transforms.canonical.vector.elements import *
from pyopt.transforms.canonical.vector.masks import *
from pyopt.transforms.canonical.vector.memory import *
from pyopt.transforms.canonical.vector.positions import *
from pyopt.transforms.canonical.vector.reductions import *
from pyopt.transforms.canonical.vector.shapes import *
from pyopt.transforms.canonical.vector.slices import *
from pyopt.transforms.canonical.vector.transfers import *
