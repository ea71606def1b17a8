"""mlir-opt's flags give mlir-opt's status, output and messages."""

import re
import subprocess
import sys

import pytest
from environment import MLIR_OPT, ROOT, needs_llvm

pytestmark = needs_llvm

PROGRAM = """func.func @f(%x: i32) -> (i32, tensor<4xi8>) {
  %table = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi8>
  %0 = arith.muli %x, %x : i32
  %1 = arith.muli %x, %x : i32
  %2 = arith.addi %0, %1 : i32
  return %2, %table : i32, tensor<4xi8>
}
"""
BAD = "func.func @f() {\n  ABOVE\n  %0 = arith.addi %nothing, %nothing : i32 BESIDE\n  BELOW\n  return\n}\n"
FAILING_PASS = "--transform-interpreter"
NESTED = "--pass-pipeline=builtin.module(func.func(cse,canonicalize),symbol-dce)"


def reference(*flags, stdin=PROGRAM):
    command = [MLIR_OPT, *dict.fromkeys(["--mlir-disable-threading", *map(str, flags)])]
    done = subprocess.run(command, input=stdin, capture_output=True, text=True)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    "flags",
    [
        "--cse --verify-each=false --verify-roundtrip --mlir-disable-threading",
        "--no-implicit-module --cse",
        "--mlir-print-op-generic",
        "--mlir-print-debuginfo",
        "--mlir-print-debuginfo --mlir-print-local-scope",
        "--mlir-elide-elementsattrs-if-larger=2",
        "--mlir-print-elementsattrs-with-hex-if-larger=2",
        "--cse --canonicalize --mlir-print-ir-before=cse",
        "--cse --canonicalize --mlir-print-ir-after=canonicalize",
        f"{NESTED} --mlir-print-ir-before-all",
        f"{NESTED} --mlir-print-ir-after-all",
        f"{NESTED} --mlir-print-ir-after-all --mlir-print-ir-after-change",
        f"{NESTED} --mlir-print-ir-after-all --mlir-print-ir-module-scope",
        f"{NESTED} --dump-pass-pipeline",
        "--print-op-stats",
        "--print-op-stats=json",
        "--view-op-graph",
    ],
)
def test_same_bytes(cli, flags):
    assert cli(*flags.split(), stdin=PROGRAM) == reference(*flags.split())


def test_split_markers(cli):
    flags, text = ("--split-input-file=// CUT", "--output-split-marker=// JOIN"), f"{PROGRAM}// CUT\n{PROGRAM}"
    assert cli(*flags, stdin=text) == reference(*flags, stdin=text)


@pytest.mark.parametrize(
    ("place", "comment"),
    [
        ("ABOVE", "// expected-error @+1 {{undeclared SSA value}}"),
        ("ABOVE", "// expected-error @below {{undeclared SSA value}}"),
        ("BELOW", "// expected-error @above {{undeclared SSA value}}"),
        ("BELOW", "// expected-error @-1 {{undeclared SSA value}}"),
        ("BESIDE", "// expected-error-re {{undeclared {{S+A}} value}}"),
        ("BESIDE", "// expected-error {{something else}}"),
        ("BESIDE", "// expected-warning {{undeclared SSA value}}"),
        ("BESIDE", "// expected-remark {{undeclared SSA value}}"),
        ("BELOW", "// expected-note {{undeclared SSA value}}"),
    ],
)
def test_expected_diagnostics(cli, place, comment):
    text = re.sub("ABOVE|BESIDE|BELOW", lambda found: comment * (found[0] == place), BAD)
    assert cli("--verify-diagnostics", stdin=text)[:2] == reference("--verify-diagnostics", stdin=text)[:2]


def test_dump_after_failure(cli):
    flags = "--cse", FAILING_PASS, "--mlir-print-ir-after-failure"
    (status, _, ours), (wanted, _, theirs) = cli(*flags, stdin=PROGRAM), reference(*flags)
    assert status == wanted
    assert theirs[theirs.index("// -----//") :] in ours


@pytest.mark.parametrize("display", ["pipeline", "list"])
def test_statistics(cli, display):
    """A release build of mlir-opt counts nothing, and prints only the heading."""
    flags = "--cse", "--mlir-pass-statistics", f"--mlir-pass-statistics-display={display}"
    ours = cli(*flags, stdin=PROGRAM).err
    assert ours.splitlines()[:3] == reference(*flags)[2].splitlines()[:3]
    assert re.search(r"\(S\) +1 num-cse'd", ours)


def test_dump_tree(cli, tmp_path):
    trees = []
    for tool in cli, reference:
        folder = tmp_path / str(len(trees))
        tool(NESTED, "--mlir-print-ir-after-all", f"--mlir-print-ir-tree-dir={folder}", stdin=PROGRAM)
        trees.append({path.relative_to(folder): path.read_text() for path in folder.rglob("*.mlir")})
    assert trees[0] == trees[1] != {}


def test_timing_has_the_same_rows(cli):
    ours, theirs = (tool(NESTED, "--mlir-timing", stdin=PROGRAM)[2] for tool in (cli, reference))
    rows = [
        [re.sub(r"[\d.]+|\s", "", line) for line in text.splitlines() if "(A)" not in line] for text in (ours, theirs)
    ]
    assert rows[0] == rows[1]


def test_listings_name_what_mlir_opt_has(cli):
    ours, theirs = (tool("--show-dialects")[1].strip().partition(": ") for tool in (cli, reference))
    assert ours[0] == theirs[0]
    assert {"tosa", "linalg"} < set(ours[2].split(",")) < set(theirs[2].split(","))
    for text in cli("--list-passes").out, reference("--list-passes")[1]:
        assert re.search(r"^ +--cse +-   \w", text, re.MULTILINE)
    for text in cli("--version").out, reference("--version")[1]:
        assert "LLVM version 22" in text


def test_each_tool_runs_the_reproducer_of_the_other(cli, tmp_path):
    for writer, reader in (cli, reference), (reference, cli):
        path = tmp_path / f"{writer.__name__}.mlir"
        assert writer("--cse", FAILING_PASS, f"--mlir-pass-pipeline-crash-reproducer={path}", stdin=PROGRAM)[0] == 1
        status, _, messages = reader(path, "--run-reproducer")
        assert status == 1
        assert "__transform_main" in messages


def test_lit_runs_a_folder_with_pyopt_as_mlir_opt(tmp_path):
    (substitution,) = re.findall("config.substitutions.*", (ROOT / "docs" / "moving-from-mlir-opt.md").read_text())
    substitution = substitution.replace('"pyopt"', repr(f"{sys.executable} -m pyopt"))
    (tmp_path / "lit.cfg.py").write_text(f"""
import lit.formats
config.name, config.suffixes, config.test_format = "drop-in", [".mlir"], lit.formats.ShTest()
{substitution}
config.substitutions.append(("FileCheck", "FileCheck-22"))
""")
    for name, count in ("right", 1), ("wrong", 2):
        checks = (
            f"// RUN: mlir-opt %s | mlir-opt-22 --print-diff -cse | FileCheck %s\n// CHECK-COUNT-{count}: arith.muli\n"
        )
        (tmp_path / f"{name}.mlir").write_text(checks + PROGRAM)
    done = subprocess.run(
        [sys.executable, "-c", "from lit.main import main; main()", "-a", tmp_path], capture_output=True, text=True
    )
    assert "PASS: drop-in :: right.mlir" in done.stdout, done.stderr
    assert "FAIL: drop-in :: wrong.mlir" in done.stdout
