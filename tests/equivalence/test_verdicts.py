"""Pairs of programs that are aimed at each part of the check."""

import pytest

import pyopt
from pyopt.interp import Crashed, arith


def program(signature, *lines, beside=""):
    *ops, returned = lines
    return "\n".join([beside, f"func.func @main{signature} {{", *ops, f"return {returned}", "}"])


def constants(type, **values):
    return "\n".join(f"%{name} = arith.constant {value} : {type}" for name, value in values.items())


LINEAR = program(
    "(%x: i32) -> i32",
    constants("i32", a=3, b=7, c=100000),
    "%m = arith.muli %x, %a : i32",
    "%s = arith.addi %m, %b : i32",
    "%e = arith.cmpi eq, %s, %c : i32",
    "%r = arith.select %e, %a, %x : i32",
    "%r : i32",
)
BOTH = program(
    "(%x: i32, %y: i32) -> i32",
    constants("i32", a=55, b=-777),
    "%e = arith.cmpi eq, %x, %a : i32",
    "%f = arith.cmpi eq, %y, %b : i32",
    "%g = arith.andi %e, %f : i1",
    "%r = arith.select %g, %a, %y : i32",
    "%r : i32",
)
STEP = program(
    "(%x: f32) -> i1",
    constants("f32", a=1.0, c=3.5),
    "%s = arith.addf %x, %a : f32",
    "%r = arith.cmpf ogt, %s, %c : f32",
    "%r : i1",
)
TABLE = program(
    "(%t: tensor<1000xf32>, %j: i32) -> f32",
    "%k = arith.index_cast %j : i32 to index",
    "%r = tensor.extract %t[%k] : tensor<1000xf32>",
    "%r : f32",
)
TILED = program(
    "(%x: tensor<?xf32>) -> tensor<?xf32>",
    constants("index", c0=0, tile=48),
    "%n = tensor.dim %x, %c0 : tensor<?xf32>",
    "%r = scf.for %i = %c0 to %n step %tile iter_args(%o = %x) -> tensor<?xf32> {",
    "%v = tensor.extract %x[%i] : tensor<?xf32>",
    "%w = arith.negf %v : f32",
    "%u = tensor.insert %w into %o[%i] : tensor<?xf32>",
    "scf.yield %u : tensor<?xf32> }",
    "%r : tensor<?xf32>",
)
SUM = program(
    "(%x: T, %y: T, %z: T) -> T", "%s = arith.addf %x, %y : T", "%r = arith.addf %s, %z : T", "%r : T"
).replace("T", "tensor<64xf32>")
REORDERED = "%x, %y :", "%z, %y :", "%s, %z", "%s, %x"
SCALED = program("(%x: T) -> T", constants("T", c="dense<1.0625>"), "%r = arith.mulf %x, %c : T", "%r : T").replace(
    "T", "tensor<64xbf16>"
)
EPSILON = program(
    "(%x: f32) -> f32",
    constants("f32", c="1.0e-6"),
    "%h = arith.truncf %x : f32 to bf16",
    "%unrelated = math.exp %h : bf16",
    "%s = arith.mulf %x, %x : f32",
    "%t = arith.addf %s, %c : f32",
    "%r = math.rsqrt %t : f32",
    "%r : f32",
)
NEGATED = program(
    "(%x: f32) -> (f32, f32)",
    constants("f32", z=0.0),
    "%e = math.exp %x : f32",
    "%r = arith.negf %x : f32",
    "%e, %r : f32, f32",
)
LARGER = program("(%x: f32, %y: f32) -> f32", "%r = arith.maxnumf %x, %y : f32", "%r : f32")
EXTERNAL = program(
    "(%x: i32) -> i32",
    "%b = memref.alloca() : memref<i32>",
    "%m = arith.muli %x, %x : i32",
    "%r = call @f(%m) : (i32) -> i32",
    "memref.store %r, %b[] : memref<i32>",
    "call @g(%b) : (memref<i32>) -> ()",
    "%s = memref.load %b[] : memref<i32>",
    "%s : i32",
    beside="func.func private @f(i32) -> i32\nfunc.func private @g(memref<i32>)",
)
COUNTER = program(
    "(%x: i32)",
    "%g = memref.get_global @g : memref<i32>",
    "%v = memref.load %g[] : memref<i32>",
    "%s = arith.addi %v, %x : i32",
    "memref.store %s, %g[] : memref<i32>",
    "",
    beside='memref.global "private" @g : memref<i32> = dense<0>',
)
WRITE = "tosa.variable_write @v, %x : tensor<2xf32>"
VARIABLE = program("(%x: tensor<2xf32>)", WRITE, "", beside="tosa.variable @v = dense<0.0> : tensor<2xf32>")
ASSERTING = program(
    "(%x: i32) -> i32", constants("i32", a=1000), "%e = arith.cmpi slt, %x, %a : i32", 'cf.assert %e, "big"', "%x : i32"
)
PRINTING = program("(%x: f32)", constants("f32", c=3.0), "%y = arith.divf %x, %c : f32", "vector.print %y : f32", "")
STRIDED = program("(%a: S) -> f32", constants("index", c1=1), "%r = memref.load %a[%c1] : S", "%r : f32").replace(
    "S", "memref<4xf32, strided<[1], offset: ?>>"
)
WITHOUT_OFFSET = (
    "%r = memref.load %a[%c1] : memref<4xf32, strided<[1], offset: ?>>",
    """%v = memref.reinterpret_cast %a to offset: [0], sizes: [4], strides: [1]
        : memref<4xf32, strided<[1], offset: ?>> to memref<4xf32>
    %r = memref.load %v[%c1] : memref<4xf32>""",
)
QUANTIZED = program(
    "(%x: f32) -> i8",
    "%q = quant.qcast %x : f32 to !quant.uniform<i8:f32, 0.5:3>",
    "%r = quant.scast %q : !quant.uniform<i8:f32, 0.5:3> to i8",
    "%r : i8",
)
TRUNCATING = program(
    "(%x: f32) -> i8",
    constants("f32", scale=0.5, zero=3.0),
    "%s = arith.divf %x, %scale : f32",
    "%t = arith.addf %s, %zero : f32",
    "%r = arith.fptosi %t : f32 to i8",
    "%r : i8",
)
REDUCTION = program(
    "(%a: tensor<8xf32>, %o: tensor<f32>) -> tensor<f32>",
    """%r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
        iterator_types = ["reduction"]} ins(%a : tensor<8xf32>) outs(%o : tensor<f32>) {
    ^bb0(%x: f32, %y: f32):
      %s = arith.addf %x, %y : f32
      linalg.yield %s : f32
    } -> tensor<f32>""",
    "%r : tensor<f32>",
)
NOT_A_NUMBER = program(
    "(%x: f32) -> f32",
    constants("f32", c=-1.0),
    "%a = math.absf %x : f32",
    "%n = arith.subf %c, %a : f32",
    "%r = math.sqrt %n : f32",
    "%r : f32",
)
HASHED = program(
    "(%x: i64) -> i1",
    constants("i64", a=6364136223846793005, s=29, c=123456789),
    "%m = arith.muli %x, %a : i64",
    "%h = arith.shrui %m, %s : i64",
    "%g = arith.xori %h, %m : i64",
    "%r = arith.cmpi eq, %g, %c : i64",
    "%r : i1",
)
CANCELLED = program("(%x: i32) -> i32", "%r = arith.subi %x, %x : i32", "%r : i32")

