"""Matrix products, whose maps may transpose and broadcast the inputs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from pyopt.dialects.linalg import scalars
from pyopt.dialects.linalg.contractions import Contraction
from pyopt.dialects.linalg.named import MAPS, TYPE_FN, Formula, Formulaic, RemappedSyntax, TypeFn
from pyopt.ir import AffineMap
from pyopt.opdef import prop
from pyopt.support.diagnostics import Invalid


class MatrixProduct(Contraction, Formulaic):
    indexing_maps: Sequence[AffineMap] = prop(MAPS)
    cast: TypeFn | None = prop(TYPE_FN, default=None)

    layouts: ClassVar[Sequence[Sequence[str]]]
    """The indices that each operand may have. The result of a plain product may have any."""

    syntax = RemappedSyntax("indexing_maps")

    @property
    def maps(self) -> Sequence[AffineMap]:
        return self.indexing_maps

    def verify_signature(self) -> None:
        super().verify_signature()
        for k, (map, layouts) in enumerate(zip(self.maps, self.layouts, strict=False)):
            indices = " ".join(self.formula.loops[loop] for loop in map.projected_dims or ())
            if indices not in layouts:
                loops, choices = " ".join(self.formula.loops), " or ".join(f"({layout})" for layout in layouts)
                raise Invalid(f"with loops ({loops}), operand #{k} must be indexed by {choices}, but got ({indices})")


_BATCHED_INPUTS = ("b m k", "b k m", "b k", "m k", "k"), ("b k n", "b n k", "b k", "k n", "k")


class Matmul(MatrixProduct, name="linalg.matmul"):
    """Adds the product of two matrices to a third."""

    formula = Formula("m n k", "m k", "k n", "m n")
    layouts = ("m k", "k m", "k"), ("k n", "n k", "k")

    indexing_maps: Sequence[AffineMap] = prop(MAPS, default=formula.maps())


class BatchMatmul(MatrixProduct, name="linalg.batch_matmul"):
    """A matrix product for each index of a leading dimension."""

    formula = Formula("b m n k", "b m k", "b k n", "b m n")
    layouts = *_BATCHED_INPUTS, ("b m n",)

    indexing_maps: Sequence[AffineMap] = prop(MAPS, default=formula.maps())


class BatchReduceMatmul(MatrixProduct, name="linalg.batch_reduce_matmul"):
    """Adds a batch of matrix products to one matrix."""

    formula = Formula("b m n k", "b m k", "b k n", "m n")
    layouts = *_BATCHED_INPUTS, ("m n",)

    indexing_maps: Sequence[AffineMap] = prop(MAPS, default=formula.maps())


class QuantizedMatmul(Formulaic, name="linalg.quantized_matmul"):
    """`linalg.matmul`, with a zero point for each input."""

    formula = Matmul.formula.with_zero_points()
    compute = scalars.quantized_multiply_accumulate


class QuantizedBatchMatmul(Formulaic, name="linalg.quantized_batch_matmul"):
    """`linalg.batch_matmul`, with a zero point for each input."""

    formula = BatchMatmul.formula.with_zero_points()
    compute = scalars.quantized_multiply_accumulate
