"""The kinds of value that flags of several commands take."""

from __future__ import annotations

import math
from typing import Any

import click

from pyopt.support.diagnostics import Invalid
from pyopt.support.limits import MAX_TIMEOUT


class Tolerance(click.FloatRange):
    """With NaN or infinity, a check could not fail."""

    def __init__(self) -> None:
        super().__init__(min=0)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        number = float(super().convert(value, param, ctx))
        if not math.isfinite(number):
            self.fail(f"{value} is not a finite number.", param, ctx)
        return number


class Seconds(Tolerance):
    def __init__(self) -> None:
        super().__init__()
        self.min_open, self.max = True, MAX_TIMEOUT


def check_inputs(_context: click.Context, _flag: click.Parameter, words: tuple[str, ...]) -> tuple[str, ...]:
    """A file is read only when a function runs, and none may. So it is tried here."""
    for word in words:
        from pyopt.interp.array_files import load_arrays, names_file

        try:
            if names_file(word):
                load_arrays(word)
        except Invalid as fault:
            raise click.BadParameter(str(fault)) from None
    return words
