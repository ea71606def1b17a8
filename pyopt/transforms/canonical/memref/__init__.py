"""The canonicalization patterns of the memref dialect."""

from pyopt.transforms.canonical.memref.allocation import *
from pyopt.transforms.canonical.memref.metadata import *
from pyopt.transforms.canonical.memref.reshapes import *
from pyopt.transforms.canonical.memref.views import *
