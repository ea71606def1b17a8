"""What the commands share: how one starts, reports and ends."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence

import click

from pyopt import plugins
from pyopt.cli import streams
from pyopt.cli.arguments import normalize
from pyopt.support.diagnostics import Diagnostic, PyoptError
from pyopt.support.limits import room_to_work

_INTERRUPTED = 130


def report(diagnostic: Diagnostic) -> None:
    streams.err().diagnostic(diagnostic)


def run_command(command: click.Command, arguments: Sequence[str] | None) -> int:
    """The exit status. No failure shows a traceback, unless `--traceback` asks for it."""
    if request := os.environ.get(_completion_variable(command)):
        from click.shell_completion import shell_complete

        return shell_complete(command, {}, str(command.name), _completion_variable(command), request)
    arguments = sys.argv[1:] if arguments is None else arguments
    options = [each for each in command.get_params(click.Context(command)) if isinstance(each, click.Option)]
    try:
        with (
            room_to_work(),
            plugins.scope(),
            command.make_context(command.name, normalize(arguments, options)) as context,
        ):
            return int(command.invoke(context))
    except click.exceptions.Exit as done:
        return done.exit_code
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as fault:
        if "--traceback" in arguments:
            raise
        for diagnostic in _diagnostics(fault):
            report(diagnostic._replace(file=diagnostic.file or command.name))
        return 1


def completion_script(command: click.Command, shell: str) -> str:
    from click.shell_completion import get_completion_class

    completion = get_completion_class(shell)
    assert completion
    return completion(command, {}, str(command.name), _completion_variable(command)).source()


def _completion_variable(command: click.Command) -> str:
    return f"_{command.name}_COMPLETE".upper().replace("-", "_")


def _diagnostics(fault: Exception) -> Sequence[Diagnostic]:
    match fault:
        case PyoptError():
            return fault.diagnostics
        case click.ClickException():
            return [Diagnostic(fault.format_message())]
        case OSError():
            return [Diagnostic(fault.strerror or str(fault), file=fault.filename)]
    return [Diagnostic(f"internal error: {type(fault).__name__}: {fault}; --traceback shows where")]
