"""Named sequences that come from other files."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Final
from weakref import WeakKeyDictionary

from pyopt.dialects import transform
from pyopt.ir import Operation, diagnose
from pyopt.reading import read_file
from pyopt.support.diagnostics import Diagnostic, PyoptError
from pyopt.support.source import Source
from pyopt.verifier import Verifier

_LIBRARIES: Final[WeakKeyDictionary[Operation, dict[str, transform.NamedSequence]]] = WeakKeyDictionary()
"""The sequences that have been preloaded for each top-level module. They are no part of it, and go when it does."""


def library_of(op: Operation) -> dict[str, transform.NamedSequence]:
    *_, top = op, *op.ancestors()
    return _LIBRARIES.setdefault(top, {})


def preload(module: Operation, paths: Sequence[str]) -> None:
    """Each path is a file, or a directory of them."""
    library = library_of(module)
    for path in _files(paths):
        for sequence in _read(path).find(transform.NamedSequence):
            if sequence.body.blocks and library.setdefault(sequence.sym_name, sequence) is not sequence:
                note = diagnose(library[sequence.sym_name].loc, "previously defined here", "note")
                error = diagnose(sequence.loc, f"doubly defined symbol @{sequence.sym_name}")
                raise PyoptError(error._replace(notes=(note,)))


def _files(paths: Sequence[str]) -> list[Path]:
    files = []
    for path in map(Path, paths):
        files += sorted([*path.glob("*.mlir"), *path.glob("*.mlirbc")]) if path.is_dir() else [path]
    return files


def _read(path: Path) -> Operation:
    try:
        content = path.read_bytes()
    except OSError as fault:
        raise PyoptError(Diagnostic(f"cannot read this transform library: {fault.strerror}", file=str(path))) from None
    return read_file(Verifier(), Source(content, str(path))).root
