"""Files as people save them, damaged files, limits, and random attributes."""

import random
import re
from decimal import Decimal, localcontext

import numpy as np
import pytest
from environment import TESTDATA, mlir_opt, needs_llvm
from random_programs import ControlProgram, NumberProgram, TensorProgram

import pyopt
from pyopt.support.decimals import parse_decimal
from pyopt.support.floats import FORMATS

PROGRAM = '// 注释\nfunc.func @f(%x: i32) -> i32 attributes {name = "größe"} {\n  return %x : i32\n}\n'
SAMPLES = sorted(TESTDATA.glob("dialects/*/ops.mlir"))


@pytest.mark.parametrize(
    "saved",
    [
        PROGRAM.replace("\n", "\r\n"),
        PROGRAM.replace("\n", "\r"),
        f"\ufeff{PROGRAM}",
        PROGRAM.replace(" ", "\t"),
        PROGRAM.rstrip(),
    ],
    ids=["crlf", "cr", "bom", "tabs", "no final newline"],
)
def test_ways_to_save_a_file(cli, saved):
    assert cli(stdin=saved) == cli(stdin=PROGRAM)


def test_an_empty_file_is_an_empty_module(cli):
    assert cli(stdin="") == (0, "module {\n}\n\n", "")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"ML\xefR\x0d\x00", "bytecode"),
        (PROGRAM.encode("utf-16"), "UTF-16"),
        (PROGRAM[:-12], "truncated"),
        ('%0 = "test.op"() : () -> i32', "--allow-unregistered-dialect"),
        ("%0 = gpu.thread_id x", "--mlir-print-op-generic"),
    ],
)
def test_one_message_names_the_cause(cli, content, cause):
    status, _, err = cli(stdin=content)
    assert (status, err.count("error:")) == (1, 1)
    assert cause in err


def test_a_bad_chunk_does_not_stop_the_others(cli):
    status, out, err = cli("--split-input-file", stdin=f"{PROGRAM}// -----\n%oops\n// -----\n{PROGRAM}")
    assert (status, out.count("func.func @f"), err.count("error:")) == (1, 2, 1)


@pytest.mark.parametrize(
    "pipeline", ["cse,symbol-dce,strip-debuginfo", "canonicalize,inline", "lower-tosa,lower-affine"]
)
def test_regions_nest_ten_thousand_deep(pipeline):
    depth = 10_000
    text = "func.func @f() {\n" + '"test.nest"() ({\n' * depth + "}) : () -> ()\n" * depth + "return }"
    module = pyopt.optimize(pyopt.parse(text, allow_unregistered=True), pipeline)
    assert len(module.op.walk()) == depth + 3


def test_nesting_past_the_limit_is_refused():
    with pytest.raises(pyopt.PyoptError, match="deep"):
        pyopt.parse("module attributes {t.a = " + "[" * 5000 + "]" * 5000 + "} {}")


def test_a_splat_is_never_expanded():
    t = "tensor<100000x100000xf32>"
    text = (
        f"func.func @f() -> {t} {{ %0 = arith.constant dense<1.5> : {t} %1 = arith.addf %0, %0 : {t} return %1 : {t} }}"
    )
    assert f"dense<3.000000e+00> : {t}" in str(pyopt.optimize(text, "canonicalize"))


def random_type(choose, depth=2):
    scalar = choose.choice(["i1", "i7", "si32", "ui64", "index", "f16", "bf16", "f80", "f8E4M3FN", "f4E2M1FN"])
    sizes = "".join(choose.choices(["?x", "0x", "1x", "17x"], k=choose.randrange(4)))
    forms = [
        lambda: scalar,
        lambda: f"tensor<{sizes}{scalar}>",
        lambda: f"tensor<*x{scalar}>",
        lambda: f"vector<2x[4]x{scalar}>",
        lambda: f"memref<?x4x{scalar}, strided<[?, {choose.randint(1, 9)}], offset: ?>, {choose.randrange(3)}>",
        lambda: f"tuple<{random_type(choose, depth - 1)}, complex<f32>>",
        lambda: f"({random_type(choose, depth - 1)}) -> ({random_type(choose, depth - 1)})",
    ]
    return choose.choice(forms if depth else forms[:5])()


def random_attribute(choose, depth=2):
    def numbers():
        return ", ".join(str(choose.randint(-128, 127)) for _ in range(3))

    operator = choose.choice(["+", "*", "mod", "floordiv", "ceildiv"])
    forms = [
        lambda: f"{choose.randint(-(2**47), 2**47 - 1)} : i48",
        lambda: f"0x{choose.getrandbits(32):08X} : f32",
        lambda: f"{choose.uniform(-1, 1) * 10 ** choose.randint(-30, 30):.17e} : {choose.choice(['f64', 'bf16'])}",
        lambda: '"' + "".join(f"\\{choose.getrandbits(8):02X}" for _ in range(4)) + '"',
        lambda: f"dense<[{numbers()}]> : tensor<3xi8>",
        lambda: f"array<i16: {numbers()}>",
        lambda: f"affine_map<(i, j)[n] -> ((i - n) {operator} {choose.randint(1, 9)} + j * {choose.randint(-3, 3)})>",
        lambda: '@outer::@"inner name"',
        lambda: random_type(choose),
        lambda: f"[{random_attribute(choose, depth - 1)}, unit]",
        lambda: f'{{"a key" = {random_attribute(choose, depth - 1)}, flag}}',
    ]
    return choose.choice(forms if depth else forms[:9])()


def random_modules():
    choose = random.Random(0)
    yield f"module attributes {{{', '.join(f't.a{k} = {random_attribute(choose)}' for k in range(500))}}} {{}}"
    yield from (str(kind(seed)) for kind in (NumberProgram, TensorProgram, ControlProgram) for seed in range(8))


def test_random_modules_survive_both_syntaxes():
    for text in random_modules():
        module = pyopt.parse(text)
        for printed in module.text(), module.text(generic=True):
            assert str(pyopt.parse(printed)) == str(module)


@needs_llvm
def test_random_modules_print_as_in_llvm(cli):
    text = "\n// -----\n".join(random_modules())
    assert cli("--split-input-file", stdin=text).out == mlir_opt(text, "--split-input-file")


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.parent.name)
def test_damaged_text_gets_a_located_error(sample):
    choose, text = random.Random(sample.parent.name), sample.read_text("utf-8")
    refused = 0
    for _ in range(60):
        at = choose.randrange(len(text))
        damaged = text[:at] + choose.choice(["", *'<>(){}[]%^"#!:,x?-0\0']) + text[at + choose.randrange(6) :]
        try:
            pyopt.parse(damaged, allow_unregistered=True)
        except pyopt.PyoptError as error:
            assert re.match(r".+:\d+:\d+: error: ", str(error))
            refused += 1
    assert refused > 20


def test_f32_literals_round_once_beside_a_tie():
    choose = random.Random(2)
    for _ in range(200):
        bits = choose.randrange(1, 0x7F7FFFFF)
        low, high = (Decimal(float(np.uint32(each).view(np.float32))) for each in (bits, bits + 1))
        with localcontext(prec=200):
            tie, nudge = (low + high) / 2, (high - low) / 10**20
            for number, want in (tie - nudge, bits), (tie, bits + bits % 2), (tie + nudge, bits + 1):
                assert parse_decimal(f"{number:.190e}", FORMATS["f32"]) == want
