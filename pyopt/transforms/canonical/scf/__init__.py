"""The canonicalization patterns of the scf dialect."""

from pyopt.transforms.canonical.scf.conditionals import *
from pyopt.transforms.canonical.scf.loops import *
from pyopt.transforms.canonical.scf.parallel import *
from pyopt.transforms.canonical.scf.regions import *
from pyopt.transforms.canonical.scf.whiles import *
