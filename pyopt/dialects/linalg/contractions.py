"""Matrix products."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects.linalg import scalars
from pyopt.dialects.linalg.named import Formula, Named
from pyopt.ir import AffineMap, Builder, Value
from pyopt.opdef import AFFINE_MAP, ArrayKind, prop


class Contraction(Named):
    @classmethod
    def compute(cls, b: Builder, *values: Value) -> Value:
        return scalars.multiply_accumulate(b, *values)


class Matmul(Contraction, name="linalg.matmul"):
    """Adds the product of two matrices to a third."""

    formula = Formula("m n k", "m k", "k n", "m n")

    indexing_maps: Sequence[AffineMap] = prop(ArrayKind(AFFINE_MAP), default=formula.maps())

    @property
    def maps(self) -> Sequence[AffineMap]:
        return self.indexing_maps


class BatchMatmul(Contraction, name="linalg.batch_matmul"):
    """A matrix product for each index of a leading dimension."""

    formula = Formula("b m n k", "b m k", "b k n", "b m n")

    indexing_maps: Sequence[AffineMap] = prop(ArrayKind(AFFINE_MAP), default=formula.maps())

    @property
    def maps(self) -> Sequence[AffineMap]:
        return self.indexing_maps
