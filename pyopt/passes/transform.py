"""The passes that load, run and remove transform scripts."""

from __future__ import annotations

from types import MappingProxyType
from typing import Final

from pyopt.dialects import transform
from pyopt.ir import Operation, StringAttr, diagnose
from pyopt.passes.winograd import ADDED_ERROR
from pyopt.passmanager import ModulePass, Pass, option
from pyopt.script.libraries import library_of, preload
from pyopt.script.runner import Library, run_script
from pyopt.support.diagnostics import PyoptError, did_you_mean

_TARGET_TAG: Final = "transform.target_tag"


class InterpreterPass(Pass):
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
    added_error = ADDED_ERROR  # A script may apply Winograd's algorithm.
    example = "--transform-interpreter=entry-point=__transform_main"

    _library: Library = MappingProxyType({})
    """Kept for the search for a wrong step, which runs the pass again on copies of the module."""

    def run(self, op: Operation) -> None:
        library = self._library = library_of(op) or self._library
        defined = [each for each in op.find(transform.NamedSequence) if each.body.blocks]
        sequences = {**library, **{each.sym_name: each for each in reversed(defined)}}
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


class PreloadLibraryPass(ModulePass):
    """Reads named sequences from other files, for a later `--transform-interpreter` to run or include.

    The module itself does not change.
    """

    transform_library_paths: tuple[str, ...] = option((), "Files, or directories of .mlir files")

    example = "--transform-preload-library=transform-library-paths=schedule.mlir --transform-interpreter"

    def run(self, op: Operation) -> None:
        preload(op, self.transform_library_paths)


class EraseSchedule(Pass):
    """Removes every transform script from the module, so that only the program is left."""

    def run(self, op: Operation) -> None:
        for step in op.find(transform.Transform):
            if step.block:
                step.erase()
