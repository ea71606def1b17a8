"""The passes that lower TOSA."""

from __future__ import annotations

from types import ModuleType
from typing import ClassVar

from pyopt.dialects import tosa
from pyopt.ir import Operation
from pyopt.passmanager import FunctionPass
from pyopt.rewrite import convert, patterns_in
from pyopt.transforms.tosa_to_linalg import constants, elementwise, layout, named, reductions


class _Lowering(FunctionPass):
    modules: ClassVar[tuple[ModuleType, ...]]
    is_exact = False

    def run(self, op: Operation) -> None:
        for module in self.modules:
            convert(op, patterns_in(module))
        for each in op.walk():
            if isinstance(each, tosa.ConstShape) and not each.is_used:
                each.erase()


class TosaToLinalgNamed(_Lowering):
    modules = (named,)


class TosaToLinalg(_Lowering):
    modules = (named, elementwise, reductions)


class TosaToArith(_Lowering):
    modules = (constants,)


class TosaToTensor(_Lowering):
    modules = (layout,)


class LowerTosa(_Lowering):
    modules = (named, elementwise, reductions, layout, constants)
