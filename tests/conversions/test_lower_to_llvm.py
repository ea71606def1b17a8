"""`--lower-to-llvm` leaves what LLVM can run, with the results that the interpreter gives for the original."""

import re
import sys
from importlib import import_module

import numpy as np
import pytest
from environment import SHARED, TESTDATA, needs_corpus, needs_llvm
from random_programs import TensorProgram, UpdateProgram

import pyopt
from pyopt import ir
from pyopt.dialects import func
from pyopt.interp.faults import Undefined

GOLDEN = [
    *(f"lowering/{name}" for name in ("aggregates", "buffers", "ownership", "quantization", "stack", "variables")),
    *(f"expansions/{name}" for name in ("math", "funcs", "strided_metadata")),
]
PORT = re.compile(r"(tensor<([\d?]+x)*|memref<([\d?]+x)*)?(f16|f32|f64|i1|i8|i16|i32|i64|index)>?")


@pytest.fixture
def natively(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "path", [*sys.path, str(SHARED / "tools")])
    execute = import_module("mlir_exec").execute

    def run(source, entry, inputs):
        """The signature comes from a declaration, since LLVM need not be able to read the original."""
        module = pyopt.parse(source)
        (function,) = (each for each in module.op.find(func.Func) if each.sym_name == entry)
        signature, lowered = tmp_path / "signature.mlir", tmp_path / "lowered.mlir"
        signature.write_text(f"func.func private @{entry}{function.function_type}")
        lowered.write_text(str(pyopt.optimize(module, "lower-to-llvm")))
        return execute(signature, entry, inputs, lowered=lowered, timeout=20).outputs

    return run


def some_input(type, rng):
    dtype = {"i1": "bool", "index": "int64"}.get(name := str(type.element)) or name.replace("f", "float").replace(
        "i", "int"
    )
    shape = [2 if size == ir.DYNAMIC else size for size in type.shape]
    return np.ones(shape, dtype) if type is ir.index else rng.integers(1, 9, shape).astype(dtype)


def compare_functions(natively, source):
    """How many functions were compared."""
    count, rng = 0, np.random.default_rng(0)
    for function in pyopt.parse(source).op.find(func.Func):
        type = function.function_type
        has_ports = type.results and all(PORT.fullmatch(str(each)) for each in (*type.inputs, *type.results))
        if not has_ports or ir.visibility(function) != "public":
            continue
        inputs = [some_input(each, rng) for each in type.inputs]
        try:
            expected = pyopt.evaluate(source, *inputs, entry=function.sym_name)
        except Undefined:
            continue
        for got, wanted in zip(natively(source, function.sym_name, inputs), expected, strict=True):
            np.testing.assert_allclose(got, wanted, rtol=2e-3 if got.dtype == np.float16 else 1e-5, err_msg=source)
        count += 1
    return count


@needs_llvm
@needs_corpus
@pytest.mark.parametrize("name", GOLDEN)
def test_golden_programs_keep_their_results(natively, name):
    assert compare_functions(natively, (TESTDATA / f"{name}.mlir").read_text())


@needs_llvm
@needs_corpus
@pytest.mark.parametrize("kind", [TensorProgram, UpdateProgram])
def test_random_programs_keep_their_results(natively, kind):
    assert sum(compare_functions(natively, str(kind(seed))) for seed in range(8)) > 4


@needs_llvm
@needs_corpus
def test_a_long_loop_does_not_overflow_the_stack(natively):
    source = (TESTDATA / "lowering/stack.mlir").read_text().replace("constant 3", "constant 20000")
    assert natively(source, "scratch", [np.array(7, np.int32)]) == [7]


def test_the_dumped_pipeline_does_the_same(cli):
    path = TESTDATA / "lowering/whole.mlir"
    done = cli(path, "--lower-to-llvm", "--dump-pass-pipeline")
    steps = done.err[done.err.index("builtin.module") :]
    assert "bufferize-program" in steps and "lower-to-llvm" not in steps
    assert "llvm.intr.fabs" in cli(path, f"--pass-pipeline={steps}").out


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("func.func private @f(tf32)", "'func.func' op cannot be lowered to the llvm dialect: the type 'tf32' cannot"),
        ('"other.op"() : () -> ()', "'other.op' op cannot be lowered to the llvm dialect: no lowering exists for it"),
    ],
)
def test_what_cannot_be_lowered_is_an_error_at_the_op(cli, source, message):
    done = cli("--lower-to-llvm", "--allow-unregistered-dialect", stdin=source)
    assert (done.status, done.out) == (1, "")
    assert f":1:1: error: {message}" in done.err


def test_a_bitcast_of_unsigned_integers_waits_for_plain_types(cli):
    source = """func.func @f(%x: tensor<2xf32>) -> tensor<2xui32> {
      %0 = tensor.bitcast %x : tensor<2xf32> to tensor<2xui32>
      return %0 : tensor<2xui32>
    }"""
    assert "--convert-to-plain-types" in cli("--decompose-aggregates", "--explain", stdin=source).err
    assert cli("--lower-to-llvm", stdin=source).status == 0
