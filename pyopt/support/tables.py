"""Rows and columns to be shown, wherever that may be."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyopt.support.diagnostics import printable


class Table(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]

    def cells(self) -> list[list[str]]:
        return [[f"{cell:,}" if type(cell) is int else printable(str(cell)) for cell in row] for row in self.rows]

    def is_numeric(self, column: int) -> bool:
        return all(type(row[column]) is int for row in self.rows)

    def __str__(self) -> str:
        rows = [list(map(printable, self.columns)), *self.cells()]
        formats = [
            f"{'>' if self.is_numeric(k) else '<'}{max(map(len, column))}"
            for k, column in enumerate(zip(*rows, strict=True))
        ]
        return "\n".join(f"  {'  '.join(map(format, row, formats))}".rstrip() for row in rows)
