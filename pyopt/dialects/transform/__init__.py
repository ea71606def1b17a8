"""The transform dialect: scripts that say, through handles, which ops of a program to rewrite and how."""

from pyopt.dialects.transform.base import *
from pyopt.dialects.transform.bufferization import *
from pyopt.dialects.transform.cleanup import *
from pyopt.dialects.transform.debug import *
from pyopt.dialects.transform.handles import *
from pyopt.dialects.transform.loops import *
from pyopt.dialects.transform.matchers import *
from pyopt.dialects.transform.packing import *
from pyopt.dialects.transform.patterns import *
from pyopt.dialects.transform.sequences import *
from pyopt.dialects.transform.specialization import *
from pyopt.dialects.transform.structured import *
from pyopt.dialects.transform.structured_matchers import *
from pyopt.dialects.transform.tiling import *
from pyopt.dialects.transform.types import *
from pyopt.dialects.transform.vectorization import *