# The verdict, with "exactly" if every bit counts; the first program; and what is replaced in it, by what.
PAIRS = {
    "solved comparison": ("different", LINEAR, "%e, %a, %x", "%e, %b, %x"),
    "two conditions at once": ("different", BOTH, "%g, %a, %y", "%g, %b, %y"),
    "step after an exact op": ("different", STEP, "ogt", "oge"),
    "end of a table": (
        "different",
        TABLE,
        "%k = arith.index_cast %j : i32",
        "%n = arith.trunci %j : i32 to i9\n%k = arith.index_castui %n : i9",
    ),
    "second tile": ("different", TILED, "%x[%i]", "%x[%c0]"),
    **{f"reordered {type}": ("same", SUM.replace("f32", type), *REORDERED) for type in ("f64", "f32", "f16", "bf16")},
    "reordered": ("exactly different", SUM, *REORDERED),
    "five percent in bf16": ("different", SCALED, "1.0625", "1.1171875"),
    "dropped epsilon": ("different", EPSILON, "rsqrt %t", "rsqrt %s"),
    "zero beside exp": ("exactly different", NEGATED, "negf %x", "subf %z, %x"),
    "either zero": ("exactly same", LARGER, "%x, %y :", "%y, %x :"),
    "same calls": ("same", EXTERNAL, "%x, %x", "%x, %x overflow<none>"),
    "other argument": ("different", EXTERNAL, "muli", "addi"),
    "dropped call": ("different", EXTERNAL, "call @g(%b) : (memref<i32>) -> ()", ""),
    "load across a call": ("different", EXTERNAL, "return %s", "return %r"),
    "global taken for zero": ("different", COUNTER, "store %s", "store %x"),
    "dropped variable": ("different", VARIABLE, WRITE, ""),
    "weaker assertion": ("different", ASSERTING, "slt", "sle"),
    "same assertion": ("same", ASSERTING, "slt, %x, %a", "sgt, %a, %x"),
    "printed, rounded": ("same", PRINTING, "3.0", "0.333333343", "divf", "mulf"),
    "printed, wrong": ("different", PRINTING, "3.0", "0.3333", "divf", "mulf"),
    "offset ignored": ("different", STRIDED, *WITHOUT_OFFSET),
    "truncating qcast": ("exactly same", QUANTIZED, QUANTIZED, TRUNCATING),
    "other zero point": ("different", QUANTIZED, "0.5:3", "0.5:4"),
    "parallel reduction": ("different", REDUCTION, '"reduction"', '"parallel"'),
    "only NaN": ("inconclusive", NOT_A_NUMBER, "sqrt", "log"),
    "never true": ("inconclusive", HASHED, "arith.cmpi eq, %g, %c : i64", "arith.constant false"),
    "truly constant": ("same", CANCELLED, "arith.subi %x, %x", "arith.constant 0"),
}


