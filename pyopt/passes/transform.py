"""The passes that load, run and remove transform scripts."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Final
from weakref import WeakKeyDictionary

from pyopt.dialects import transform
from pyopt.ir import Operation, StringAttr, diagnose
from pyopt.passes.script.runner import run_script
from pyopt.passmanager import ModulePass, Pass, option
from pyopt.support.diagnostics import Diagnostic, PyoptError, did_you_mean
from pyopt.support.source import Source
from pyopt.upgrade import read_file
from pyopt.verifier import Verifier

_TARGET_TAG: Final = "transform.target_tag"

_LIBRARIES: Final[WeakKeyDictionary[Operation, dict[str, transform.NamedSequence]]] = WeakKeyDictionary()
"""The sequences that have been preloaded for each top-level module. They are no part of it, and go when it does."""


def _library(op: Operation) -> dict[str, transform.NamedSequence]:
    *_, top = op, *op.ancestors()
    return _LIBRARIES.setdefault(top, {})


class TransformInterpreter(Pass):
    """Runs the `transform.named_sequence` called `@__transform_main`, from the module or from a preloaded library.

    Its first argument is a handle to the module. A step that cannot be applied is an error that says why.
    """

    entry_point: str = option("__transform_main", "The sequence to run")
    debug_payload_root_tag: str = option("", "Run on the op whose transform.target_tag attribute is this string")
    debug_bind_trailing_args: tuple[str, ...] = option(
        (), "For each further argument of the sequence, the name of the ops that it is a handle to"
    )
    disable_expensive_checks: bool = option(False, "Accepted as upstream has it; handles are always checked")

    is_exact = False
    example = "--transform-interpreter=entry-point=__transform_main"

    def run(self, op: Operation) -> None:
        library = _library(op)
        defined = [each for each in op.find(transform.NamedSequence) if each.body.blocks]
        sequences = library | {each.sym_name: each for each in reversed(defined)}
        if (entry := sequences.get(self.entry_point)) is None:
            message = f"could not find a nested named sequence with name: {self.entry_point}"
            raise PyoptError(diagnose(op.loc, message + did_you_mean(self.entry_point, sequences)))
        root = self._payload_root(op)
        arguments = [
            [root],
            *([each for each in root.walk() if each.name == name] for name in self.debug_bind_trailing_args),
        ]
        inputs = entry.function_type.inputs
        if len(inputs) != len(arguments) or not all(map(transform.HANDLE.accepts, inputs)):
            raise entry.error(f"takes {list(inputs)}, but the interpreter has {len(arguments)} handle(s) to give it")
        run_script(entry, arguments, root, library)

    def _payload_root(self, op: Operation) -> Operation:
        if not (tag := self.debug_payload_root_tag):
            return op
        tagged = [each for each in op.walk() if each.attrs.get(_TARGET_TAG) is StringAttr(tag)]
        if len(tagged) != 1:
            raise PyoptError(diagnose(op.loc, f'expected one op with {_TARGET_TAG} = "{tag}", but found {len(tagged)}'))
        return tagged[0]


class TransformPreloadLibrary(ModulePass):
    """Reads named sequences from other files, for a later `--transform-interpreter` to run or include.

    The module itself does not change.
    """

    transform_library_paths: tuple[str, ...] = option((), "Files, or directories of .mlir files")

    example = "--transform-preload-library=transform-library-paths=schedule.mlir --transform-interpreter"

    def run(self, op: Operation) -> None:
        library = _library(op)
        for path in _files(self.transform_library_paths):
            for sequence in _read(path).find(transform.NamedSequence):
                if sequence.body.blocks and library.setdefault(sequence.sym_name, sequence) is not sequence:
                    note = diagnose(library[sequence.sym_name].loc, "previously defined here", "note")
                    error = diagnose(sequence.loc, f"doubly defined symbol @{sequence.sym_name}")
                    raise PyoptError(error._replace(notes=(note,)))


def _files(paths: Sequence[str]) -> list[Path]:
    return [file for path in map(Path, paths) for file in (sorted(path.glob("*.mlir")) if path.is_dir() else [path])]


def _read(path: Path) -> Operation:
    try:
        content = path.read_bytes()
    except OSError as fault:
        raise PyoptError(Diagnostic(f"cannot read this transform library: {fault.strerror}", file=str(path))) from None
    return read_file(Verifier(), Source(content, str(path))).root


class EraseSchedule(Pass):
    """Removes every transform script from the module, so that only the program is left."""

    def run(self, op: Operation) -> None:
        for step in op.find(transform.Transform):
            if step.block:
                step.erase()
