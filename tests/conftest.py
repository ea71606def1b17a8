import io
import sys
from typing import NamedTuple

import pytest

from pyopt.cli.opt.command import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsysbinary, monkeypatch):
    """Runs the `pyopt` command in this process."""

    def run(*arguments, stdin=""):
        content = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *(text.decode("utf-8", "surrogateescape") for text in capsysbinary.readouterr()))

    return run
