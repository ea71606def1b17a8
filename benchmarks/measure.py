"""The CPU time and peak memory of a command, and the inputs that several benchmarks share."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from gen_module import generate

PYOPT = Path(sys.executable).with_name("pyopt")


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(*command: object) -> Cost:
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def best_costs(commands: list[list[object]], rounds: int) -> list[Cost]:
    """The commands take turns, so that a slow spell of the machine falls on all alike. Noise only ever adds."""
    runs = zip(*([cost(*command) for command in commands] for _ in range(rounds)), strict=True)
    return [Cost(*map(min, zip(*each, strict=True))) for each in runs]


def generated(folder: Path, op_count: int, flavour: str) -> Path:
    path = folder / f"{flavour}{op_count}.mlir"
    with path.open("w") as file:
        file.writelines(f"{piece}\n" for piece in generate(op_count, 0, flavour))
    return path
