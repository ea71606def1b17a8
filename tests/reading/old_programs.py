"""Small TOSA programs in the spellings of LLVM 13 to 19, and how each of those releases runs one."""

import re
import subprocess
from functools import cache
from itertools import islice
from math import prod
from typing import NamedTuple

import numpy as np

RUNTIME = "/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so"
LISTS, ARRAYS, LATER, ALL = (13, 15), (16, 19), (15, 16, 19), (13, 15, 16, 19)

_NAMED = "tosa-optional-decompositions,tosa-make-broadcastable,tosa-to-linalg-named,tosa-to-linalg"
_REST = "tosa-to-arith{include-apply-rescale=true},tosa-to-tensor"
_LOOPS = "func.func(convert-linalg-to-loops,convert-scf-to-cf,arith-expand,convert-math-to-llvm)"
_BUFFERS = "one-shot-bufferize{allow-return-allocs bufferize-function-boundaries create-deallocs=0}"
_LLVM = "convert-func-to-llvm,reconcile-unrealized-casts"
FLAGS = {
    13: [
        "--tosa-make-broadcastable",
        "--tosa-to-linalg-on-tensors",
        "--tosa-to-standard",
        "--tensor-constant-bufferize",
        "--linalg-bufferize",
        "--tensor-bufferize",
        "--func-bufferize",
        "--std-bufferize",
        "--finalizing-bufferize",
        "--convert-linalg-to-loops",
        "--lower-affine",
        "--convert-scf-to-std",
        "--std-expand",
        "--convert-linalg-to-llvm",
        "--convert-vector-to-llvm",
        "--convert-memref-to-llvm",
        "--convert-math-to-llvm",
        "--convert-std-to-llvm",
    ],
    15: [
        f"--pass-pipeline=func.func({_NAMED},{_REST},linalg-init-tensor-to-alloc-tensor),convert-tensor-to-linalg,"
        f"linalg-init-tensor-to-alloc-tensor,{_BUFFERS},{_LOOPS},lower-affine,convert-vector-to-llvm,"
        f"convert-memref-to-llvm,{_LLVM}"
    ],
    16: [
        f"--pass-pipeline=builtin.module(func.func({_NAMED},{_REST}),empty-tensor-to-alloc-tensor,{_BUFFERS},{_LOOPS},"
        f"expand-strided-metadata,lower-affine,convert-vector-to-llvm,convert-memref-to-llvm,{_LLVM})"
    ],
    19: [
        f"--pass-pipeline=builtin.module(func.func({_NAMED},{_REST}),one-shot-bufferize{{bufferize-function-boundaries}},"
        f"{_LOOPS},expand-strided-metadata,lower-affine,convert-vector-to-llvm,finalize-memref-to-llvm,{_LLVM})"
    ],
}


class Program(NamedTuple):
    """One op. An operand is a type, or a constant. `[...]` is a list of i64, and `i8[...]` one that became narrower."""

    releases: tuple
    op: str
    operands: str
    result: str
    attributes: str = ""

    @property
    def types(self):
        return [each for each in self.operands.split("; ") if "=" not in each]

    @property
    def shape(self):
        return [int(size) for size in self.result.replace("?", "2").split("x")[:-1]]

    def inputs(self):
        random = np.random.default_rng(0)
        for type in self.types:
            *shape, element = type.replace("?", "2").split("x")
            numbers = random.integers(1 if "div" in self.op else -100, 100, list(map(int, shape)))
            if element == "i1":
                yield (numbers > 0).tolist()
            else:
                yield (numbers / 4 if "f" in element else numbers).tolist()

    def function(self, release, name="main"):
        lines, names, types, arguments = [], [], [], []
        for k, operand in enumerate(self.operands.split("; ")):
            type, _, value = operand.partition(" = ")
            names.append(f"%x{k}")
            types.append(f"tensor<{type}>")
            if value:
                lines.append(
                    f'%x{k} = "tosa.const"() {{value = dense<{value}> : tensor<{type}>}} : () -> tensor<{type}>'
                )
            else:
                arguments.append(f"%x{k}: tensor<{type}>")
        signature = f"({', '.join(types)}) -> tensor<{self.result}>"
        lines.append(f'%r = "tosa.{self.op}"({", ".join(names)}) {{{self._attributes(release)}}} : {signature}')
        head = f"{_func(release)} @{name}({', '.join(arguments)}) -> tensor<{self.result}>"
        return "\n".join([head + " {", *lines, f"return %r : tensor<{self.result}>", "}"])

    def _attributes(self, release):
        def spell_list(found):
            element, numbers = found[1] or "i64", found[2]
            if release in ARRAYS:
                return f"array<{'i32' if (element, release) == ('i8', 16) else element}: {numbers}>"
            return "[" + ", ".join(f"{each} : {'i32' if found[1] else 'i64'}" for each in numbers.split(", ")) + "]"

        def spell_zero_points(found):
            if release > 13:
                return f"quantization_info = #tosa.{found[1]}_quant<{found[2]}>"
            return "quantization_info = {" + re.sub(r"(\d+)", r"\1 : i32", found[2]) + "}"

        text = re.sub(r"(i\d+)?\[([-\d, ]+)\]", spell_list, self.attributes)
        text = re.sub(r"(\w+)_quant<(.*?)>", spell_zero_points, text)
        return text.replace("WIDE", "i64" if release < 19 else "i32").replace("NARROW", "i32" if release < 19 else "i8")


