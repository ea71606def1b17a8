"""The one way to declare an interface, and the two ways to implement one."""

from __future__ import annotations

from typing import Any, ClassVar, Generic, Self

from pyopt import registry
from pyopt.ir import Operation, OpT
from pyopt.support.memo import memoized


class Interface:
    """A subclass declares an interface, and its methods are the questions.

    An op implements it by inheriting from it. Where the answers need more than the op's dialect may import, a `Model`
    gives them from a higher layer.
    """

    models: ClassVar[str] = ""
    """A package with a module for each dialect, whose `MODELS` maps ops or families to models. Loaded on first use."""

    @classmethod
    def of(cls, op: Operation | None) -> Self | None:
        """The op's implementation, if it has one."""
        if op is None or isinstance(op, cls):
            return op
        model = _find_model(cls.models, type(op)) if cls.models else None
        found = model(op) if model else None
        return found if isinstance(found, cls) else None

    @classmethod
    def required_of(cls, op: Operation) -> Self:
        found = cls.of(op)
        if found is None:
            raise op.error(f"does not implement the {cls.__name__} interface")
        return found


class Model(Generic[OpT]):
    """Answers for an op. A model inherits from this, and from the interface."""

    def __init__(self, op: OpT) -> None:
        self.op = op


@memoized
def _find_model(package: str, kind: type[Operation]) -> Any:
    module = registry.module_for(package, kind.dialect_name())
    table = module.MODELS if module else {}
    return next((table[base] for base in kind.__mro__ if base in table), None)
