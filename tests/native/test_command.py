"""`pyopt-run --native`, `--expect` and `--benchmark`"""

import re

import numpy as np
import pytest

from pyopt.native import executable

ENGINES = pytest.mark.parametrize("engine", [(), ("--native",)], ids=["interpreted", "native"])
SQUARE = """func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = arith.mulf %x, %x : tensor<?xf32>
  return %0 : tensor<?xf32>
}"""
PRINTS = """
func.func private @printMemrefF32(memref<*xf32>)
func.func private @printMemrefI64(tensor<*xi64>) attributes {llvm.emit_c_interface}
func.func private @printFlops(f64)
func.func private @rtclock() -> f64
func.func private @never_called(tensor<*xf32>)
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global internal constant @format("%03d|%.1f\\0A\\00")
memref.global "private" constant @table : memref<2x3xf32> = dense<[[1.0, 2.5, 3.0], [4.0, 5.0, 1.0e20]]>
func.func @helper() { return }
func.func @entry() -> i1 {
  %start = call @rtclock() : () -> f64
  %table = memref.get_global @table : memref<2x3xf32>
  %part = memref.subview %table[0, 1] [2, 2] [1, 1] : memref<2x3xf32> to memref<2x2xf32, strided<[3, 1], offset: 1>>
  %any = memref.cast %part : memref<2x2xf32, strided<[3, 1], offset: 1>> to memref<*xf32>
  call @printMemrefF32(%any) : (memref<*xf32>) -> ()
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %seven = arith.constant 7 : i32
  %flops = arith.constant 2.0e9 : f64
  %count = llvm.call @printf(%format, %seven, %flops) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, f64) -> i32
  vector.print %count : i32
  %one = arith.constant dense<-1> : tensor<i64>
  %unranked = tensor.cast %one : tensor<i64> to tensor<*xi64>
  call @printMemrefI64(%unranked) : (tensor<*xi64>) -> ()
  call @printFlops(%flops) : (f64) -> ()
  %end = call @rtclock() : () -> f64
  %is_later = arith.cmpf oge, %end, %start : f64
  return %is_later : i1
}"""
PRINTED = [
    "Unranked Memref base@ = 0x rank = 2 offset = 1 sizes = [2, 2] strides = [3, 1] data = ",
    "[[2.5,   3], ",
    " [5,   1e+20]]",
    "007|2000000000.0",
    "17",
    "Unranked Memref base@ = 0x rank = 0 offset = 0 sizes = [] strides = [] data = ",
    "[-1]",
    "true",
]


@ENGINES
def test_the_runners_library(run, engine):
    status, out, err = run(PRINTS, *engine)
    assert (status, err) == (0, "2.000000 GFLOPS\n")
    assert re.sub("0x[0-9a-f]+", "0x", out).splitlines() == PRINTED


@ENGINES
def test_expect_and_benchmark(run, engine, tmp_path):
    np.save(tmp_path / "near.npy", [1, 4.0001])
    status, out, _ = run(SQUARE, *engine, "--input=[1, 2]", "--expect", tmp_path / "near.npy", "--benchmark=3")
    assert status == 0
    assert re.fullmatch(
        r"result 0 agrees: the largest error is 0.0001 at \[1\].*\n3 calls: best .* ms, median .* ms\n", out
    )


@pytest.mark.parametrize(
    ("wanted", "flags", "message"),
    [
        ([1, 4.01], (), "differs in 1 of 2 elements: the largest error is 0.01 at [1]"),
        ([1, 4.0001], ("--atol=1e-6",), "where 1e-06 is allowed; it is 4.0, not 4.0001"),
        ([1, np.nan], (), "the largest error is inf"),
        ([[1, 4]], (), "it has shape 2, not 1x2"),
        (["1", "4"], (), "holds no numbers"),
    ],
)
def test_unmet_expectations(run, tmp_path, wanted, flags, message):
    np.save(tmp_path / "wanted.npy", wanted)
    status, out, _ = run(SQUARE, "--input=[1, 2]", "--expect", tmp_path / "wanted.npy", *flags)
    assert status == 1
    assert message in out


def test_one_expectation_for_each_result(run, tmp_path):
    np.savez(tmp_path / "two.npz", [1], [1])
    status, _, err = run(SQUARE, "--input=[1]", "--expect", tmp_path / "two.npz")
    assert status == 1
    assert "@main has 1 result, but --expect gives 2 arrays" in err


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("%p = llvm.inttoptr %x : i64 to !llvm.ptr\nllvm.store %x, %p : i64, !llvm.ptr", "crashed with SIGSEGV"),
        ('%c = arith.cmpi ne, %x, %x : i64\ncf.assert %c, "too odd"', "aborted: too odd"),
        ("cf.br ^loop\n^loop:\ncf.br ^loop\n^end:", "was stopped after 0.2 s"),
        ("call @absent() : () -> ()", "needs @absent, which is not in the module"),
        ('llvm.call_intrinsic "llvm.no.such"() : () -> ()', "was refused by LLVM"),
    ],
)
def test_a_program_that_does_not_return_is_an_error(run, body, message):
    source = f"func.func @main(%x: i64) {{\n{body}\nreturn }}\nfunc.func private @absent()"
    status, _, err = run(source, "--native", "--input=8", "--timeout=0.2")
    assert status == 1
    assert re.match(f"<stdin>:1:1: error: .*'func.func' op {message}", err), err


def test_without_llvmlite_it_says_what_to_install(run, monkeypatch):
    monkeypatch.setattr(executable, "find_spec", lambda name: None)
    status, _, err = run(SQUARE, "--native", "--input=[1]")
    assert status == 1
    assert "pip install 'pyopt-mlir[native]'" in err


@pytest.mark.parametrize("flags", [["--timeout=1"], ["--native", "--timeout=nan"], ["--native", "--timeout=0"]])
def test_bad_timeouts(run, flags):
    status, _, err = run(SQUARE, *flags)
    assert status != 0
    assert "--timeout" in err


@pytest.mark.parametrize("engine", [(), ("--native",)])
def test_a_program_that_prints_ends_with_its_bare_status(run, engine):
    source = "func.func @main() -> i32 { %0 = arith.constant -3 : i32\n vector.print %0 : i32\n return %0 : i32 }"
    assert run(source, "-", *engine) == (0, "-3\n-3\n", "")
