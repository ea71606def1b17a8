"""The flags of `pyopt-reduce`: its own two, and all those of the run that failed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

import click

from pyopt import __version__
from pyopt.cli import streams
from pyopt.cli.arguments import Flag
from pyopt.cli.command import run_command
from pyopt.cli.opt.flags import SECTIONS, Flags

_HELP: Final = """\
Usage: pyopt-reduce FILE FLAGS -o SMALL
       pyopt-reduce FILE --test COMMAND -o SMALL

Shrinks FILE for as long as it fails in the same way: with a crash, invalid IR, an error or a changed result.

  FLAGS            Those of the pyopt run that failed, such as its passes and --verify-results
  --test COMMAND   Keep the status and the first error of any command instead. It gets a file as %s, or last
  -o SMALL         Always holds the smallest so far, also after Ctrl-C. Its first line gives the flags that are left"""


def _run(test: str | None, **values: Any) -> int:
    flags = Flags(**values)
    if flags.help or flags.help_hidden or flags.version:
        streams.out().text(f"pyopt-reduce {__version__}" if flags.version else _HELP)
        return 0
    from pyopt.cli.reduce.job import Job

    return Job(flags, test).run()


command = click.Command(
    "pyopt-reduce",
    callback=_run,
    params=[
        click.Argument(["input"], default="-", type=click.Path(readable=False)),
        Flag(["--test"]),
        *(flag for section in SECTIONS.values() for flag in section),
    ],
    add_help_option=False,
)


def main(arguments: Sequence[str] | None = None) -> int:
    return run_command(command, arguments)
