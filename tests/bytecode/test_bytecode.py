"""Bytecode holds all that text does, and each tool reads what the other writes."""

import gc
import os
import pty
import random
import subprocess
import sys

import pytest
from environment import MLIR_OPT, TESTDATA, needs_llvm

import pyopt
from pyopt.bytecode.cursor import Cursor
from pyopt.bytecode.emitter import Emitter
from pyopt.bytecode.writer import write_bytecode
from pyopt.cli.run.command import main as run
from pyopt.dialects import arith

SAMPLE = TESTDATA / "bytecode" / "sample.mlir"
STORED = sorted(SAMPLE.parent.glob("sample.*.mlirbc"))
FLAGS = ("--allow-unregistered-dialect", "--mlir-print-debuginfo")
OPS = sorted((TESTDATA / "dialects").rglob("*.expected.mlir"))


def read(source):
    return pyopt.parse(source, name="<stdin>", allow_unregistered=True)


def encoded(module):
    return b"".join(write_bytecode(module.op, module._file.resources))


def llvm(content, *flags):
    done = subprocess.run([MLIR_OPT, *FLAGS, *flags], input=content, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def chunks(path):
    return path.read_bytes().split(b"// -----\n")


@pytest.mark.parametrize("number", [0, 127, 128, 1 << 14, (1 << 56) - 1, 1 << 56, (1 << 63) - 1])
def test_numbers_of_every_length(number):
    out = Emitter()
    out.number(number)
    out.signed(-number - 1)
    data = b"".join(out.chunks())
    cursor = Cursor(data, 0, len(data))
    assert (cursor.number(), cursor.signed(), cursor.left) == (number, -number - 1, 0)


@pytest.mark.parametrize("path", [SAMPLE, *OPS], ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_round_trip_loses_nothing(path):
    for module in map(read, chunks(path)):
        assert read(encoded(module)).text(debug_info=True) == module.text(debug_info=True)


@needs_llvm
@pytest.mark.parametrize("path", [SAMPLE, *OPS], ids=lambda path: f"{path.parent.name}/{path.name}")
def test_each_tool_reads_what_the_other_writes(path):
    for text in map(llvm, chunks(path)):
        want = llvm(text)
        assert llvm(encoded(read(text))) == want
        assert str(read(llvm(text, "--emit-bytecode"))) == str(read(want))


@needs_llvm
def test_the_location_of_a_masked_op_keeps_its_alias(cli):
    content = llvm(
        b"""func.func @f(%m: vector<4xi1>, %v: vector<4xf32>) -> f32 {
          %0 = vector.mask %m { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
          return %0 : f32
        }""",
        "--emit-bytecode",
    )
    assert cli(*FLAGS, stdin=content).out == llvm(content).decode()


@needs_llvm
@pytest.mark.parametrize("version", range(7))
def test_every_version_is_read(version):
    text = SAMPLE.read_bytes().replace(b"<{inherent = @outer::@inner}>", b"").replace(b" disjoint", b"")
    content = llvm(text, "--emit-bytecode", f"--emit-bytecode-version={version}")
    assert read(content).text(debug_info=True).encode() == llvm(content)


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.name)
def test_what_a_release_wrote_stays_readable(path):
    """Never write these files again: add one when the writer changes."""
    assert str(read(path)) == SAMPLE.with_suffix(".expected.mlir").read_text("utf-8")


def test_the_order_of_uses_is_kept():
    def user_names(module):
        return [user.name for user in module.op.find(arith.AddI)[0].lhs.users]

    module = read(
        "func.func @f(%x: i8) { arith.addi %x, %x : i8\n arith.subi %x, %x : i8\n arith.ori %x, %x : i8\n return }"
    )
    (addition,) = module.op.find(arith.AddI)
    addition.set_operands(addition.operands)
    assert user_names(read(encoded(module))) == user_names(module) == ["arith.subi", "arith.ori", "arith.addi"]


def test_weights_are_views_of_the_input():
    digits = random.Random(0).randbytes(4096).hex()
    content = encoded(read(f'%0 = arith.constant dense<"0x{digits}"> : tensor<4096xi8>'))
    gc.collect()  # Or the equal constant that came from the text would be reused.
    assert any(isinstance(chunk, memoryview) and chunk.obj is content for chunk in write_bytecode(read(content).op))


def test_nothing_recurses_on_the_depth_of_regions():
    depth = 2 * sys.getrecursionlimit()
    module = read(f"func.func @f(%c: i1) {{ {'scf.if %c {' * depth} {'}' * depth} return }}")
    assert len(read(encoded(module)).op.walk()) == 2 * depth + 3


def test_every_cut_is_one_clear_error():
    content = encoded(read(SAMPLE))
    for length in range(4, len(content), 3):
        with pytest.raises(pyopt.PyoptError, match=r"^<stdin>: error: this bytecode is damaged or cut short: at byte"):
            read(content[:length])


def test_seeded_damage_gives_a_module_or_one_error():
    content, refused = encoded(read(SAMPLE)), 0
    for seed in range(600):
        chance, damaged = random.Random(seed), bytearray(content)
        for _ in range(chance.choice([1, 1, 3])):
            damaged[chance.randrange(4, len(content))] = chance.choice([0, 1, 0xFF, chance.randrange(256)])
        try:
            read(bytes(damaged)).text(debug_info=True)
        except pyopt.PyoptError as error:
            assert len(error.diagnostics) == 1, f"seed {seed}"
            refused += 1
    assert 300 < refused < 600


@needs_llvm
@pytest.mark.parametrize(
    ("text", "dialect"),
    [
        (b"func.func @f() { %0 = gpu.thread_id x\n return }", "gpu"),
        (b'module attributes {a.file = #llvm.di_file<"a.c" in "/">} {}', "llvm"),
    ],
)
def test_a_private_encoding_is_named(text, dialect):
    with pytest.raises(pyopt.PyoptError, match=f"private encoding of the '{dialect}' dialect"):
        read(llvm(text, "--emit-bytecode"))


def test_the_commands_and_libraries_read_it(cli, tmp_path, capsysbinary):
    program, script = tmp_path / "program.bin", tmp_path / "script.mlirbc"
    text = "func.func @main() -> i32 { %0 = arith.constant 6 : i32\n %1 = arith.muli %0, %0 : i32\n return %1 : i32 }"
    library = """module attributes {transform.with_named_sequence} {
      transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
        transform.apply_patterns to %root { transform.apply_patterns.canonicalization } : !transform.any_op
        transform.yield
      }
    }"""
    assert cli("--emit-bytecode", "-o", program, stdin=text).status == 0
    assert cli("--emit-bytecode", "-o", script, stdin=library).status == 0
    assert cli(program, "--emit-bytecode", "-o", program).status == 0
    preload = f"--transform-preload-library=transform-library-paths={tmp_path}"
    assert "arith.constant 36" in cli(preload, "--transform-interpreter", stdin=program.read_bytes()).out
    assert run([str(program)]) == 0
    assert b"36" in capsysbinary.readouterr().out


def test_it_is_not_written_to_a_terminal(cli):
    leader, follower = pty.openpty()
    status, _, err = cli(SAMPLE, *FLAGS, "--emit-bytecode", "-o", os.ttyname(follower))
    os.close(leader)
    os.close(follower)
    assert status and "does not write to a terminal" in err


@pytest.mark.parametrize("writer", ["llvm19", "llvm24"])
def test_the_bytecode_of_other_releases_reads_as_their_text_does(writer):
    """mlir-opt-19 wrote the one from its text, and torch-mlir the other."""
    text = SAMPLE.with_name(f"{writer}.mlir")
    assert str(read(text.with_suffix(".mlirbc"))) == str(read(text))
