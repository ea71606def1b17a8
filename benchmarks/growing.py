"""Programs of any size: for every pass a layer that it rewrites, in each of the shapes that tend to turn quadratic."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pyopt

IMAGE, MATRIX = "tensor<1x2x2x2xf32>", "tensor<4x4xf32>"
ZERO = "tensor<1xf32>"


class Layer(NamedTuple):
    """Computes `%OUT` from `%IN`, both of type `T`. Names that start with `%_` are its own."""

    type: str
    text: str

    def __call__(self, source: str, result: str) -> str:
        text = self.text.replace("%_", f"%{result}_").replace("%IN", f"%{source}").replace("%OUT", f"%{result}")
        return text.replace("$T", self.type)


TOSA = Layer(
    IMAGE,
    f"""%_w = "tosa.const"() <{{values = dense<0.5> : tensor<2x1x1x2xf32>}}> : () -> tensor<2x1x1x2xf32>
    %_z = "tosa.const"() <{{values = dense<0.0> : {ZERO}}}> : () -> {ZERO}
    %_c = tosa.conv2d %IN, %_w, %_z, %_z, %_z {{acc_type = f32, dilation = array<i64: 1, 1>,
      pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}}
      : ($T, tensor<2x1x1x2xf32>, {ZERO}, {ZERO}, {ZERO}) -> $T
    %OUT = tosa.tanh %_c : ($T) -> $T""",
)
TRANSPOSES = Layer(
    MATRIX,
    """%_t = tosa.transpose %IN {perms = array<i32: 1, 0>} : ($T) -> $T
    %_e = tosa.tanh %_t : ($T) -> $T
    %OUT = tosa.transpose %_e {perms = array<i32: 1, 0>} : ($T) -> $T""",
)
REDUNDANT = Layer(
    "index",
    """%_0 = arith.constant 0 : index
    %_dead = arith.muli %IN, %IN : index
    %_same = arith.addi %IN, %_0 : index
    %OUT = affine.apply affine_map<(d0) -> (d0 + 1)>(%_same)""",
)
CALL = Layer(MATRIX, "%OUT = func.call @callee(%IN) : ($T) -> $T")
ELEMENTWISE = Layer(MATRIX, "%OUT = math.tanh %IN : $T")
MATMUL = Layer(MATRIX, "%OUT = linalg.matmul ins(%IN, %IN : $T, $T) outs(%IN : $T) -> $T")
CONVOLUTION = Layer(
    "tensor<1x4x4x1xf32>",
    """%_w = arith.constant dense<[[[[1.0], [2.0], [3.0]]]]> : tensor<1x1x3x1xf32>
    %_e = tensor.empty() : tensor<1x4x2x1xf32>
    %_c = linalg.conv_2d_nhwc_fhwc ins(%IN, %_w : $T, tensor<1x1x3x1xf32>) outs(%_e : tensor<1x4x2x1xf32>)
      -> tensor<1x4x2x1xf32>
    %OUT = tensor.insert_slice %_c into %IN[0, 0, 0, 0] [1, 4, 2, 1] [1, 1, 1, 1] : tensor<1x4x2x1xf32> into $T""",
)
SCAN = Layer(
    "vector<2xi32>",
    """%_0 = arith.constant dense<0> : vector<i32>
    %OUT, %_sum = vector.scan <add>, %IN, %_0 {inclusive = true, reduction_dim = 0} : $T, vector<i32>""",
)
VECTOR_TRANSPOSE = Layer("vector<2x2xf32>", "%OUT = vector.transpose %IN, [1, 0] : $T to $T")


class Step(NamedTuple):
    layer: Layer
    options: str = ""
    after: str = ""
    """The passes that make its input."""
    script: str = ""


_TILE, _WINOGRAD = "--linalg-tile=sizes=3,0,3", "--winograd-conv2d='m=2 remarks=false'"
_SCRIPT = """module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %found = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loop = transform.structured.tile_using_for %found tile_sizes [2]
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}"""
STEPS = {
    "canonicalize": Step(REDUNDANT),
    "cse": Step(REDUNDANT),
    "loop-invariant-code-motion": Step(REDUNDANT),
    "lower-affine": Step(REDUNDANT),
    "strip-debuginfo": Step(REDUNDANT),
    "print-op-stats": Step(REDUNDANT),
    "view-op-graph": Step(REDUNDANT),
    "inline": Step(CALL),
    "symbol-dce": Step(CALL),
    "lower-tosa": Step(TOSA),
    "tosa-to-linalg-pipeline": Step(TOSA),
    "tosa-to-linalg-named": Step(TOSA),
    "tosa-to-linalg": Step(TRANSPOSES),
    "tosa-to-arith": Step(TOSA),
    "tosa-to-scf": Step(TOSA),
    "tosa-to-tensor": Step(TOSA),
    "tosa-optional-decompositions": Step(TOSA),
    "tosa-make-broadcastable": Step(TOSA),
    "tosa-infer-shapes": Step(TRANSPOSES),
    "tosa-layerwise-constant-fold": Step(TRANSPOSES),
    "tosa-reduce-transposes": Step(TRANSPOSES),
    "convert-elementwise-to-linalg": Step(ELEMENTWISE),
    "linalg-fuse-elementwise-ops": Step(ELEMENTWISE, after="--convert-elementwise-to-linalg"),
    "linalg-generalize-named-ops": Step(MATMUL),
    "linalg-tile": Step(MATMUL, "sizes=3,0,3"),
    "linalg-pad": Step(MATMUL, after=_TILE),
    "hoist-padding": Step(MATMUL, "loops=2 operands=1", after=f"{_TILE} --linalg-pad"),
    "winograd-conv2d": Step(CONVOLUTION, "m=2 remarks=false"),
    "decompose-winograd-ops": Step(CONVOLUTION, after=_WINOGRAD),
    "lower-vector-scan": Step(SCAN),
    "transform-interpreter": Step(MATMUL, script=_SCRIPT),
    "lower-vector-to-matrix-intrinsics": Step(VECTOR_TRANSPOSE),
    "lower-matrix-intrinsics": Step(VECTOR_TRANSPOSE, after="--lower-vector-to-matrix-intrinsics"),
}


def _function(type: str, lines: list[str], result: str, name: str = "@main") -> str:
    body = "\n".join(lines)
    return f"func.func {name}(%x0: {type}, %c: i1, %n: index) -> {type} {{\n{body}\nreturn %{result} : {type}\n}}\n"


def _chain(layer: Layer, count: int) -> str:
    return _function(layer.type, [layer(f"x{k}", f"x{k + 1}") for k in range(count)], f"x{count}")


def _fan(layer: Layer, count: int) -> str:
    lines = [f'{layer("x0", f"y{k}")}\n"test.keep"(%y{k}) : ({layer.type}) -> ()' for k in range(count)]
    return _function(layer.type, lines, "x0")


def _gather(layer: Layer, count: int) -> str:
    names, types = ", ".join(f"%y{k}" for k in range(count)), ", ".join([layer.type] * count)
    lines = [*(layer("x0", f"y{k}") for k in range(count)), f'"test.keep"({names}) : ({types}) -> ()']
    return _function(layer.type, lines, "x0")


def _functions(layer: Layer, count: int) -> str:
    return "".join(_function(layer.type, [layer("x0", "x1")], "x1", f"@f{k}") for k in range(count))


def _blocks(layer: Layer, count: int) -> str:
    type = layer.type
    lines = [f"{layer(f'x{k}', f'y{k}')}\ncf.br ^b{k}(%y{k} : {type})\n^b{k}(%x{k + 1}: {type}):" for k in range(count)]
    return _function(type, lines, f"x{count}")


def _branches(layer: Layer, count: int) -> str:
    lines = [
        f"""%x{k + 1} = scf.if %c -> {layer.type} {{ {layer(f"x{k}", f"y{k}")}
        scf.yield %y{k} : {layer.type} }} else {{ scf.yield %x0 : {layer.type} }}"""
        for k in range(count)
    ]
    return _function(layer.type, lines, f"x{count}")


def _nest(layer: Layer, count: int) -> str:
    heads = [
        f"""{layer(f"x{k}", f"y{k}")}
        %r{k} = scf.for %i{k} = %zero to %n step %one iter_args(%x{k + 1} = %y{k}) -> {layer.type} {{"""
        for k in range(count)
    ]
    yielded = [f"x{count}", *(f"r{k}" for k in reversed(range(1, count)))]
    bounds = ["%zero = arith.constant 0 : index", "%one = arith.constant 1 : index"]
    return _function(layer.type, [*bounds, *heads, *(f"scf.yield %{each} : {layer.type} }}" for each in yielded)], "r0")


SHAPES: dict[str, Callable[[Layer, int], str]] = {
    "One long chain": _chain,
    "One value, many uses": _fan,
    "One op, many operands": _gather,
    "Many functions": _functions,
    "Many blocks": _blocks,
    "Many branches": _branches,
    "A deep nest": _nest,
}


_CALLEE = f"func.func private @callee(%x: {MATRIX}) -> {MATRIX} {{ {ELEMENTWISE('x', 'y')} return %y : {MATRIX} }}\n"


def work(shape: str, name: str, count: int) -> Callable[[], object]:
    """One run of `parse`, `print` or a pass, on a program of so many layers."""
    step = STEPS.get(name, Step(TOSA))
    parse = partial(pyopt.parse, SHAPES[shape](step.layer, count) + _CALLEE + step.script, allow_unregistered=True)
    if name == "parse":
        return parse
    module = pyopt.optimize(parse(), step.after)
    return module.text if name == "print" else partial(pyopt.optimize, module, f"{name}{{{step.options}}}")
