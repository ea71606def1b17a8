import pytest
from environment import needs_llvm

GOLDEN = """// RUN: pyopt %s --canonicalize
// EVAL: @f(-0.0) == {result}
func.func @f(%x: f32) -> f32 {{
  %zero = arith.constant 0.0 : f32
  %sum = arith.addf %x, %zero : f32
  return %sum : f32
}}
"""


@pytest.mark.parametrize(("result", "status"), [("0.0", 0), ("-0.0", 1)])
def test_blessing_excuses_text_but_no_result(pytester, result, status):
    pytester.makefile(".mlir", sample=GOLDEN.format(result=result))
    runs = [pytester.runpytest_subprocess("-p", "pyopt.pytest_plugin", *more) for more in ([], ["--bless"], [])]
    assert [run.ret for run in runs] == [1, status, status]


TWICE = """func.func @f(%x: i32) -> (i32, i32) {
  %0 = arith.muli %x, %x : i32
  %1 = arith.muli %x, %x : i32
  return %0, %1 : i32, i32
}
// ONE: arith.muli
// ONE-NOT: arith.muli
// TYPO: unknown flag
"""


UNRUNNABLE = {
    "pyopt %s > out": "'>' needs a shell",
    "pyopt %s || true": "'||' needs a shell",
    "pyopt %s; touch out": "'%s;' needs a shell",
    "pyopt %s | tee out": "'tee' is neither pyopt nor FileCheck",
    "pyopt %s | ./FileCheck %s": "'./FileCheck' is neither",
    "pyopt %s |": "a command is missing",
    "pyopt %s -o %t": "it needs lit's temporary files",
    "pyopt %s -p 'cse": "`'cse` has an open quote",
    "pyopt --cse": "it does not give this file",
}
PIPES = {
    "pyopt --cse %s | FileCheck %s --check-prefix=ONE": "PASSED",
    "pyopt %s | pyopt --cse|FileCheck-22 %s --check-prefix ONE": "PASSED",
    "not pyopt %s --typo 2>&1 | FileCheck %s --check-prefix=TYPO": "PASSED",
    "pyopt %s | FileCheck %s --check-prefix=ONE": "FAILED",
    "pyopt %s --typo 2>&1 | FileCheck %s --check-prefix=TYPO": "FAILED",
    "not pyopt %s --cse | FileCheck %s --check-prefix=ONE": "FAILED",
}


def run(pytester, lines, *flags):
    pytester.makefile(".mlir", **{"a b": "// A title.\n" + "".join(f"// RUN: {line}\n" for line in lines) + TWICE})
    return pytester.runpytest_subprocess("-p", "pyopt.pytest_plugin", "-v", *flags)


def test_every_line_has_its_own_expected_text(pytester):
    pytester.makefile(".mlir", of_another_tool="// RUN: mlir-opt %s")
    run(pytester, ["pyopt --cse \\", "%s", "pyopt %s"], "--bless").assert_outcomes(passed=2)
    texts = [(pytester.path / name).read_text() for name in ("a b.expected.mlir", "a b.2.expected.mlir")]
    assert [text.count("arith.muli") for text in texts] == [1, 2]


def test_a_line_that_cannot_run_says_why(pytester):
    done = run(pytester, UNRUNNABLE)
    done.assert_outcomes(failed=len(UNRUNNABLE))
    for number, reason in enumerate(UNRUNNABLE.values(), 2):
        assert f"a b.mlir:{number}: cannot run this line: {reason}" in done.stdout.str()
    assert not (pytester.path / "out").exists()


@needs_llvm
def test_filecheck_judges_a_pipe(pytester):
    shown = run(pytester, PIPES, "--bless").stdout.str()
    for number, outcome in enumerate(PIPES.values(), 2):
        assert f"::line{number} {outcome}" in shown


def test_without_filecheck_a_pipe_is_skipped(pytester, monkeypatch):
    monkeypatch.setenv("PATH", "")
    run(pytester, ["pyopt %s | FileCheck %s"]).assert_outcomes(skipped=1)
