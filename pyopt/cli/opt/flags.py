"""The flags of `pyopt`. Each class is a section of `--help`; only `--help-hidden` lists the hidden ones."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final, Literal

import click

from pyopt import plugins
from pyopt.cli.arguments import Flag
from pyopt.cli.files import SPLIT_MARKER
from pyopt.cli.values import Tolerance, check_inputs
from pyopt.support.limits import DEFAULT_MAX_STEPS

_FILE: Final = {"metavar": "FILE", "type": click.Path(readable=False)}
_FOLDER: Final = {"metavar": "DIR", "type": click.Path(file_okay=False, readable=False)}
_COUNT: Final = {"metavar": "N", "type": click.IntRange(min=0)}
_TOLERANCE: Final = {"metavar": "X", "type": Tolerance()}
_PASS: Final = {
    "metavar": "PASS",
    "shell_complete": lambda _context, _flag, start: [
        each for each in plugins.pass_summaries() if each.startswith(start)
    ],
}


class _Declaration:
    def __init__(self, spellings: str, summary: str, settings: dict[str, Any]) -> None:
        self._spellings = spellings.split()
        self._settings = settings | {"help": summary}

    def __set_name__(self, owner: type, name: str) -> None:
        self.flag = Flag([name, *self._spellings], **self._settings)


def _flag(spellings: str, summary: str, **settings: Any) -> Any:
    return _Declaration(spellings, summary, settings)


def _switch(spellings: str, summary: str, **settings: Any) -> Any:
    return _flag(spellings, summary, is_flag=True, **settings)


def _choice(spellings: str, summary: str, choices: str, **settings: Any) -> Any:
    """Unless the settings say otherwise, the flag is hidden and the first choice is its default."""
    names = choices.split("|")
    return _flag(spellings, summary, **{"type": click.Choice(names), "default": names[0], "hidden": True} | settings)


class _Running:
    output: str | None = _flag("-o", "Write here, not to standard output", **_FILE)
    pipelines: Sequence[str] = _flag("--pass-pipeline -p", "Run these passes", metavar="TEXT", multiple=True)
    pass_plugins: Sequence[str] = _flag("--load-pass-plugin", "Add the passes of a Python file", multiple=True, **_FILE)
    dialect_plugins: Sequence[str] = _flag(
        "--load-dialect-plugin", "Add the ops of a Python file", multiple=True, **_FILE
    )
    tool: str | None = _flag("--with-tool", "Hand it each pass that pyopt lacks", metavar="PROGRAM")
    tool_for_all: str | None = _flag("--with-tool-all", "Hand it the passes that both have, too", metavar="PROGRAM")
    allow_unregistered: bool = _switch("--allow-unregistered-dialect", "Keep ops of unknown dialects")
    no_implicit_module: bool = _switch("--no-implicit-module", "Do not wrap the input in a module", hidden=True)
    disable_threading: bool = _switch("--mlir-disable-threading", "Accepted; pyopt has one thread", hidden=True)
    generic: bool = _switch("--mlir-print-op-generic", "Print every op in generic syntax")
    emit_bytecode: bool = _switch("--emit-bytecode", "Write bytecode in place of text")
    emit_llvm: bool = _switch("--emit-llvm", "Write the llvm dialect as LLVM IR")
    debug_info: bool = _switch("--mlir-print-debuginfo", "Print locations")
    local_scope: bool = _switch("--mlir-print-local-scope", "Write aliases out, and omit resources", hidden=True)
    elide_elements_above: int | None = _flag(
        "--mlir-elide-elementsattrs-if-larger", "Omit constants of more elements", hidden=True, **_COUNT
    )
    elide_resources_above: int | None = _flag(
        "--mlir-elide-resource-strings-if-larger", "Omit longer resources", hidden=True, **_COUNT
    )
    hex_above: int = _flag(
        "--mlir-print-elementsattrs-with-hex-if-larger",
        "Print larger constants in hex; -1 for never",
        metavar="N",
        default=100,
        hidden=True,
    )


class _Watching:
    explain: bool = _switch("--explain", "Say what was rewritten, or why not")
    why_not: Sequence[str] = _flag(
        "--why-not", "Also say why this op or pattern saw no canonicalization", metavar="NAME", multiple=True
    )
    print_diff: bool = _switch("--print-diff", "Show what each pass changed")
    report: str | None = _flag("--report", "Write all of that as one HTML page", **_FILE)
    dump_before: Sequence[str] = _flag(
        "--mlir-print-ir-before", "Print the IR before a pass", multiple=True, hidden=True, **_PASS
    )
    dump_after: Sequence[str] = _flag("--mlir-print-ir-after", "Print the IR after a pass", multiple=True, **_PASS)
    dump_before_all: bool = _switch("--mlir-print-ir-before-all", "Print the IR before each pass", hidden=True)
    dump_after_all: bool = _switch("--mlir-print-ir-after-all", "Print the IR after each pass")
    dump_only_changes: bool = _switch("--mlir-print-ir-after-change", "Of those, print only changed IR", hidden=True)
    dump_only_failures: bool = _switch("--mlir-print-ir-after-failure", "Print only after a failure", hidden=True)
    dump_module: bool = _switch("--mlir-print-ir-module-scope", "Print the whole module each time", hidden=True)
    dump_folder: str | None = _flag("--mlir-print-ir-tree-dir", "Print to a tree of files", hidden=True, **_FOLDER)
    dump_pipeline: bool = _switch("--dump-pass-pipeline", "Print the pipeline with all its options", hidden=True)
    timing: bool = _switch("--mlir-timing", "Print the time that each pass took")
    timing_display: Literal["tree", "list"] = _choice("--mlir-timing-display", "Nest or rank the times", "tree|list")
    timing_format: str = _choice("--mlir-output-format", "The format of the times", "text|json")
    statistics: bool = _switch("--mlir-pass-statistics", "Print the counters of each pass", hidden=True)
    statistics_display: Literal["pipeline", "list"] = _choice(
        "--mlir-pass-statistics-display", "Nest or merge the counters", "pipeline|list"
    )


class _CheckingResults:
    verify_results: str | None = _choice(
        "--verify-results",
        "Run the code before and after each pass; =best-effort only warns of unchecked code",
        "all|best-effort",
        metavar="HOW",
        default=None,
        bare="all",
        hidden=False,
    )
    entry: str | None = _flag("--entry", "The function that takes the inputs", metavar="NAME")
    inputs: Sequence[str] = _flag(
        "--input", "An argument: a NumPy file or a literal", metavar="VALUE", multiple=True, callback=check_inputs
    )
    seed: int = _flag("--seed", "Of the random inputs", default=0, **_COUNT)
    rtol: float | None = _flag("--rtol", "The relative error to allow", hidden=True, **_TOLERANCE)
    atol: float | None = _flag("--atol", "The absolute error to allow", hidden=True, **_TOLERANCE)
    max_steps: int = _flag("--max-steps", "End a run after so many", default=DEFAULT_MAX_STEPS, hidden=True, **_COUNT)
    mismatch_folder: str | None = _flag("--mismatch-dir", "Where to save a mismatch", hidden=True, **_FOLDER)


class _Testing:
    expect: str | None = _flag("--expect", "Fail with a diff unless this is the output", **_FILE)
    update: bool = _switch("--update", "Rewrite the file of --expect")
    split_marker: str = _flag(
        "--split-input-file", "Take each '// -----' chunk as a file", metavar="MARKER", default="", bare=SPLIT_MARKER
    )
    output_marker: str = _flag(
        "--output-split-marker", "Print this between chunks", metavar="MARKER", default=SPLIT_MARKER, hidden=True
    )
    verify_diagnostics: str | None = _choice(
        "--verify-diagnostics",
        "Check the '// expected-error' comments",
        "all|only-expected",
        metavar="WHICH",
        default=None,
        bare="all",
        hidden=False,
    )
    verify_each: bool = _switch("--verify-each/--no-verify-each", "Verify after each pass", default=True, hidden=True)
    verify_roundtrip: bool = _switch("--verify-roundtrip", "Check that printed input reads back", hidden=True)
    crash_reproducer: str | None = _flag(
        "--mlir-pass-pipeline-crash-reproducer", "Write a reproducer if a pass fails", **_FILE
    )
    local_reproducer: bool = _switch("--mlir-pass-pipeline-local-reproducer", "Of that pass alone", hidden=True)
    reproducer: str | None = _flag("--mlir-generate-reproducer", "Write one of the output", hidden=True, **_FILE)
    run_reproducer: bool = _switch("--run-reproducer", "Run the pipeline that the input holds")
    traceback: bool = _switch("--traceback", "Show Python's traceback of a crash", hidden=True)


class _Messages:
    verbosity: str = _choice("--mlir-diagnostic-verbosity-level", "What to show", "remarks|warnings|errors")
    no_notes: bool = _switch("--mlir-disable-diagnostic-notes", "Leave out the notes of messages", hidden=True)
    op_on_diagnostic: bool = _switch("--mlir-print-op-on-diagnostic", "Accepted; pyopt shows the source", hidden=True)
    color: bool | None = _switch("--color/--no-color", "By default, on a terminal", default=None, hidden=True)
    help_pass: str | None = _flag("--help-pass", "Show a pass's options and an example", **_PASS)
    list_passes: bool = _switch("--list-passes", "List the passes with their options")
    show_dialects: bool = _switch("--show-dialects", "List the dialects", hidden=True)
    shell: str | None = _choice(
        "--completion",
        "Print a script for bash, zsh or fish",
        "bash|zsh|fish",
        metavar="SHELL",
        default=None,
        hidden=False,
    )
    version: bool = _switch("--version", "Print the version")
    help: bool = _switch("--help -h", "Print the most useful flags", hidden=True)
    help_hidden: bool = _switch("--help-hidden", "Print every flag")


class Flags(_Running, _Watching, _CheckingResults, _Testing, _Messages):
    """The values of the flags in one run."""

    input: str

    def __init__(self, **values: Any) -> None:
        vars(self).update(values)


def _declared(section: type) -> list[Flag]:
    return [each.flag for each in vars(section).values() if isinstance(each, _Declaration)]


SECTIONS: Final = {
    "Input, passes and output": _declared(_Running),
    "See what the passes do": _declared(_Watching),
    "Check results": _declared(_CheckingResults),
    "Tests and bug reports": _declared(_Testing),
    "Messages and help": _declared(_Messages),
}
