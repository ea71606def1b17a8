"""The Python interface. Import these names from `pyopt`."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path

from pyopt.asm import FileParser, ParsedFile, PrintOptions, print_file
from pyopt.ir import Operation, clone
from pyopt.passmanager import PassManager, parse_pipeline
from pyopt.rewrite import Journal
from pyopt.support.diagnostics import Diagnostic, PyoptError
from pyopt.support.limits import room_to_work
from pyopt.support.source import Source
from pyopt.verifier import Verifier

__all__ = ["Diagnostic", "Module", "PyoptError", "optimize", "parse"]


class Module:
    """Verified IR, as `parse` and `optimize` return it. `str(module)` is what mlir-opt would print."""

    def __init__(self, _file: ParsedFile, _remarks: Sequence[Diagnostic] = ()) -> None:
        self._file = _file
        self._remarks = tuple(_remarks)

    @property
    def op(self) -> Operation:
        """The `builtin.module` op."""
        return self._file.root

    @property
    def remarks(self) -> tuple[Diagnostic, ...]:
        """The remarks and warnings of the passes that made this module."""
        return self._remarks

    def text(self, *, generic: bool = False, debug_info: bool = False) -> str:
        with room_to_work():
            chunks = print_file(self.op, PrintOptions(generic=generic, debug_info=debug_info), self._file.resources)
            return b"".join(chunks).decode("utf-8", "surrogateescape")

    def __str__(self) -> str:
        return self.text()


def parse(
    source: str | bytes | PathLike[str], /, *, name: str = "<string>", allow_unregistered: bool = False
) -> Module:
    """Read and verify MLIR text, or the file at a path. `name` is what diagnostics call the text."""
    if isinstance(source, PathLike):
        name = fspath(source)
        source = Path(name).read_bytes()
    content = source.encode("utf-8", "surrogateescape") if isinstance(source, str) else source
    with room_to_work():
        file = FileParser(Source(content, name), allow_unregistered=allow_unregistered).parse_file()
        Verifier().verify(file.root)
    return Module(file)


def optimize(module: Module | str | bytes | PathLike[str], pipeline: str, /) -> Module:
    """Run a pipeline, written in any way that the command takes it, on a copy of the module."""
    steps = parse_pipeline(pipeline)
    remarks: list[Diagnostic] = []
    with room_to_work(), Journal(remarks.append).recording():
        file = module._file._replace(root=clone(module.op)) if isinstance(module, Module) else parse(module)._file
        PassManager(verifier=Verifier()).run(steps, file.root)
    return Module(file, remarks)
