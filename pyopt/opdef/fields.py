"""The declarations in an op's class body: operands, results, properties, regions and successors."""

from __future__ import annotations

from enum import Flag, auto
from typing import Any, Final, Literal

from pyopt.ir import Attribute, Operation
from pyopt.opdef.constraints import ANY, Constraint
from pyopt.opdef.kinds import Kind

REQUIRED: Final[Any] = object()

Arity = Literal["one", "optional", "many"]
Encoding = Literal["required", "optional", "byte", "number"]
"""How bytecode holds a property: as an attribute that must or may be there, or natively as a boolean or an integer."""
Storage = Literal["operands", "results", "regions", "successors"]


class Access(Flag):
    """What an op does to memory."""

    NONE = 0
    READ = auto()
    WRITE = auto()
    ALLOCATE = auto()
    FREE = auto()


class Field:
    name = ""
    """Its name in Python and in format strings."""

    def __init__(self, default: Any, *, init: bool, kw_only: bool) -> None:
        self.default = default
        self.init = init
        self.kw_only = kw_only

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name


class Group(Field):
    """A run of an op's operands, results, regions or successors."""

    def __init__(
        self,
        storage: Storage,
        arity: Arity,
        constraint: Constraint = ANY,
        default: Any = REQUIRED,
        access: Access = Access.NONE,
        kw_only: bool = False,
    ) -> None:
        super().__init__(default, init=storage in ("operands", "successors"), kw_only=kw_only)
        self.storage: Storage = storage
        self.arity: Arity = arity
        self.constraint = constraint
        self.access = access


class Property(Field):
    def __init__(
        self, kind: Kind[Any], default: Any, key: str | None, encoding: Encoding | None, *, implied: bool, kw_only: bool
    ) -> None:
        super().__init__(default, init=True, kw_only=kw_only)
        self.kind = kind
        self.key = key or ""
        """Its name in MLIR."""
        self.default_attribute: Attribute | None = None if default in (REQUIRED, None) else kind.encode(default)
        self.is_implied = implied
        self.encoding: Encoding = encoding or ("required" if default is REQUIRED else "optional")

    def __set_name__(self, owner: type, name: str) -> None:
        self.name, self.key = name, self.key or name

    def encode(self, value: Any) -> Attribute | None:
        return None if value is None else self.kind.encode(value)

    def read(self, op: Operation) -> Any:
        attribute = op.props.get(self.key)
        return self.default if attribute is None else self.kind.decode(attribute)

    def write(self, op: Operation, value: Any) -> None:
        props = {**op.props, self.key: self.encode(value)}
        op.props = {key: attribute for key, attribute in props.items() if attribute}


def operand(
    constraint: Constraint = ANY, *, default: None = REQUIRED, access: Access = Access.NONE, kw_only: bool = False
) -> Any:
    """One operand. With `default=None` it is optional."""
    return Group("operands", "one" if default is REQUIRED else "optional", constraint, default, access, kw_only)


def operands(
    constraint: Constraint = ANY, *, default: tuple[()] = REQUIRED, access: Access = Access.NONE, kw_only: bool = False
) -> Any:
    """Any number of operands."""
    return Group("operands", "many", constraint, default, access, kw_only)


def output(
    constraint: Constraint = ANY, *, optional: bool = False, access: Access = Access.NONE, init: Literal[False] = False
) -> Any:
    """One result. Its type is inferred, or given to the constructor as `result_type`."""
    return Group("results", "optional" if optional else "one", constraint, access=access)


def outputs(constraint: Constraint = ANY, *, init: Literal[False] = False) -> Any:
    """Any number of results."""
    return Group("results", "many", constraint)


def prop(
    kind: Kind[Any],
    *,
    default: Any = REQUIRED,
    key: str | None = None,
    implied: bool = False,
    encoding: Encoding | None = None,
    kw_only: bool = False,
) -> Any:
    """An attribute that the op defines. `key` is its name in MLIR, where that differs.

    A default is stored in the op, and generic syntax shows it, unless it is `implied`. Give the `encoding` only where
    mlir-opt's does not follow from having a default.
    """
    return Property(kind, default, key, encoding, implied=implied, kw_only=kw_only)


def region(*, init: Literal[False] = False) -> Any:
    """One region. A new op's region is empty."""
    return Group("regions", "one")


def regions(*, init: Literal[False] = False) -> Any:
    return Group("regions", "many")


def successor() -> Any:
    return Group("successors", "one")


def successors() -> Any:
    return Group("successors", "many")
