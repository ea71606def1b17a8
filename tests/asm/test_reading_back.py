"""Whatever pyopt prints, it reads back, also at the limits."""

import random
import subprocess
import sys

import pytest

import pyopt
from pyopt import ir
from pyopt.support.integers import INT64_MAX, INT64_MIN, signed
from pyopt.support.limits import MAX_ATTRIBUTE_DEPTH, MAX_DECIMAL_BITS, MAX_REGION_DEPTH


def assert_reads_back(cli, text, *flags):
    status, printed, err = cli("--allow-unregistered-dialect", *flags, stdin=text)
    assert status == 0, err[:300]
    status, again, err = cli("--allow-unregistered-dialect", "--verify-roundtrip", stdin=printed)
    assert status == 0, err[:300]
    assert again == printed
    return printed


def test_the_least_index_in_a_map(cli):
    text = """func.func @main(%i: index) -> index {
      %least = arith.constant -9223372036854775808 : index
      %0 = affine.apply affine_map<(a, b) -> (a - b)>(%i, %least)
      return %0 : index
    }"""
    assert pyopt.evaluate(assert_reads_back(cli, text, "--canonicalize"), -5)[0] == INT64_MAX - 4


def test_extreme_affine_expressions_keep_their_values():
    choose = random.Random(0)

    def expression(depth):
        if not depth or choose.random() < 0.2:
            extremes = [INT64_MIN, INT64_MIN + 1, INT64_MAX, 1 << 63, -(1 << 64), 1 << 62, -1, -2, 3]
            return choose.choice([*ir.affine_symbols(2), *map(ir.AffineConstant, extremes)])
        return ir.combine(choose.choice("+*"), expression(depth - 1), expression(depth - 1))

    for _ in range(500):
        built = ir.AffineMap.of(0, [expression(3)], 2)
        for each in built, built.simplified():
            read = pyopt.parse(f"module attributes {{t.a = {each}}} {{}}").op.attrs["t.a"]
            assert signed(read.evaluate((), (5, 7))[0], 64) == signed(built.evaluate((), (5, 7))[0], 64), each


@pytest.mark.parametrize("bits", [MAX_DECIMAL_BITS, MAX_DECIMAL_BITS + 1, 249_999])
@pytest.mark.parametrize("sign", ["", "-"])
def test_wide_integers(cli, bits, sign):
    number = f"{sign}{(1 << bits) - 1:#x}"
    text = f"""%0 = arith.constant {number} : i250000
      %1 = arith.constant dense<[1, {number}]> : tensor<2xi250000>
      "t.op"() {{a = array<i250000: {number}>}} : () -> ()"""
    assert ("0x" in assert_reads_back(cli, text)) == (bits > MAX_DECIMAL_BITS)


def test_a_sparse_constant_whose_indices_are_all_alike(cli):
    attribute = "sparse<[[1, 1], [1, 1]], [3, 4]> : tensor<2x2xi8>"
    assert attribute in assert_reads_back(cli, f'"t.op"() {{a = {attribute}}} : () -> ()')


def test_the_implicit_module_counts_as_a_region(cli):
    text = '"t.op"() ({' * MAX_REGION_DEPTH + "}) : () -> ()" * MAX_REGION_DEPTH
    assert "the implicit module counts" in cli("--allow-unregistered-dialect", stdin=text).err


def test_an_empty_yield_has_no_space_after_it(cli):
    text = """%0 = memref.alloc() : memref<f32>
    linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []} ins(%0 : memref<f32>) {
    ^bb0(%x: f32):
      linalg.yield
    }"""
    assert "linalg.yield\n" in assert_reads_back(cli, text)


def test_the_deepest_attributes_fit_a_small_stack():
    levels = MAX_ATTRIBUTE_DEPTH - 3
    nests = [
        ("[", "", "]"),
        ("{a = ", "1", "}"),
        ("tuple<", "i1", ">"),
        ("(", "i1", ") -> ()"),
        ("tensor<i1, ", "unit", ">"),
        ("memref<1x", "i1", ">"),
    ]
    attributes = [opening * levels + core + closing * levels for opening, core, closing in nests]
    attributes.append("loc(" + '"a"(' * levels + "unknown" + ")" * levels + ")")
    attributes.append("loc(" + "callsite(" * levels + '"a"' + ' at "b")' * levels + ")")
    attributes.append("affine_map<(d0)[s0] -> (d0" + " floordiv s0" * levels + ")>")
    text = "".join(f'"t.op"() {{a = {each}}} : () -> ()\n' for each in attributes)
    for flags in [], ["--mlir-print-local-scope"]:
        command = [sys.executable, "-m", "pyopt", "--allow-unregistered-dialect", "--verify-roundtrip", "--cse", *flags]
        done = subprocess.run(
            ["sh", "-c", 'ulimit -s 2048; exec "$@"', "sh", *command], input=text.encode(), capture_output=True
        )
        assert (done.returncode, done.stderr[:300]) == (0, b"")
