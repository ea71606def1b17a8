"""`pyopt.compile`"""

import gc
import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from random_programs import TensorProgram

import pyopt
from pyopt.equivalence.inputs import entry_of, run_program
from pyopt.native.images import build

EVERY_KIND = [
    ("i1", True),
    ("ui8", 200),
    ("i100", -(1 << 90)),
    ("bf16", 1.5),
    ("f8E4M3FN", 0.25),
    ("complex<f32>", 1 + 2j),
    ("vector<2x3xf16>", [[1, 2, 3], [4, 5, 6]]),
    ("vector<3xi1>", [True, False, True]),
    ("tensor<i4>", -3),
    ("tensor<?x2xi1>", [[True, False]]),
    ("tensor<0x2xf64>", np.zeros((0, 2))),
    ("tensor<2xi100>", [1 << 80, -1]),
    ("memref<*xcomplex<f64>>", [[1j], [2]]),
    ("memref<2x2xi16, strided<[1, 5], offset: 3>>", [[1, 2], [3, 4]]),
]
LEAKS_AND_TELLS = """
llvm.func @getpid() -> i32
func.func @main(%x: i8, %at: index) -> (i8, i32, index) {
  %forgotten = memref.alloc() : memref<1000000xi8>
  memref.store %x, %forgotten[%at] : memref<1000000xi8>
  %y = memref.load %forgotten[%at] : memref<1000000xi8>
  %process = llvm.call @getpid() : () -> i32
  %address = memref.extract_aligned_pointer_as_index %forgotten : memref<1000000xi8> -> index
  return %y, %process, %address : i8, i32, index
}"""
COUNTS = """
memref.global "private" @total : memref<i32> = dense<10>
func.func @main(%step: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %is_fine = arith.cmpi ne, %step, %zero : i32
  cf.assert %is_fine, "no step"
  %total = memref.get_global @total : memref<i32>
  %old = memref.atomic_rmw addi %step, %total[] : (i32, memref<i32>) -> i32
  return %old : i32
}"""


def assert_same(actual, expected, **tolerance):
    for got, wanted in zip(actual, expected, strict=True):
        assert (got.dtype, got.shape) == (wanted.dtype, wanted.shape)
        if tolerance:
            np.testing.assert_allclose(got, wanted, **tolerance)
        else:
            assert got.tolist() == wanted.tolist()


def test_every_kind_of_value_goes_in_and_comes_out():
    types, inputs = zip(*EVERY_KIND, strict=True)
    names, listed = [f"%x{k}" for k in range(len(types))], ", ".join(types)
    parameters = ", ".join(map(": ".join, zip(names, types, strict=True)))
    source = f"func.func @main({parameters}) -> ({listed}) {{ return {', '.join(names)} : {listed} }}"
    assert_same(pyopt.compile(source)(*inputs), pyopt.evaluate(source, *inputs))


def test_buffers_are_the_results_of_a_function_that_has_none():
    source = "func.func @f(%x: f32, %m: memref<2xf32>) { linalg.fill ins(%x : f32) outs(%m : memref<2xf32>)\nreturn }"
    given = np.zeros(2, np.float32)
    assert pyopt.compile(source)(3.0, given)[0].tolist() == [3, 3]
    assert not given.any()


def test_threads_get_their_own_results_and_no_process_is_left():
    function = pyopt.compile(LEAKS_AND_TELLS)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(function, range(100), range(100)))
    assert [int(each[0]) for each in answers] == list(range(100))
    assert len({int(each[2]) for each in answers}) < 40, "a buffer that is freed makes room for the next"
    del function
    gc.collect()
    for process in {int(each[1]) for each in answers}:
        with pytest.raises(ProcessLookupError):
            os.kill(process, 0)


def test_globals_last_until_a_crash():
    with pyopt.compile(COUNTS) as count:
        assert [int(count(step)[0]) for step in (1, 2, 3)] == [10, 11, 13]
        with pytest.raises(pyopt.PyoptError, match="aborted: no step"):
            count(0)
        with pytest.raises(pyopt.PyoptError, match="takes 1 input"):
            count()
        assert int(count(1)[0]) == 10


def test_weights_are_passed_by_address():
    weights = np.arange(1000, dtype=np.float32)
    source = f"""func.func @main(%x: tensor<1000xf32>) -> tensor<1000xf32> {{
      %weights = arith.constant dense<{weights.tolist()}> : tensor<1000xf32>
      %bias = arith.constant dense<0.5> : tensor<1000xf32>
      %0 = math.fma %x, %weights, %bias : tensor<1000xf32>
      return %0 : tensor<1000xf32>
    }}"""
    function = pyopt.parse(source).op.children()[0]
    image = build([function], function, function.function_type).image
    assert sorted(len(each.data) for each in image.globals.values()) == [4, 4000]
    assert "9.99" not in image.code
    assert_same(pyopt.compile(source)(weights), [weights * weights + 0.5])


def test_openmp_runs_on_one_thread():
    source = """func.func @main(%m: memref<?x3xi32>) -> i32 {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c3 = arith.constant 3 : index
      %start = arith.constant 100 : i32
      %n = memref.dim %m, %c0 : memref<?x3xi32>
      %sum = scf.parallel (%i, %j) = (%c0, %c0) to (%n, %c3) step (%c1, %c1) init (%start) -> i32 {
        %x = memref.load %m[%i, %j] : memref<?x3xi32>
        scf.reduce(%x : i32) {
        ^bb0(%a: i32, %b: i32):
          %0 = arith.addi %a, %b : i32
          scf.reduce.return %0 : i32
        }
      }
      return %sum : i32
    }"""
    shared = pyopt.optimize(source, "convert-scf-to-openmp")
    assert int(pyopt.compile(shared)([[1, 2, 3], [4, 5, 6]])[0]) == 121


@pytest.mark.parametrize("seed", range(4))
def test_random_programs_give_what_the_interpreter_does(seed):
    source = str(TensorProgram(seed))
    inputs, expected = run_program(entry_of(pyopt.parse(source).op, None), (), seed, 10_000)
    assert_same(pyopt.compile(source)(*inputs), [each.data.values for each in expected.outputs], rtol=1e-4, atol=1e-5)


def test_a_cast_that_tells_the_last_stride_is_kept():
    source = """func.func @main(%m: memref<4xi32, strided<[?]>>, %mask: vector<4xi1>, %v: vector<4xi32>) {
      %first = arith.constant 0 : index
      %dense = memref.cast %m : memref<4xi32, strided<[?]>> to memref<?xi32>
      vector.maskedstore %dense[%first], %mask, %v : memref<?xi32>, vector<4xi1>, vector<4xi32>
      return
    }"""
    assert pyopt.compile(source)([1, 2, 3, 4], [True, False, False, True], [9] * 4)[0].tolist() == [9, 2, 3, 9]
