"""Plants single faults in lowered models, and counts how many the result check catches.

    python benchmarks/mutations.py [--each 20] [--seed 0] MODEL.mlir...

A fault that is missed is excused only if no bit of any result changes, on a battery of inputs of its own.
"""

from __future__ import annotations

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

import pyopt
from pyopt import ir
from pyopt.dialects import arith, linalg, math
from pyopt.equivalence.modules import compare_modules
from pyopt.equivalence.verdicts import Terms
from pyopt.interp.numbers import dtype_of
from pyopt.ir import Builder, Operation, Value

OTHER_OP: dict[type[Operation], Any] = {
    arith.AddF: arith.SubF,
    arith.SubF: arith.AddF,
    arith.MulF: arith.AddF,
    arith.DivF: arith.MulF,
    arith.MaximumF: arith.MinimumF,
    arith.MinimumF: arith.MaximumF,
    arith.AddI: arith.SubI,
    arith.SubI: arith.AddI,
    arith.MulI: arith.AddI,
    math.Exp: math.Tanh,
    math.Erf: math.Tanh,
    math.Rsqrt: math.Sqrt,
}
UNSIGNED: dict[type[Operation], Any] = {
    arith.ExtSI: arith.ExtUI,
    arith.SIToFP: arith.UIToFP,
    arith.ShRSI: arith.ShRUI,
    arith.MaxSI: arith.MaxUI,
    arith.MinSI: arith.MinUI,
    arith.DivSI: arith.DivUI,
}
CLAMPS = (arith.MaximumF, arith.MinimumF, arith.MaxSI, arith.MinSI)
SCALES = (1, 0.01, 5, 30, 1000, 1e6)


def swap_op(op: Operation, b: Builder) -> None:
    b.replace(op, [b(OTHER_OP[type(op)](*op.operands))])


def swap_operands(op: Operation, b: Builder) -> None:
    *others, first, second = op.operands
    op.set_operands([*others, second, first])


def drop_bias(op: Operation, b: Builder) -> None:
    body = op.regions[0].entry
    body.arguments[0].replace_uses(number(b, 0, body.arguments[0]))


def drop_clamp(op: Operation, b: Builder) -> None:
    b.replace(op, [next(each for each in op.operands if each.constant is None)])


def drop_mask(op: Operation, b: Builder) -> None:
    b.replace(op, [op.operands[1]])


def lose_sign(op: Operation, b: Builder) -> None:
    b.replace(op, [b.insert(UNSIGNED[type(op)].create(op.operands, [op.results[0].type])).results[0]])


def miss_by_one(op: Operation, b: Builder) -> None:
    position, operand = next((k, each) for k, each in enumerate(op.operands) if is_number(each))
    constant: Any = operand.constant
    op.set_operand(position, number(b, constant.value + 1, operand))


def step_in_half(op: Operation, b: Builder) -> None:
    half = b(arith.TruncF(op.operands[0], result_types=[ir.f16]))
    op.set_operand(0, b(arith.ExtF(half, result_types=[ir.f32])))


def number(b: Builder, value: float, like: Value) -> Value:
    return b(arith.Constant(ir.scalar_attr(value, like.type)))


def is_number(value: Value) -> bool:
    return isinstance(value.constant, ir.ScalarAttr) and value.type not in (ir.i1, ir.index)


def is_bias(op: Operation) -> bool:
    if not isinstance(op, linalg.Structured) or len(op.sources) != 1:
        return False
    source = op.sources[0]
    return source.constant is not None and source.rank == 1 and op.results[0].rank > 1


def is_scalar(op: Operation) -> bool:
    """In the body of a generic op, which unlike that of a named one may be anything."""
    return isinstance(op.parent, linalg.Generic)


class Fault(NamedTuple):
    fits: Callable[[Operation], bool]
    plant: Callable[[Operation, Builder], None]


