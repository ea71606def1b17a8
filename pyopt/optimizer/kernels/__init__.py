"""Writes the loops of one layer, in scf, memref and vector."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from pyopt.dialects import arith
from pyopt.optimizer.formulas import Access, Formula, Step
from pyopt.optimizer.kernels.code import Code
from pyopt.optimizer.kernels.convolutions import as_convolution
from pyopt.optimizer.kernels.lanewise import compute_elements, reduce_lanewise
from pyopt.optimizer.kernels.products import Product, multiply_directly
from pyopt.optimizer.kernels.reductions import Output, Reduction
from pyopt.optimizer.kernels.reductions import Summary as Summary
from pyopt.optimizer.kernels.rowwise import has_contiguous_rows, reduce_rows
from pyopt.optimizer.kernels.winograd import Winograd
from pyopt.optimizer.targets import Target


class Options(NamedTuple):
    target: Target
    winograd: bool


def compute(code: Code, parts: Sequence[tuple[Formula, Access]]) -> Summary:
    for formula, target in parts:
        compute_elements(code, formula, target)
    count = sum(prod(target.layout.shape) for _, target in parts)
    formula = parts[0][0]
    steps = [node.kind for node in formula.nodes if isinstance(node, Step)]
    name = "elementwise" if steps else "copy" if formula.accesses else "fill"
    return Summary(name, count * steps.count(arith.MulF), f"{count:,} elements{_fusing(formula)}")


def reduce(code: Code, reduction: Reduction, output: Output, options: Options) -> Summary:
    if reduction.column_dims:
        summary = _multiply(code, reduction, output, options)
    elif has_contiguous_rows(reduction, code.target.lanes(reduction.element)):
        summary = reduce_rows(code, reduction, output)
    else:
        summary = reduce_lanewise(code, reduction, output)
    return summary._replace(note=summary.note + _fusing(output.epilogue))


def _multiply(code: Code, reduction: Reduction, output: Output, options: Options) -> Summary:
    product = Product.of(reduction, output)
    convolution = as_convolution(reduction, output) if options.winograd else None
    if convolution and (variant := convolution.choose_variant()):
        return Winograd(code, convolution, variant).emit(product)
    return multiply_directly(code, product, product.tile(code.target))


def _fusing(formula: Formula) -> str:
    names = dict.fromkeys(node.kind.name.partition(".")[2] for node in formula.nodes if isinstance(node, Step))
    return f", with {' '.join(names)}" if names else ""
