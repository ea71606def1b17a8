"""The intermediate representation: values, ops, blocks and regions, and the builtin types and attributes."""

from pyopt.ir.affine import *
from pyopt.ir.affine_expr import *
from pyopt.ir.affine_simplify import *
from pyopt.ir.attributes import *
from pyopt.ir.base import *
from pyopt.ir.builder import *
from pyopt.ir.cloning import *
from pyopt.ir.constants import *
from pyopt.ir.dominance import *
from pyopt.ir.elements import *
from pyopt.ir.graph import *
from pyopt.ir.interning import *
from pyopt.ir.layouts import *
from pyopt.ir.locations import *
from pyopt.ir.symbols import *
from pyopt.ir.types import *
