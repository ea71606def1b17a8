"""The `--mlir-print-ir-*` flags: the IR before and after passes, in mlir-opt's format."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain
from typing import Final, NamedTuple
from zlib import crc32

from pyopt.asm import Chunk, PrintOptions, print_file
from pyopt.asm.resources import Sections
from pyopt.ir import Operation, symbol_name, types_of
from pyopt.passmanager.manager import Instrument, describe_anchor
from pyopt.passmanager.passes import Pass
from pyopt.support.diagnostics import PyoptError, printable
from pyopt.verifier import Verifier

_LONGEST_FOLDER: Final = 200
"""In bytes."""


class DumpChoice(NamedTuple):
    before: Collection[str]
    """The names of passes."""
    after: Collection[str]
    only_changes: bool = False
    only_failures: bool = False
    """Of any pass, whether or not `after` names it."""
    module_scope: bool = False


class Dumper(Instrument):
    def __init__(
        self, choice: DumpChoice, options: PrintOptions, show: Callable[[str, Iterable[Chunk]], None], taken: set[str]
    ) -> None:
        """`show` takes each dump, with its path in a `--mlir-print-ir-tree-dir`. That is none of those `taken`."""
        self._choice = choice
        self._options = options
        self._show = show
        self._taken = taken
        self._counters: dict[Operation, int] = {}
        self._before: list[object] = []

    def before_pass(self, step: Pass, op: Operation) -> None:
        if self._choice.only_changes:
            self._before = fingerprint(op)
        if step.name in self._choice.before:
            self._dump(f"Before {step.title}", step, op)

    def after_pass(self, step: Pass, op: Operation) -> None:
        is_wanted = step.name in self._choice.after and not self._choice.only_failures
        if is_wanted and not (self._choice.only_changes and fingerprint(op) == self._before):
            self._dump(f"After {step.title}", step, op)

    def after_failure(self, step: Pass, op: Operation, error: PyoptError) -> None:
        if step.name in self._choice.after or self._choice.only_failures:
            self._dump(f"After {step.title} Failed", step, op)

    def _dump(self, moment: str, step: Pass, op: Operation) -> None:
        nest = [op, *op.ancestors()][::-1]
        shown = nest[0] if self._choice.module_scope else op
        scope = f" ({printable(describe_anchor(op))})" if self._choice.module_scope else ""
        header = f"// -----// IR Dump {moment} ({step.name}){scope} //----- //\n"
        options = self._options._replace(local_scope=True) if shown.parent else self._options
        self._show(self._path(step, nest), chain([header.encode()], print_unverified(shown, options), [b"\n"]))

    def _path(self, step: Pass, nest: list[Operation]) -> str:
        """A folder for each op of the nest. The file's name counts the dumps of each, so that names sort by time."""
        self._counters[nest[-1]] = self._counters.get(nest[-1], -1) + 1
        counts = [str(self._counters.setdefault(op, 0)) for op in nest]
        stem = "/".join([*map(_folder, nest), "_".join([*counts, step.name])])
        return f"{self._claim(stem)}.mlir"

    def _claim(self, stem: str) -> str:
        """Ops without names, and those of other chunks, come to the same stem. Some file systems ignore case."""
        if stem.casefold() in self._taken:
            stem = f"{stem}~{len(self._taken)}"
        self._taken.add(stem.casefold())
        return stem


def _folder(op: Operation) -> str:
    """A name that must change to be a folder's ends in its checksum, so that different names stay different."""
    name = f"{op.name.replace('.', '_')}_{symbol_name(op) or 'no-symbol-name'}"
    safe = re.sub(r"[^\w.$-]", "_", name).encode()[:_LONGEST_FOLDER].decode(errors="ignore")
    return name if safe == name else f"{safe}-{crc32(name.encode(errors='backslashreplace')):08x}"


def print_unverified(op: Operation, options: PrintOptions, resources: Sections | None = None) -> Iterator[Chunk]:
    """Custom syntax relies on what the verifier checks, so invalid IR comes out in generic syntax."""
    return print_file(op, options if is_valid(op) else options._replace(generic=True), resources)


def is_valid(op: Operation) -> bool:
    try:
        Verifier().verify(op)
    except PyoptError:
        return False
    return True


def fingerprint(root: Operation) -> list[object]:
    """Stays equal for as long as nothing in the op changes."""
    return [
        (
            (op, op.block, op.loc, op.operands, op.successors, types_of(op.results), dict(op.props), dict(op.attrs)),
            [block.argument_types for region in op.regions for block in region.blocks],
        )
        for op in root.walk()
    ]
