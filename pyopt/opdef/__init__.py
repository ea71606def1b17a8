"""Declarative op definitions: fields, constraints, kinds of property, traits and effects."""

from pyopt.opdef.constraints import *
from pyopt.opdef.dialect import *
from pyopt.opdef.effects import *
from pyopt.opdef.enums import *
from pyopt.opdef.fields import *
from pyopt.opdef.kinds import *
from pyopt.opdef.op import *
from pyopt.opdef.reader import *
from pyopt.opdef.schema import *
from pyopt.opdef.traits import *
