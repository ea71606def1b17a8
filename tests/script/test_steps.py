"""What the command shows of a script as it runs."""

import pytest

from pyopt.transforms.scf import unrolling

PROGRAM = """func.func @main(%x: i32) -> i32 {
  %0 = affine.for %i = 0 to 4 iter_args(%sum = %x) -> (i32) {
    %next = arith.addi %sum, %x : i32
    affine.yield %next : i32
  }
  return %0 : i32
}
"""
SCRIPT = """!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %loop = transform.structured.match ops{["affine.for"]} in %root : (!op) -> !op
    transform.annotate %loop "first" : !op
    transform.print %loop {name = "the loop", skip_regions} : !op
    transform.loop.unroll %loop {factor = 2} : !op
    %function = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    transform.annotate %function "last" : !op
    transform.yield
  }
}
"""


def test_each_step_has_a_diff_of_its_own(cli, tmp_path):
    page = tmp_path / "report.html"
    status, _, err = cli("--transform-interpreter", "--print-diff", "--report", page, stdin=PROGRAM + SCRIPT)
    assert status == 0
    stages = ["transform.annotate at line 12", "transform.loop.unroll at line 14", "transform.annotate at line 16"]
    diffs = err.split("// -----// Diff of --transform-interpreter on builtin.module, by ")[1:]
    assert [diff.partition(" //")[0] for diff in diffs] == stages
    assert ["step 2" in diff for diff in diffs[:2]] == [False, True]
    assert all(stage in page.read_text() for stage in stages)


def test_explain_lists_the_steps(cli):
    _, _, err = cli("--transform-interpreter", "--explain", stdin=PROGRAM + SCRIPT)
    rows = [line.split() for line in err.splitlines() if "applied" in line]
    assert [word for row in rows for word in row if word.startswith("transform.")] == [
        "transform.annotate",
        "transform.loop.unroll",
        "transform.annotate",
    ]


@pytest.mark.parametrize("is_preloaded", [False, True])
def test_a_mismatch_names_its_step(cli, tmp_path, monkeypatch, is_preloaded):
    monkeypatch.setattr(unrolling, "repeat_body", lambda *_: None)
    library = tmp_path / "library.mlir"
    library.write_text(SCRIPT)
    preload = [f"--transform-preload-library=transform-library-paths={library}"] if is_preloaded else []
    flags = *preload, "--transform-interpreter", "--verify-results", f"--mismatch-dir={tmp_path}"
    status, out, err = cli(*flags, stdin=PROGRAM if is_preloaded else PROGRAM + SCRIPT)
    assert status == 1
    assert f":{7 if is_preloaded else 14}:5: note: 'transform.loop.unroll' made the mistake, in step 2 of 3" in err
    assert out.count("IR printer") == 1


def test_print_comes_before_the_output(cli):
    _, out, _ = cli("--transform-interpreter", stdin=PROGRAM + SCRIPT)
    assert out.splitlines()[:3] == [
        "[[[ IR printer: the loop ]]]",
        "%0 = affine.for %arg1 = 0 to 4 iter_args(%arg2 = %arg0) -> (i32) {...} {first}",
        "module {",
    ]
