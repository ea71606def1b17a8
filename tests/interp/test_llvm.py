"""The interpreter sees undefined behaviour in the llvm dialect."""

import pytest

import pyopt

PROGRAM = """
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
llvm.func @unknown(!llvm.ptr)
llvm.mlir.global internal constant @fixed(7 : i64) : i64
llvm.func @main(%x: i64) -> i64 {{
  %heap = llvm.call @malloc(%x) : (i64) -> !llvm.ptr
  %inside = llvm.getelementptr %heap[4] : (!llvm.ptr) -> !llvm.ptr, i8
  {}
  %0 = llvm.load %p : !llvm.ptr -> i64
  llvm.return %0 : i64
}}"""
START = "%p = llvm.getelementptr %heap[0] : (!llvm.ptr) -> !llvm.ptr, i8\n"
STORE = "llvm.store %x, %p : i64, !llvm.ptr\n"
FREE = "llvm.call @free(%p) : (!llvm.ptr) -> ()\n"
GLOBAL = "%p = llvm.mlir.addressof @fixed : !llvm.ptr\n"


def test_what_is_stored_is_loaded():
    assert pyopt.evaluate(PROGRAM.format(START + STORE), 16)[0] == 16


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (START, "'llvm.call' op leaves its memory uninitialized"),
        (START + STORE + FREE, "uses memory that has been freed"),
        (START + FREE + FREE, "frees a buffer twice"),
        (START.replace("[0]", "[12]") + STORE, "needs bytes 12 to 19 of an allocation of 16"),
        (START.replace("[0]", "[-8]") + STORE, "needs bytes -8 to -1"),
        (START.replace("[0]", "[4]") + STORE, "promises an alignment of 8, but uses byte 4"),
        (START.replace("[0]", "[8]") + FREE, "not the start of an allocation"),
        (GLOBAL + STORE, "writes into a constant"),
        (GLOBAL + FREE, "frees a global"),
        ("%p = llvm.mlir.zero : !llvm.ptr", "uses a null pointer"),
        ("%p = llvm.mlir.poison : !llvm.ptr", "needs a value that is not defined"),
        (
            "%top = llvm.intr.stacksave : !llvm.ptr\n%p = llvm.alloca %x x i64 : (i64) -> !llvm.ptr\n"
            "llvm.intr.stackrestore %top : !llvm.ptr",
            "on the stack after its scope",
        ),
        (
            START + "%n = llvm.mlir.constant(8 : i64) : i64\n"
            '"llvm.intr.memcpy"(%inside, %p, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()',
            "copies between places that overlap",
        ),
        (START + "llvm.call @unknown(%p) : (!llvm.ptr) -> ()", "cannot run: 'llvm.call' op needs the body of @unknown"),
        (START + "llvm.call %p() : !llvm.ptr, () -> ()", "an address at which there is no function"),
    ],
)
def test_faults(body, message):
    with pytest.raises(pyopt.PyoptError, match=message):
        pyopt.evaluate(PROGRAM.format(body), 16)


def test_an_index_that_overflows_despite_its_flags_is_poison():
    source = "llvm.func @main(%x: i64) -> i64 { %0 = llvm.mul %x, %x overflow<nsw> : i64\nllvm.return %0 : i64 }"
    assert pyopt.evaluate(source, 1 << 31)[0] == 1 << 62
    with pytest.raises(pyopt.PyoptError, match="overflows despite"):
        pyopt.evaluate(source, 1 << 32)


def test_scalar_ops_run_inside_a_structured_op():
    source = """func.func @main(%x: tensor<2xi64>) -> tensor<2xi64> {
      %0 = linalg.map { llvm.add } ins(%x, %x : tensor<2xi64>, tensor<2xi64>) outs(%x : tensor<2xi64>)
      return %0 : tensor<2xi64>
    }"""
    assert pyopt.evaluate(source, [1, -2])[0].tolist() == [2, -4]
