"""One run of `pyopt`: read, verify, transform, print."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from pyopt.asm import Chunk, FileParser, PrintOptions, print_file
from pyopt.cli.command import report
from pyopt.cli.expectations import check_expectations
from pyopt.cli.files import SPLIT_MARKER, read_source, split_spans, write_output
from pyopt.passmanager import Nest, PassManager, parse_pipeline
from pyopt.rewrite import Journal
from pyopt.support.diagnostics import Diagnostic, PyoptError
from pyopt.support.source import Source
from pyopt.verifier import Verifier


@dataclass
class Job:
    input: str
    output: str
    pipelines: Sequence[str]
    allow_unregistered_dialect: bool
    split_input_file: bool
    verify_diagnostics: bool
    generic: bool
    debug_info: bool
    local_scope: bool
    hex_above: int
    elide_elements_above: int | None
    elide_resources_above: int | None
    traceback: bool

    def run(self) -> int:
        pipeline = parse_pipeline(*self.pipelines)
        source = read_source(self.input)
        spans = split_spans(source.text, SPLIT_MARKER) if self.split_input_file else [(0, len(source.text))]
        verifier, failed = Verifier(), False
        texts: list[Iterable[Chunk]] = []
        for k, span in enumerate(spans):
            texts.append([f"{SPLIT_MARKER}\n".encode()] if k else [])
            diagnostics: list[Diagnostic] = []
            try:
                with Journal(diagnostics.append).recording():
                    texts.append(self._process(source, span, pipeline, verifier))
            except PyoptError as error:
                if self.traceback and error.__cause__:
                    raise
                diagnostics += error.diagnostics
            if self.verify_diagnostics:
                diagnostics = check_expectations(source, span, diagnostics)
            for diagnostic in diagnostics:
                report(diagnostic)
                failed |= diagnostic.severity == "error"
        if not failed or self.output == "-":
            write_output(self.output, chain.from_iterable(texts))
        return int(failed)

    def _process(self, source: Source, span: tuple[int, int], pipeline: Nest, verifier: Verifier) -> Iterable[Chunk]:
        root, resources = FileParser(source, *span, allow_unregistered=self.allow_unregistered_dialect).parse_file()
        verifier.verify(root)
        PassManager(verifier=verifier).run(pipeline, root)
        return print_file(root, self._print_options(), resources)

    def _print_options(self) -> PrintOptions:
        return PrintOptions(
            self.generic,
            self.debug_info,
            self.local_scope,
            self.hex_above if self.hex_above >= 0 else None,
            self.elide_elements_above,
            self.elide_resources_above,
        )
