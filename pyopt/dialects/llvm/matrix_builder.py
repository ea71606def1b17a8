"""Builds computations on matrices from LLVM's intrinsics, and keeps track of their shapes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from pyopt import ir
from pyopt.dialects import arith
from pyopt.dialects.llvm.arithmetic import Add, FAdd, FMul, FSub, Mul, Sub
from pyopt.dialects.llvm.casts import Trunc, ZExt
from pyopt.dialects.llvm.constants import Poison, constant
from pyopt.dialects.llvm.elements import ExtractElement, InsertElement, ShuffleVector
from pyopt.dialects.llvm.layout import layout_of
from pyopt.dialects.llvm.matrices import (
    ALIGNMENT,
    FLAT_MATRIX,
    MatrixColumnMajorLoad,
    MatrixColumnMajorStore,
    MatrixMultiply,
    MatrixTranspose,
    require_holds,
)
from pyopt.dialects.llvm.types import POINTER
from pyopt.ir import Builder, Type, Value, VectorType
from pyopt.opdef import Op
from pyopt.support.diagnostics import Invalid, require

_Binary = Callable[[Value, Value], Op]


@dataclass(frozen=True)
class Matrix:
    """A flat vector, seen as `columns` columns of `rows` elements each."""

    value: Value
    rows: int
    columns: int

    def __post_init__(self) -> None:
        _flat_type(self.element, self.rows, self.columns)
        _require_flat(self.value.type)
        require_holds(self.value.type, self.rows, self.columns)

    @property
    def element(self) -> Type:
        return self.value.element

    def __str__(self) -> str:
        return f"a {self.rows}x{self.columns} matrix of {self.element}"


class MatrixBuilder:
    """Inserts llvm ops through a `Builder`. An argument that does not fit raises `Invalid`.

    A scalar is a value of the element type or a Python number. An index or a stride is an unsigned integer
    of any width, or a Python integer.
    """

    def __init__(self, builder: Builder, /) -> None:
        self._b = builder

    def load(
        self,
        pointer: Value,
        element: Type,
        *,
        rows: int,
        columns: int,
        stride: Value | int | None = None,
        alignment: int | None = None,
        volatile: bool = False,
    ) -> Matrix:
        """Read columns that start `stride` elements apart; by default, with no gaps. `alignment` is in bytes."""
        type = _flat_type(element, rows, columns)
        attrs = _check_access(pointer, element, rows, stride, alignment)
        step = self._index(rows if stride is None else stride)
        op = MatrixColumnMajorLoad(pointer, step, is_volatile=volatile, rows=rows, columns=columns, result_type=type)
        op.attrs = attrs
        return Matrix(self._b(op), rows, columns)

    def store(
        self,
        matrix: Matrix,
        pointer: Value,
        *,
        stride: Value | int | None = None,
        alignment: int | None = None,
        volatile: bool = False,
    ) -> None:
        """Write a matrix as `load` reads one. The gaps between its columns stay as they are."""
        rows, columns = matrix.rows, matrix.columns
        attrs = _check_access(pointer, matrix.element, rows, stride, alignment)
        step = self._index(rows if stride is None else stride)
        op = MatrixColumnMajorStore(matrix.value, pointer, step, is_volatile=volatile, rows=rows, columns=columns)
        op.attrs = attrs
        self._b.insert(op)

    def transpose(self, matrix: Matrix) -> Matrix:
        op = MatrixTranspose(matrix.value, matrix.rows, matrix.columns, result_type=matrix.value.type)
        return Matrix(self._b(op), matrix.columns, matrix.rows)

    def multiply(self, lhs: Matrix, rhs: Matrix) -> Matrix:
        """The matrix product."""
        require(lhs.columns == rhs.rows and lhs.element is rhs.element, "cannot multiply {} by {}", lhs, rhs)
        type = _flat_type(lhs.element, lhs.rows, rhs.columns)
        op = MatrixMultiply(lhs.value, rhs.value, lhs.rows, lhs.columns, rhs.columns, result_type=type)
        return Matrix(self._b(op), lhs.rows, rhs.columns)

    def extract(self, matrix: Matrix, row: Value | int, column: Value | int) -> Value:
        return self._b(ExtractElement(matrix.value, self._position(matrix, row, column)))

    def insert(self, matrix: Matrix, scalar: Value | float, row: Value | int, column: Value | int) -> Matrix:
        """A copy of the matrix with one element replaced."""
        _check_scalar(scalar, matrix)
        position = self._position(matrix, row, column)
        element = scalar if isinstance(scalar, Value) else constant(self._b, scalar, matrix.element)
        return Matrix(self._b(InsertElement(matrix.value, element, position)), matrix.rows, matrix.columns)

    def add(self, lhs: Matrix | Value | float, rhs: Matrix | Value | float) -> Matrix:
        """The sum of two matrices, or of a matrix and a scalar on either side."""
        return self._elementwise("add", Add, FAdd, lhs, rhs)

    def subtract(self, lhs: Matrix | Value | float, rhs: Matrix | Value | float) -> Matrix:
        """The difference of two matrices, or of a matrix and a scalar on either side."""
        return self._elementwise("subtract", Sub, FSub, lhs, rhs)

    def scale(self, lhs: Matrix | Value | float, rhs: Matrix | Value | float) -> Matrix:
        """The product of a matrix and a scalar on either side."""
        if isinstance(lhs, Matrix) and isinstance(rhs, Matrix):
            raise Invalid(f"cannot scale {lhs} by {rhs}: one must be a scalar")
        return self._elementwise("scale", Mul, FMul, lhs, rhs)

    def _elementwise(self, verb: str, on_ints: _Binary, on_floats: _Binary, *sides: Matrix | Value | float) -> Matrix:
        matrices = [side for side in sides if isinstance(side, Matrix)]
        require(matrices, "cannot {} two scalars: one must be a Matrix", verb)
        first, last = matrices[0], matrices[-1]
        require(first.rows == last.rows and first.value.type is last.value.type, "cannot {} {} and {}", verb, *sides)
        lhs, rhs = (side.value if isinstance(side, Matrix) else self._splat(side, first) for side in sides)
        op = on_floats(lhs, rhs) if ir.is_float(first.element) else on_ints(lhs, rhs)
        return Matrix(self._b(op), first.rows, first.columns)

    def _splat(self, scalar: Value | float, like: Matrix) -> Value:
        _check_scalar(scalar, like)
        b, type = self._b, like.value.type
        if not isinstance(scalar, Value):
            return constant(b, scalar, type)
        first = b(InsertElement(b(Poison(result_type=type)), scalar, constant(b, 0)))
        return b(ShuffleVector(first, first, [0] * type.element_count))

    def _position(self, matrix: Matrix, row: Value | int, column: Value | int) -> Value:
        """In 64 bits, since the product could overflow the indices' own types."""
        for noun, index, size in ("row", row, matrix.rows), ("column", column, matrix.columns):
            known = _known_index(index)
            require(known is None or 0 <= known < size, "{} has no {} {}", matrix, noun, known)
        b = self._b
        if isinstance(row, int) and isinstance(column, int):
            return constant(b, column * matrix.rows + row)
        start = b(Mul(self._index(column), constant(b, matrix.rows)))
        return b(Add(start, self._index(row)))

    def _index(self, index: Value | int) -> Value:
        if isinstance(index, int):
            return constant(self._b, index)
        if index.type is ir.index:
            return self._b(arith.IndexCast(index, result_type=ir.i64))
        return unsigned_i64(self._b, index)


