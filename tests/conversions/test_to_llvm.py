"""Lowered programs give under LLVM's runner what the interpreter gives for the originals."""

import re
import shlex
import shutil
import struct
import subprocess
from pathlib import Path

import pytest
from environment import TESTDATA, mlir_opt, needs_llvm
from random_programs import NumberProgram

import pyopt
from pyopt import ir
from pyopt.dialects import func
from pyopt.interp.faults import Undefined

RUNNER = "mlir-runner-22"
THE_REST = "--convert-to-llvm", "--reconcile-unrealized-casts"
ARGUMENTS = [(7, -2, 3), (-9, 4, 1), (6, 3, -5)]


def literal(number, type):
    return float(number) * 0.75 if ir.is_float(type) else number % 2 if type is ir.i1 else number


def printing(name, function, arguments):
    """Ops that call a function and print each result as 64 bits: an integer extended, a float as an f64."""
    type = function.function_type
    inputs = [f"%{name}_in{k}" for k in range(len(arguments))]
    lines = [f"{value} = arith.constant {x} : {t}" for value, x, t in zip(inputs, arguments, type.inputs, strict=True)]
    lines.append(f"%{name}:{len(type.results)} = call @{function.sym_name}({', '.join(inputs)}) : {type}")
    for k, result in enumerate(type.results):
        value = f"%{name}#{k}"
        if result is ir.index or result.width < 64:
            cast = "index_cast" if result is ir.index else "extf" if ir.is_float(result) else "extsi"
            lines.append(f"%{name}_wide{k} = arith.{cast} {value} : {result} to {'f64' if cast == 'extf' else 'i64'}")
            value = f"%{name}_wide{k}"
        if ir.is_float(result):
            lines.append(f"%{name}_bits{k} = arith.bitcast {value} : f64 to i64")
            value = f"%{name}_bits{k}"
        lines += [f"call @printI64({value}) : (i64) -> ()", "call @printNewline() : () -> ()"]
    return lines


