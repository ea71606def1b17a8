"""Complex arithmetic as arithmetic on the two parts. Only the ops that make and split numbers stay."""

from __future__ import annotations

from pyopt.conversions.complex_to_standard import arithmetic, exponentials, roots, trigonometry
from pyopt.conversions.complex_to_standard.division import Range, expand_div
from pyopt.ir import Operation
from pyopt.rewrite import convert, patterns_in
from pyopt.transforms.canonical.folding import fold_other_dialects


def convert_complex_to_standard(root: Operation, range: Range = "improved") -> None:
    fold_other_dialects(root, "arith", "math")
    convert(root, [*patterns_in(arithmetic, exponentials, roots, trigonometry), expand_div.with_options(range=range)])