def unsigned_i64(b: Builder, integer: Value) -> Value:
    width = integer.type.width
    return integer if width == 64 else b((ZExt if width < 64 else Trunc)(integer, result_type=ir.i64))


def _require_flat(type: Type) -> None:
    require(FLAT_MATRIX.accepts(type), "a matrix must be {}, but got {}", FLAT_MATRIX.summary, type)


def _flat_type(element: Type, rows: int, columns: int) -> VectorType:
    require(min(rows, columns) > 0 and rows * columns < 1 << 31, "a matrix cannot be {}x{}", rows, columns)
    type = VectorType((rows * columns,), element)
    _require_flat(type)
    return type


def _known_index(index: Value | int) -> int | None:
    if isinstance(index, int):
        return index
    is_integer = isinstance(index, Value) and (ir.is_signless(index.type) or index.type is ir.index)
    require(is_integer, "an index or a stride must be an integer, but got {!r}", index)
    return index.constant.bits if isinstance(index.constant, ir.IntegerAttr) else None


def _check_scalar(scalar: Value | float, matrix: Matrix) -> None:
    element = matrix.element
    if isinstance(scalar, Value):
        require(scalar.type is element, "{} needs a scalar of that type, but got {}", matrix, scalar.type)
    elif not ir.is_float(element):
        require(float(scalar).is_integer() and ir.fits(int(scalar), element), "{} cannot hold {}", matrix, scalar)


def _check_access(
    pointer: Value, element: Type, rows: int, stride: Value | int | None, alignment: int | None
) -> ir.Attributes:
    """The attributes that the access needs."""
    require(POINTER.accepts(pointer.type), "expected an !llvm.ptr, but got {}", pointer.type)
    known = None if stride is None else _known_index(stride)
    require(known is None or known >= rows, "a stride of {} is less than the {} rows of a column", known, rows)
    if alignment is None:
        return ir.NO_ATTRIBUTES
    promise, least = ALIGNMENT.encode(alignment), layout_of(element).alignment
    fits = ALIGNMENT.accepts(promise) and alignment >= least
    require(fits, "the alignment of {} must be a power of two and at least {}, but got {}", element, least, alignment)
    return {"alignment": promise}
