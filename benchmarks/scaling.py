"""What ten times the input costs, for parsing, printing and every pass, in the shapes that tend to turn quadratic.

python benchmarks/scaling.py [--layers 100] [--shape PATTERN] [STEP...]
"""

import argparse
import cProfile
import gc
import os
import re
import time
import tracemalloc
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from statistics import median

from growing import SHAPES, work
from steps import STEPS

LIMIT = 12
MORE_ROUNDS = 2

Work = Callable[[], object]


def seconds(run: Work, times: int = 1) -> float:
    gc.collect()
    start = time.process_time()
    kept = [run() for _ in range(times)]
    return (time.process_time() - start) / len(kept)


def calls(run: Work) -> int:
    """Unlike the time, this does not depend on the machine's caches."""
    with cProfile.Profile() as profile:
        run()
    return sum(entry.callcount for entry in profile.getstats())


def peak_bytes(run: Work) -> int:
    gc.collect()  # This also empties the free lists, whose objects would not be traced.
    tracemalloc.start()
    run()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def growth(small: Work, large: Work) -> tuple[float, float, float]:
    """Ten small runs take turns with one large, so that both meet the same spells of the machine and as much memory."""
    small()  # This imports the pass.
    times = [seconds(large) / seconds(small, 10)]
    if times[0] > LIMIT:  # It may be noise.
        times += [seconds(large) / seconds(small, 10) for _ in range(MORE_ROUNDS)]
    return median(times), calls(large) / calls(small), peak_bytes(large) / peak_bytes(small)


def summary(ratios: dict[str, float]) -> str:
    """The median, then the worst step and any other beyond the limit."""
    worst, *others = sorted(ratios, key=ratios.__getitem__, reverse=True)
    listed = ", ".join(f"{ratios[name]:.1f}x {name}" for name in [worst, *(n for n in others if ratios[n] > LIMIT)])
    return f"{median(ratios.values()):.1f}x | {listed}"


def main(shapes: Sequence[str], names: Sequence[str], count: int) -> None:
    print("| Shape | Time, median | Time, worst | Calls, median | Calls, worst | Memory, median | Memory, worst |")
    print("|---|---|---|---|---|---|---|")
    for shape in shapes:
        times, counts, memories = {}, {}, {}
        with open(os.devnull, "w") as sink, redirect_stdout(sink), redirect_stderr(sink):  # Some passes print.
            for name in names:
                small, large = work(shape, name, count), work(shape, name, 10 * count)
                times[name], counts[name], memories[name] = growth(small, large)
        print(f"| {shape} | {summary(times)} | {summary(counts)} | {summary(memories)} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("steps", nargs="*", help="parse, print or the name of a pass; by default all")
    parser.add_argument("--layers", type=int, default=100, help="of the smaller input")
    parser.add_argument("--shape", default="", help="only the shapes whose name matches")
    args = parser.parse_args()
    known = ["parse", "print", *STEPS]
    if unknown := set(args.steps).difference(known):
        parser.error(f"no such step: {', '.join(sorted(unknown))}")
    gc.disable()  # As the command does.
    main([each for each in SHAPES if re.search(args.shape, each)], args.steps or known, args.layers)
