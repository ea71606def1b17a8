"""Brings mlir-opt's ways of writing flags into the one that click reads."""

from __future__ import annotations

import re
from collections.abc import Iterable

import click

from pyopt import registry
from pyopt.support.diagnostics import did_you_mean

_FLAG = re.compile(r"--?([A-Za-z][\w-]*)(.*)", re.DOTALL)
_SWITCH_VALUES = {"=true": True, "=1": True, "=false": False, "=0": False}


def normalize(arguments: Iterable[str], options: Iterable[click.Option]) -> list[str]:
    """A pass flag becomes a `--pass-pipeline`, which keeps its place in the order. Any flag may have one dash."""
    known = {spelling.lstrip("-"): (spelling, option) for option in options for spelling in option.opts}
    normal: list[str] = []
    rest = iter(arguments)
    for argument in rest:
        if not (flag := _FLAG.fullmatch(argument)):
            normal += [argument, *rest] if argument == "--" else [argument]
            continue
        name, value = flag.groups()
        if name in registry.PASSES:
            normal.append(f"--pass-pipeline={argument}")
            continue
        if name not in known:
            candidates = [f"--{each}" for each in (*known, *registry.PASSES)]
            raise click.UsageError(f"unknown flag '--{name}'{did_you_mean(f'--{name}', candidates)}")
        spelling, option = known[name]
        if option.is_flag and value.lower() in _SWITCH_VALUES:
            normal += [spelling] if _SWITCH_VALUES[value.lower()] else option.secondary_opts
        elif option.is_flag or value:
            normal += [spelling, value[1:]] if len(name) == 1 and value else [spelling + value]
        else:
            normal += [spelling, *filter(None, [next(rest, None)])]
    return normal