FAULTS = {
    "swapped op": Fault(lambda op: is_scalar(op) and type(op) in OTHER_OP, swap_op),
    "swapped operands": Fault(
        lambda op: is_scalar(op) and isinstance(op, arith.SubF | arith.DivF | arith.SubI | arith.Select), swap_operands
    ),
    "dropped bias": Fault(lambda op: isinstance(op, linalg.Generic) and is_bias(op), drop_bias),
    "dropped clamp": Fault(lambda op: isinstance(op, CLAMPS) and sum(map(is_number, op.operands)) == 1, drop_clamp),
    "dropped mask": Fault(lambda op: is_scalar(op) and isinstance(op, arith.Select), drop_mask),
    "signedness": Fault(lambda op: is_scalar(op) and type(op) in UNSIGNED, lose_sign),
    "off by one": Fault(lambda op: op.dialect != "tensor" and any(map(is_number, op.operands)), miss_by_one),
    "step in f16": Fault(
        lambda op: is_scalar(op) and isinstance(op, linalg.Yield) and op.operands[0].type is ir.f32, step_in_half
    ),
}


def sites(model: pyopt.Module, count: int, choices: random.Random) -> list[tuple[str, int]]:
    """The kinds take turns. A site is a position in the walk of the module."""
    ops, columns = model.op.walk(), []
    for kind, fault in FAULTS.items():
        columns.append([(kind, k) for k, op in enumerate(ops) if fault.fits(op)])
        choices.shuffle(columns[-1])
    return [site for row in zip_longest(*columns) for site in row if site][:count]


def mutant(model: pyopt.Module, kind: str, site: int) -> pyopt.Module:
    copy = pyopt.optimize(model, "")
    op = copy.op.walk()[site]
    FAULTS[kind].plant(op, Builder.before(op))
    return pyopt.optimize(copy, "symbol-dce")  # Its output is verified.


def battery(model: pyopt.Module) -> Iterator[list[Any]]:
    """Noise of many sizes, even inputs, and both at once."""
    main: Any = next(op for op in model.op.children() if ir.symbol_name(op) == "main")
    generator = np.random.default_rng(1)
    for scale in SCALES:
        for noise, level in (scale, 0), (0, scale), (scale, -scale):
            inputs = []
            for k, type in enumerate(main.function_type.inputs):
                shape = [2 if size == ir.DYNAMIC else size for size in type.shape]
                numbers = noise * generator.standard_normal(shape) + level
                if type.element is ir.i64:  # Token ids, and then their mask.
                    numbers = generator.integers(0, 2 if k else 128, shape)
                inputs.append(np.clip(numbers, -128, 127) if type.element is ir.i8 else numbers)
                inputs[-1] = inputs[-1].astype(dtype_of(type.element))
            yield inputs


def can_show(model: pyopt.Module, faulty: pyopt.Module, known: list[Any]) -> bool:
    """`known` keeps the model's results from one call to the next."""
    for k, inputs in enumerate(battery(model)):
        if k == len(known):
            known.append(pyopt.evaluate(model, *inputs))
        pairs = zip(known[k], pyopt.evaluate(faulty, *inputs), strict=True)
        if not all(np.array_equal(old, new, equal_nan=True) for old, new in pairs):
            return True
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("models", nargs="+", type=Path)
    parser.add_argument("--each", type=int, default=20, help="faults in each model")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    counts: Counter[tuple[str, str]] = Counter()
    for path in options.models:
        model = pyopt.optimize(path, "--tosa-to-linalg")
        known: list[Any] = []
        for kind, site in sites(model, options.each, random.Random(f"{options.seed} {path.stem}")):
            faulty = mutant(model, kind, site)
            terms = Terms(seed=options.seed, explains=False)
            if compare_modules(model.op, faulty.op, terms, None, None).verdict == "different":
                counts[kind, "caught"] += 1
            elif can_show(model, faulty, known):
                counts[kind, "missed"] += 1
                print(f"missed in {path.stem}: {kind}, at op {site} ({model.op.walk()[site].name})", flush=True)
            else:
                counts[kind, "silent"] += 1
    columns = ("caught", "missed", "silent")
    print("| Fault | Caught | Missed | Changes no result |\n|---|---|---|---|")
    for kind in FAULTS:
        print(f"| {kind} | {' | '.join(str(counts[kind, column]) for column in columns)} |")
    caught, missed, silent = (sum(counts[kind, column] for kind in FAULTS) for column in columns)
    print(f"| all | {caught} | {missed} | {silent} |\n\n{caught / (caught + missed):.1%} of those that can show")


if __name__ == "__main__":
    main()
