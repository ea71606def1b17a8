"""Folds on arrays give the very bits that the exact rules for scalars give, and decline where those do."""

import random

import pytest

import pyopt
from pyopt import ir
from pyopt.folding import arrays, elementwise
from pyopt.folding.kernels import KERNELS

COUNT = 96
INTEGERS = ["i1", "i7", "i32", "i48", "i64"]
FLOATS = ["f16", "bf16", "f32", "f64", "f8E5M2", "f8E4M3FN", "f8E4M3FNUZ", "f4E2M1FN"]
LIBM = "acos atanh cosh erf exp log log1p sin sqrt tanh"


def forms(names, form, types):
    return [(name, form, each, each) for name in names.split() for each in types]


def casts(names, sources, results, fits=lambda old, new: True):
    pairs = [(old, new) for old in sources for new in results if fits(element(old).width, element(new).width)]
    return [(name, "%r = NAME %x : T to R", *pair) for name in names.split() for pair in pairs]


def element(name):
    return ir.IntegerType(int(name[1:])) if name[1].isdigit() and name[0] == "i" else ir.FloatType(name)


def prefixed(dialect, names):
    return " ".join(f"{dialect}.{name}" for name in names.split())


UNARY, BINARY = "%r = NAME %x : T", "%r = NAME %x, %y : T"
DIVISIONS = "divui ceildivui remui divsi floordivsi ceildivsi remsi"
PREDICATES = "eq ne slt sle sgt sge ult ule ugt uge"
CASES = [
    *forms(prefixed("arith", "addi subi muli andi ori xori maxui minui maxsi minsi"), BINARY, INTEGERS),
    *forms(prefixed("arith", f"shli shrui shrsi {DIVISIONS}") + " math.ipowi", BINARY, INTEGERS[1:]),
    *forms(prefixed("math", "absi ctlz cttz ctpop"), UNARY, INTEGERS),
    *forms("arith.mului_extended arith.mulsi_extended", "%low, %r = NAME %x, %y : T", INTEGERS),
    *[("arith.addui_extended", "%sum, %r = NAME %x, %y : T, R", each, "i1") for each in INTEGERS],
    *[(f"arith.cmpi {word}", "%r = NAME, %x, %y : T", each, "i1") for word in PREDICATES.split() for each in INTEGERS],
    *forms(prefixed("arith", "addf subf mulf divf remf maximumf minimumf maxnumf minnumf"), BINARY, FLOATS),
    *forms("math.copysign", BINARY, FLOATS),
    *forms("math.powf math.atan2", BINARY, ["f32", "f64"]),
    *forms("arith.negf " + prefixed("math", "absf ceil floor roundeven"), UNARY, FLOATS),
    *forms(prefixed("math", f"trunc round {LIBM}"), UNARY, ["f32", "f64"]),
    *[(f"math.is{what}", UNARY, each, "i1") for what in ("finite", "inf", "nan", "normal") for each in FLOATS],
    *forms("arith.select", "%r = NAME %c, %x, %y : B, T", ["i48", "f32"]),
    *forms("tosa.reciprocal", "%r = NAME %x : (T) -> T", ["f16", "bf16", "f32"]),
    *casts("arith.extui arith.extsi", INTEGERS, INTEGERS, int.__lt__),
    *casts("arith.trunci", INTEGERS, INTEGERS, int.__gt__),
    *[(name, "%r = NAME %x : T to R", "i7", "index") for name in ("arith.index_cast", "arith.index_castui")],
    *casts("arith.uitofp arith.sitofp", ["i7", "i64"], FLOATS),
    *casts("arith.fptoui arith.fptosi", ["bf16", "f64"], ["i7", "i64"]),
    *casts("arith.extf", FLOATS, FLOATS[1:4], int.__lt__),
    *casts("arith.truncf", FLOATS[2:4], FLOATS, int.__gt__),
]


