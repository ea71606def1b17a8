"""pyopt's CPU time and peak memory as ratios to those of mlir-opt-22 and xdsl-opt, in one run.

python benchmarks/peers.py FOLDER_WITH_FULL_SIZE_RESNETS
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import PYOPT, cost, generated, median_costs

XDSL = PYOPT.with_name("xdsl-opt")
LOWERING = (
    "tosa-optional-decompositions,tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,"
    "tosa-to-arith{include-apply-rescale=true},tosa-to-tensor"
)


def row(name: str, path: Path, passes: str = "", *, rounds: int, with_xdsl: bool = False) -> None:
    flags = [f"--pass-pipeline=builtin.module(func.func({passes}))"] if passes else []
    tools = [PYOPT, "mlir-opt-22", *[XDSL] * with_xdsl]
    ours, theirs, *xdsl = median_costs([[tool, path, *flags] for tool in tools], rounds)
    lead = f"{xdsl[0].seconds / ours.seconds:.1f}x faster" if xdsl else ""
    time, memory = (f"{x / y:.2f}x" for x, y in zip(ours, theirs, strict=True))
    print(f"| {name} | {ours.seconds:.2f} s, {ours.megabytes:.0f} MB | {time} | {memory} | {lead} |", flush=True)


def start_up(small: Path) -> None:
    """How much of a small run is over before pyopt's own code begins."""
    bare = [sys.executable, "-c", "import gc; gc.disable(); import click, lark; gc.freeze()"]
    floor, ours, xdsl = (each.seconds for each in median_costs([bare, [PYOPT, small], [XDSL, small]], 41))
    print(
        f"\nPython, Lark and click: {floor / ours:.0%} of pyopt's run on 30 ops, and {floor / xdsl:.0%} of xdsl-opt's."
    )


def huge_file(path: Path) -> None:
    """Ten constants of 130 MB, rewritten in place."""
    count, digits = 16_250_000, os.urandom(1_000_000).hex().upper()
    with path.open("w") as file:
        for k in range(10):
            file.write(f'func.func @f{k}() -> tensor<{count}xf32> {{\n%0 = arith.constant dense<"0x{k:08}')
            file.writelines([digits[8:], *[digits] * 64])
            file.write(f'"> : tensor<{count}xf32>\nreturn %0 : tensor<{count}xf32>\n}}\n')
    peak = cost(PYOPT, path, "--canonicalize", "-o", path).megabytes * 2**20
    size = path.stat().st_size
    print(f"A file of {size / 1e9:.1f} GB peaks at {peak / size:.2f} times its size.\n")


def bytecode(model: Path, scratch: Path, small: Path) -> None:
    """Read from a file and written to another."""
    source, target = scratch / "in.mlirbc", scratch / "out.mlirbc"
    cost("mlir-opt-22", model, "--emit-bytecode", "-o", source)
    commands: list[list[object]] = [[tool, source, "--emit-bytecode", "-o", target] for tool in (PYOPT, "mlir-opt-22")]
    ours, theirs, start = median_costs([*commands, [PYOPT, small]], 11)
    share = (ours.megabytes - start.megabytes) * 2**20 / source.stat().st_size
    print(
        f"ResNet-50 as bytecode: {ours.seconds / theirs.seconds:.2f}x the time of mlir-opt, "
        f"and {share:.2f} times its size in memory beyond start-up."
    )


def main(models: Path, scratch: Path) -> None:
    print("| Work | pyopt | Time, against mlir-opt | Memory, against it | Against xdsl-opt |\n|---|---|---|---|---|")
    for depth in 18, 50:
        row(f"ResNet-{depth}: read and print", models / f"resnet{depth}.mlir", rounds=11)
        row(f"ResNet-{depth}: TOSA lowered", models / f"resnet{depth}.mlir", LOWERING, rounds=11)
    row("30 ops, start to exit", small := generated(scratch, 30, "linalg"), rounds=41, with_xdsl=True)
    row("100,000 linalg ops: read and print", generated(scratch, 100_000, "linalg"), rounds=5, with_xdsl=True)
    row("100,000 TOSA ops: read and print", tosa := generated(scratch, 100_000, "tosa"), rounds=5)
    row("100,000 TOSA ops: lowered and cleaned up", tosa, f"{LOWERING},canonicalize,cse", rounds=3)
    start_up(small)
    bytecode(models / "resnet50.mlir", scratch, small)
    huge_file(scratch / "huge.mlir")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
