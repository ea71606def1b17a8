"""The interpreter and LLVM agree on the llvm dialect. Each line computes one result, of the type that ends it."""

import re

import numpy as np
import pytest

import pyopt

INTEGERS, REALS, MASK = "vector<4xi16>", "vector<4xf32>", "vector<4xi1>"
PROLOGUE = f"""
  %one = llvm.mlir.constant(1 : i64) : i64
  %two = llvm.mlir.constant(2 : i32) : i32
  %byte = llvm.mlir.constant(3 : i8) : i8
  %counts = llvm.mlir.constant(dense<[0, 1, 7, 15]> : {INTEGERS}) : {INTEGERS}
  %mask = llvm.mlir.constant(dense<[true, false, true, false]> : {MASK}) : {MASK}
  %i = llvm.extractelement %a[%one : i64] : {INTEGERS}
  %j = llvm.extractelement %b[%one : i64] : {INTEGERS}
  %f = llvm.extractelement %x[%one : i64] : {REALS}
  %p = llvm.alloca %two x {INTEGERS} : (i32) -> !llvm.ptr
  llvm.store %a, %p : {INTEGERS}, !llvm.ptr
  %lanes = llvm.mlir.constant(dense<[3, 2, 1, 0]> : {INTEGERS}) : {INTEGERS}
  %ps = llvm.getelementptr %p[%lanes] : (!llvm.ptr, {INTEGERS}) -> vector<4x!llvm.ptr>, i16
"""
RELOAD = f"llvm.load %p : !llvm.ptr -> {INTEGERS}"


def names(text):
    return text.split()


def intrinsic(name, operands, result, properties=""):
    known = {"a b counts": INTEGERS, "x y": REALS, "mask": MASK, "i j": "i16", "f": "f32", "two": "i32"}
    known |= {"one": "i64", "byte": "i8", "p": "!llvm.ptr", "ps": "vector<4x!llvm.ptr>"}
    types = {name: type for text, type in known.items() for name in names(text)}
    values, inputs = (", ".join(map(spell, operands.split())) for spell in ("%{}".format, types.get))
    return f'"llvm.intr.{name}"({values}) <{{{properties}}}> : ({inputs}) -> {result}'


def members(name, operands, first, second):
    struct = f"!llvm.struct<({first}, {second})>"
    start = f"%s = {intrinsic(name, operands, struct)}\n"
    return [f"{start}llvm.extractvalue %s[{k}] : {struct} // {type}" for k, type in enumerate((first, second))]


def lines_of_integers():
    for name in names("smax smin umax umin sadd.sat uadd.sat ssub.sat usub.sat scmp ucmp"):
        yield intrinsic(name, "a b", INTEGERS)
    yield from (intrinsic(name, "a", INTEGERS) for name in ("ctpop", "bitreverse", "bswap"))
    yield from (intrinsic(name, "a", INTEGERS, "is_zero_poison = false") for name in ("ctlz", "cttz"))
    yield intrinsic("abs", "a", INTEGERS, "is_int_min_poison = false")
    yield from (intrinsic(name, "a counts", INTEGERS) for name in ("sshl.sat", "ushl.sat"))
    yield from (intrinsic(name, "a b b", INTEGERS) for name in ("fshl", "fshr"))
    for name in names("sadd uadd ssub usub smul umul"):
        yield from members(f"{name}.with.overflow", "a b", INTEGERS, MASK)
    for name in names("add mul and or xor smax smin umax umin"):
        yield intrinsic(f"vector.reduce.{name}", "a", "i16")
        yield intrinsic(f"vp.reduce.{name}", "j a mask two", "i16")
    yield intrinsic("vector.interleave2", "a b", "vector<8xi16>")
    yield from members("vector.deinterleave2", "a", "vector<2xi16>", "vector<2xi16>")
    yield intrinsic("vector.extract", "a", "vector<2xi16>", "pos = 2")
    yield intrinsic("stepvector", "", INTEGERS)
    yield intrinsic("get.active.lane.mask", "two two", MASK)