def check_natively(cli, source, *flags):
    """Runs each public function on a few arguments, and returns how many results it has compared."""
    module, lines, expected = pyopt.parse(source), [], []
    for function in module.op.find(func.Func):
        for row in ARGUMENTS if ir.visibility(function) == "public" else ():
            arguments = [literal(row[k % 3], type) for k, type in enumerate(function.function_type.inputs)]
            try:
                results = pyopt.evaluate(module, *arguments, entry=function.sym_name)
            except Undefined:
                continue
            lines += printing(f"call{len(expected)}", function, arguments)
            expected += [(function.sym_name, arguments, each) for each in results]
    declarations = "func.func private @printI64(i64)\nfunc.func private @printNewline()\n"
    driver = "\n".join(["func.func @entry() {", *lines, "return }"])
    lowered = cli(*flags, *THE_REST, stdin=f"{source}\n{declarations}{driver}")
    assert lowered.status == 0, lowered.err
    library = Path(shutil.which(RUNNER)).resolve().parent.parent / "lib" / "libmlir_c_runner_utils.so"
    command = [
        RUNNER,
        "-e",
        "entry",
        "-entry-point-result=void",
        "-O2",
        f"-shared-libs={next(library.parent.glob(f'{library.name}*'))}",
    ]
    done = subprocess.run(command, input=lowered.out, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    for (name, arguments, wanted), printed in zip(expected, map(int, done.stdout.split()), strict=True):
        if wanted.dtype.kind == "f":
            (got,) = struct.unpack("d", struct.pack("q", printed))
            assert got == pytest.approx(float(wanted), rel=1e-12, nan_ok=True), (name, arguments)
        else:
            assert printed == (-int(wanted) if wanted.dtype == bool else int(wanted)), (name, arguments)
    return len(expected)


def golden(name):
    """The first chunk of a golden file, and its flags."""
    text = (TESTDATA / "to_llvm" / f"{name}.mlir").read_text()
    return text.split("// -----")[0], shlex.split(re.search(r"// RUN: pyopt %s(.*)", text)[1])


@needs_llvm
@pytest.mark.parametrize(
    "name", ["arith", "complex", "control", "everything", "functions", "index", "math", "memory", "shapes"]
)
def test_golden_programs_keep_their_results(cli, name):
    source, flags = golden(name)
    assert check_natively(cli, source, *flags) >= len(ARGUMENTS)


@needs_llvm
def test_plain_complex_division(cli):
    assert check_natively(cli, golden("complex")[0])


@needs_llvm
def test_random_programs_keep_their_results(cli):
    programs = [NumberProgram(seed) for seed in range(150)]
    scalar = [each for each in programs if each.wrapper == "{}" and each.float != "f16" and "num" not in str(each)]
    source = "".join(str(each).replace("@main", f"@main{k}") for k, each in enumerate(scalar))
    assert check_natively(cli, source, "--convert-arith-to-llvm", "--convert-math-to-llvm") > 100


@needs_llvm
@pytest.mark.parametrize("name", ["complex", "everything", "options"])
def test_same_ops_as_mlir_opt(cli, name):
    source, flags = golden(name)
    flags = [flag.partition("=complex-range")[0] for flag in flags]
    assert mlir_opt(cli(*flags, stdin=source).out, "--cse") == mlir_opt(mlir_opt(source, *flags), "--cse")


LOOP = """
func.func @f(%m: memref<8xf32>, %n: index) -> f32 {
  %window = memref.subview %m[2] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: 2>>
  %x = affine.load %window[%n] : memref<4xf32, strided<[1], offset: 2>>
  %y = arith.addf %x, %x : f32
  return %y : f32
}
"""


def test_explain_names_what_is_left_and_its_pass(cli):
    flags = "--convert-arith-to-llvm", "--finalize-memref-to-llvm", "--lower-affine", "--convert-func-to-llvm"
    report = cli(*flags, "--explain", stdin=LOOP).err.partition("Not yet in the llvm dialect")[2]
    assert re.search(r"memref\.subview +--expand-strided-metadata", report)
    assert re.search(r"memref\.load +--finalize-memref-to-llvm, which ran too early", report)
    assert re.search(r"unrealized_conversion_cast +--reconcile-unrealized-casts", report)
    assert "arith.addf" not in report


def test_explain_adds_nothing_to_a_finished_lowering(cli):
    outcome = cli("--convert-to-llvm", "--explain", stdin=golden("everything")[0])
    assert "lower_function" in outcome.err
    assert "Not yet" not in outcome.err


@pytest.mark.parametrize(
    ("flag", "source", "reason"),
    [
        ("--convert-func-to-llvm=use-bare-ptr-memref-call-conv", "func.func private @f(memref<?xf32>)", "bare pointer"),
        ("--convert-func-to-llvm", 'func.func private @f(memref<f32, "far">)', "is not a number"),
        (
            "--finalize-memref-to-llvm",
            "llvm.func @free()\nfunc.func @f(%m: memref<f32>) { memref.dealloc %m : memref<f32>\nreturn }",
            "it calls @free as",
        ),
    ],
)
def test_refusal_leaves_the_program_as_it_was(cli, flag, source, reason):
    outcome = cli(flag, "--explain", stdin=source)
    assert outcome.out == cli(stdin=source).out
    assert reason in outcome.err


def test_unknown_dialect_in_the_filter(cli):
    assert "'tosa' is not a dialect with a lowering" in cli("--convert-to-llvm=filter-dialects=tosa").err


@pytest.mark.parametrize("flag", ["--convert-arith-to-llvm", "--convert-to-llvm", "--emulate-small-floats"])
def test_the_body_of_a_named_op_waits_for_the_op(cli, flag):
    source = """func.func @f(%a: memref<2x2xbf16>, %b: memref<2x2xbf16>) {
      linalg.matmul ins(%a, %a : memref<2x2xbf16>, memref<2x2xbf16>) outs(%b : memref<2x2xbf16>)
      return
    }"""
    done = cli(flag, "--mlir-print-op-generic", stdin=source)
    assert done.status == 0 and "arith.mulf" in done.out, done.err
