"""The canonicalization patterns of the bufferization dialect."""

from pyopt.transforms.canonical.bufferization.bridges import *
from pyopt.transforms.canonical.deallocation import *
