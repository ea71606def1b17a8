"""The CPU time to fold one op on a million elements, from start to exit, as a ratio to that of mlir-opt-22.

python benchmarks/folding.py [ROUNDS]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from measure import PYOPT, best_costs

COUNT = 1_000_000
MOST_ALLOWED = 3.0
CASES = [
    ("arith.mulf %x, %y", "f32", "<f4"),
    ("arith.divf %x, %y", "f64", "<f8"),
    ("arith.addf %x, %y", "f16", "<f2"),
    ("math.exp %x", "f32", "<f4"),
    ("arith.muli %x, %y", "i32", "<i4"),
    ("arith.divsi %x, %y", "i64", "<i8"),
]


def program(op: str, element: str, dtype: str) -> str:
    random, type = np.random.default_rng(0), f"tensor<{COUNT}x{element}>"
    low, high = (1, 1 << 30) if "i" in dtype else (-8, 8)
    x, y = (random.uniform(low, high, COUNT).astype(dtype).tobytes().hex().upper() for _ in range(2))
    return f"""func.func @main() -> {type} {{
      %x = arith.constant dense<"0x{x}"> : {type}
      %y = arith.constant dense<"0x{y}"> : {type}
      %r = {op} : {type}
      return %r : {type}
    }}"""


def main(path: Path, rounds: int) -> None:
    print("| Op | pyopt | Time, against mlir-opt |\n|---|---|---|")
    ratios = []
    for op, element, dtype in CASES:
        path.write_text(program(op, element, dtype))
        ours, theirs = best_costs([[tool, path, "--canonicalize"] for tool in (PYOPT, "mlir-opt-22")], rounds)
        ratios.append(ours.seconds / theirs.seconds)
        print(f"| `{op.split()[0]}` of {element} | {ours.seconds:.2f} s | {ratios[-1]:.2f}x |", flush=True)
    if max(ratios) > MOST_ALLOWED:
        sys.exit(f"a fold takes more than {MOST_ALLOWED} times as long as in mlir-opt")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder, "constants.mlir"), int(sys.argv[1]) if sys.argv[1:] else 5)
