"""The flags of the `pyopt` command."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import click

from pyopt import __version__, registry
from pyopt.cli.command import run_command

_Decorator = Callable[[Callable[..., int]], Callable[..., int]]


class _CommandWithPasses(click.Command):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Passes"):
            formatter.write_dl([(f"--{name}", entry.summary) for name, entry in registry.PASSES.items()])


def _switch(*names: str, help: str) -> _Decorator:
    return click.option(*names, is_flag=True, help=help)


def _count(*names: str, help: str, default: int | None = None) -> _Decorator:
    return click.option(*names, type=int, metavar="N", default=default, help=help)


@click.command("pyopt", cls=_CommandWithPasses, context_settings={"max_content_width": 120})
@click.argument("input", metavar="[FILE]", default="-")
@click.option("-o", "output", metavar="FILE", default="-", help="Write here, not to standard output.")
@click.option("--pass-pipeline", "-p", "pipelines", metavar="PIPELINE", multiple=True, help="Run these passes.")
@_switch("--allow-unregistered-dialect", help="Pass ops, types and attributes of other dialects through.")
@_switch("--split-input-file", help="Treat each chunk between '// -----' lines as a file.")
@_switch("--verify-diagnostics", help="Check messages against the file's '// expected-error' comments.")
@_switch("--mlir-print-op-generic", "generic", help="Print every op in generic syntax.")
@_switch("--mlir-print-debuginfo", "debug_info", help="Print locations.")
@_switch("--mlir-print-local-scope", "local_scope", help="Write aliases out, and omit resources.")
@_count("--mlir-print-elementsattrs-with-hex-if-larger", "hex_above", default=100, help="-1 never prints hex.")
@_count("--mlir-elide-elementsattrs-if-larger", "elide_elements_above", help="Leave out larger constants.")
@_count("--mlir-elide-resource-strings-if-larger", "elide_resources_above", help="Leave out longer resources.")
@_switch("--traceback", help="Show Python's traceback if a pass crashes.")
@click.version_option(__version__, message="pyopt %(version)s (prints as LLVM 22)")
@click.help_option("--help", "-h")
def command(**flags: Any) -> int:
    """Read MLIR from FILE or standard input, run passes on it in the order given, and print it."""
    from pyopt.cli.job import Job

    return Job(**flags).run()


def main(arguments: Sequence[str] | None = None) -> int:
    return run_command(command, arguments)
