"""A floor for each suite of the scoreboard in ../shared, which compares pyopt with LLVM 22 and recorded results."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from environment import SHARED, needs_corpus, needs_llvm

# The suite, every how many files to take, and the percentage that must pass.
FLOORS = [
    ("text", 11, 100),
    ("verifier", 11, 99),
    ("cse", 5, 100),
    ("canonicalize", 1, 92),
    ("lowering", 23, 95),
    ("execute", 23, 100),
    ("eras", 7, 100),
    ("interpret", 17, 100),
    ("winograd", 4, 100),
    ("cases", 1, 100),
    ("lit", 1, 100),
    ("native", 29, 100),
    ("programs", 7, 100),
    ("pairs", 1, 100),
]

TO_LOOPS = "/lower-.*(loops|forall|scf-to-cf|tensor-to-linalg)"
BUFFERIZATION = "/buffer-(.*bufferize(-.*)?$|.*empty-tensor)"
DEALLOCATION = "/lower-.*realloc|/buffer-(buffer|convert|drop|optimize|ownership|promote)"
EXPANSIONS = "/lower-.*(expand(-ops|-index-ops|-strided.*)?$|alias|to-funcs|libm|standard|openmp)"
TO_LLVM = "/lower-(convert-((arith|math|index|cf|func|ub|complex)-)?to-llvm|finalize|llvm-request|reconcile)"
VECTORS = "/lower-.*vector"
VECTOR_SCRIPTS = (
    "/script-(vector-|cast-away|lower-(contraction|shape-cast|transpose)|reduction-to-contract|transfer-perm)"
)
VECTORIZATION = "/script-(vectorize|.*-op-vectorize|memref-transform-ops)|/loops-.*fold-tensor-subset"
SCRIPTS = "/script-(scf-|.*specialize|.*bufferize-to|.*memory-space)"
GENERIC_OPS = "/loops-.*(unit-extent|specialize|resolve-shaped|for-loop-canonicalization)"
SPLIT_LOOPS = "/loops-.*(peeling|subset-hoisting)"
TILING = "/script-(fuse$|tile-|tensor-tiling|linalg-(tile-|transform-(tile|lower-pack|op-(fuse|pack|tile|hoist-pad))))"
# The suite, the files to take, and the percentage that must pass.
PARTIAL_FLOORS = [
    ("applies", EXPANSIONS, 98),
    ("passes", EXPANSIONS, 85),
    ("reports", "/buffer-", 100),
    ("applies", TO_LOOPS, 98),
    ("passes", TO_LOOPS, 90),
    ("applies", BUFFERIZATION, 98),
    ("passes", BUFFERIZATION, 95),
    ("applies", DEALLOCATION, 98),
    ("passes", DEALLOCATION, 90),
    ("applies", TO_LLVM, 98),
    ("passes", TO_LLVM, 90),
    ("applies", SCRIPTS, 98),
    ("passes", SCRIPTS, 85),
    ("applies", GENERIC_OPS, 98),
    ("passes", GENERIC_OPS, 90),
    ("applies", SPLIT_LOOPS, 98),
    ("applies", VECTORS, 98),
    ("passes", VECTORS, 90),
    ("applies", VECTOR_SCRIPTS, 98),
    ("passes", VECTOR_SCRIPTS, 90),
    ("applies", VECTORIZATION, 98),
    ("passes", VECTORIZATION, 95),
    ("applies", TILING, 98),
    ("passes", TILING, 85),
]


@needs_llvm
@needs_corpus
@pytest.mark.parametrize(("suite", "every", "floor"), FLOORS, ids=[row[0] for row in FLOORS])
def test_floor(suite, every, floor):
    reach(floor, suite, f"--every={every}")


@needs_llvm
@needs_corpus
@pytest.mark.parametrize(("suite", "only", "floor"), PARTIAL_FLOORS)
def test_floor_of_some_files(suite, only, floor):
    reach(floor, suite, f"--only={only}")


def reach(floor, *arguments):
    script = SHARED / "tools" / "conformance.py"
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    command = [sys.executable, script, *arguments, f"--at-least={floor}"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
