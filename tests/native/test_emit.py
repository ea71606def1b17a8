"""`--emit-llvm`"""

import re
import subprocess

import pytest
from environment import TESTDATA, needs_llvm

BRANCHES = """
llvm.func @pick(%c: i1, %x: f32) -> f32 {
  %tenth = llvm.mlir.constant(0.1 : f32) : f32
  llvm.cond_br %c, ^join(%x : f32), ^join(%tenth : f32)
^dead:
  llvm.br ^join(%x : f32)
^join(%y: f32):
  %two = llvm.mlir.constant(2.0 : f32) : f32
  %0 = llvm.intr.fmuladd(%y, %two, %x) {fastmathFlags = #llvm.fastmath<nnan>} : (f32, f32, f32) -> f32
  llvm.return %0 : f32
}"""
AS_LLVM = """
define float @pick(i1 %0, float %1) {
  br i1 %0, label %3, label %edge0

edge0:
  br label %3

3:
  %4 = phi float [ %1, %2 ], [ 0x3FB99999A0000000, %edge0 ]
  %5 = call nnan float @llvm.fmuladd.f32(float %4, float 2.000000e+00, float %1)
  ret float %5
}

declare float @llvm.fmuladd.f32(float, float, float)
"""


def test_block_arguments_become_phi_nodes(cli):
    assert AS_LLVM in cli("--emit-llvm", stdin=BRANCHES).out


@pytest.mark.parametrize(
    ("written", "emitted"),
    [
        ("(dense<[[1, -2]]> : tensor<1x2xi16>) : !llvm.array<1 x array<2 x i16>>", "[[2 x i16] [i16 1, i16 -2]]"),
        ("(dense<0.0> : tensor<4000000000xf32>) : !llvm.array<4000000000 x f32>", "zeroinitializer"),
        ("(dense<1.0> : vector<2x4xf16>) : !llvm.array<2 x vector<4xf16>>", "<4 x half> splat (half 0xH3C00)]"),
        (
            "(dense<(1.0, 2.0)> : tensor<1xcomplex<f64>>) : !llvm.array<1 x struct<(f64, f64)>>",
            "double 2.000000e+00 }]",
        ),
        ("(sparse<[[1]], [7]> : tensor<2xi32>) : !llvm.array<2 x i32>", "[i32 0, i32 7]"),
        ("(0x7F800001 : f32) : f32", "float 0x7FF0000020000000"),
        ("(-1 : i8) : i32", "i32 -1"),
        (r'("a\22\0A")', r'c"a\22\0A"'),
    ],
)
def test_constants(cli, written, emitted):
    assert f"{emitted}\n" in cli("--emit-llvm", stdin=f"llvm.mlir.global internal @g{written}").out


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("func.func @f() { return }", "1:1: error: 'func.func' op is not in the llvm dialect.*--lower-to-llvm"),
        ("llvm.func @f() {\n%0 = arith.constant 1 : i8\nllvm.return }", "2:6: error: 'arith.constant' op is not in"),
        ("llvm.func @f(f8E5M2)", "has the type 'f8E5M2', which LLVM IR lacks"),
        ("llvm.mlir.global @g(dense_resource<gone> : tensor<2xi8>) : !llvm.array<2 x i8>", "data is not in the file"),
        ("llvm.mlir.global @g(dense<1> : tensor<999999999xi8>) : !llvm.array<999999999 x i8>", "the limit is"),
    ],
)
def test_refusals(cli, source, message):
    done = cli("--emit-llvm", stdin=source)
    assert (done.status, done.out) == (1, "")
    assert re.search(message, done.err), done.err


def translated(text, flag):
    done = subprocess.run(["mlir-translate-22", flag], input=text, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@needs_llvm
@pytest.mark.parametrize("name", ["dialects/llvm/module_level", "dialects/llvm/ops", "lowering/whole"])
def test_llvm_reads_it_and_would_declare_the_same_symbols(cli, name):
    source = (TESTDATA / f"{name}.expected.mlir").read_text()
    ours, theirs = cli("--emit-llvm", stdin=source).out, translated(source, "--mlir-to-llvmir")
    assert translated(ours, "--import-llvm")
    symbols = [set(re.findall(r'(?m)^(?:de\w+ [^@]*)?@("[^"]*"|[\w.]+)', text)) for text in (ours, theirs)]
    assert symbols[0] == symbols[1]
