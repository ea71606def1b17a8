"""The way in for every file."""

from pyopt.asm import FileParser, ParsedFile
from pyopt.support.diagnostics import PyoptError
from pyopt.support.source import Source
from pyopt.verifier import Verifier


def read_file(
    verifier: Verifier,
    source: Source,
    span: tuple[int, int | None] = (0, None),
    *,
    allow_unregistered: bool = False,
    implicit_module: bool = True,
) -> ParsedFile:
    """Parse and verify. Only a file that LLVM 22 would refuse is read again, as any release may spell it."""
    if source.bytecode:
        from pyopt.reading.bytecode import read_bytecode

        return read_bytecode(verifier, source, allow_unregistered=allow_unregistered, implicit_module=implicit_module)
    try:
        parser = FileParser(source, *span, allow_unregistered=allow_unregistered)
        file = parser.parse_file(implicit_module=implicit_module)
        verifier.verify(file.root)
    except PyoptError as error:
        from pyopt.reading.releases.parser import AnyReleaseParser

        lenient = AnyReleaseParser(source, *span, allow_unregistered=allow_unregistered)
        try:
            file = lenient.parse_file(implicit_module=implicit_module)
            verifier.verify(file.root)
        except PyoptError:
            if lenient.saw_other_release:
                raise
        if not lenient.saw_other_release:
            raise error
    return file
