"""What ten times the input costs, for parsing, printing and every pass, in the shapes that tend to turn quadratic.

python benchmarks/scaling.py [LAYER_COUNT]
"""

import gc
import os
import sys
import time
import tracemalloc
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from statistics import median

from growing import SHAPES, work
from steps import STEPS

LIMIT = 12
ROUNDS = 3

Work = Callable[[], object]


def seconds(run: Work, times: int = 1) -> float:
    gc.collect()
    start = time.process_time()
    kept = [run() for _ in range(times)]
    return (time.process_time() - start) / len(kept)


def peak_bytes(run: Work) -> int:
    gc.collect()  # This also empties the free lists, whose objects would not be traced.
    tracemalloc.start()
    run()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def growth(small: Work, large: Work) -> tuple[float, float]:
    """Ten small runs take turns with one large, so that both meet the same spells of the machine and as much memory."""
    small()  # This imports the pass.
    times = [seconds(large) / seconds(small, 10) for _ in range(ROUNDS)]
    return median(times), peak_bytes(large) / peak_bytes(small)


def summary(ratios: dict[str, float]) -> str:
    """The median, then the worst step and any other beyond the limit."""
    worst, *others = sorted(ratios, key=ratios.__getitem__, reverse=True)
    listed = ", ".join(f"{ratios[name]:.1f}x {name}" for name in [worst, *(n for n in others if ratios[n] > LIMIT)])
    return f"{median(ratios.values()):.1f}x | {listed}"


def main(count: int) -> None:
    print("| Shape | Time, median | Time, worst | Memory, median | Memory, worst |\n|---|---|---|---|---|")
    for shape in SHAPES:
        times, memories = {}, {}
        with open(os.devnull, "w") as sink, redirect_stdout(sink), redirect_stderr(sink):  # Some passes print.
            for name in "parse", "print", *STEPS:
                times[name], memories[name] = growth(work(shape, name, count), work(shape, name, 10 * count))
        print(f"| {shape} | {summary(times)} | {summary(memories)} |", flush=True)


if __name__ == "__main__":
    gc.disable()  # As the command does.
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
