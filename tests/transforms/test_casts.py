"""An op absorbs a cast only if it stays valid: some want equal shapes, and casts may contradict each other."""

from itertools import product

import pytest

import pyopt

# The op, and the shapes of its input and its destination around the size that varies.
OPS = {
    "broadcast": ("linalg.broadcast ins(%a : A) outs(%b : B) dimensions = [0]", "{}", "2x{}"),
    "transpose": ("linalg.transpose ins(%a : A) outs(%b : B) permutation = [1, 0]", "{}x2", "2x{}"),
    "map": ("linalg.map {math.exp} ins(%a : A) outs(%b : B)", "{}", "{}"),
    "reduce": ("linalg.reduce {arith.addf} ins(%a : A) outs(%b : B) dimensions = [0]", "2x{}", "{}"),
    "copy": ("linalg.copy ins(%a : A) outs(%b : B) RESULT", "{}", "{}"),
    "softmax": ("linalg.softmax dimension(0) ins(%a : A) outs(%b : B) RESULT", "{}", "{}"),
    "pack": ("linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %b : A -> B", "4x{}", "2x{}x2"),
}
# The size that the op sees, and those of the input and the destination before their casts.
SIZES = [*product("3?", repeat=3), ("?", "4", "3"), ("?", "4", "?")]


def program(kind, name, used, input_size, destination_size):
    op, input_shape, destination_shape = OPS[name]
    a, x = (f"{kind}<{input_shape.format(size)}xf32>" for size in (used, input_size))
    b, y, sharp = (f"{kind}<{destination_shape.format(size)}xf32>" for size in (used, destination_size, 3))
    op = op.replace("RESULT", "-> B" if kind == "tensor" else "").replace("A", a).replace("B", b)
    head = f"func.func @f(%x: {x}, %y: {y})"
    casts = f"%a = {kind}.cast %x : {x} to {a}\n%b = {kind}.cast %y : {y} to {b}"
    if kind == "memref":
        return f"{head} {{ {casts}\n{op}\nreturn }}"
    return f"{head} -> {sharp} {{ {casts}\n%r = {op}\n%s = tensor.cast %r : {b} to {sharp}\nreturn %s : {sharp} }}"


@pytest.mark.parametrize(("kind", "name"), sorted({*product(["tensor", "memref"], OPS)} - {("memref", "pack")}))
def test_the_op_stays_valid(kind, name):
    for sizes in SIZES:
        simplified = str(pyopt.optimize(program(kind, name, *sizes), "canonicalize"))
        if sizes == ("?", "3", "3") and (kind, name) not in (("memref", "transpose"), ("memref", "softmax")):
            assert "?" not in simplified


@pytest.mark.parametrize("name", ["broadcast", "map", "reduce"])
def test_a_sharpened_input_keeps_its_results_as_a_buffer(name):
    lowered = pyopt.optimize(program("tensor", name, "3", "?", "3"), "bufferize-program", verify_results=True)
    assert "tensor" not in str(lowered)