def _func(release):
    return "func" if release == 13 else "func.func"


def _calling(name, program, release):
    """A function that runs the program and prints each element of its result."""
    constant = "constant" if release == 13 else "arith.constant"
    lines, result = [f"{_func(release)} @run_{name}() {{"], f"tensor<{program.result}>"
    for k, (type, numbers) in enumerate(zip(program.types, program.inputs(), strict=True)):
        static = f"tensor<{type.replace('?', '2')}>"
        lines.append(f"%c{k} = {constant} dense<{str(numbers).lower()}> : {static}")
        lines.append(f"%x{k} = tensor.cast %c{k} : {static} to tensor<{type}>")
    names = ", ".join(f"%x{k}" for k in range(len(program.types)))
    lines.append(f"%r = call @{name}({names}) : ({', '.join(f'tensor<{each}>' for each in program.types)}) -> {result}")
    lines += [f"%i{k} = {constant} {k} : index" for k in range(max(program.shape))]
    for k, place in enumerate(np.ndindex(*program.shape)):
        lines.append(f"%e{k} = tensor.extract %r[{', '.join(f'%i{at}' for at in place)}] : {result}")
        lines.append(f"vector.print %e{k} : {program.result.rpartition('x')[2]}")
    return "\n".join([program.function(release, name), *lines, "return", "}"])


@cache
def results_of(release):
    """The elements of each program's result, as that release's own lowering computes them."""
    programs = {name: program for name, program in PROGRAMS.items() if release in program.releases}
    functions = [_calling(f"op_{name}", program, release) for name, program in programs.items()]
    calls = [f"call @run_op_{name}() : () -> ()" for name in programs]
    text = "\n".join([*functions, f"{_func(release)} @main() {{", *calls, "return", "}"])
    runner = [f"mlir-cpu-runner-{release}", "-entry-point-result=void", f"-shared-libs={RUNTIME}"]
    for command in [f"mlir-opt-{release}", *FLAGS[release]], runner:
        done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr
        text = done.stdout
    numbers = map(float, text.split())
    return {name: list(islice(numbers, prod(program.shape))) for name, program in programs.items()}


def _rescale(releases, source, result, zero_points, multiplier="1073741824", shift="31", **flags):
    flags = {"scale32": True, "double_round": False, "per_channel": False} | flags
    words = ", ".join(f"{key} = {str(value).lower()}" for key, value in flags.items())
    offsets = "input_zp = {} : i32, output_zp = {} : i32".format(*zero_points)
    attributes = f"{offsets}, multiplier = i32[{multiplier}], shift = i8[{shift}], {words}"
    return Program(releases, "rescale", f"3x2x{source}", f"3x2x{result}", attributes)


