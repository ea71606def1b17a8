"""One run of `pyopt`: read, verify, transform, print."""

import shlex
import sys
from collections.abc import Iterable
from contextlib import ExitStack
from itertools import chain
from typing import Final

import click

from pyopt.asm import Chunk, ParsedFile, print_file
from pyopt.cli import streams
from pyopt.cli.command import report
from pyopt.cli.files import read_source, split_spans, write_output
from pyopt.cli.opt.flags import Flags
from pyopt.cli.opt.pipelines import read_pipeline, spell_passes, spell_settings
from pyopt.cli.opt.targets import check_targets, is_terminal
from pyopt.cli.opt.watch import Watch, print_options
from pyopt.cli.statuses import UNSURE
from pyopt.passmanager import Instrument, PassManager
from pyopt.reading import read_file
from pyopt.rewrite import Journal
from pyopt.support.diagnostics import Diagnostic, PyoptError
from pyopt.support.source import Source
from pyopt.verifier import Verifier

Span = tuple[int, int]

_HIDDEN_SEVERITIES: Final = {"remarks": (), "warnings": ("remark",), "errors": ("remark", "warning")}


class Job:
    def __init__(self, flags: Flags) -> None:
        _check(flags)
        self._flags = flags
        self._verifier = Verifier()
        self._instruments: list[Instrument] = []
        self._watches: list[Watch] = []
        self._dump_paths: set[str] = set()
        self._has_failed = self._is_unchecked = False

    def run(self) -> int:
        flags = self._flags
        if flags.input == "-" and sys.stdin.isatty():
            report(Diagnostic("reading from the terminal; end with Ctrl-D, or see --help", "note", "pyopt"))
        source = read_source(flags.input)
        check_targets(flags, source)
        with ExitStack() as display:
            if sys.stderr.isatty():
                from pyopt.cli.opt.progress import PipelineProgress

                progress = PipelineProgress()
                self._instruments.append(progress)
                display.enter_context(progress.showing())
            texts = self._process_chunks(source)
        if flags.report:
            from pyopt.cli.opt.report import render_report

            write_output(flags.report, [render_report(source.name, self._watches).encode("utf-8", "replace")])
        self._deliver(chain.from_iterable(texts))
        if self._has_failed:
            return 1
        return UNSURE if self._is_unchecked and flags.verify_results == "all" else 0

    def _process_chunks(self, source: Source) -> list[Iterable[Chunk]]:
        marker = self._flags.split_marker
        texts: list[Iterable[Chunk]] = []
        for k, span in enumerate(split_spans(source.text, marker) if marker else [(0, len(source.text))]):
            if k:
                texts.append([f"{self._flags.output_marker}\n".encode("utf-8", "surrogateescape")])
            texts.append(self._process_chunk(source, span))
        return texts

    def _process_chunk(self, source: Source, span: Span) -> Iterable[Chunk]:
        """A chunk that fails prints nothing, and does not stop the others."""
        flags = self._flags
        watch = Watch(flags, source.line_and_column(span[0])[0] if span[0] else 1, self._dump_paths)
        if flags.report:
            self._watches.append(watch)
        held: list[Diagnostic] = []

        def emit(diagnostic: Diagnostic) -> None:
            watch.note(diagnostic)
            (held.append if flags.verify_diagnostics else self._report)(diagnostic)

        text: Iterable[Chunk] = ()
        try:
            with Journal(emit, keep_attempts=watch.history is not None).recording():
                text = self._transform(source, span, watch)
        except PyoptError as error:
            if flags.traceback and error.__cause__:
                raise
            is_mismatch = any(check.verdict == "different" for _, check in watch.checks)
            for diagnostic in error.diagnostics:
                emit(self._with_way_to_shrink(diagnostic) if is_mismatch else diagnostic)
        if flags.verify_diagnostics:
            from pyopt.cli.opt.expectations import check_expectations

            for fault in check_expectations(source, span, held, allow_others=flags.verify_diagnostics != "all"):
                self._report(fault)
        watch.conclude(self._report)
        self._is_unchecked |= not all(comparison for _, comparison in watch.checks)
        return text

    def _with_way_to_shrink(self, mismatch: Diagnostic) -> Diagnostic:
        flags = self._flags
        words = ["pyopt-reduce", flags.input, *spell_settings(flags), *spell_passes(flags), "-o", "small.mlir"]
        advice = Diagnostic(f"to shrink it, run: {shlex.join(words)}", "note")
        return mismatch._replace(notes=(*mismatch.notes, advice))

    def _transform(self, source: Source, span: Span, watch: Watch) -> Iterable[Chunk]:
        flags = self._flags
        with watch.timed("Parser"):
            file = read_file(
                self._verifier,
                source,
                span,
                allow_unregistered=flags.allow_unregistered,
                implicit_module=not flags.no_implicit_module,
            )
        if flags.verify_roundtrip:
            from pyopt.cli.opt.roundtrip import verify_roundtrip

            verify_roundtrip(file)
        self._run_passes(file, watch)
        with watch.timed("Output"):
            if flags.emit_bytecode:
                from pyopt.bytecode.writer import write_bytecode

                return write_bytecode(file.root, file.resources)
            if flags.emit_llvm:
                from pyopt.native.emit import emit_llvm

                return emit_llvm(file.root)
            return print_file(file.root, print_options(flags), file.resources)

    def _run_passes(self, file: ParsedFile, watch: Watch) -> None:
        flags = self._flags
        texts, verify_each = flags.pipelines, flags.verify_each
        if flags.run_reproducer:
            from pyopt.passmanager.reproducers import take_recipe

            if recipe := take_recipe(file):
                texts, verify_each = [recipe.pipeline, *texts], recipe.verify_each
        pipeline = read_pipeline(flags, texts, file.root.name)
        if flags.dump_pipeline:
            streams.err().text(f"Pass Manager with {len(pipeline.steps)} passes:\n{pipeline.indented()}\n")
        with watch.watching(file, verify_each=verify_each) as instruments:
            verifier = self._verifier if verify_each else None
            PassManager([*self._instruments, *instruments], verifier=verifier).run(pipeline, file.root)
        if not verify_each:
            self._verifier.verify(file.root)  # Custom syntax relies on what it checks.
        if flags.reproducer:
            from pyopt.passmanager.reproducers import Recipe, print_reproducer, spell_pipeline

            recipe = Recipe(spell_pipeline(pipeline), flags.disable_threading)
            write_output(flags.reproducer, print_reproducer(file, recipe, print_options(flags)))

    def _deliver(self, text: Iterable[Chunk]) -> None:
        """After a failure only standard output gets the good chunks. Files stay as they were."""
        flags = self._flags
        if flags.expect and not self._has_failed:
            from pyopt.cli.opt.golden import check_golden

            whole = b"".join(text)
            text = [whole]
            self._has_failed = not check_golden(flags.expect, whole, update=flags.update)
        output = flags.output or (None if flags.expect else "-")
        if output == "-" or (output and not self._has_failed):
            write_output(output, text)

    def _report(self, diagnostic: Diagnostic) -> None:
        self._has_failed |= diagnostic.severity == "error"
        if diagnostic.severity not in _HIDDEN_SEVERITIES[self._flags.verbosity]:
            located = diagnostic._replace(file=diagnostic.file or "pyopt")
            report(located._replace(notes=()) if self._flags.no_notes else located)


def _check(flags: Flags) -> None:
    """Find a slip in the flags before a large file is read."""
    if flags.update and not flags.expect:
        raise click.UsageError("--update needs --expect")
    if (flags.entry or flags.inputs) and not flags.verify_results:
        raise click.UsageError("--entry and --input need --verify-results")
    if flags.emit_bytecode and flags.emit_llvm:
        raise click.UsageError("--emit-bytecode and --emit-llvm exclude each other")
    if flags.emit_bytecode and (flags.split_marker or flags.expect):
        raise click.UsageError("--emit-bytecode writes one module, so it takes no --split-input-file and no --expect")
    if flags.emit_bytecode and is_terminal(flags.output or "-"):
        raise click.UsageError("--emit-bytecode does not write to a terminal; give -o FILE, or a pipe")
    if not flags.no_implicit_module:
        read_pipeline(flags, flags.pipelines)
