"""`--with-tool`: passes that another program runs."""

import sys

import pytest
from environment import MLIR_OPT, needs_llvm

from pyopt import registry, upstream
from pyopt.opdef import find_dialect

TEXT = """func.func @main(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  %1 = arith.addi %x, %x : i32
  %2 = arith.muli %0, %1 : i32
  return %2 : i32
}"""


@pytest.fixture
def tool(tmp_path):
    """It logs its first argument. Its pass `spoil` changes a result, and `fail` fails."""
    path = tmp_path / "my tool"
    path.write_text(
        f"""#!{sys.executable} -S
import sys
open(sys.argv[0] + ".log", "a").write(sys.argv[1] + "\\n")
if "fail" in sys.argv[1]:
    sys.exit("<stdin>:1:1: error: out of luck")
print(sys.stdin.read().replace("arith.muli", "arith.subi" if "spoil" in sys.argv[1] else "arith.muli"))
"""
    )
    path.chmod(0o755)
    return path


def handed(tool):
    return tool.with_name(f"{tool.name}.log").read_text().replace("--pass-pipeline=", "").splitlines()


def test_only_the_passes_that_pyopt_lacks_are_handed_over_in_their_nests(cli, tool):
    status, out, _ = cli("--with-tool", tool, "-p", "func.func(cse,mine{a=1;b},cse)", "--theirs", stdin=TEXT)
    assert status == 0 and out.count("arith.addi") == 1
    assert handed(tool) == ["builtin.module(func.func(mine{a=1;b}))", "builtin.module(theirs)"]


@pytest.mark.parametrize("spelling", [["--with-tool-all"], ["--with-tool-all", "--with-tool"]])
def test_all_passes_can_be_handed_over(cli, tool, spelling):
    assert cli(*spelling, tool, "--cse", stdin=TEXT).out.count("arith.addi") == 2
    assert handed(tool) == ["builtin.module(cse)"]


def test_the_tools_passes_are_checked_and_shown_one_by_one(cli, tool, tmp_path):
    flags = "--verify-results", "--print-diff", f"--mismatch-dir={tmp_path}"
    status, _, err = cli("--with-tool", tool, "--idle", "--spoil", *flags, stdin=TEXT)
    assert status == 1 and "--spoil changed a result" in err and "+    %2 = arith.subi" in err


def test_a_failure_of_the_tool_names_the_pass(cli, tool):
    assert f"--fail failed in {tool}: out of luck" in cli("--with-tool", tool, "--fail", stdin=TEXT).err
    assert "cannot run '/no/such/tool'" in cli("--with-tool", "/no/such/tool", "--fail", stdin=TEXT).err


def test_a_file_cannot_name_a_program(cli, tool):
    recipe = f'{{-# external_resources: {{mlir_reproducer: {{pipeline: "--with-tool={tool} --spoil"}}}} #-}}'
    assert cli("--run-reproducer", stdin=TEXT + recipe).status == 1
    assert not tool.with_name(f"{tool.name}.log").exists()


@pytest.mark.parametrize(
    ("flags", "text"),
    [
        (["--convert-gpu-to-nvvm"], TEXT),
        (["-p", "lift-cf-to-scf"], TEXT),
        ([], "gpu.module @kernels {}"),
        ([], '"transform.gpu.map_forall_to_blocks"() : () -> ()'),
    ],
)
def test_what_upstream_has_is_not_taken_for_a_typo(cli, flags, text):
    status, _, err = cli(*flags, stdin=text)
    assert status == 1 and "pyopt lacks" in err and "--with-tool" in err and "did you mean" not in err


def test_no_op_of_pyopt_is_listed_as_lacking():
    assert not [op for dialect in registry.DIALECTS for op in find_dialect(dialect).ops if upstream.has("op", op)]


@needs_llvm
def test_mlir_opt_runs_a_pass_that_is_tied_to_functions(cli):
    flags = "--with-tool", MLIR_OPT, "--arith-emulate-wide-int=widest-int-supported=16", "--linalg-detensorize"
    status, out, err = cli(*flags, stdin=TEXT)
    assert status == 0 and "vector<2xi16>" in out, err
