"""LLVM's matrix intrinsics. A matrix is a flat vector that holds one column after the other."""

from __future__ import annotations

from typing import Final

from pyopt import ir
from pyopt.dialects.llvm.layout import layout_of
from pyopt.dialects.llvm.types import LANES, POINTER, REAL
from pyopt.ir import Type, Value
from pyopt.opdef import BOOLEAN, SIGNLESS, Constraint, IntegerKind, Op, SameElementTypes, operand, output, prop
from pyopt.support.diagnostics import require

FLAT_MATRIX: Final = Constraint(
    "a fixed-length 1D vector of signless integers or LLVM floats",
    lambda type: LANES.of(SIGNLESS | REAL).accepts(type) and type is ir.VectorType(type.shape, type.element),
)
ALIGNMENT: Final = IntegerKind(ir.i64, power_of_two=True)
_SIZE: Final = IntegerKind(ir.i32, at_least=1)


def require_holds(flat: Type, rows: int, columns: int) -> None:
    require(flat.element_count == rows * columns, "{} does not hold a {}x{} matrix", flat, rows, columns)


class MatrixMultiply(Op, name="llvm.intr.matrix.multiply", traits=(SameElementTypes,)):
    """The product of two matrices."""

    lhs: Value = operand(FLAT_MATRIX)
    rhs: Value = operand(FLAT_MATRIX)
    lhs_rows: int = prop(_SIZE)
    lhs_columns: int = prop(_SIZE)
    rhs_columns: int = prop(_SIZE)
    res: Value = output(FLAT_MATRIX)

    syntax = "$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($res)"

    def verify_signature(self) -> None:
        require_holds(self.lhs.type, self.lhs_rows, self.lhs_columns)
        require_holds(self.rhs.type, self.lhs_columns, self.rhs_columns)
        require_holds(self.res.type, self.lhs_rows, self.rhs_columns)


class MatrixTranspose(Op, name="llvm.intr.matrix.transpose", traits=(SameElementTypes,)):
    """The transpose of a matrix. `rows` and `columns` are those of the operand."""

    matrix: Value = operand(FLAT_MATRIX)
    rows: int = prop(_SIZE)
    columns: int = prop(_SIZE)
    res: Value = output(FLAT_MATRIX)

    syntax = "$matrix attr-dict `:` type($matrix) `into` type($res)"

    def verify_signature(self) -> None:
        require_holds(self.matrix.type, self.rows, self.columns)
        require_holds(self.res.type, self.columns, self.rows)


class MatrixAccess(Op):
    """Column k starts `k * stride` elements past `data`. The stride is unsigned, and at least `rows`."""

    is_volatile: bool = prop(BOOLEAN, key="isVolatile", kw_only=True)
    rows: int = prop(_SIZE, kw_only=True)
    columns: int = prop(_SIZE, kw_only=True)

    @property
    def flat_type(self) -> Type:
        raise NotImplementedError

    @property
    def alignment(self) -> int:
        """That of `data`. MLIR has no field for it, so a promise beyond that of the element is a plain attribute."""
        promised = self.attrs.get("alignment")
        if isinstance(promised, ir.IntegerAttr) and ALIGNMENT.accepts(promised):
            return promised.value
        return layout_of(self.flat_type.element).alignment

    def verify_signature(self) -> None:
        require_holds(self.flat_type, self.rows, self.columns)


class MatrixColumnMajorLoad(MatrixAccess, name="llvm.intr.matrix.column.major.load"):
    """Reads a matrix whose columns start `stride` elements apart."""

    data: Value = operand(POINTER)
    stride: Value = operand(SIGNLESS)
    res: Value = output(FLAT_MATRIX)

    syntax = "$data `,` `<` `stride` `=` $stride `>` attr-dict `:` type($res) `from` type($data) `stride` type($stride)"

    @property
    def flat_type(self) -> Type:
        return self.res.type


class MatrixColumnMajorStore(MatrixAccess, name="llvm.intr.matrix.column.major.store"):
    """Writes a matrix, with `stride` elements from the start of one column to that of the next."""

    matrix: Value = operand(FLAT_MATRIX)
    data: Value = operand(POINTER)
    stride: Value = operand(SIGNLESS)

    syntax = """
        $matrix `,` $data `,` `<` `stride` `=` $stride `>` attr-dict
        `:` type($matrix) `to` type($data) `stride` type($stride)
    """

    @property
    def flat_type(self) -> Type:
        return self.matrix.type