def samples(type, rng):
    """Bits: the edges, small numbers, and any at all."""
    top = 1 << type.width
    edges = [0, 1, 2, top - 1, top // 2, top // 2 - 1, top // 2 + 1]
    if isinstance(type, ir.FloatType):
        format = type.format
        edges += [format.infinity, format.infinity | format.sign_bit, format.nan, format.largest]
        small = [format.from_float(rng.randint(-12, 24) / 4) for _ in range(COUNT // 2)]
    else:
        edges += [(1 << 62) + (1 << 38) + 1, (1 << 62) + (1 << 54) + 1]  # Just above a tie of f32, and one of bf16.
        small = [rng.randint(-3, type.width) for _ in range(COUNT // 2)]
    bits = [*edges, *edges, *small, *(rng.getrandbits(type.width) for _ in range(COUNT))][:COUNT]
    rng.shuffle(bits)
    return [each % top for each in bits]


@pytest.mark.parametrize("name", sorted({case[0] for case in CASES}))
def test_arrays_agree_with_scalars(name, monkeypatch):
    """Each fold is intercepted, and done again: on the rows that fold, and with each kind of row that does not."""
    asked = []
    monkeypatch.setattr(elementwise, "_FEWEST_FOR_ARRAYS", 2)
    monkeypatch.setattr(arrays, "find_kernel", lambda *args, find=arrays.find_kernel: asked.append(args) or find(*args))
    for _, form, source, result in (case for case in CASES if case[0] == name):
        asked.clear()
        pyopt.optimize(program(form.replace("NAME", name), source, result), "tosa-layerwise-constant-fold")
        assert asked
        kernel, rule, (*elements, result) = asked[-1]
        assert arrays.find_kernel(kernel, rule, [*elements, result])
        rng = random.Random(name + source)
        rows = list(zip(*(samples(each, rng) for each in elements), strict=True))
        wanted = {row: rule(*map(ir.scalar_from_bits, row, elements)) for row in rows}
        good = [row for row in rows if wanted[row]]
        assert fold(rule, kernel, good, elements, result).bits() == [wanted[row].bits for row in good]
        for bad in [row for row in rows if not wanted[row]][:12]:
            assert fold(rule, kernel, [*good, bad], elements, result) is None


def program(line, source, result):
    types = {"T": f"tensor<2x{source}>", "R": f"tensor<2x{result}>", "B": "tensor<2xi1>"}
    numbers = "[1.0, 2.0]" if "f" in source else "[1, 0]" if source == "i1" else "[2, 3]"
    return f"""func.func @f() -> R {{
      %c = arith.constant dense<[true, false]> : B
      %x = arith.constant dense<{numbers}> : T
      %y = arith.constant dense<{"[2.0, 1.0]" if "f" in source else "[0, 1]"}> : T
      {line}
      return %r : R
    }}""".translate(str.maketrans(types))


def fold(rule, kernel, rows, elements, result):
    shape, columns = (len(rows),), zip(*rows, strict=True)
    types = [ir.TensorType(shape, each) for each in elements]
    operands = list(map(ir.DenseElements.from_bits, types, columns))
    return elementwise.map_elements(rule, operands, ir.TensorType(shape, result), kernel)


def test_every_kernel_is_tested():
    tested = {case[0] for case in CASES}
    assert {name for name in KERNELS if name not in tested and name.split()[0] not in tested} == set()


def test_a_constant_of_several_chunks_times_a_splat():
    type, numbers = "tensor<70000xi32>", range(70000)
    data = b"".join(number.to_bytes(4, "little") for number in numbers).hex()
    text = f"""func.func @main() -> {type} {{
      %x = arith.constant dense<"0x{data}"> : {type}
      %y = arith.constant dense<-3> : {type}
      %r = arith.muli %x, %y : {type}
      return %r : {type}
    }}"""
    folded = pyopt.optimize(text, "canonicalize")
    assert "muli" not in str(folded)
    assert pyopt.evaluate(folded)[0].tolist() == [-3 * number for number in numbers]
