"""pyopt's CPU time and peak memory as ratios to those of mlir-opt-22 and xdsl-opt, in one run.

python benchmarks/peers.py FOLDER_WITH_FULL_SIZE_RESNETS [ROUNDS]
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import PYOPT, Cost, best_costs, cost, generated

XDSL = PYOPT.with_name("xdsl-opt")
LOWERING = (
    "tosa-optional-decompositions,tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,"
    "tosa-to-arith{include-apply-rescale=true},tosa-to-tensor"
)
TO_LLVM = (
    f"func.func({LOWERING})",
    "one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map}",
    "buffer-deallocation-pipeline",
    "convert-bufferization-to-memref",
    "convert-linalg-to-loops",
    "expand-strided-metadata",
    "lower-affine",
    "convert-scf-to-cf",
    "convert-to-llvm",
    "reconcile-unrealized-casts",
)
"""What mlir-opt needs to do the work of `--lower-to-llvm`."""


def pipeline(*passes: str) -> str:
    return f"--pass-pipeline=builtin.module({','.join(passes)})"


def row(name: str, rounds: int, *arguments: object, with_xdsl: bool = False) -> None:
    tools = [PYOPT, "mlir-opt-22", XDSL] if with_xdsl else [PYOPT, "mlir-opt-22"]
    show(name, *best_costs([[tool, *arguments] for tool in tools], rounds))


def show(name: str, ours: Cost, theirs: Cost, xdsl: Cost | None = None) -> None:
    lead = f"{xdsl.seconds / ours.seconds:.1f}x faster" if xdsl else ""
    time, memory = (f"{x / y:.2f}x" for x, y in zip(ours, theirs, strict=True))
    print(f"| {name} | {ours.seconds:.2f} s, {ours.megabytes:.0f} MB | {time} | {memory} | {lead} |", flush=True)


def start_up(small: Path, rounds: int) -> None:
    """How much of a small run is over before pyopt's own code begins."""
    bare = [sys.executable, "-c", "import gc; gc.disable(); import click; gc.freeze()"]
    floor, ours = best_costs([bare, [PYOPT, small]], rounds)
    print(f"\nPython and click: {floor.seconds / ours.seconds:.0%} of pyopt's run on 30 ops.")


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


def bytecode(model: Path, scratch: Path, small: Path, rounds: int) -> None:
    """Read from a file and written to another."""
    source, target = scratch / "in.mlirbc", scratch / "out.mlirbc"
    cost("mlir-opt-22", model, "--emit-bytecode", "-o", source)
    commands: list[list[object]] = [[tool, source, "--emit-bytecode", "-o", target] for tool in (PYOPT, "mlir-opt-22")]
    ours, theirs, start = best_costs([*commands, [PYOPT, small]], rounds)
    share = (ours.megabytes - start.megabytes) * 2**20 / source.stat().st_size
    print(
        f"ResNet-50 as bytecode: {ours.seconds / theirs.seconds:.2f}x the time of mlir-opt, "
        f"and {share:.2f} times its size in memory beyond start-up."
    )


def main(models: Path, scratch: Path, rounds: int) -> None:
    """The shorter a run, the more it varies, and so the more rounds it gets."""
    print("| Work | pyopt | Time, against mlir-opt | Memory, against it | Against xdsl-opt |\n|---|---|---|---|---|")
    for depth in 18, 50:
        name, model = f"ResNet-{depth}", models / f"resnet{depth}.mlir"
        row(f"{name}: read and print", 3 * rounds, model)
        row(f"{name}: TOSA lowered", 3 * rounds, model, pipeline(f"func.func({LOWERING})"))
        commands: list[list[object]] = [[PYOPT, model, "--lower-to-llvm"], ["mlir-opt-22", model, pipeline(*TO_LLVM)]]
        show(f"{name}: to the llvm dialect", *best_costs(commands, rounds))
    small, tosa = generated(scratch, 30, "linalg"), generated(scratch, 100_000, "tosa")
    row("30 ops, start to exit", 60 * rounds, small, with_xdsl=True)
    row("100,000 linalg ops: read and print", rounds, generated(scratch, 100_000, "linalg"), with_xdsl=True)
    row("100,000 TOSA ops: read and print", rounds, tosa)
    row("100,000 TOSA ops: lowered and cleaned up", rounds, tosa, pipeline(f"func.func({LOWERING},canonicalize,cse)"))
    start_up(small, 15 * rounds)
    bytecode(models / "resnet50.mlir", scratch, small, 15 * rounds)
    huge_file(scratch / "huge.mlir")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder), int(sys.argv[2]) if sys.argv[2:] else 3)
