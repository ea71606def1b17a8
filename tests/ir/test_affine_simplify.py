"""Random semi-affine expressions keep their values when they are simplified."""

from random import Random

from pyopt.ir import AffineConstant, affine_dims, affine_symbols, simplify
from pyopt.ir.affine_expr import combine

DIMS, SYMBOLS = affine_dims(2), affine_symbols(2)


def random_expr(rng, depth):
    if depth == 0:
        return rng.choice([*DIMS, *SYMBOLS, *SYMBOLS, AffineConstant(rng.randint(-3, 6))])
    left = random_expr(rng, depth - 1)
    operator = rng.choice(["+", "+", "-", "*", "floordiv", "ceildiv", "mod"])
    if operator in "+-":
        right = random_expr(rng, rng.randrange(depth))
        return left + right if operator == "+" else left - right
    return combine(operator, left, rng.choice([*SYMBOLS, SYMBOLS[0] * 2, AffineConstant(rng.randint(2, 4))]))


def test_values_are_kept():
    rng, changed = Random(0), 0
    for _ in range(1500):
        expr = random_expr(rng, rng.randint(2, 4))
        simpler = simplify(expr)
        changed += simpler is not expr
        for _ in range(4):
            point = [rng.randint(-20, 20) for _ in DIMS], [rng.randint(1, 9) for _ in SYMBOLS]
            assert simpler.evaluate(*point) == expr.evaluate(*point), f"{expr} is not {simpler} at {point}"
    assert changed > 500
