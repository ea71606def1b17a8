"""Seeded, well-typed functions that lean toward what rewrites look for: chains, repeats and extreme constants."""

from random_programs.buffers import BufferProgram
from random_programs.control import ControlProgram
from random_programs.guards import GuardProgram
from random_programs.numbers import NumberProgram
from random_programs.tensors import TensorProgram
from random_programs.updates import UpdateProgram

__all__ = ["BufferProgram", "ControlProgram", "GuardProgram", "NumberProgram", "TensorProgram", "UpdateProgram"]
