"""The speed of the code that `--optimize` makes of full-size models, beside ONNX Runtime's on one thread.

    python benchmarks/model_speed.py build/models build/models/linalg

Each folder holds what `export_model.py` writes. The two take turns, and the best call of each counts.
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import onnxruntime
from measure import PYOPT, cost

MODELS = {"resnet18": "ResNet-18", "resnet50": "ResNet-50", "bert": "BERT", "mobilenet": "MobileNetV2"}
CALLS = 30


def inputs_of(model: Path) -> list[Path]:
    return sorted(model.parent.glob(f"{model.stem}.input*.npy"))


def peer_milliseconds(model: Path) -> float:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    session = onnxruntime.InferenceSession(model.with_suffix(".onnx"), options, providers=["CPUExecutionProvider"])
    feed = {port.name: np.load(path) for port, path in zip(session.get_inputs(), inputs_of(model), strict=True)}
    seconds = []
    for _ in range(CALLS // 2):
        start = time.process_time()
        session.run(None, feed)
        seconds.append(time.process_time() - start)
    return 1e3 * min(seconds)


def own_milliseconds(model: Path, optimized: Path) -> float:
    """It leaves the result beside the optimized file."""
    flags = ["--native", f"--benchmark={CALLS}", f"--output-dir={optimized.parent}"]
    flags += [f"--input={path}" for path in inputs_of(model)]
    done = subprocess.run(
        [PYOPT.with_name("pyopt-run"), optimized, *flags], check=True, stdout=subprocess.PIPE, text=True
    )
    return float(re.findall(r"best ([\d.]+) ms", done.stdout)[0])


def row(model: Path, folder: Path) -> str:
    optimized = folder / "optimized.mlir"
    compiling = cost(PYOPT, model, "--optimize=target=host", "-o", optimized).seconds
    earlier, own, later = peer_milliseconds(model), own_milliseconds(model, optimized), peer_milliseconds(model)
    peer, expected = min(earlier, later), np.load(model.with_suffix(".expected0.npy"))
    error = np.abs(np.load(folder / "output0.npy") - expected).max() / np.abs(expected).max()
    with model.open() as file:
        dialect = "TOSA" if "tosa." in file.read(10_000) else "linalg"
    cells = MODELS[model.stem], dialect, f"{own:.1f}", f"{peer:.1f}", f"{own / peer:.2f}x", f"{error:.1e}"
    return f"| {' | '.join(cells)} | {compiling:.1f} s |"


def main(folders: list[Path]) -> None:
    onnxruntime.disable_telemetry_events()
    print("| Model | Export | pyopt, ms | ONNX Runtime, ms | Ratio | Error | `--optimize` takes |")
    print("|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name in MODELS:
            for folder in folders:
                print(row(folder / f"{name}.mlir", Path(scratch)), flush=True)


if __name__ == "__main__":
    main(list(map(Path, sys.argv[1:])))
