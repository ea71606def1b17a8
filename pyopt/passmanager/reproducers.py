"""Reproducers: IR with a pipeline in its resources. The format is mlir-opt's, and each tool runs the other's."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from pyopt.asm import Chunk, ParsedFile, PrintOptions
from pyopt.asm.resources import Sections
from pyopt.ir import Operation, diagnose
from pyopt.passmanager.dumps import print_unverified
from pyopt.passmanager.manager import Instrument, describe_anchor
from pyopt.passmanager.passes import Pass
from pyopt.passmanager.pipeline import Nest
from pyopt.support.diagnostics import PyoptError
from pyopt.support.strings import quote, unquote

_SECTION: Final = "external_resources"
_OWNER: Final = "mlir_reproducer"


class Recipe(NamedTuple):
    pipeline: str
    disable_threading: bool = False
    verify_each: bool = False


def take_recipe(file: ParsedFile) -> Recipe | None:
    """Remove the recipe from the file's resources, if it has one."""
    if (entries := file.resources.get(_SECTION, {}).pop(_OWNER, None)) is None:
        return None
    if unknown := entries.keys() - Recipe._fields:
        raise PyoptError(diagnose(file.root.loc, f"unknown '{_OWNER}' resource key '{min(unknown)}'"))
    pipeline = entries.get("pipeline", '""')
    if not (isinstance(pipeline, str) and pipeline.startswith('"')):
        raise PyoptError(diagnose(file.root.loc, "the pipeline of a reproducer must be a string"))
    return Recipe(unquote(pipeline), entries.get("disable_threading") == "true", entries.get("verify_each") != "false")


def spell_pipeline(pipeline: Nest) -> str:
    return f"{pipeline.anchor}({', '.join(map(str, pipeline.steps))})"


def print_reproducer(file: ParsedFile, recipe: Recipe, options: PrintOptions) -> Iterator[Chunk]:
    """The IR is spelled at once, and nothing of it is elided."""
    entries = {
        key: quote(value) if isinstance(value, str) else str(value).lower() for key, value in recipe._asdict().items()
    }
    resources: Sections = {**file.resources, _SECTION: {**file.resources.get(_SECTION, {}), _OWNER: {**entries}}}
    chunks = print_unverified(file.root, PrintOptions(options.generic, options.debug_info), resources)
    return _without_last_byte(chunks)


def _without_last_byte(chunks: Iterator[Chunk]) -> Iterator[Chunk]:
    """mlir-opt ends its output with an empty line, but not a reproducer."""
    held = next(chunks)
    for chunk in chunks:
        yield held
        held = chunk
    yield held[:-1]


class CrashRecorder(Instrument):
    """Keeps the input of the pipeline, or if `is_local` that of the running pass, in case a pass fails."""

    def __init__(self, file: ParsedFile, recipe: Recipe, options: PrintOptions, *, is_local: bool) -> None:
        """The pipeline of `recipe` is filled in here."""
        self._file = file
        self._recipe = recipe
        self._options = options
        self._is_local = is_local
        self._running: tuple[Pass, Operation] | None = None
        self.reproducer: Iterable[Chunk] = ()

    def before_pipeline(self, pipeline: Nest, root: Operation) -> None:
        if not self._is_local:
            self._keep(spell_pipeline(pipeline))

    def before_pass(self, step: Pass, op: Operation) -> None:
        self._running = step, op
        if self._is_local:
            anchors = [each.name for each in (op, *op.ancestors())][::-1]
            self._keep(f"{'('.join(anchors)}({step}{')' * len(anchors)}")

    def _keep(self, pipeline: str) -> None:
        self.reproducer = print_reproducer(self._file, self._recipe._replace(pipeline=pipeline), self._options)

    def explained(self, error: PyoptError, path: str) -> PyoptError:
        """The error, followed by mlir-opt's words on where the reproducer is."""
        step, op = self._running or (None, self._file.root)
        culprit = f"`{step.title}` on {describe_anchor(op)}" if step else ""
        running = culprit if self._is_local else f"[{culprit}]"
        note = diagnose(op.loc, f"Pipeline failed while executing {running}: reproducer generated at `{path}`", "note")
        summary = diagnose(op.loc, "Failures have been detected while processing an MLIR pass pipeline")
        return PyoptError(*error.diagnostics, summary._replace(notes=(note._replace(source_line=None, notes=()),)))
