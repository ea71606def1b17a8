"""The ways in which a run ends without results."""

from __future__ import annotations

from collections.abc import Iterable

from pyopt.ir import Operation, diagnose
from pyopt.support.diagnostics import Diagnostic, PyoptError


class Fault(PyoptError):
    """A rule raises one with a bare message, and the machine adds the op."""

    kind = ""
    op: Operation | None = None

    def locate(self, op: Operation, *notes: Diagnostic) -> None:
        """Blame this op, unless one inside it has been blamed."""
        if self.op is None:
            self.op = op
            located = diagnose(op.loc, f"{self.kind}'{op.name}' op {self.diagnostics[0].message}")
            self.diagnostics = (located._replace(notes=(*located.notes, *notes)),)


class Undefined(Fault):
    """The program has no meaning on these inputs."""

    kind = "undefined behaviour: "


class Misfit(Undefined):
    """Sizes or indices do not go together."""

    def __init__(self, message: str, remedies: Iterable[tuple[int, int]]) -> None:
        super().__init__(message)
        self.remedies = [(int(old), int(new)) for old, new in remedies if old != new and new >= 0]
        """Each is a number, and one that would have done in its place. Whoever makes up inputs learns from them."""


class Aborted(Undefined):
    """An assertion fails. The run has no results, but another version of the program must stop too."""


class UndefinedValue(Undefined):
    """An index, a size or a condition is poison or uninitialized."""

    def __init__(self, origin: int) -> None:
        super().__init__("needs a value that is not defined")
        self.origin = origin


class Unsupported(Fault):
    """The program may have a meaning, but the interpreter does not know it."""

    kind = "cannot run: "


class Crashed(Fault):
    """A rule raised an exception. That is a bug in the rule, and says nothing about the program."""

    kind = "the interpreter crashed: the rule of "


class LimitReached(Unsupported):
    """The run took too many steps, or too much memory."""


class Detour(Exception):
    """No fault: a shortcut has come to nothing, and whatever took it goes the long way."""


def expect(condition: object, message: str, *arguments: object) -> None:
    """Raise `Undefined` unless the condition holds. The message is formatted only then."""
    if not condition:
        raise Undefined(message.format(*arguments))


def spell_shape(shape: tuple[int, ...]) -> str:
    return "x".join(map(str, shape)) or "scalar"
