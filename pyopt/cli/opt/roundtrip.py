"""`--verify-roundtrip`: printed IR must read back as the same IR."""

from __future__ import annotations

from pyopt.asm import FileParser, ParsedFile, PrintOptions, print_file
from pyopt.ir import diagnose
from pyopt.support.diagnostics import Diagnostic, PyoptError
from pyopt.support.source import Source


def verify_roundtrip(file: ParsedFile) -> None:
    reference = _text(file, generic=True)
    for syntax in "generic", "custom":
        source = Source(_text(file, generic=syntax == "generic"), f"<{syntax} syntax>")
        try:
            again = FileParser(source, allow_unregistered=True).parse_file(implicit_module=False)
        except PyoptError as error:
            raise _failure(file, f"its {syntax} syntax does not parse", error.diagnostics[0]) from None
        for old, new in zip(reference.split(b"\n"), _text(again, generic=True).split(b"\n"), strict=False):
            if old != new:
                change = f"`{old.strip().decode(errors='replace')}` became `{new.strip().decode(errors='replace')}`"
                raise _failure(file, f"its {syntax} syntax reads back differently", Diagnostic(change))


def _text(file: ParsedFile, *, generic: bool) -> bytes:
    return b"".join(print_file(file.root, PrintOptions(generic=generic), file.resources))


def _failure(file: ParsedFile, reason: str, detail: Diagnostic) -> PyoptError:
    error = diagnose(file.root.loc, f"the input fails the round trip: {reason}")
    return PyoptError(error._replace(notes=(detail._replace(severity="note", notes=()),)))
