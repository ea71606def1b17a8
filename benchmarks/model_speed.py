"""How fast a model runs with and without Winograd, once LLVM has compiled it at -O3, and in pyopt's interpreter.

    python benchmarks/model_speed.py build/models/resnet18.mlir

The model's input and PyTorch's result lie beside it. Needs LLVM 22 and ../shared/tools.
"""

import subprocess
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path

import numpy as np
from measure import SHARED_TOOLS

import pyopt

WINOGRAD = "--winograd-conv2d=remarks=false"

# The name, pyopt's passes after --lower-tosa, and whether LLVM then applies its own Winograd rewrite.
ROWS: list[tuple[str, list[str], bool]] = [
    ("Direct convolution", [], False),
    ("LLVM 22's Winograd", [], True),
    ("pyopt's, `reorder-product=false`", [WINOGRAD, "--decompose-winograd-ops=reorder-product=false"], False),
    ("pyopt's", [WINOGRAD, "--decompose-winograd-ops"], False),
]


def main(model: Path) -> None:
    sys.path.append(str(SHARED_TOOLS))
    execute = import_module("mlir_exec").execute
    image, expected = (np.load(model.with_suffix(f".{role}0.npy")) for role in ("input", "expected"))
    print("| Code | CPU seconds | Speed-up | Largest error |\n|---|---|---|---|")
    seconds: list[float] = []
    with tempfile.TemporaryDirectory() as folder:
        lowered = Path(folder, "lowered.mlir")
        for name, passes, is_upstream in ROWS:
            subprocess.run([sys.executable, "-m", "pyopt", model, "--lower-tosa", *passes, "-o", lowered], check=True)
            run = execute(lowered, "main", [image], winograd=is_upstream, opt_level=3)
            seconds.append(run.seconds)
            error = np.abs(run.outputs[0] - expected).max()
            print(f"| {name} | {run.seconds:.2f} | {seconds[0] / run.seconds:.1f}x | {error:.1e} |", flush=True)
    for name, module in ("TOSA", pyopt.parse(model)), ("lowered", pyopt.optimize(model, "lower-tosa")):
        start = time.process_time()
        (output,) = pyopt.evaluate(module, image)
        spent, error = time.process_time() - start, np.abs(output - expected).max()
        print(f"| Interpreted, {name} | {spent:.2f} | {seconds[0] / spent:.1f}x | {error:.1e} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
