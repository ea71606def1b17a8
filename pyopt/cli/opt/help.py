"""The flags that answer a question about pyopt, and run nothing."""

from __future__ import annotations

import inspect
import shutil
import textwrap
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Final, Literal, NamedTuple, get_args, get_origin

from pyopt import __version__, plugins, registry
from pyopt.cli.arguments import Flag
from pyopt.cli.opt.flags import SECTIONS, Flags
from pyopt.cli.screen import Screen

if TYPE_CHECKING:
    from pyopt.passmanager import Pass

_INTRODUCTION: Final = """\
Usage: pyopt [FILE] [PASSES] [FLAGS]

Reads MLIR from FILE or standard input, runs the passes in order, and prints it.

  pyopt model.mlir --lower-tosa --winograd-conv2d="m=4" --explain -o out.mlir"""

_WIDEST_TERM: Final = 32
_TITLE_WIDTH: Final = 15
_PLACEHOLDERS: Final = {bool: "BOOL", int: "N", float: "X"}


class OptionHelp(NamedTuple):
    term: str
    """`m=N`"""
    default: str
    summary: str


def answer(flags: Flags, screen: Screen) -> None:
    if flags.help_pass:
        _describe_pass(flags.help_pass.lstrip("-"), screen)
    elif flags.help or flags.help_hidden:
        _describe_command(screen, with_hidden=flags.help_hidden)
    elif flags.list_passes:
        screen.text("\n".join(["Passes:", *_pass_listing()]))
    elif flags.show_dialects:
        screen.text(f"Available Dialects: {','.join(plugins.dialect_names())}")
    else:
        screen.text(f"pyopt {__version__}\n  Reads and prints MLIR as LLVM version 22 does.")


def option_help(definition: type[Pass]) -> list[OptionHelp]:
    from pyopt.passmanager.passes import spell_value

    return [
        OptionHelp(
            f"{key}={_placeholder(definition.option_type(key))}",
            "" if option.default in (None, (), "") else spell_value(option.default),
            option.summary,
        )
        for key, option in definition.options().items()
    ]


def _placeholder(kind: Any) -> str:
    if get_origin(kind) is tuple:
        return f"{_placeholder(get_args(kind)[0])},..."
    return "|".join(map(str, get_args(kind))) if get_origin(kind) is Literal else _PLACEHOLDERS.get(kind, "TEXT")


def pass_description(definition: type[Pass]) -> str:
    return inspect.cleandoc(definition.__doc__ or "")


def pass_properties(definition: type[Pass]) -> str:
    from pyopt.passmanager import FunctionPass

    scope = "each function" if issubclass(definition, FunctionPass) else "the module"
    rounding = "" if definition().is_exact else ", and may change how floating-point results round"
    return f"Runs on {scope}{rounding}."


def pass_example(name: str, definition: type[Pass]) -> str:
    return f"pyopt in.mlir {definition.example or f'--{name}'}"


def flag_term(flag: Flag) -> str:
    spellings = ", ".join([*sorted(flag.opts, key=len), *flag.secondary_opts])
    if flag.is_flag:
        return spellings
    value = flag.metavar or "|".join(getattr(flag.type, "choices", ()))
    return f"{spellings}[={value}]" if flag.bare else f"{spellings} {value}"


def _describe_command(screen: Screen, *, with_hidden: bool) -> None:
    screen.text(_INTRODUCTION)
    screen.text("\nPasses:" if with_hidden else "\nPasses (--help-hidden names them all):", "strong")
    screen.text("\n".join(_pass_groups(with_hidden=with_hidden)))
    for heading, flags in SECTIONS.items():
        screen.text(f"\n{heading}:", "strong")
        rows = [(flag_term(flag), flag.help or "") for flag in flags if with_hidden or not flag.hidden]
        screen.text("\n".join(_glossary(rows)))


def _pass_groups(*, with_hidden: bool) -> Iterator[str]:
    """A line for each of pyopt's groups. A plug-in's passes are all named, since no manual has them."""
    plugged_in = [name for name in plugins.pass_summaries() if name not in registry.passes()]
    for title, names in [*registry.pass_groups().items(), ("Plug-ins", plugged_in)]:
        flags = [f"--{name}" for name in names if with_hidden or not name.startswith("test-")]
        if names is not plugged_in and not with_hidden:
            flags = _leading(flags, _width() - _TITLE_WIDTH - 2)
        for number, line in enumerate(_wrapped(" ".join(flags), " " * (_TITLE_WIDTH + 2))):
            yield line if number else f"  {title:{_TITLE_WIDTH}}{line.lstrip()}"


def _leading(words: list[str], width: int) -> list[str]:
    """As many as fit, but at least one, and the number of the rest."""
    shown = words
    for count in range(len(words) - 1, 0, -1):
        if len(" ".join(shown)) > width:
            shown = [*words[:count], f"+{len(words) - count}"]
    return shown


def _describe_pass(name: str, screen: Screen) -> None:
    from pyopt.passmanager import find_pass

    definition = find_pass(name)
    summary, description = plugins.pass_summaries()[name], pass_description(definition)
    screen.text(f"--{name}: {summary}", "strong")
    for paragraph in [*description.removeprefix(f"{summary}.").split("\n\n"), pass_properties(definition)]:
        if paragraph.strip():
            screen.text("\n".join(["", *_wrapped(" ".join(paragraph.split()), "")]))
    if options := option_help(definition):
        screen.text("\nOptions:", "strong")
        rows = [(each.term, each.summary + (each.default and f" (default: {each.default})")) for each in options]
        screen.text("\n".join(_glossary(rows)))
    screen.text("\nExample:", "strong")
    screen.text(f"  {pass_example(name, definition)}")


def _pass_listing() -> Iterator[str]:
    from pyopt.passmanager import find_pass

    for name, summary in sorted(plugins.pass_summaries().items()):
        yield f"  {f'--{name}':41} -   {summary}"
        for option in sorted(option_help(find_pass(name))):
            yield f"    {f'--{option.term}':39} - {option.summary}"


def _glossary(rows: Iterable[tuple[str, str]]) -> Iterator[str]:
    for term, summary in rows:
        lines = _wrapped(summary, " " * (_WIDEST_TERM + 4))
        if len(term) <= _WIDEST_TERM and lines:
            yield f"  {term:{_WIDEST_TERM}}  {lines.pop(0).lstrip()}"
        else:
            yield f"  {term}"
        yield from lines


def _wrapped(text: str, indent: str) -> list[str]:
    return textwrap.wrap(
        text, _width(), initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False, break_long_words=False
    )


def _width() -> int:
    return min(max(shutil.get_terminal_size().columns, 60), 110)
