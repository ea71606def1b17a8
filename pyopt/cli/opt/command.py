"""The `pyopt` command."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from pyopt import plugins
from pyopt.cli import streams
from pyopt.cli.command import completion_script, run_command
from pyopt.cli.opt.flags import SECTIONS, Flags

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


class _CommandWithPasses(click.Command):
    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        from click.shell_completion import CompletionItem

        passes = [CompletionItem(f"--{name}", help=summary) for name, summary in plugins.pass_summaries().items()]
        fitting = [each for each in passes if incomplete and each.value.startswith(incomplete)]
        return fitting + super().shell_complete(ctx, incomplete)


def _run(**values: Any) -> int:
    flags = Flags(**values)
    if flags.shell:
        streams.out().text(completion_script(command, flags.shell))
    elif any((flags.help, flags.help_hidden, flags.help_pass, flags.list_passes, flags.show_dialects, flags.version)):
        from pyopt.cli.opt.help import answer

        answer(flags, streams.out())
    else:
        from pyopt.cli.opt.job import Job

        return Job(flags).run()
    return 0


command = _CommandWithPasses(
    "pyopt",
    callback=_run,
    params=[
        click.Argument(["input"], default="-", type=click.Path(readable=False)),
        *(flag for section in SECTIONS.values() for flag in section),
    ],
    add_help_option=False,
    context_settings={"ignore_unknown_options": True},  # Completion sees pass flags as they were typed.
)


def main(arguments: Sequence[str] | None = None) -> int:
    return run_command(command, arguments)
