"""An input file as the parser sees it: text with its large constants cut out."""

from __future__ import annotations

import re
from bisect import bisect_right
from typing import TYPE_CHECKING, Final

from pyopt.support.blob import Blob
from pyopt.support.diagnostics import Diagnostic, PyoptError, Severity
from pyopt.support.memo import cached_property

if TYPE_CHECKING:
    from mmap import mmap

HOLE: Final = "\0"
"""Brackets the number of something that was cut out of a text. `Source` rids its input of this character."""

BYTECODE_MAGIC: Final = b"ML\xefR"

_SHORTEST_CUT = 256
_NOT_TEXT = {
    rb"\xff\xfe|\xfe\xff|\0.\0|.\0.\0": "this file is UTF-16; save it as UTF-8",
}


class Source:
    """The text of one file. Each long `"0x..."` string has a hole in place of its digits."""

    def __init__(self, content: bytes | mmap, name: str) -> None:
        self.name = name
        self.bytecode = content if content[: len(BYTECODE_MAGIC)] == BYTECODE_MAGIC else None
        """The whole file, if it is bytecode. Then it has no text."""
        content = b"" if self.bytecode else content
        for magic, complaint in _NOT_TEXT.items():
            if re.match(magic, content, re.DOTALL):
                raise PyoptError(Diagnostic(complaint, file=name))
        self.blobs: list[Blob] = []
        self._digits: list[memoryview] = []
        kept = self._cut_constants(content)
        if kept.count(HOLE.encode()) != 2 * len(self.blobs):
            kept = self._cut_constants(_without_nuls(bytes(content)))
        self.text = re.sub("\r(?!\n)", "\n", kept.decode("utf-8-sig", "surrogateescape"))

    def _cut_constants(self, content: bytes | mmap) -> bytes:
        view = memoryview(content)
        self.blobs, self._digits = [], []
        kept: list[bytes | memoryview] = []
        copied = end = 0
        while (start := content.find(b'"0x', end) + 3) > 2 and (end := content.find(b'"', start)) > 0:
            if end - start >= _SHORTEST_CUT and (blob := Blob.from_hex(view[start:end])):
                kept += view[copied:start], f"{HOLE}{len(self.blobs)}{HOLE}".encode()
                self.blobs.append(blob)
                self._digits.append(view[start:end])
                copied = end
        return b"".join([*kept, view[copied:]]) if kept else bytes(content)

    def filled(self, text: str) -> str:
        """A piece of the text with the digits back in its holes."""
        pieces = text.split(HOLE)
        pieces[1::2] = [str(self._digits[int(number)], "ascii") for number in pieces[1::2]]
        return "".join(pieces)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(newline.end() for newline in re.finditer("\n", self.text))]

    def line_and_column(self, offset: int) -> tuple[int, int]:
        """Both count from 1, and columns count the bytes of the file, as mlir-opt's do."""
        line = bisect_right(self._line_starts, offset)
        pieces = self.text[self._line_starts[line - 1] : offset].split(HOLE)
        cut = sum(len(self._digits[int(number)]) for number in pieces[1::2] if number)
        return line, len("".join(pieces[::2]).encode("utf-8", "surrogateescape")) + cut + 1

    def diagnose(self, offset: int, message: str, severity: Severity = "error") -> Diagnostic:
        """A message that shows the line at `offset`. Its column counts characters, so that the caret lines up."""
        line = bisect_right(self._line_starts, offset)
        start, end = self._line_starts[line - 1], self.text.find("\n", offset)
        whole = self.text[start : end if end >= 0 else None].rstrip("\r")
        column = len(_without_holes(self.text[start:offset])) + 1
        return Diagnostic(_without_holes(message), severity, self.name, line, column, _without_holes(whole))

    def error(self, offset: int, message: str) -> PyoptError:
        return PyoptError(self.diagnose(offset, message))


def _without_nuls(content: bytes) -> bytes:
    """To MLIR, a NUL byte is itself inside a string, and a space anywhere else."""
    string = rb'"(?:[^"\\\n]++|\\.)*+"'
    return re.sub(string, lambda match: match[0].replace(b"\0", rb"\00"), content).replace(b"\0", b" ")


def _without_holes(text: str) -> str:
    return re.sub(f"{HOLE}[0-9]+{HOLE}", "...", text)
