"""The table of layers in `--explain`."""

from __future__ import annotations

from collections.abc import Iterable

from pyopt import ir
from pyopt.ir import Operation
from pyopt.optimizer.formulas import Buffer
from pyopt.optimizer.kernels import Summary
from pyopt.rewrite import current_journal, tabulate


def report_kernel(op: Operation, function: str, summary: Summary, buffers: Iterable[Buffer]) -> None:
    current_journal().record(summary.name, op)
    size = sum(buffer.size * ir.element_size(buffer.element) for buffer in buffers)
    _add_row(op, f"@{function}", f"{summary.multiplications:,}", f"{size:,}", summary.note)


def report_obstacle(op: Operation, reason: str) -> None:
    _add_row(op, "", "", "", f"stays: {reason}")


def _add_row(op: Operation, kernel: str, multiplications: str, size: str, note: str) -> None:
    cells = {"Op": op.name, "Kernel": kernel, "Multiplications": multiplications, "Bytes": size, "Note": note}
    tabulate(op, "Layers", cells)
