"""The result check follows a function into the llvm dialect, and runs it natively if it must."""

import pytest

import pyopt
from pyopt.equivalence.inputs import entry_of
from pyopt.equivalence.natively import may_run_natively
from pyopt.native import executable

PROGRAM = """
memref.global @calls : memref<1xi32> = dense<0>
func.func private @sink(memref<2xf32>) -> f32
func.func @main(%m: memref<2xf32>, %x: f32) -> (memref<2xf32>, f32) {
  %first = arith.constant 0 : index
  %seven = arith.constant 7 : i32
  %new = memref.alloc() : memref<2xf32>
  memref.copy %m, %new : memref<2xf32> to memref<2xf32>
  %0 = memref.load %m[%first] : memref<2xf32>
  %1 = arith.addf %0, %x : f32
  memref.store %1, %new[%first] : memref<2xf32>
  %2 = call @sink(%m) : (memref<2xf32>) -> f32
  %calls = memref.get_global @calls : memref<1xi32>
  memref.store %seven, %calls[%first] : memref<1xi32>
  %3 = arith.mulf %2, %x : f32
  return %new, %3 : memref<2xf32>, f32
}"""
CONVENTIONS = {
    "descriptors": "--convert-func-to-llvm",
    "bare pointers": "--convert-func-to-llvm=use-bare-ptr-memref-call-conv",
    "C wrappers": "--llvm-request-c-wrappers --convert-func-to-llvm",
}
THE_REST = "--finalize-memref-to-llvm --convert-arith-to-llvm --reconcile-unrealized-casts"
LONG_SUM = """func.func @main(%x: tensor<40x40xf32>) -> tensor<40x40xf32> {
  %0 = linalg.matmul ins(%x, %x : tensor<40x40xf32>, tensor<40x40xf32>)
    outs(%x : tensor<40x40xf32>) -> tensor<40x40xf32>
  return %0 : tensor<40x40xf32>
}"""


@pytest.mark.parametrize("flags", CONVENTIONS.values(), ids=CONVENTIONS)
def test_each_pass_is_checked(cli, flags):
    done = cli(*flags.split(), *THE_REST.split(), "--verify-results", stdin=PROGRAM)
    assert done.status == 0, done.err
    assert "warning" not in done.err


@pytest.mark.parametrize("flags", CONVENTIONS.values(), ids=CONVENTIONS)
@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("llvm.fadd", "llvm.fsub", "result 0"),
        ("llvm.fmul", "llvm.fdiv", "result 1"),
        ("(7 : i32)", "(8 : i32)", "the global @calls"),
        ("(2 : index)", "(1 : index)", "@main"),
    ],
)
def test_a_fault_in_the_lowered_program_is_found(flags, right, wrong, message):
    lowered = str(pyopt.optimize(PROGRAM, f"{flags} {THE_REST}"))
    comparison = pyopt.compare(PROGRAM, lowered.replace(right, wrong))
    assert comparison.verdict == "different"
    assert message in comparison.summary


def test_a_wrapper_is_checked_too():
    source = "func.func @f(%a: f32, %b: f32) -> f32 attributes {llvm.emit_c_interface} { return %a : f32 }"
    lowered = str(pyopt.optimize(source, "convert-func-to-llvm"))
    assert pyopt.compare(source, lowered)
    assert pyopt.compare(source, lowered.replace("@f(%arg0, %arg1)", "@f(%arg1, %arg0)")).verdict == "different"


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("pyopt.equivalence.engines.MAX_INTERPRETED_OPS", 500)


def test_long_loops_run_natively(impatient):
    lowered = str(pyopt.optimize(LONG_SUM, "lower-to-llvm"))
    same, different = (pyopt.compare(LONG_SUM, each) for each in (lowered, lowered.replace("llvm.fadd", "llvm.fsub")))
    assert (same.verdict, different.verdict) == ("same", "different")
    assert "run natively" in same.summary
    assert "run natively" in different.summary


def test_both_sides_may_run_natively(impatient):
    loops = str(pyopt.optimize(LONG_SUM, "bufferize-program,convert-linalg-to-loops,convert-scf-to-cf"))
    assert pyopt.compare(loops, pyopt.optimize(loops, "math-uplift-to-fma,lower-to-llvm"))
    assert pyopt.compare(loops, loops.replace("arith.addf", "arith.subf")).verdict == "different"


def test_nothing_runs_natively_against_the_users_wish_or_without_llvmlite(monkeypatch):
    lowered = pyopt.optimize(LONG_SUM, "lower-to-llvm")
    assert pyopt.compare(LONG_SUM, lowered, max_steps=500).verdict == "unsupported"
    monkeypatch.setattr(executable, "find_spec", lambda name: None)
    assert not may_run_natively(entry_of(lowered.op, None))


def test_a_call_of_the_system_is_never_made_unasked():
    source = "func.func private @unlink(i64)\nfunc.func @main(%x: i64) { call @unlink(%x) : (i64) -> ()\nreturn }"
    assert not may_run_natively(entry_of(pyopt.parse(source).op, None))
    assert may_run_natively(entry_of(pyopt.parse(source.replace("unlink", "printI64")).op, None))


def test_a_small_change_beside_a_huge_number_keeps_its_leeway(cli):
    source = """func.func @main(%a: memref<5x3xf32>, %b: memref<5xf32>, %c: memref<3x7xf32>) {
      linalg.contract indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k)>,
        affine_map<(i, j, k) -> (i, j)>] ins(%a, %b : memref<5x3xf32>, memref<5xf32>) outs(%c : memref<3x7xf32>)
      return
    }"""
    done = cli("--convert-linalg-to-affine-loops", "--verify-results", stdin=source)
    assert done.status == 0, done.err


@pytest.mark.parametrize(("wide", "narrow"), [("f32", "f4E2M1FN"), ("f32", "f8E8M0FNU"), ("f4E2M1FN", "f32")])
def test_small_floats_are_checked_where_they_have_a_value(cli, wide, narrow):
    cast = "truncf" if wide == "f32" else "extf"
    body = f"%0 = arith.{cast} %x : {wide} to {narrow}\nreturn %0 : {narrow}"
    source = f"func.func @main(%x: {wide}) -> {narrow} {{ {body} }}"
    done = cli("--arith-expand=include-f4e2m1 include-f8e8m0", "--verify-results", stdin=source)
    assert done.status == 0, done.err


def test_a_few_steps_of_many_ops_run_natively(impatient):
    additions = "\n".join(f"%{k + 1} = arith.addi %{k}, %x : vector<2xi32>" for k in range(60))
    source = f"""func.func @main(%x: vector<2xi32>) -> vector<2xi32> {{
      %sum = affine.for %i = 0 to 20 iter_args(%0 = %x) -> vector<2xi32> {{
        {additions}
        affine.yield %60 : vector<2xi32>
      }}
      return %sum : vector<2xi32>
    }}"""
    assert "run natively" in pyopt.compare(source, pyopt.optimize(source, "lower-affine")).summary
