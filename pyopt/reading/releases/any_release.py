"""What reading any release takes, be it from text or from bytecode: its names for ops, and then the upgrades."""

from typing import Final

from pyopt.dialects import func
from pyopt.ir import Operation
from pyopt.opdef import Op, find_op
from pyopt.reading.releases.foreign import Foreign, Witness, foreign
from pyopt.reading.releases.tosa import RETIRED, upgrade_tosa
from pyopt.reading.releases.variables import hoist_variables

_UNCHANGED: Final = ("cond_if", "while_loop", "yield", "variable", "variable_read", "variable_write")
_HEIRS_OF_STD: Final = ("arith", "func", "cf", "math", "builtin")
"""Until LLVM 14, their ops were written with no prefix, or with `std.`."""


class AnyRelease(Witness):
    def upgrade(self, root: Operation) -> None:
        for function in root.find(func.Func):
            if "function_type" not in function.props and "type" in function.attrs:
                function.props = {**function.props, "function_type": function.attrs["type"]}
                function.attrs = {key: value for key, value in function.attrs.items() if key != "type"}
        if found := root.find(Foreign):
            upgrade_tosa(found, self)
        if self.saw_other_release:
            hoist_variables(root)

    def _find_in_generic_form(self, name: str) -> type[Op] | None:
        return foreign(name) if name == "tosa.variable" else self._find_renamed(name)

    def _find_renamed(self, name: str) -> type[Op] | None:
        if name in ("tosa.variable.read", "tosa.variable.write"):
            self.saw_other_release = True
            return find_op(name.replace("variable.", "variable_"))
        dialect, _, bare = name.rpartition(".")
        if dialect == "tosa":
            self.saw_other_release |= bare in RETIRED
            return foreign(name) if bare in RETIRED or (bare not in _UNCHANGED and find_op(name)) else None
        if dialect not in ("", "std") and name != "builtin.func":
            return None
        heir = next(filter(None, (find_op(f"{each}.{bare}") for each in _HEIRS_OF_STD)), None)
        self.saw_other_release |= heir is not None
        return heir
