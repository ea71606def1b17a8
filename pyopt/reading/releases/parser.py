"""A parser that takes the names and the syntax of any release, and leaves it to the upgrades to make sense of them."""

from pyopt.asm import FileParser, ParsedFile
from pyopt.dialects import func
from pyopt.opdef import Op
from pyopt.reading.releases.any_release import AnyRelease
from pyopt.reading.releases.foreign import UntypedIf


class AnyReleaseParser(FileParser, AnyRelease):
    def parse_file(self, *, implicit_module: bool = True) -> ParsedFile:
        file = super().parse_file(implicit_module=implicit_module)
        self.upgrade(file.root)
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
        return self._find_in_generic_form(name) or super()._find_generic_op(name, position)
