"""The canonicalization patterns of the affine dialect."""

from pyopt.transforms.canonical.affine.control import *
from pyopt.transforms.canonical.affine.globals import *
from pyopt.transforms.canonical.affine.indices import *
from pyopt.transforms.canonical.affine.maps import *
