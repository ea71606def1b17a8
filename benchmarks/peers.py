"""pyopt's CPU time and peak memory as ratios to those of mlir-opt-22 and xdsl-opt, in one run.

python benchmarks/peers.py FOLDER_WITH_FULL_SIZE_RESNETS
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import PYOPT, cost, generated, median_costs

XDSL = PYOPT.with_name("xdsl-opt")
LOWERING = (
    "tosa-optional-decompositions,tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,"
    "tosa-to-arith{include-apply-rescale=true},tosa-to-tensor"
)


def row(name: str, path: Path, passes: str = "", *, rounds: int = 3, with_xdsl: bool = False) -> None:
    flags = [f"--pass-pipeline=builtin.module(func.func({passes}))"] if passes else []
    ours, theirs = median_costs([[tool, path, *flags] for tool in (PYOPT, "mlir-opt-22")], rounds)
    lead = f"{cost(XDSL, path).seconds / ours.seconds:.1f}x faster" if with_xdsl else ""
    time, memory = (f"{x / y:.2f}x" for x, y in zip(ours, theirs, strict=True))
    print(f"| {name} | {ours.seconds:.2f} s, {ours.megabytes:.0f} MB | {time} | {memory} | {lead} |", flush=True)


def main(models: Path, scratch: Path) -> None:
    print("| Work | pyopt | Time, against mlir-opt | Memory, against it | Against xdsl-opt |\n|---|---|---|---|---|")
    for depth in 18, 50:
        row(f"ResNet-{depth}: read and print", models / f"resnet{depth}.mlir")
        row(f"ResNet-{depth}: TOSA lowered", models / f"resnet{depth}.mlir", LOWERING)
    row("30 ops, start to exit", generated(scratch, 30, "linalg"), rounds=21, with_xdsl=True)
    row("100,000 linalg ops: read and print", generated(scratch, 100_000, "linalg"), with_xdsl=True)
    row("100,000 TOSA ops: read and print", tosa := generated(scratch, 100_000, "tosa"))
    row("100,000 TOSA ops: lowered and cleaned up", tosa, f"{LOWERING},canonicalize,cse", rounds=1)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
