"""The speed of the layer in docs/schedules.md, as plain loops and with the schedule of that page.

python benchmarks/schedule_speed.py
"""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import PYOPT

PAGE = Path(__file__).resolve().parents[1] / "docs" / "schedules.md"
GIGAFLOP = 2 * 384 * 512 * 256 / 1e9
CALLS = 20
LEAST_SPEEDUP = 10


def run(folder: str, *command: object) -> str:
    return subprocess.run(list(map(str, command)), cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def best_milliseconds(folder: str, name: str, *flags: str) -> float:
    report = run(folder, PYOPT.with_name("pyopt-run"), name, "--seed=1", "--native", f"--benchmark={CALLS}", *flags)
    return float(re.findall(r"best ([0-9.]+) ms", report)[0])


def main() -> None:
    with TemporaryDirectory() as folder:
        for text, name in re.findall(r"```mlir\n(// (\w+\.mlir)\n.*?)```", PAGE.read_text("utf-8"), re.DOTALL):
            Path(folder, name).write_text(text, "utf-8")
        library = "--transform-preload-library=transform-library-paths=schedule.mlir"
        run(folder, PYOPT, "layer.mlir", library, "--transform-interpreter", "-o", "fast.mlir")
        plain = best_milliseconds(folder, "layer.mlir", "--output-dir=plain")
        fast = best_milliseconds(folder, "fast.mlir", "--expect=plain/output0.npy")
    print("| Code | Milliseconds | GFLOP/s | Speed-up |\n|---|---|---|---|")
    for name, milliseconds in ("Plain loops", plain), ("Scheduled", fast):
        print(f"| {name} | {milliseconds:.1f} | {1000 * GIGAFLOP / milliseconds:.1f} | {plain / milliseconds:.0f}x |")
    if plain < LEAST_SPEEDUP * fast:
        sys.exit(f"the schedule is less than {LEAST_SPEEDUP} times as fast")


if __name__ == "__main__":
    main()
