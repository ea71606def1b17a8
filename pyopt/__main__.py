"""The entry points of the commands, for a process that does nothing else."""

import gc
import sys
from importlib import import_module
from typing import NoReturn

from pyopt.cli.outlets import guard_standard_streams


def opt() -> NoReturn:
    _run("pyopt.cli.opt.command")


def run() -> NoReturn:
    _run("pyopt.cli.run.command")


def reduce() -> NoReturn:
    _run("pyopt.cli.reduce.command")


def _run(module: str) -> NoReturn:
    gc.disable()
    guard_standard_streams()
    status = import_module(module).main()
    gc.freeze()  # Or Python would take the IR apart, object by object, as it exits.
    sys.exit(status)


if __name__ == "__main__":
    opt()
