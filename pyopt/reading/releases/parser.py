"""A parser that takes the names and the syntax of any release, and leaves it to the upgrades to make sense of them."""

from typing import Final

from pyopt.asm import FileParser, ParsedFile
from pyopt.dialects import func
from pyopt.opdef import Op, find_op
from pyopt.reading.releases.foreign import Foreign, UntypedIf, Witness, foreign
from pyopt.reading.releases.tosa import RETIRED, upgrade_tosa
from pyopt.reading.releases.variables import hoist_variables

_UNCHANGED: Final = ("cond_if", "while_loop", "yield", "variable", "variable_read", "variable_write")
_HEIRS_OF_STD: Final = ("arith", "func", "cf", "math", "builtin")
"""Until LLVM 14, their ops were written with no prefix, or with `std.`."""


class AnyReleaseParser(FileParser, Witness):
    def parse_file(self, *, implicit_module: bool = True) -> ParsedFile:
        file = super().parse_file(implicit_module=implicit_module)
        for function in file.root.find(func.Func):
            if "function_type" not in function.props and "type" in function.attrs:
                function.props = {**function.props, "function_type": function.attrs["type"]}
                function.attrs = {key: value for key, value in function.attrs.items() if key != "type"}
        if found := file.root.find(Foreign):
            upgrade_tosa(found, self)
        if self.saw_other_release:
            hoist_variables(file.root)
        return file

    def _find_custom_op(self, name: str, position: int) -> type[Op]:
        if name == "tosa.cond_if" and not self.at_pattern(r"%[\w$.#-]+\s*[:(]"):
            self.saw_other_release = True
            return UntypedIf
        if name == "constant" and self.at("@"):
            return func.Constant
        is_current = name in ("module", "return", "call", "call_indirect")
        return (None if is_current else self._find_renamed(name)) or super()._find_custom_op(name, position)

    def _find_generic_op(self, name: str, position: int) -> type[Op] | None:
        if name == "tosa.variable":
            return foreign(name)
        return self._find_renamed(name) or super()._find_generic_op(name, position)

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
