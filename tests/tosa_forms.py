"""Functions of one TOSA op, in which `T` and `R` stand for the element types of the input and the result."""

import re

TYPES = ["i1", "i8", "ui8", "i16", "i32", "i64", "f16", "bf16", "f32", "f64"]
RESULTS = ["i1", "i32", "i64", "f32"]
WINDOW = "pad = array<i64: 1, 1, 0, 1>, stride = array<i64: 2, 2>"
POOL = f"kernel = array<i64: 3, 2>, {WINDOW}"
CONV = f"acc_type = ACC, dilation = array<i64: 1, 1>, {WINDOW}"


def program(op, operands, result, attributes=""):
    """An operand is a type, a constant (`1xi8 = 0`), or a shape (`[1, 2]`)."""
    lines, arguments, types = [], [], []
    for k, operand in enumerate(operands.split("; ")):
        type, _, value = operand.partition(" = ")
        if type.startswith("["):
            length = type.count(",") + 1
            types.append(f"!tosa.shape<{length}>")
            lines.append(
                f"%x{k} = tosa.const_shape {{values = dense<{type}> : tensor<{length}xindex>}} : () -> {types[k]}"
            )
            continue
        types.append(f"tensor<{type}>")
        if value:
            value = "0.0" if "f" in type and value == "0" else value
            lines.append(f'%x{k} = "tosa.const"() {{values = dense<{value}> : {types[k]}}} : () -> {types[k]}')
        else:
            arguments.append(f"%x{k}: {types[k]}")
    names = ", ".join(f"%x{k}" for k in range(len(types)))
    return f"""func.func @main({", ".join(arguments)}) -> tensor<{result}> {{ {" ".join(lines)}
      %r = tosa.{op} {names} {{{attributes}}} : ({", ".join(types)}) -> tensor<{result}>
      return %r : tensor<{result}>
    }}"""


def each(names, *form):
    return [(name, *form) for name in names.split()]


def resize(mode, unit):
    operands = f"1x2x3x1xT; [1, 1, {unit}, 2]; [0, -1]; [0, 1]"
    return "resize", operands, f"1x2x{unit + 2}x1xR", f"mode = {mode}"


def rescale(flags):
    fixed = "scale32 = true, per_channel = false, rounding_mode = DOUBLE_ROUND"
    return "rescale", "16xT; 1xi32 = 1500000000; 1xi8 = 33; 1xT = 0; 1xR = 0", "16xR", f"{fixed}, {flags}"


FORMS = [
    *each("abs bitwise_not clz ceil floor exp reciprocal sigmoid", "16xT", "16xT"),
    *each(
        "add sub maximum minimum bitwise_xor intdiv pow logical_left_shift logical_right_shift", "4x4xT; 1x4xT", "4x4xT"
    ),
    *each("maximum minimum", "16xT; 16xT", "16xT", "nan_mode = IGNORE"),
    *each("equal greater greater_equal", "16xT; 16xT", "16xi1"),
    *each("reduce_sum reduce_product reduce_max reduce_min reduce_all reduce_any", "4x3xT", "4x1xT", "axis = 1 : i32"),
    *each("reduce_max reduce_min", "8x2xT", "8x1xT", "axis = 1 : i32, nan_mode = IGNORE"),
    ("reduce_sum", "4096xT", "1xT", "axis = 0 : i32"),
    ("arithmetic_right_shift", "16xT; 16xT", "16xT", "round = true"),
    ("negate", "16xT; 1xT = 0; 1xT = 0", "16xT"),
    ("mul", "16xT; 16xT; 1xi8 = 0", "16xR"),
    ("mul", "16xT; 16xT; 1xi8 = 3", "16xR"),
    ("cast", "16xT", "16xR"),
    ("identity", "4xT", "4xR"),
    ("table", "16xT; 256xR", "16xR"),
    ("table", "16xT; 513xi16", "16xR"),
    ("argmax", "8x3xT", "8xi32", "axis = 1 : i32"),
    ("argmax", "8x3xT", "8xi32", "axis = 1 : i32, nan_mode = IGNORE"),
    ("matmul", "1x2x3xT; 1x3x2xT; 1xT = 0; 1xT = 0", "1x2x2xR"),
    ("max_pool2d", "1x?x?x1xT", "1x?x?x1xT", POOL),
    ("avg_pool2d", "1x?x?x1xT; 1xT = 0; 1xT = 0", "1x?x?x1xT", f"acc_type = ACC, {POOL}"),
    ("conv2d", "1x3x3x2xT; 2x3x2x2xT; 2xR; 1xT = 0; 1xT = 0", "1x2x2x2xR", CONV),
    ("depthwise_conv2d", "1x3x3x2xT; 3x2x2x1xT; 2xR; 1xT = 0; 1xT = 0", "1x2x2x2xR", CONV),
    resize("NEAREST_NEIGHBOR", 1023),
    resize("BILINEAR", 5),
    rescale("input_unsigned = false, output_unsigned = false"),
    rescale("input_unsigned = true, output_unsigned = false"),
]


def typed(form):
    """The op with each type of input, and several of result. Not all are valid."""
    text = program(*form)
    for source in TYPES:
        accumulator = "f32" if "f" in source else "i48" if source == "i16" and "conv" in form[0] else "i32"
        for result in dict.fromkeys([source, *RESULTS]) if "xR" in text else [source]:
            made = text.replace("xT", f"x{source}").replace("xR", f"x{result}").replace("ACC", accumulator)
            yield re.sub(r"dense<0>( : tensor<1xb?f)", r"dense<0.0>\1", made)
