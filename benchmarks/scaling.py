"""How many times the time each step takes on ten times the ops, for the shapes that tend to turn quadratic.

python benchmarks/scaling.py [OP_COUNT]
"""

import gc
import sys
import time
from collections.abc import Callable
from functools import partial

import pyopt

T = "tensor<4xf32>"
BOUNDS = "%c: i1, %n: index, %x0: index"


def function(arguments: str, lines: list[str]) -> str:
    return f"func.func @f({arguments}) {{\n" + "\n".join(lines) + "\nreturn\n}\n"


def keep(value: str, type: str) -> str:
    return f'"test.keep"({value}) : ({type}) -> ()'


SHAPES: dict[str, Callable[[int], str]] = {
    "One long chain": lambda n: function(
        f"%x0: {T}", [*(f"%x{k + 1} = tosa.tanh %x{k} : ({T}) -> {T}" for k in range(n // 4)), keep(f"%x{n // 4}", T)]
    ),
    "One value, many uses": lambda n: function(
        BOUNDS,
        [f"%v{k} = affine.apply affine_map<()[s] -> (s + {k})>()[%n] {keep(f'%v{k}', 'index')}" for k in range(n)],
    ),
    "Many functions": lambda n: "".join(
        f"func.func @f{k}(%x: {T}) -> {T} {{ %0 = arith.addf %x, %x : {T} return %0 : {T} }}\n" for k in range(n // 3)
    ),
    "Many blocks": lambda n: function(BOUNDS, [f"{keep('%n', 'index')} cf.br ^b{k} ^b{k}:" for k in range(n)]),
    "Many branches": lambda n: function(BOUNDS, [f"scf.if %c {{ {keep('%n', 'index')} }}" for _ in range(n // 2)]),
    "A deep nest": lambda n: function(
        BOUNDS, [*(f"scf.for %i{k} = %x0 to %n step %n {{" for k in range(n // 4)), keep("%n", "index"), "}" * (n // 4)]
    ),
}
PASSES = [
    "lower-tosa",
    "canonicalize",
    "cse",
    "symbol-dce",
    "inline",
    "loop-invariant-code-motion",
    "strip-debuginfo",
    "lower-affine",
    "convert-elementwise-to-linalg",
    "linalg-generalize-named-ops",
    "linalg-fuse-elementwise-ops",
]


def seconds(step: Callable[[], object]) -> float:
    times = []
    for _ in range(7):
        start = time.process_time()
        step()
        times.append(time.process_time() - start)
    return min(times)


def costs(text: str) -> dict[str, float]:
    module = pyopt.parse(text, allow_unregistered=True)
    found = {"parse": seconds(lambda: pyopt.parse(text, allow_unregistered=True)), "print": seconds(module.text)}
    return found | {name: seconds(partial(pyopt.optimize, module, name)) for name in PASSES}


def main(count: int) -> None:
    print("| Shape | Median step | Worst step |\n|---|---|---|")
    for name, make in SHAPES.items():
        small, large = costs(make(count)), costs(make(10 * count))
        growth = sorted((large[step] / small[step], step) for step in small)
        worst = ", ".join(f"{ratio:.0f}x {step}" for ratio, step in growth[::-1] if ratio > 12 or step == growth[-1][1])
        print(f"| {name} | {growth[len(growth) // 2][0]:.0f}x | {worst} |", flush=True)


if __name__ == "__main__":
    gc.disable()  # As the command does.
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
