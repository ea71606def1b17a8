"""One call from outside: what it is given besides its arguments, and what it leaves behind besides its results."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import inf
from types import MappingProxyType
from typing import Any, Final, NamedTuple

from pyopt.interfaces.functions import Function
from pyopt.interp.buffers import Buffer, Lifetime, Storage
from pyopt.interp.data import Data
from pyopt.interp.faults import LimitReached
from pyopt.interp.leeway import Leeway
from pyopt.interp.numbers import Array
from pyopt.interp.rounding import Rounding
from pyopt.interp.watching import Watcher
from pyopt.ir import Operation, Type
from pyopt.support.limits import DEFAULT_MAX_STEPS

ADDRESS_SPACING: Final = 1 << 40
"""From one allocation to the next."""


class OutOfSteps(LimitReached):
    pass


class Call(NamedTuple):
    """Of a function without a body."""

    name: str
    arguments: Sequence[Any]
    answer: int
    """The number of the first call that was just like it."""
    written: Sequence[int]
    """The arguments that it wrote into."""


class Setting(NamedTuple):
    max_steps: int = DEFAULT_MAX_STEPS

    has_gaps: bool = False
    """Whether an argument's buffer gets an offset, and room between its elements, where its type leaves that open."""

    state: Mapping[str, Array] = MappingProxyType({})
    """What globals and variables hold in place of their initial values."""

    outside: Callable[[Function, list[Any], Run], list[Any]] | None = None
    """Answers the calls of functions that have no body."""

    rounding: Rounding | None = None

    former_types: Mapping[str, Type] = MappingProxyType({})
    """Those of the functions and globals that have been lowered to the llvm dialect, from before that."""

    max_ops: float = inf
    """Set by a caller who has a faster way to run the program."""


class Run:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.steps = 0
        """The blocks that have been entered."""
        self.ops = 0
        self.elements = 0
        """In the results of those ops."""
        self.seconds = 0.0
        """Measured only for compiled code."""
        self.depth = 0
        self.globals: dict[str, Buffer] = {}
        self.variables = {name: Data(array) for name, array in setting.state.items()}
        self.printed: list[str] = []
        self.logged: list[str] = []
        """Printed to standard error."""
        self.calls: list[Call] = []
        self.leeway = Leeway()
        self.heap: list[Lifetime] = []
        """Every allocation that the program has had to free."""
        self.watchers: list[Watcher] = []
        self._stack: list[Lifetime] = []
        self._addresses: dict[Lifetime, int] = {}

    def require_steps(self, count: int, ops: int = 0) -> None:
        if self.steps + count > self.setting.max_steps:
            raise OutOfSteps(f"exceeds the limit of {self.setting.max_steps} steps, which --max-steps sets")
        if self.ops + ops > self.setting.max_ops:
            raise OutOfSteps(f"runs more than {self.setting.max_ops} ops")

    def allocated(self, lifetime: Lifetime, op: Operation, *, on_stack: bool) -> None:
        lifetime.storage, lifetime.maker = Storage.STACK if on_stack else Storage.HEAP, op
        (self._stack if on_stack else self.heap).append(lifetime)

    @contextmanager
    def allocation_scope(self) -> Iterator[None]:
        height = len(self._stack)
        yield
        for lifetime in self._stack[height:]:
            lifetime.is_over = True
        del self._stack[height:]

    def address(self, lifetime: Lifetime) -> int:
        """One that no other allocation has had, and that meets any alignment."""
        return self._addresses.setdefault(lifetime, len(self._addresses) + 1) * ADDRESS_SPACING
