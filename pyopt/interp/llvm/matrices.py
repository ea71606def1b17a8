"""The matrix intrinsics."""

from __future__ import annotations

from typing import Final

import numpy as np

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.dialects.vector import CombiningKind
from pyopt.interp.data import Data, merged
from pyopt.interp.faults import expect
from pyopt.interp.llvm.heap import heap_of
from pyopt.interp.llvm.values import size_of, unsigned_integer
from pyopt.interp.machine import Frame, Rules
from pyopt.interp.vector.reductions import Combiner


def _matrix(flat: Data, rows: int) -> Data:
    return flat.moved(lambda array: array.reshape(rows, -1, order="F"))


def _flat(matrix: Data) -> Data:
    return matrix.moved(lambda array: array.ravel("F"))


def _multiply(op: llvm.MatrixMultiply, frame: Frame) -> Data:
    """Each sum is taken in order and rounded at each step, as LLVM's code does."""
    lhs, rhs = _matrix(frame[op.lhs], op.lhs_rows), _matrix(frame[op.rhs], op.lhs_columns)
    products = Combiner(frame, CombiningKind.MUL, op.res.element)(lhs[:, :, None], rhs)
    return _flat(Combiner(frame, CombiningKind.ADD, op.res.element).reduce(None, products, [1], None))


def _columns(op: llvm.MatrixColumnMajorLoad | llvm.MatrixColumnMajorStore, frame: Frame) -> list[tuple[int, int]]:
    """The address of each, and the alignment that is promised for it."""
    start, stride = frame.integer(op.data), unsigned_integer(frame, op.stride)
    expect(stride >= op.rows, "has a stride of {}, which is less than its {} rows", stride, op.rows)
    distance = stride * size_of(op.flat_type.element)
    return [(start + k * distance, 1 if k else op.alignment) for k in range(op.columns)]


def _load(op: llvm.MatrixColumnMajorLoad, frame: Frame) -> Data:
    heap, type = heap_of(frame.machine.run), ir.VectorType((op.rows,), op.res.element)
    columns = [heap.read(address, type, alignment) for address, alignment in _columns(op, frame)]
    return merged(lambda *arrays: np.concatenate(arrays), *columns)


def _store(op: llvm.MatrixColumnMajorStore, frame: Frame) -> None:
    heap, type = heap_of(frame.machine.run), ir.VectorType((op.rows,), op.matrix.element)
    matrix = _matrix(frame[op.matrix], op.rows)
    for k, (address, alignment) in enumerate(_columns(op, frame)):
        heap.write(address, matrix[:, k], type, alignment)


RULES: Final[Rules] = {
    llvm.MatrixMultiply: _multiply,
    llvm.MatrixTranspose: lambda op, frame: _flat(_matrix(frame[op.matrix], op.rows).moved(np.transpose)),
    llvm.MatrixColumnMajorLoad: _load,
    llvm.MatrixColumnMajorStore: _store,
}