def lines_of_floats():
    for name in names("fabs ceil floor trunc round roundeven rint nearbyint sqrt exp exp2 exp10 log log2 log10"):
        yield intrinsic(name, "x", REALS)
    yield from (intrinsic(name, "x", REALS) for name in names("sin cos tan asin acos atan sinh cosh tanh"))
    yield from (intrinsic(name, "x y", REALS) for name in names("atan2 pow copysign maxnum minnum maximum minimum"))
    yield from (intrinsic(name, "x y x", REALS) for name in ("fma", "fmuladd"))
    yield from (intrinsic(name, "f two", "f32") for name in ("powi", "ldexp"))
    yield from (intrinsic(name, "f", "i64") for name in ("lround", "llround", "lrint", "llrint"))
    yield from (intrinsic("is.fpclass", "x", MASK, f"bit = {1 << bit} : i32") for bit in range(10))
    yield from (intrinsic(f"vector.reduce.{name}", "x", "f32") for name in ("fmax", "fmin", "fmaximum", "fminimum"))
    yield from (intrinsic(f"vector.reduce.{name}", "f y", "f32") for name in ("fadd", "fmul"))
    yield from members("frexp", "f", "f32", "i32")
    yield from members("sincos", "f", "f32", "f32")
    yield intrinsic("matrix.multiply", "y y", REALS, "lhs_rows = 2 : i32, lhs_columns = 2 : i32, rhs_columns = 2 : i32")
    yield f"llvm.fptrunc %x : {REALS} to vector<4xbf16>"
    yield "%d = llvm.fpext %f : f32 to f64\nllvm.fptrunc %d : f64 to bf16"


def lines_of_memory():
    aligned = "alignment = 2 : i32"
    for name in names("xchg add sub _and nand _or _xor max min umax umin uinc_wrap udec_wrap usub_cond usub_sat"):
        yield f"%old = llvm.atomicrmw {name} %p, %j monotonic : !llvm.ptr, i16\n{RELOAD}"
    yield f"%old = llvm.cmpxchg %p, %i, %j monotonic monotonic : !llvm.ptr, i16\n{RELOAD}"
    yield intrinsic("masked.load", "p mask b", INTEGERS, aligned)
    yield intrinsic("masked.gather", "ps mask b", INTEGERS, aligned)
    yield intrinsic("masked.expandload", "p mask b", INTEGERS)
    yield f"{intrinsic('masked.store', 'b p mask', '()', aligned)}\n{RELOAD}"
    yield f"{intrinsic('masked.scatter', 'a ps mask', '()', aligned)}\n{RELOAD}"
    yield f"{intrinsic('masked.compressstore', 'b p mask', '()')}\n{RELOAD}"
    yield f"{intrinsic('memset', 'p byte two', '()', 'isVolatile = false')}\n{RELOAD}"
    yield f"llvm.store %mask, %p : {MASK}, !llvm.ptr\nllvm.load %p : !llvm.ptr -> {MASK}"
    struct = "!llvm.struct<(i8, array<2 x i16>)>"
    yield f"%s = llvm.load %p : !llvm.ptr -> {struct}\nllvm.extractvalue %s[1, 1] : {struct} // i16"


def program_of(lines):
    body, types = [], [line.split()[-1] for line in lines]
    for k, line in enumerate(lines):
        *steps, last = re.sub(r"%(s|d|old)\b", rf"%\g<1>{k}", line).splitlines()
        body += [*steps, f"%r{k} = {last}"]
    results = ", ".join(f"%r{k}" for k in range(len(lines)))
    signature = f"(%a: {INTEGERS}, %b: {INTEGERS}, %x: {REALS}, %y: {REALS}) -> ({', '.join(types)})"
    return "\n".join([f"func.func @main{signature} {{", PROLOGUE, *body, f"return {results} : {', '.join(types)} }}"])


@pytest.mark.parametrize("family", [lines_of_integers, lines_of_floats, lines_of_memory])
def test_both_engines_agree(family):
    lines = list(family())
    module = pyopt.parse(program_of(lines))
    compiled = pyopt.compile(module)
    for inputs in [
        ([-32768, 300, 0, 32767], [-1, 300, 5, 2], [0.5, 2.5, 0.0, -1.5], [2.0, -3.0, 1.0, 4.0]),
        ([7, -129, 256, 1], [9, 4, -32768, 17], [np.nan, -0.7, 1e-40, -np.inf], [1.0, 0.25, -2.0, 3.0]),
    ]:
        for line, got, wanted in zip(lines, compiled(*inputs), pyopt.evaluate(module, *inputs), strict=True):
            np.testing.assert_allclose(got.astype(float), wanted.astype(float), 2e-6, 1e-44, err_msg=line)
