"""The CPU time and peak memory of a command, and the inputs that several benchmarks share."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

SHARED_TOOLS = Path(__file__).resolve().parents[2] / "shared" / "tools"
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


def median_costs(commands: list[list[object]], rounds: int) -> list[Cost]:
    """The commands take turns, so that a slow spell of the machine falls on all alike."""
    runs = zip(*([cost(*command) for command in commands] for _ in range(rounds)), strict=True)
    return [Cost(*map(median, zip(*each, strict=True))) for each in runs]


def generated(folder: Path, op_count: int, flavour: str) -> Path:
    path = folder / f"{flavour}{op_count}.mlir"
    with path.open("wb") as file:
        subprocess.run(
            [sys.executable, SHARED_TOOLS / "gen_module.py", str(op_count), "0", flavour], stdout=file, check=True
        )
    return path
