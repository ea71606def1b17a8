"""A floor for each suite of the scoreboard in ../shared, which compares pyopt with LLVM 22 and recorded results."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from environment import SHARED, needs_corpus, needs_llvm

# The suite, which of its files to take, every how many of those, and the percentage that must pass.
FLOORS = [
    ("text", "", 43, 100),
    ("wild", "", 4, 99),
    ("bytecode", "", 23, 100),
    ("verifier", "", 23, 99),
    ("cse", "", 9, 100),
    ("canonicalize", "", 4, 95),  # Every fifth includes a file on which mlir-opt takes gigabytes.
    ("lowering", "", 41, 95),
    ("execute", "", 47, 100),
    ("eras", "", 13, 100),
    ("interpret", "", 67, 100),
    ("winograd", "resnet18", 1, 100),
    ("cases", "", 2, 100),
    ("reports", "", 1, 100),
    ("lit", "", 1, 100),
    ("pairs", "", 3, 100),
    ("native", "", 53, 100),
    ("optimized", "", 59, 100),
    ("programs", "", 11, 100),
    ("applies", "/buffer-", 3, 98),
    ("passes", "/buffer-", 3, 85),
    ("applies", "/lower-", 4, 98),
    ("passes", "/lower-", 4, 90),
    ("applies", "/script-", 3, 98),
    ("passes", "/script-", 3, 85),
    ("applies", "/(loops|old)-", 3, 95),
    ("passes", "/(loops|old)-", 3, 80),
]


@needs_llvm
@needs_corpus
@pytest.mark.parametrize(("suite", "only", "every", "floor"), FLOORS, ids=[row[0] + row[1] for row in FLOORS])
def test_floor(suite, only, every, floor):
    script = SHARED / "tools" / "conformance.py"
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    command = [sys.executable, script, suite, f"--only={only}", f"--every={every}", f"--at-least={floor}"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