@pytest.mark.parametrize("name", PAIRS)
def test_verdict(name):
    verdict, before, *changes = PAIRS[name]
    after = before
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in after
        after = after.replace(old, new)
    comparison = pyopt.compare(before, after, exact="exactly" in verdict)
    assert comparison.verdict == verdict.split()[-1], comparison


def test_same_says_what_was_checked():
    comparison = pyopt.compare(LINEAR, LINEAR)
    assert comparison.tally.trials > 10
    assert comparison.summary.endswith("4 of 4 decisions went both ways, largest error 0")


def test_given_tolerances_replace_the_measured():
    rough = SCALED.replace("1.0625", "1.25")
    assert pyopt.compare(SCALED, rough, inputs=[[1.0] * 64], rtol=0.2)
    assert not pyopt.compare(SCALED, rough, inputs=[[1.0] * 64], rtol=0.1)


def test_the_first_wrong_op_is_named():
    (error,) = pyopt.compare(EPSILON, EPSILON.replace("mulf", "addf")).diagnostics
    assert error.notes[0].message == "this 'arith.addf' op is the first whose value differs"
    assert error.notes[0].line == EPSILON.splitlines().index("%s = arith.mulf %x, %x : f32") + 1


def test_a_matmul_agrees_with_its_loops_even_if_its_start_is_large():
    types = "tensor<4x256xf32>", "tensor<256x8xf32>", "tensor<4x8xf32>"
    matmul = program(
        "(%a: {0}, %b: {1}, %c: {2}) -> {2}".format(*types),
        "%r = linalg.matmul ins(%a, %b : {}, {}) outs(%c : {}) -> {}".format(*types, types[2]),
        f"%r : {types[2]}",
    )
    loops = pyopt.optimize(matmul, "--one-shot-bufferize=bufferize-function-boundaries --convert-linalg-to-loops")
    assert pyopt.compare(matmul, loops, exact=True).verdict == "same"


@pytest.mark.parametrize(("y", "verdict"), [(0, "same"), (1e-6, "different")])
def test_rounding_chooses_the_sign_of_an_angle_only_on_the_cut(y, verdict):
    signature = "(%y: complex<f64>, %x: complex<f64>) -> complex<f64>"
    angle = "%a = complex.atan2 %y, %x : complex<f64>"
    mirrored = "%n = complex.neg %a : complex<f64>", "%m = complex.conj %n : complex<f64>", "%m : complex<f64>"
    before, after = program(signature, angle, "%a : complex<f64>"), program(signature, angle, *mirrored)
    assert pyopt.compare(before, after, inputs=[y, -0.52 - 0.39j]).verdict == verdict


def test_a_trial_that_cannot_be_judged_is_no_agreement():
    fast = CANCELLED.replace("i32", "f32").replace("subi %x, %x", "mulf %x, %x fastmath<reassoc>")
    assert pyopt.compare(fast, fast, inputs=[float("inf")]).verdict == "inconclusive"


def test_a_crash_is_no_verdict(monkeypatch):
    monkeypatch.setattr(arith, "signed", None)
    with pytest.raises(Crashed):
        pyopt.compare(CANCELLED, CANCELLED)
