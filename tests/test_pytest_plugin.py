import pytest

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