def _transposed(releases, size, attributes, stride=2, kernel=3):
    operands = f"1x3x3x1xf32; 1x{kernel}x{kernel}x1xf32; 1xf32"
    geometry = f"out_shape = [1, {size}, {size}, 1], stride = [{stride}, {stride}]"
    return Program(releases, "transpose_conv2d", operands, f"1x{size}x{size}x1xf32", f"{attributes}, {geometry}")


def _resize_by_steps(element, result, mode, attributes):
    common = f'mode = "{mode}", output_size = [5, 4], {attributes}'
    return Program(LISTS, "resize", f"1x3x3x1x{element}", f"1x5x4x1x{result}", common)


_RAGGED = "pad = [1, 1, 0, 0], stride = [2, 2]"
_POOL = f"kernel = [3, 3], {_RAGGED}"
_CONV = f"dilation = [1, 1], {_RAGGED}"
_CONV_ZERO_POINTS = "conv_quant<input_zp = -7, weight_zp = 3>"
_BOUNDS = "min_int = -300 : i64, max_int = 20 : i64, min_fp = -2.5 : f32, max_fp = 6.0 : f32"
_FLOAT_STEPS = "shift = 0 : i32, stride = [0, 0], offset = [0, 0], stride_fp = [0.6 : f32, 0.75 : f32], offset_fp = "
_FIXED_STEPS = "shift = 4 : i32, stride = [9, 12], offset = [2, 0], stride_fp = [0.0 : f32, 0.0 : f32], offset_fp = "
_NO_OFFSET = "[0.0 : f32, 0.0 : f32]"

