"""The screens of standard output and standard error."""

from __future__ import annotations

import os
import sys
from typing import TextIO

import click

from pyopt.cli.screen import Screen


def is_styled(stream: TextIO) -> bool:
    context = click.get_current_context(silent=True)
    if context and (chosen := context.params.get("color")) is not None:
        return bool(chosen)
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def out() -> Screen:
    return _screen(sys.stdout)


def err() -> Screen:
    return _screen(sys.stderr)


def _screen(stream: TextIO) -> Screen:
    if is_styled(stream):
        from pyopt.cli.rich_screen import RichScreen

        return RichScreen(stream)
    return Screen(stream)
