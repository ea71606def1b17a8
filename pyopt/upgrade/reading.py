"""The way in for every file."""

from pyopt.asm import FileParser, ParsedFile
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
    """Parse and verify."""
    file = FileParser(source, *span, allow_unregistered=allow_unregistered).parse_file(implicit_module=implicit_module)
    verifier.verify(file.root)
    return file
