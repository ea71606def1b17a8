"""The files that a run of `pyopt` writes. None may destroy a file that it reads, or another that it writes."""

from __future__ import annotations

import os
import stat
import sys
from contextlib import suppress
from itertools import combinations

import click

from pyopt.cli.opt.flags import Flags
from pyopt.support.source import Source
from pyopt.support.writing import is_stream, require_writable


def check_targets(flags: Flags, source: Source) -> None:
    outputs = _files({"-o": flags.output, "--expect": flags.expect if flags.update else None})
    extras = _files(
        {
            "--report": flags.report,
            "--mlir-generate-reproducer": flags.reproducer,
            "--mlir-pass-pipeline-crash-reproducer": flags.crash_reproducer,
        }
    )
    for flag, path in (outputs | extras).items():
        if flag != "--expect":  # A golden file that is up to date is not written.
            require_writable(path)
        _require_apart(flag, path, _other_inputs(flags))
    for flag, path in outputs.items():
        if is_input(flags, path) and (loss := _loss(flags, source)):
            raise click.UsageError(f"{flag} would replace the input, but {loss}; write to another file")
    for flag, path in extras.items():
        if is_input(flags, path):
            raise click.UsageError(f"{flag} would replace the input; write to another file")
        _require_apart(flag, path, list(_files({"-o": flags.output, "--expect": flags.expect}).items()))
    for (flag, path), other in combinations(extras.items(), 2):
        _require_apart(flag, path, [other])


def is_input(flags: Flags, path: str) -> bool:
    if flags.input != "-":
        return _is_same_file(flags.input, path)
    with suppress(OSError):
        return os.path.samestat(os.fstat(sys.stdin.fileno()), os.stat(os.path.realpath(path)))
    return False


def is_terminal(path: str) -> bool:
    if path == "-":
        return sys.stdout.isatty()
    if not (os.path.exists(path) and stat.S_ISCHR(os.stat(path).st_mode)):
        return False
    with open(path, "ab") as device:
        return device.isatty()


def _loss(flags: Flags, source: Source) -> str | None:
    """What the output lacks of the input."""
    if flags.elide_elements_above is not None:
        return "--mlir-elide-elementsattrs-if-larger leaves out constants"
    if flags.elide_resources_above is not None:
        return "--mlir-elide-resource-strings-if-larger leaves out resources"
    if flags.local_scope and (source.bytecode or "{-#" in source.text):
        return "--mlir-print-local-scope leaves out resources"
    if source.bytecode and not (flags.emit_bytecode or flags.debug_info):
        return "text leaves out the locations unless --mlir-print-debuginfo is given"
    if flags.verify_diagnostics:
        return "--verify-diagnostics leaves out the expectations and the chunks that fail"
    if flags.run_reproducer:
        return "--run-reproducer leaves out the pipeline"
    return None


def _files(paths: dict[str, str | None]) -> dict[str, str]:
    """By flag, those that would be replaced."""
    return {flag: path for flag, path in paths.items() if path and path != "-" and _is_replaced(path)}


def _is_replaced(path: str) -> bool:
    return os.path.isdir(path) or not is_stream(path)


def _other_inputs(flags: Flags) -> list[tuple[str, str]]:
    found = [("--load-pass-plugin", path) for path in flags.pass_plugins]
    found += [("--load-dialect-plugin", path) for path in flags.dialect_plugins]
    for word in flags.inputs:
        from pyopt.interp.array_files import split_member

        found.append(("--input", split_member(word)[0]))
    return [(flag, path) for flag, path in found if os.path.exists(path)]


def _require_apart(flag: str, path: str, others: list[tuple[str, str]]) -> None:
    for other_flag, other_path in others:
        if _is_same_file(path, other_path):
            raise click.UsageError(f"{flag} and {other_flag} name the same file")


def _is_same_file(first: str, second: str) -> bool:
    """Through links of both kinds, and whether or not it exists yet."""
    first, second = os.path.realpath(first), os.path.realpath(second)
    with suppress(OSError):
        return os.path.samefile(first, second)
    return first == second