PROGRAMS = {
    "unequal_ranks": Program(ALL, "sub", "3xf32; 2x3xf32", "2x3xf32"),
    "select_of_unequal_ranks": Program((19,), "select", "3xi1; 2x3xf32; 2x3xf32", "2x3xf32"),
    "div": Program((13, 15, 16), "div", "4xi32; 4xi32", "4xi32"),
    "int_div": Program((19,), "int_div", "4xi32; 4xi32", "4xi32"),
    "mul_with_shift": Program(ALL, "mul", "4xi32; 4xi32", "4xi32", "shift = 3 : NARROW"),
    "relu_n": Program(LISTS, "reluN", "6xf32", "6xf32", "max_int = 0 : i64, max_fp = 6.0 : f32"),
    "clamp_floats": Program(ALL, "clamp", "6xf32", "6xf32", _BOUNDS),
    "clamp_beyond_the_type": Program(LATER, "clamp", "6xi8", "6xi8", _BOUNDS),
    "negate": Program(ALL, "negate", "6xi8", "6xi8", "unary_quant<input_zp = 30, output_zp = 40>"),
    "negate_16_bits": Program(ALL, "negate", "6xi16", "6xi16", "unary_quant<input_zp = 300, output_zp = -4>"),
    "reduce_prod": Program(ALL, "reduce_prod", "2x3xf32", "2x1xf32", "axis = 1 : WIDE"),
    "argmax": Program(ALL, "argmax", "2x3xf32", "2xi32", "axis = 1 : WIDE"),
    "reshape": Program(ALL, "reshape", "2x3xf32", "3x2xf32", "new_shape = [3, -1]"),
    "slice": Program(LATER, "slice", "3x3xf32", "2x1xf32", "start = [1, 2], size = [2, 1]"),
    "tile": Program(ALL, "tile", "2x1xf32", "4x3xf32", "multiples = [2, 3]"),
    "transpose": Program(ALL, "transpose", "2x3x1xf32; 3xi32 = [1, 2, 0]", "3x1x2xf32"),
    "pad": Program(ALL, "pad", "2x2xi8; 2x2xi32 = [[1, 0], [0, 2]]", "3x4xi8", "pad_quant<input_zp = -5>"),
    "pad_with_a_value": Program(LATER, "pad", "2xf32; 1x2xi32 = [[1, 2]]; f32 = 7.0", "5xf32"),
    "matmul": Program(ALL, "matmul", "1x2x3xi8; 1x3x2xi8", "1x2x2xi32", "matmul_quant<a_zp = 4, b_zp = -9>"),
    "fully_connected": Program(ALL, "fully_connected", "2x3xi8; 4x3xi8; 4xi32", "2x4xi32", _CONV_ZERO_POINTS),
    "fully_connected_of_dynamic_size": Program(ARRAYS, "fully_connected", "?x?xf32; 4x?xf32; 4xf32", "?x4xf32"),
    # LLVM 13 pads with 0, where the specification has the zero point.
    "conv": Program(LATER, "conv2d", "1x6x6x2xi8; 2x3x3x2xi8; 2xi32", "1x3x2x2xi32", f"{_CONV}, {_CONV_ZERO_POINTS}"),
    "conv_in_f64": Program((19,), "conv2d", "1x6x6x2xf64; 2x3x3x2xf64; 2xf64", "1x3x2x2xf64", _CONV),
    "depthwise": Program(ALL, "depthwise_conv2d", "1x6x6x2xf32; 3x3x2x1xf32; 2xf32", "1x3x2x2xf32", _CONV),
    "max_pool": Program(ALL, "max_pool2d", "1x6x6x1xf32", "1x3x2x1xf32", _POOL),
    "avg_pool": Program((15, 16), "avg_pool2d", "1x5x6x1xf32", "1x3x2x1xf32", _POOL),
    "avg_pool_with_accumulator": Program((19,), "avg_pool2d", "1x5x6x1xf32", "1x3x2x1xf32", f"acc_type = f32, {_POOL}"),
    "rescale": _rescale(ALL, "i8", "i8", (-3, 5)),
    "rescale_per_channel": _rescale(ALL, "i32", "i8", (0, 5), "1073741824, 1500000000", "33, 31", per_channel=True),
    "rescale_one_for_all_channels": _rescale(ALL, "i32", "i8", (0, 5), per_channel=True),
    "rescale_rounding_twice": _rescale(ALL, "i32", "i16", (0, 0), shift="32", double_round=True),
    "rescale_16_bit_multiplier": _rescale(ALL, "i8", "i8", (1, 2), "16384", "15", scale32=False),
    "rescale_from_beyond_the_type": _rescale(ALL, "i8", "i8", (128, 0)),
    "rescale_to_beyond_the_type": _rescale(ALL, "i8", "i8", (0, 128)),
    "rescale_wide_zero_points": _rescale(ALL, "i16", "i32", (1000, -70000)),
    "transposed_cropped": _transposed((13,), 3, "dilation = [1, 1], out_pad = [1, 1]", stride=1),
    "transposed_cropped_on_four_sides": _transposed((15,), 4, "out_pad = [1, 0, 0, 1]", stride=1),
    "transposed_cropped_with_a_stride": _transposed((15,), 5, "out_pad = [1, 1, 2, 0]"),
    "transposed_cropped_by_its_shape": _transposed((15,), 3, "out_pad = [1, 0, 0, 0]"),
    "transposed_padded": _transposed(ARRAYS, 9, "out_pad = [1, 1, 2, 0]"),
    "transposed_amounts_that_cancel": _transposed(ARRAYS, 7, "out_pad = [-1, 1, 1, -1]"),
    "transposed_negative": _transposed(ARRAYS, 3, "out_pad = [-1, -1, 0, -2]", stride=1),
    "resize_float_steps": _resize_by_steps("f32", "f32", "BILINEAR", _FLOAT_STEPS + "[-0.2 : f32, 0.125 : f32]"),
    "resize_float_nearest": _resize_by_steps("f32", "f32", "NEAREST_NEIGHBOR", _FLOAT_STEPS + _NO_OFFSET),
    "resize_fixed_steps": _resize_by_steps("i8", "i32", "BILINEAR", _FIXED_STEPS + _NO_OFFSET),
    "resize_fixed_nearest": _resize_by_steps("i8", "i8", "NEAREST_NEIGHBOR", _FIXED_STEPS + _NO_OFFSET),
    "resize_with_a_loose_border": Program(
        ARRAYS,
        "resize",
        "1x3x3x1xf32",
        "1x4x5x1xf32",
        'mode = "BILINEAR", scale = [5, 3, 4, 2], offset = [0, 0], border = [0, 0]',
    ),
}
