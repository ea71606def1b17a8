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


ONLY_NAN = """// RUN: pyopt %s --cse
{marker}
func.func @f(%x: f32) -> f32 {{
  %nan = arith.constant 0x7FC00000 : f32
  %0 = arith.addf %x, %nan : f32
  %1 = arith.addf %x, %nan : f32
  %2 = arith.mulf %0, %1 : f32
  return %2 : f32
}}
"""


def test_an_inconclusive_check_passes_only_with_a_reason(pytester):
    markers = {"silent": "", "bare": "// MAY-BE-INCONCLUSIVE:", "excused": "// MAY-BE-INCONCLUSIVE: it is always NaN"}
    pytester.makefile(".mlir", **{name: ONLY_NAN.format(marker=marker) for name, marker in markers.items()})
    done = pytester.runpytest_subprocess("-p", "pyopt.pytest_plugin", "-v", "--bless")
    done.assert_outcomes(passed=1, failed=2)
    assert "excused.mlir::golden PASSED" in done.stdout.str()
    assert "--cse is inconclusive" in done.stdout.str()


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
