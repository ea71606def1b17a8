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
    ("canonicalize", 1, 78),
    ("lowering", 23, 95),
    ("execute", 23, 100),
    ("eras", 7, 100),
    ("interpret", 17, 100),
    ("winograd", 4, 100),
    ("cases", 1, 100),
    ("lit", 1, 100),
]


@needs_llvm
@needs_corpus
@pytest.mark.parametrize(("suite", "every", "floor"), FLOORS, ids=[row[0] for row in FLOORS])
def test_floor(suite, every, floor):
    script = SHARED / "tools" / "conformance.py"
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    command = [sys.executable, script, suite, f"--every={every}", f"--at-least={floor}"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
