"""The CPU time and peak memory of `--lower-to-llvm` as ratios to those of mlir-opt-22 doing the same, in one run.

python benchmarks/lowering.py FOLDER_WITH_FULL_SIZE_RESNETS
"""

import sys
from pathlib import Path

from measure import PYOPT, median_costs
from peers import LOWERING

UPSTREAM = (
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
ROUNDS = 5


def main(models: Path) -> None:
    print("| Model | pyopt | mlir-opt | Time, against it | Memory, against it |\n|---|---|---|---|---|")
    for depth in 18, 50:
        model, pipeline = models / f"resnet{depth}.mlir", f"--pass-pipeline=builtin.module({','.join(UPSTREAM)})"
        costs = median_costs([[PYOPT, model, "--lower-to-llvm"], ["mlir-opt-22", model, pipeline]], ROUNDS)
        cells = [f"{each.seconds:.1f} s, {each.megabytes:.0f} MB" for each in costs]
        cells += [f"{ours / theirs:.2f}x" for ours, theirs in zip(*costs, strict=True)]
        print(f"| ResNet-{depth} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
