"""Contractions: sums of products, along the loops that both inputs have and the result lacks."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import arith, complex
from pyopt.dialects.linalg import scalars
from pyopt.dialects.linalg.named import MAPS, TYPE_FN, Formula, Formulaic, Named, RemappedSyntax, TypeFn
from pyopt.ir import AffineMap, Attributes, Block, Value
from pyopt.opdef import is_effect_free, prop
from pyopt.support.diagnostics import Invalid, require

_PRODUCT_IN_SUM = {arith.AddF: arith.MulF, arith.AddI: arith.MulI, arith.OrI: arith.AndI, complex.Add: complex.Mul}


class Contraction(Named):
    compute = scalars.multiply_accumulate

    def verify_signature(self) -> None:
        super().verify_signature()
        is_projected = all(map.projected_dims is not None for map in self.maps)
        require(is_projected, "expected indexing maps to be projected permutations")

    def verify(self) -> None:
        super().verify()
        require(_multiplies_and_adds(self.scalar_body), "expected add/mul op in the body")


def _multiplies_and_adds(body: Block) -> bool:
    lhs, rhs, total = body.arguments
    if not body.terminator.operands or not (addition := _before_casts(body.terminator.operands[0]).op):
        return False
    terms = list(map(_before_casts, addition.operands))
    products = [term.op for term in terms if term.op and type(term.op) is _PRODUCT_IN_SUM.get(type(addition))]
    return total in terms and any(set(map(_before_casts, product.operands)) == {lhs, rhs} for product in products)


def _before_casts(value: Value) -> Value:
    while (op := value.op) and len(op.operands) == 1 and is_effect_free(op):
        value = op.operands[0]
    return value


class Contract(Contraction, name="linalg.contract"):
    """Any contraction, as its maps describe it."""

    indexing_maps: Sequence[AffineMap] = prop(MAPS)
    cast: TypeFn | None = prop(TYPE_FN, default=None)

    syntax = RemappedSyntax("indexing_maps")

    @classmethod
    def operand_count(cls, props: Attributes) -> int:
        return 3

    @property
    def default_maps(self) -> Sequence[AffineMap]:
        return ()

    @property
    def maps(self) -> Sequence[AffineMap]:
        return self.indexing_maps

    def verify_signature(self) -> None:
        super().verify_signature()
        lhs, rhs, result = (set(map.projected_dims or ()) for map in self.maps)
        if lone := (lhs ^ rhs) - result:
            raise Invalid(
                f"iteration space dim at index {min(lone)} is neither a contracting dim nor of parallel iteration type"
            )
        require((lhs & rhs) - result, "'indexing_maps' do not specify a contracting dimension")


class Dot(Contraction, Formulaic, name="linalg.dot"):
    """Adds the dot product of two vectors to a 0-D value."""

    formula = Formula("k", "k", "k", "")


class Matvec(Contraction, Formulaic, name="linalg.matvec"):
    """Adds the product of a matrix and a vector to a vector."""

    formula = Formula("m k", "m k", "k", "m")


class Vecmat(Contraction, Formulaic, name="linalg.vecmat"):
    """Adds the product of a vector and a matrix to a vector."""

    formula = Formula("n k", "k", "k n", "n")


class BatchMatvec(Contraction, Formulaic, name="linalg.batch_matvec"):
    """`linalg.matvec` for each index of a leading dimension."""

    formula = Formula("b m k", "b m k", "b k", "b m")


class BatchVecmat(Contraction, Formulaic, name="linalg.batch_vecmat"):
    """`linalg.vecmat` for each index of a leading dimension."""

    formula = Formula("b n k", "b k", "b k n", "b n")


class Mmt4D(Contraction, Formulaic, name="linalg.mmt4d"):
    """Multiplies a tiled matrix by the transpose of another."""

    formula = Formula("m n k m0 n0 k0", "m k m0 k0", "n k n0 k0", "m n m0 n0")


class BatchMmt4D(Contraction, Formulaic, name="linalg.batch_mmt4d"):
    """`linalg.mmt4d` for each index of a leading dimension."""

    formula = Formula("b m n k m0 n0 k0", "b m k m0 k0", "b n k n0 k0", "b m n m0 n0")
