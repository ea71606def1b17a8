"""How far, and how fast, `pyopt-reduce` shrinks a model on which a planted bug shows.

python benchmarks/reduction.py FOLDER_WITH_THE_CORPUS_MODELS
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import PYOPT, cost

RUNS = [
    ("resnet18", "--lower-tosa --canonicalize --maximum-as-minimum --cse --verify-results"),
    ("mobilenet", "--drop-upper-bound --lower-tosa --verify-results"),
    ("bert", "--canonicalize --swap-difference --verify-results"),
    ("deeplab", "--lower-tosa --swap-padding --verify-results"),
    ("vgg11", "--forget-bias --verify-results"),
    ("resnet8_int8", "--lower-tosa --extend-without-sign --verify-results"),
    ("resnet18", "--lower-tosa --cse --divide-by-stride"),
    ("bert", "--fifth-dimension"),
    ("bert", "--cse --drop-reshape"),
    ("mobilenet", "--lower-tosa --linalg-fuse-elementwise-ops --widen-sum"),
]


def main(models: Path, small: Path) -> None:
    print("| Model | Flags | Lines, before | After | CPU time |\n|---|---|---|---|---|")
    plugin = f"--load-pass-plugin={Path(__file__).with_name('planted.py')}"
    for name, flags in RUNS:
        model = min(models.glob(f"*{name}*.mlir"))
        seconds, _ = cost(PYOPT.with_name("pyopt-reduce"), model, plugin, *flags.split(), "-o", small)
        before, after = (len(path.read_bytes().splitlines()) for path in (model, small))
        print(f"| {model.stem} | `{flags}` | {before} | {after} | {seconds:.0f} s |", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder, "small.mlir"))
