"""A dialect is a module. What it defines is read from its names, when it is first needed."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib import import_module

from pyopt import plugins
from pyopt.ir import Attribute, Type
from pyopt.opdef.op import Op
from pyopt.opdef.reader import Reader


class Dialect:
    """Besides op classes, the module may hold:

    - types, attributes and enums: anything with a `mnemonic`, such as `!tosa.shape`, and a `parse_body(reader)`;
    - `materialize_constant(attribute, type)`, which makes an op for a folded value, or returns None;
    - `IS_PARTIAL = True`, if what the module lacks should pass through as unregistered.
    """

    def __init__(self, name: str, module: str) -> None:
        members = vars(import_module(module))
        self.name = name
        self.ops = {
            each.name: each
            for each in members.values()
            if isinstance(each, type) and issubclass(each, Op) and vars(each).get("name", "").startswith(f"{name}.")
        }
        self.parsers: dict[str, Callable[[Reader], Attribute]] = {
            each.mnemonic: each.parse_body for each in members.values() if hasattr(each, "mnemonic")
        }
        self.materialize_constant: Callable[[Attribute, Type], Op | None] = members.get(
            "materialize_constant", lambda *_: None
        )
        self.is_partial: bool = members.get("IS_PARTIAL", False)


def find_dialect(name: str) -> Dialect | None:
    module = plugins.find_dialect_module(name)
    return _load(name, module) if module else None


def find_op(name: str) -> type[Op] | None:
    dialect = find_dialect(name.partition(".")[0])
    return dialect.ops.get(name) if dialect else None


_load = cache(Dialect)
