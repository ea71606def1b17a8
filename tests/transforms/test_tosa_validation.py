"""`--tosa-validate` gives mlir-opt's errors."""

import re
import subprocess
from pathlib import Path

import pytest
from environment import MLIR_OPT, TESTDATA, is_missing, needs_llvm
from tosa_forms import FORMS, program, typed

import pyopt
from pyopt.transforms.tosa.validation.signatures import SIGNATURES

HEADER = Path("/usr/lib/llvm-22/include/mlir/Dialect/Tosa/IR/TosaComplianceData.h.inc")
STRICT = "--tosa-validate=strict-op-spec-alignment"
EVERYTHING = "int16,int4,bf16,fp8e4m3,fp8e5m2,fft,variable,controlflow,doubleround,inexactround,mxfp,int64,shape"
SETTINGS = [
    ["--tosa-validate"],
    ["--tosa-attach-target=profiles=pro_int extensions=bf16,dynamic level=none", STRICT],
    [
        f"--tosa-attach-target=profiles=pro_int,pro_fp extensions={EVERYTHING} specification_version=1.1.draft",
        f"{STRICT} allow-invalid-op-datatype-combinations",
    ],
]

ZEROS = "1xf32 = 0; 1xf32 = 0"
ONE = "1x1x1x1xf32"


def conv(pad=0, stride=1, dilation=1, taps=1):
    size = (taps - 1) * dilation + 1
    steps = f"pad = array<i64: {pad}, 0, 0, 0>, stride = array<i64: {stride}, 1>, dilation = array<i64: 1, {dilation}>"
    operands = f"1x1x{size}x1xf32; 1x1x{taps}x1xf32; 1xf32; {ZEROS}"
    return "conv2d", operands, f"1x{pad + 1}x1x1xf32", f"acc_type = f32, {steps}"


def resize(scale, offset, border, rows):
    operands = f"1x1x1x1xf32; [{scale}, 1, 1]; [{offset}, 0]; [{border}, 0]"
    return "resize", operands, f"1x{rows}x1x1xf32", "mode = BILINEAR"


def rescale(source, result, **flags):
    flags = {"scale32": True, "per_channel": False, "input_unsigned": False, "output_unsigned": False} | flags
    words = ", ".join(f"{key} = {str(value).lower()}" for key, value in flags.items())
    operands = f"2x{source}; 1xi32 = 1; 1xi8 = 2; 1x{source} = 0; 1x{result} = 0"
    return "rescale", operands, f"2x{result}", f"rounding_mode = INEXACT_ROUND, {words}"


EDGES = [
    ("abs", "1x1x1x1x1x1x1xf32", "1x1x1x1x1x1x1xf32"),
    ("abs", "*xf32", "*xf32"),
    ("abs", "536870912xf32", "536870912xf32"),
    ("abs", "536870911xf32", "536870911xf32"),
    ("argmax", "1x1x1x1x1x1xf32", "1x1x1x1x1xi32", "axis = 0 : i32"),
    ("concat", "; ".join(["1xf32"] * 65), "65xf32", "axis = 0 : i32"),
    ("pad", "1xf32; [-1, 0]; 1xf32", "?xf32"),
    ("reshape", "1xf32; [1, 1, 1, 1, 1, 1, 1]", "1x1x1x1x1x1x1xf32"),
    ("mul", "2xi32; 2xi32; 1xi8", "2xi32"),
    ("mul", "2xi32; 2xi32; 1xi8 = 64", "2xi32"),
    ("table", "2xi8; 16xi8 = 0", "2xi8"),
    ("scatter", "1x2x1xf32; 1x2xi32 = 1; 1x2x1xf32", "1x2x1xf32"),
    ("scatter", "1x2x1xf32; 1x2xi32 = [[1, 0]]; 1x2x1xf32", "1x2x1xf32"),
    ("max_pool2d", ONE, ONE, "kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 8193, 1>"),
    *[conv(pad=8193), conv(stride=8193), conv(dilation=8193), conv(dilation=4097, taps=2), conv(stride=8192)],
    *[resize("257, 1", 0, 0, 1), resize("4096, 32", 0, 0, 1), resize("1, 16", 0, 0, 1), resize("1, 1", -2, 0, 3)],
    *[resize("1, 1", 0, 1, 2), resize("2, 2", 0, 1, 1), resize("1, 1", 0, 0, 2), resize("1, 1", 0, 0, 16384)],
    *[rescale("i48", "i8"), rescale("i32", "i8", output_unsigned=True), rescale("i32", "i8", input_unsigned=True)],
    *[rescale("i8", "i32", output_unsigned=True), rescale("i8", "i8", input_unsigned=True, output_unsigned=True)],
]


def is_valid(text):
    try:
        return bool(pyopt.parse(text))
    except pyopt.PyoptError:
        return False


@pytest.fixture(scope="module")
def chunks():
    made = [*[text for form in FORMS for text in typed(form)][::7], *(program(*form) for form in EDGES)]
    files = [path.read_text() for path in sorted(TESTDATA.glob("dialects/tosa/*.expected.mlir"))]
    return "\n// -----\n".join([*filter(is_valid, made), *files])


@needs_llvm
@pytest.mark.parametrize("flags", SETTINGS, ids=["default", "integers", "everything"])
def test_errors_are_those_of_mlir_opt(flags, chunks, cli):
    theirs = subprocess.run([MLIR_OPT, "--split-input-file", *flags], input=chunks, capture_output=True, text=True)
    ours = cli("--split-input-file", *flags, stdin=chunks)
    wanted, got = (re.findall("error: (.*)", text) for text in (theirs.stderr, ours.err))
    assert len(wanted) > 50
    assert sorted(got) == sorted(wanted)


@pytest.mark.skipif(is_missing(HEADER.exists()), reason="needs the headers of MLIR 22")
def test_the_rows_are_those_of_the_specification():
    text, wanted = re.sub(r"\s", "", HEADER.read_text()), set()
    names = {"boolT": "i1", "fp16T": "f16", "fp32T": "f32", "fp8ue8m0T": "fp8e8m0"}
    for op, needs, types, version in re.findall(
        r'"(tosa\.\w+)"|\{((?:(?:Profile|Extension)::\w+,?)+)\}|\{((?:\w+T,?)+)\},SpecificationVersion::(\w+)', text
    ):
        if op:
            name = op
        elif needs:
            needed = tuple(re.findall(r"::(\w+)", needs))
        else:
            row = tuple(names.get(each, each.removesuffix("T")) for each in types.split(","))
            wanted.add((name, row, needed, version != "V_1_0"))
    assert {(name, *row) for name, rows in SIGNATURES.items() for row in rows} == wanted


def test_an_image_may_be_padded(cli):
    """mlir-opt holds the eight amounts against the greatest rank."""
    text = program("pad", f"{ONE}; [0, 0, 1, 1, 0, 0, 0, 0]; 1xf32 = 0", "1x3x1x1xf32")
    assert cli(STRICT, stdin=text).status == 0


def test_a_target_must_make_sense(cli):
    assert "Unknown TOSA profile name passed in 'pro'" in cli("--tosa-attach-target=profiles=pro", stdin="").err
    assert "minimum required version is 1.1" in cli("--tosa-attach-target=extensions=int64", STRICT, stdin="").err
