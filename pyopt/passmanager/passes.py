"""What a pass is, and how its options are declared and read."""

from __future__ import annotations

import re
from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, Self, TypeVar, Union, get_args, get_origin, get_type_hints

from pyopt import registry
from pyopt.ir import Operation
from pyopt.support.diagnostics import PyoptError, did_you_mean

T = TypeVar("T")

_BOOLEANS = {"": True, "true": True, "1": True, "false": False, "0": False}
_SETTING = re.compile(r"""([^\s=]+)(?:=(?:\{((?:[^{}]|\{[^{}]*\})*)\}|"([^"]*)"|'([^']*)'|(\S*)))?""")


class Option:
    def __init__(self, default: Any, summary: str) -> None:
        self.default = default
        self.summary = summary
        self.name = ""
        """In Python. On the command line it has dashes."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name


def option(default: T, summary: str) -> T:
    """An option of a pass. Its annotation is `bool`, `int`, `str`, a `Literal`, a tuple of one of them, or optional."""
    declared: Any = Option(default, summary)
    value: T = declared
    return value


class Pass:
    """Changes the IR inside one op, which may be any that is isolated from above."""

    name = ""
    """The flag that chose the pass, without its dashes."""

    is_exact: bool = True
    """Whether results keep every bit. A pass that may reassociate floating-point arithmetic says False."""

    example: ClassVar[str] = ""
    """Arguments that show the pass in use."""

    def __init__(self, **settings: Any) -> None:
        vars(self).update({each.name: each.default for each in self.options().values()}, **settings)

    def run(self, op: Operation) -> None:
        raise NotImplementedError

    def check_options(self) -> None:
        """Raise `ValueError` if the options make no sense."""

    @classmethod
    def options(cls) -> dict[str, Option]:
        declared = [each for base in reversed(cls.__mro__) for each in vars(base).values() if isinstance(each, Option)]
        return {each.name.replace("_", "-"): each for each in declared}

    @classmethod
    def configured(cls, name: str, settings: str = "") -> Self:
        """From options as mlir-opt takes them: `m=4 r=3`."""
        try:
            made = cls(**dict(cls._read_settings(settings)))
            made.check_options()
        except ValueError as fault:
            raise PyoptError(f"{name}: {fault}") from None
        made.name = name
        return made

    @classmethod
    def _read_settings(cls, settings: str) -> Iterator[tuple[str, object]]:
        options = cls.options()
        for key, *spellings in _SETTING.findall(settings):
            if key not in options:
                known = f"; it takes {', '.join(options)}" if options else "; it takes none"
                raise ValueError(f"no such option '{key}'{did_you_mean(key, options) or known}")
            name = options[key].name
            yield name, _read_value(key, "".join(spellings), get_type_hints(cls)[name])

    def __str__(self) -> str:
        """The pass as an element of a pipeline, with all its options."""
        values = {key: getattr(self, each.name) for key, each in sorted(self.options().items())}
        settings = " ".join(f"{key}={_spell_value(value)}" for key, value in values.items() if value is not None)
        return f"{self.name}{{{settings}}}" if settings else self.name


class FunctionPass(Pass):
    """Runs on each function."""


class ModulePass(Pass):
    """Runs on a module."""


def find_pass(name: str) -> type[Pass]:
    if name not in registry.PASSES:
        raise PyoptError(f"unknown pass '{name}'{did_you_mean(name, registry.PASSES)}")
    found: type[Pass] = registry.load(registry.PASSES[name].target)
    return found


def _read_value(key: str, text: str, kind: Any) -> object:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _read_value(key, text, next(each for each in arguments if each is not NoneType))
    if origin is tuple:
        return tuple(_read_value(key, item.strip(), arguments[0]) for item in text.split(",") if text)
    if origin is Literal and text not in arguments:
        raise ValueError(f"option '{key}' must be one of {', '.join(arguments)}, not '{text}'")
    if kind is bool and text.lower() not in _BOOLEANS:
        raise ValueError(f"option '{key}' must be true or false, not '{text}'")
    if kind is int and not re.fullmatch("-?[0-9]{1,19}", text):
        raise ValueError(f"option '{key}' must be an integer, not '{text}'")
    return _BOOLEANS[text.lower()] if kind is bool else int(text) if kind is int else text


def _spell_value(value: object) -> str:
    if isinstance(value, tuple):
        return f"{{{','.join(map(_spell_value, value))}}}" if value else ""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return f"{{{text}}}" if re.search(r"\s", text) else text
