"""Upgrades of `tosa.resize`, whose result once had the size that its type said."""

from fractions import Fraction
from math import lcm
from typing import Final

from pyopt import ir
from pyopt.dialects import tosa
from pyopt.folding import float_math
from pyopt.ir import DYNAMIC
from pyopt.reading.releases.drafts import Upgrade, integers_in
from pyopt.support.diagnostics import Invalid, require

_LARGEST_SCALE: Final = 1 << 11
_FINEST_SCALE: Final = 1 << 16


def steps_as_fractions(u: Upgrade) -> None:
    """Until LLVM 16, a step and an offset were fixed-point numbers, or floats if there was no shift."""
    if "output_size" not in u.attributes:
        return
    shift, results, sizes = u.take_integer("shift"), u.take_integers("output_size"), u.operand(0).shape[1:3]
    steps, offsets = u.take_integers("stride"), u.take_integers("offset")
    real_steps, real_offsets = _fractions(u, "stride_fp"), _fractions(u, "offset_fp")
    lists = sizes, results, steps, offsets, real_steps, real_offsets
    require(all(len(each) == 2 for each in lists) and 0 <= shift < 32, "needs two of each size, and a small shift")
    require(DYNAMIC not in sizes, "needs a static height and width to be upgraded")
    units = [1 << shift if shift else lcm(real_steps[k].denominator, real_offsets[k].denominator) for k in (0, 1)]
    if not shift:
        steps, offsets = ([int(each[k] * units[k]) for k in (0, 1)] for each in (real_steps, real_offsets))
    u.set_integers("scale", [units[0], steps[0], units[1], steps[1]])
    u.set_integers("offset", offsets)
    u.set_integers("border", [(results[k] - 1) * steps[k] - (sizes[k] - 1) * units[k] + offsets[k] for k in (0, 1)])


def _fractions(u: Upgrade, key: str) -> list[Fraction]:
    match u.attributes.pop(key, None):
        case ir.ArrayAttr(items):
            reals = [item for item in items if isinstance(item, ir.FloatAttr) and item.type.format.is_finite(item.bits)]
            return list(map(_as_fraction, reals))
    raise Invalid(f"needs a list of floats for '{key}'")


def _as_fraction(real: ir.FloatAttr) -> Fraction:
    """What the float was rounded from: within TOSA's limit for a scale, if there is such a fraction."""
    simple = Fraction(real.value).limit_denominator(_LARGEST_SCALE)
    is_same = float_math.rounded(simple, real.type).value == real.value
    return simple if is_same else Fraction(real.value).limit_denominator(_FINEST_SCALE)


def fit_border(u: Upgrade) -> None:
    """Nothing checked the border, and no pixel depends on it. Now it has to give the size of the result."""
    scale, offset, border = (integers_in(u.attributes.get(key)) or [] for key in ("scale", "offset", "border"))
    sizes, results = tosa.dims(u.operand(0), 4)[1:3], u.result.shape[1:3] if u.result.is_ranked else (DYNAMIC, DYNAMIC)
    if not len(scale) / 2 == len(offset) == len(border) == len(sizes) == len(results) == 2 or min(scale) < 1:
        return
    for k in 0, 1:
        if sizes[k] != DYNAMIC:
            reach, step = (sizes[k] - 1) * scale[2 * k] - offset[k], scale[2 * k + 1]
            steps = (reach + border[k]) // step if results[k] == DYNAMIC else results[k] - 1
            border[k] = steps * step - reach
    u.set_integers("border", border)
