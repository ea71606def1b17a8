"""A long file is read with shortcuts and printed in pages. Neither may show."""

import random
import re

import pytest
from environment import TESTDATA

from pyopt.asm import printer, scanner

SAMPLES = sorted(TESTDATA.glob("dialects/*/ops.mlir"))


@pytest.fixture
def agreed(cli, monkeypatch):
    """The outcome for a text, which must be the same whether or not it counts as long."""

    def run(text, *flags):
        outcomes = set()
        for shortest, page in (10**9, 10**9), (0, 3):
            monkeypatch.setattr(scanner, "_SHORT_TEXT", shortest)
            monkeypatch.setattr(printer, "_PIECES_PER_PAGE", page)
            outcomes.add(cli("--allow-unregistered-dialect", "--mlir-print-debuginfo", *flags, stdin=text))
        (outcome,) = outcomes
        return outcome

    return run


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.parent.name)
def test_every_dialect_whole_and_damaged(agreed, sample):
    choose, custom = random.Random(sample.parent.name), sample.read_text("utf-8")
    generic = agreed(custom, "--mlir-print-op-generic").out
    for text in custom, generic:
        assert agreed(text).status == 0
        words = list(re.finditer(r"[\w.]+|\S", text))
        for _ in range(12):
            word, other = choose.choice(words), choose.choice(words)[0]
            agreed(text[: word.start()] + choose.choice(["", other, f"{word[0]}\n"]) + text[word.end() :])


def test_attributes(agreed):
    choose = random.Random(1)
    forms = [
        "{0} : {1}",
        "dense<{0}> : tensor<2x{1}>",
        "dense<{0}> : tensor<0x{1}>",
        "dense<[{0}, 1]> : tensor<2x{1}>",
        'dense<"0x0100"> : tensor<2x{1}>',
        "{{values = dense<[{0}]> : tensor<1x{1}>}}",
        "(tensor<0x3x{1}>, {1}) -> tensor<{1}>",
        'loc("a b.py":{0}:7)',
        '"{0}" : {1}',
        "{0}, t.a = {0}",
    ]
    statuses = set()
    for _ in range(200):
        number, element = choose.choice(["1", "-3", "300", "1.5e-3"]), choose.choice(["i1", "i8", "f32", "index"])
        statuses.add(
            agreed(f"module attributes {{t.a = {choose.choice(forms).format(number, element)}}} {{}}\n").status
        )
    assert statuses == {0, 1}


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("%0 = arith.addi %a, %b : i32\n%1 = arith.addi %b, %b : i32\n%2 = arith.addi %1, %0 : i32\n", 0),
        ("%0 = arith.addi %a, %b : i32\n%1 = arith.addi %a, %n : i32\n%2 = arith.addi %a, %b : i32\n", 1),
        ("%0 = arith.addi %a, %b : i32\n%1 = arith.addi %a, %c : i32\n%2 = arith.addi %a, %b : i32\n", 1),
        ("%0 = arith.addi %a, %b : i32\n%1 = arith.addi %a : i32\n%2 = arith.addi %a, %b : i32\n", 1),
        ("%0 = arith.constant 1\n%1 = arith.constant 1\n: i8\n%2 = arith.constant 1\nloc(unknown)\n", 0),
        ("scf.execute_region {\nscf.yield\n}\n%0 = scf.execute_region -> i32 {\nscf.yield\n%a : i32\n}\n", 0),
    ],
    ids=["repeats", "other type", "undefined", "fewer operands", "type on the next line", "operand on the next line"],
)
def test_ops_that_start_like_an_earlier_one(agreed, body, status):
    assert agreed(f"func.func @f(%a: i32, %b: i32, %n: index) {{\n{body}func.return\n}}\n").status == status


def test_a_deep_nest_is_indented_all_the_way(cli):
    depth = 200
    lines = cli(stdin="module {" * depth + "}" * depth).out.splitlines()[:-1]
    opening = [f"{'  ' * k}module {{" for k in range(depth)]
    assert lines == opening + [line.replace("module {", "}") for line in reversed(opening)]
