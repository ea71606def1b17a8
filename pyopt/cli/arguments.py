"""Brings mlir-opt's ways of writing flags into the one that click reads."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

import click

from pyopt import plugins, upstream
from pyopt.support.diagnostics import did_you_mean

_FLAG = re.compile(r"--?([A-Za-z][\w-]*)(.*)", re.DOTALL)
_SWITCH_VALUES = {"=true": True, "=1": True, "=false": False, "=0": False}
_PLUGIN_FLAGS = ("--load-pass-plugin", "--load-dialect-plugin")
_TOOL_FLAGS = ("--with-tool", "--with-tool-all")
_TAKING_PASS_FLAGS = ("--pass-pipeline", "-p", "--help-pass")
_TAKING_EMPTY_TEXT = ("--pass-pipeline", "-p", "--split-input-file", "--output-split-marker")


class Flag(click.Option):
    def __init__(self, spellings: Sequence[str], bare: str | None = None, **settings: Any) -> None:
        """With `bare`, the flag takes a value only after `=`, and has this one otherwise."""
        super().__init__(spellings, **settings)
        self.bare = bare

    def is_switch_with_modes(self) -> bool:
        """Such as `--verify-results=best-effort`. Like any switch, it also takes true and false."""
        return self.bare is not None and isinstance(self.type, click.Choice)


def normalize(arguments: Iterable[str], options: Iterable[click.Option]) -> list[str]:
    """A pass flag becomes a `--pass-pipeline`, which keeps its place in the order. Any flag may have one dash.

    Plug-ins are loaded here, since they decide which flags exist.
    """
    known = {spelling.lstrip("-"): (spelling, option) for option in options for spelling in option.opts}
    known |= {spelling.lstrip("-"): (spelling, each) for _, each in known.values() for spelling in each.secondary_opts}
    normal: list[str] = []
    others: list[str] = []
    rest = iter(_with_tool_named(list(arguments)))
    for argument in rest:
        if not (flag := _FLAG.fullmatch(argument)):
            normal += [argument, *rest] if argument == "--" else [argument]
        elif flag[1] not in known:
            others.append(flag[1])
            normal.append(f"--pass-pipeline={argument}")
        else:
            spelling, option = known[flag[1]]
            if option.is_flag:
                normal += _switch(spelling, flag[2], option)
                continue
            if isinstance(option, Flag) and option.is_switch_with_modes() and flag[2].lower() in _SWITCH_VALUES:
                normal += [f"{spelling}={option.bare}"] if _SWITCH_VALUES[flag[2].lower()] else []
                continue
            value = _value(spelling, flag[2], option, rest, known)
            if spelling in _PLUGIN_FLAGS:
                plugins.load_plugin(value)
            normal += [spelling, value]
    if not set(_TOOL_FLAGS).intersection(normal):
        _check_passes(others, list(known))
    return normal


def _with_tool_named(arguments: list[str]) -> list[str]:
    """`--with-tool-all` names the program itself, or stands beside a `--with-tool` that does."""
    some, every = _TOOL_FLAGS
    if every not in arguments or not any(each.partition("=")[0] == some for each in arguments):
        return arguments
    return [
        each.replace(some, every, 1) if each.partition("=")[0] == some else each for each in arguments if each != every
    ]


def _value(spelling: str, attached: str, option: click.Option, rest: Iterator[str], flags: Collection[str]) -> str:
    """A value that was forgotten, or a variable that was not set, must not turn a flag off."""
    if attached and not attached.startswith("="):
        raise click.UsageError(f"{spelling} needs a space or '=' before its value")
    value = attached[1:] if attached else getattr(option, "bare", None) or next(rest, None)
    if value is None or not (value or spelling in _TAKING_EMPTY_TEXT):
        raise click.UsageError(f"{spelling} needs a value")
    if not attached and spelling not in _TAKING_PASS_FLAGS and _is_flag(value, flags):
        raise click.UsageError(f"{spelling} needs a value, but the flag '{value}' follows it")
    return value


def _is_flag(word: str, flags: Collection[str]) -> bool:
    """One dash may start a value too: `-inf`."""
    flag = _FLAG.fullmatch(word)
    return flag is not None and (word.startswith("--") or flag[1] in flags or plugins.is_pass(flag[1]))


def _switch(spelling: str, value: str, option: click.Option) -> list[str]:
    if value and value.lower() not in _SWITCH_VALUES:
        raise click.UsageError(f"{spelling} takes no value but true or false")
    return [spelling] if _SWITCH_VALUES.get(value.lower(), True) else option.secondary_opts


def _check_passes(names: Iterable[str], flags: Sequence[str]) -> None:
    takes_passes = "pass-pipeline" in flags
    for name in names:
        if not (takes_passes and plugins.is_pass(name)):
            if takes_passes and upstream.has("pass", name):
                raise click.UsageError(upstream.explain_missing_pass(name))
            candidates = [f"--{each}" for each in (*flags, *(plugins.pass_summaries() if takes_passes else ()))]
            raise click.UsageError(f"unknown flag '--{name}'{did_you_mean(f'--{name}', candidates)}")
