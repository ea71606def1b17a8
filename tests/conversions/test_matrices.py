"""Programs made with `MatrixBuilder`, and lowerings to and from the intrinsics, against NumPy."""

import random
import subprocess

import numpy as np
import pytest
from environment import SHARED, needs_corpus, needs_llvm

import pyopt
from pyopt.dialects import func, llvm
from pyopt.extend import Builder, Invalid, Matrix, MatrixBuilder, f32


def program(seed):
    """A module, its input, and its result. The matrices pass through memory with a stride."""
    choose, rng = random.Random(seed), np.random.default_rng(seed)
    element, dtype = choose.choice([("f32", np.float32), ("i32", np.int32), ("f64", np.float64)])
    rows, columns, gap = choose.randint(1, 4), choose.randint(1, 4), choose.randint(0, 2)
    memory = rng.integers(-5, 5, (columns, rows + gap)).astype(dtype)
    whole, square = f"vector<{memory.size}x{element}>", f"vector<{rows * rows}x{element}>"
    module = pyopt.parse(f"""func.func @main(%x: tensor<{memory.size}x{element}>) -> tensor<{rows * rows}x{element}> {{
      %one = llvm.mlir.constant(1 : i64) : i64
      %c0 = arith.constant 0 : index
      %zero = arith.constant {dtype(0)} : {element}
      %v = vector.transfer_read %x[%c0], %zero {{in_bounds = [true]}} : tensor<{memory.size}x{element}>, {whole}
      %in = llvm.alloca %one x {whole} : (i64) -> !llvm.ptr
      %out = llvm.alloca %one x {square} : (i64) -> !llvm.ptr
      llvm.store %v, %in : {whole}, !llvm.ptr
      %r = llvm.load %out : !llvm.ptr -> {square}
      %e = tensor.empty() : tensor<{rows * rows}x{element}>
      %t = vector.transfer_write %r, %e[%c0] {{in_bounds = [true]}} : {square}, tensor<{rows * rows}x{element}>
      return %t : tensor<{rows * rows}x{element}>
    }}""")
    source, target = (op.results[0] for op in module.op.find(llvm.Alloca))
    m = MatrixBuilder(Builder.before(module.op.find(llvm.Load)[0]))
    row, column = choose.randrange(rows), choose.randrange(columns)

    a = m.load(
        source,
        module.op.find(func.Func)[0].function_type.inputs[0].element,
        rows=rows,
        columns=columns,
        stride=rows + gap,
    )
    b = m.insert(m.subtract(3, m.scale(a, 2)), m.extract(a, row, column), 0, columns - 1)
    m.store(m.add(m.multiply(a, m.transpose(b)), 1), target)

    x = memory.T[:rows]
    y = 3 - x * 2
    y[0, -1] = x[row, column]
    return module, memory.ravel(), (x @ y.T + 1).ravel("F")


@pytest.mark.parametrize("seed", range(25))
def test_built_programs_match_numpy(seed):
    module, memory, want = program(seed)
    lowered = pyopt.optimize(module, "lower-matrix-intrinsics")
    assert "llvm.intr.matrix" in str(module)
    assert "llvm.intr.matrix" not in str(lowered)
    for each in module, lowered:
        np.testing.assert_array_equal(pyopt.evaluate(each, memory)[0], want)


@needs_llvm
@needs_corpus
@pytest.mark.parametrize("seed", range(3))
def test_llvm_compiles_and_runs_a_built_program(seed, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(SHARED / "tools")
    import mlir_exec

    module, memory, want = program(seed)
    (path := tmp_path / "built.mlir").write_text(str(module))
    np.testing.assert_array_equal(mlir_exec.execute(path, "main", [memory]).outputs[0], want)


def square_function():
    module = pyopt.parse("llvm.func @f(%p: !llvm.ptr) {\n llvm.return\n}")
    end = module.op.walk()[-1]
    m, (pointer,) = MatrixBuilder(Builder.before(end)), end.block.arguments
    return module, m, pointer, m.load(pointer, f32, rows=2, columns=3, alignment=16, volatile=True)


@needs_llvm
def test_translates_to_llvm_ir():
    module, m, pointer, a = square_function()
    m.store(m.multiply(a, m.transpose(a)), pointer, stride=4)
    command = ["mlir-translate-22", "--mlir-to-llvmir"]
    done = subprocess.run(command, input=str(module), capture_output=True, text=True, check=True)
    assert "@llvm.matrix.multiply.v4f32.v6f32.v6f32" in done.stdout


def test_a_mismatch_gives_both_shapes():
    _, m, _, a = square_function()
    with pytest.raises(Invalid, match=r"2x3.*3x2"):
        m.add(a, Matrix(a.value, 3, 2))


@pytest.mark.parametrize(("m", "k", "n"), [(2, 3, 4), (1, 5, 2), (4, 1, 3)])
def test_row_major_vectors_through_column_major_intrinsics(m, k, n):
    a, b, c, t = (f"vector<{rows}x{columns}xf32>" for rows, columns in ((m, k), (k, n), (m, n), (n, m)))
    text = f"""func.func @main(%a: {a}, %b: {b}, %c: {c}) -> {t} {{
      %0 = vector.contract {{iterator_types = ["parallel", "parallel", "reduction"], indexing_maps = [
        affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]}}
        %a, %b, %c : {a}, {b} into {c}
      %1 = vector.transpose %0, [1, 0] : {c} to {t}
      return %1 : {t}
    }}"""
    x, y, z = (np.arange(r * s, dtype=np.float32).reshape(r, s) for r, s in ((m, k), (k, n), (m, n)))
    intrinsics = pyopt.optimize(text, "lower-vector-to-matrix-intrinsics")
    assert "vector.contract" not in str(intrinsics)
    for module in intrinsics, pyopt.optimize(intrinsics, "lower-matrix-intrinsics"):
        np.testing.assert_array_equal(pyopt.evaluate(module, x, y, z)[0], (x @ y + z).T)
