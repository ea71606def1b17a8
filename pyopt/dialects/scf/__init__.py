"""The scf dialect: structured loops and conditionals."""

from pyopt.dialects.scf.conditionals import *
from pyopt.dialects.scf.loops import *
from pyopt.dialects.scf.parallel import *
from pyopt.dialects.scf.terminators import *
