import io
import sys

import pytest

from pyopt.cli.run.command import main


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs `pyopt-run` on a program, in this process. Gives its status, its output and its errors."""

    def run(source, *arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(source.encode())))
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run
