"""What a pass is, and how its options are declared and read."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from types import NoneType, UnionType
from typing import Any, ClassVar, Final, Literal, Self, TypeVar, Union, get_args, get_origin, get_type_hints

from pyopt import plugins, upstream
from pyopt.ir import Operation
from pyopt.support.diagnostics import PyoptError, did_you_mean

T = TypeVar("T")

_BOOLEANS = {"": True, "true": True, "1": True, "false": False, "0": False}
_SETTING = r"""([^\s=]+)(?:=(?:\{((?:[^{}]|\{[^{}]*\})*)\}|"([^"]*)"|'([^']*)'|(\S*)))?"""
_NUMBERS = {
    int: (r"-?[0-9]{1,19}", "an integer"),
    float: (r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?", "a number"),
}


class _Declaration:
    def __init__(self, default: Any, summary: str) -> None:
        self.default = default
        self.summary = summary
        self.name = ""
        """Of the attribute in Python."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name


class Option(_Declaration):
    def __init__(self, default: Any, summary: str, key: str | None = None) -> None:
        super().__init__(default, summary)
        self.key = key


class Statistic(_Declaration):
    def __init__(self, label: str, summary: str) -> None:
        super().__init__(0, summary)
        self.label = label


def option(default: T, summary: str, *, key: str | None = None) -> T:
    """An option of a pass. Annotate it as a `bool`, `int`, `float`, `str` or `Literal`, or a tuple of one of them.

    Its `key` on the command line is by default its name, with dashes.
    """
    declared: Any = Option(default, summary, key)
    value: T = declared
    return value


def statistic(label: str, summary: str) -> int:
    """A counter that the pass adds to, and that `--mlir-pass-statistics` shows."""
    declared: Any = Statistic(label, summary)
    count: int = declared
    return count


class Unchanged:
    """The type of `UNCHANGED`."""


UNCHANGED: Final = Unchanged()


class Pass:
    """Changes the IR inside one op, which may be any that is isolated from above."""

    name = ""
    """The flag that chose the pass, without its dashes."""

    is_exact: bool = True
    """Whether results keep every bit. A pass that may reassociate floating-point arithmetic says False."""

    added_error: float = 0
    """For one that computes sums of products by another formula: its rounding error, in multiples of theirs."""

    may_leak: bool = False
    """Whether the pass leaves it to a later one to free buffers that the program freed."""

    only_for = ""
    """A regular expression. A `Pipeline` sets it, to skip the pass unless it matches the start of some op's name."""

    example: ClassVar[str] = ""
    """Arguments that show the pass in use."""

    def __init_subclass__(cls, *, name: str | None = None) -> None:
        """A plug-in gives the `name`. The registry names pyopt's own passes."""
        if name is not None:
            if not re.fullmatch(r"[A-Za-z][\w-]*", name):
                raise ValueError(f"'{name}' cannot be a flag; write the name of a pass as in name=\"my-pass\"")
            cls.name = name

    def __init__(self, **settings: Any) -> None:
        vars(self).update({each.name: each.default for each in self._declared(_Declaration)}, **settings)

    @property
    def title(self) -> str:
        """What IR dumps and timings call the pass. Scripts search for it, so a class has the name of mlir-opt's."""
        return type(self).__name__

    def run(self, op: Operation) -> Unchanged | None:
        """A pass that returns `UNCHANGED` spares the op another verification."""
        raise NotImplementedError("a pass needs a method `run(self, op)`")

    def has_work(self, op: Operation) -> bool:
        """A pass that can tell quickly may say no. Then it is not run, and the op is not verified again."""
        return True

    def check_options(self) -> None:
        """Raise `ValueError` if the options make no sense."""

    @classmethod
    def options(cls) -> dict[str, Option]:
        return {each.key or each.name.replace("_", "-"): each for each in cls._declared(Option)}

    @classmethod
    def option_type(cls, key: str) -> Any:
        """The annotation of an option, without `| None`. One that has none is of the type of its default."""
        declared = cls.options()[key]
        kind = get_type_hints(cls).get(declared.name, type(declared.default))
        if get_origin(kind) in (Union, UnionType):
            return next(each for each in get_args(kind) if each is not NoneType)
        return kind

    @classmethod
    def statistics(cls) -> list[Statistic]:
        return cls._declared(Statistic)

    @classmethod
    def _declared(cls, kind: type[T]) -> list[T]:
        return [each for base in reversed(cls.__mro__) for each in vars(base).values() if isinstance(each, kind)]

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
        for key, *spellings in re.findall(_SETTING, settings):
            if key not in options:
                known = f"; it takes {', '.join(options)}" if options else "; it takes none"
                raise ValueError(f"no such option '{key}'{did_you_mean(key, options) or known}")
            yield options[key].name, _read_value(key, "".join(spellings), cls.option_type(key))

    def __str__(self) -> str:
        """The pass as an element of a pipeline, with all its options. As in mlir-opt, an empty list leaves a gap."""
        settings = [
            "" if value == () == each.default else f"{key}={spell_value(value)}"
            for key, each in sorted(self.options().items())
            if (value := getattr(self, each.name)) is not None
        ]
        return f"{self.name}{{{' '.join(settings)}}}" if settings else self.name


class FunctionPass(Pass):
    """Runs on each function."""


class ModulePass(Pass):
    """Runs on a module."""


class Pipeline(Pass):
    """Stands for other passes, which take its place in a pipeline, and so in dumps, timings and checks."""

    def steps(self) -> Sequence[tuple[str, str]]:
        """Each pass as it is written in `--pass-pipeline`, with its `only_for`."""
        raise NotImplementedError("a pipeline needs a method `steps(self)`")

    def run(self, op: Operation) -> None:
        from pyopt.passmanager import Nest, PassManager  # They stand on this module.

        nest = Nest(op.name)
        nest.add(self)
        PassManager().run(nest, op)


def find_pass(name: str) -> type[Pass]:
    if (found := plugins.find_pass_class(name)) is None:
        if upstream.has("pass", name):
            raise PyoptError(upstream.explain_missing_pass(name))
        raise PyoptError(f"unknown pass '{name}'{did_you_mean(name, plugins.pass_summaries())}")
    if not (isinstance(found, type) and issubclass(found, Pass)):
        raise PyoptError(f"the plug-in of --{name} is not a subclass of pyopt.extend.Pass")
    return found


def _read_value(key: str, text: str, kind: Any) -> object:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is tuple:
        return tuple(_read_value(key, item.strip(), arguments[0]) for item in text.split(",") if text)
    if origin is Literal:
        choices = {str(each): each for each in arguments}
        if text not in choices:
            raise ValueError(f"option '{key}' must be one of {', '.join(choices)}, not '{text}'")
        return choices[text]
    if kind is bool:
        if text.lower() not in _BOOLEANS:
            raise ValueError(f"option '{key}' must be true or false, not '{text}'")
        return _BOOLEANS[text.lower()]
    if kind in _NUMBERS:
        pattern, noun = _NUMBERS[kind]
        if not re.fullmatch(pattern, text):
            raise ValueError(f"option '{key}' must be {noun}, not '{text}'")
        return kind(text)
    return text


def spell_value(value: object) -> str:
    if isinstance(value, tuple):
        return f"{{{','.join(map(spell_value, value))}}}"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return f"{{{text}}}" if re.search(r"\s", text) else text
