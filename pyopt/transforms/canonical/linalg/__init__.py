"""The canonicalization patterns of the linalg dialect."""

from pyopt.transforms.canonical.linalg.casts import *
from pyopt.transforms.canonical.linalg.fills import *
from pyopt.transforms.canonical.linalg.layout import *
from pyopt.transforms.canonical.linalg.packing import *
from pyopt.transforms.canonical.linalg.structured import *
